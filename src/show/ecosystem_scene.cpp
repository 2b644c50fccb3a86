#include "show/ecosystem_scene.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "ecosystem/model/config.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/scenarios.hpp"
#include "ecosystem/session/commands.hpp"
#include "ecosystem/session/picture_maker.hpp"

namespace vida::show {
namespace {

class EcosystemScene final : public OtherWorld {
public:
    EcosystemScene(ecosystem::World world, unsigned threads)
        : world_{std::move(world)}, pool_{threads} {}

    Status advance(std::uint64_t turns, const Stop& stop) override {
        for (std::uint64_t turn = 0; turn < turns && (turn == 0 || !stop.due()); ++turn) {
            world_.step(pool_);
            pictures_.noteTurn(world_);
            picture_ = nullptr;
            glides_ = turns == 1;
        }
        return {};
    }
    [[nodiscard]] std::uint64_t steps() const override { return world_.turn(); }
    [[nodiscard]] double usualSpeed() const override { return 15; }
    [[nodiscard]] Size size() const override {
        return {world_.parameters().width, world_.parameters().height};
    }

    [[nodiscard]] std::any picture(double partOfStep) const override {
        if (!picture_) picture_ = pictures_.make(world_);
        return EcosystemFrame{picture_, glides_ ? 1 - partOfStep : 0};
    }

    /// The middle of the most crowded block of squares.
    [[nodiscard]] std::optional<PointOfInterest> findAction() const override {
        constexpr int kBlock = 16;
        std::map<std::pair<int, int>, int> crowds;
        for (const ecosystem::Cell& cell : world_.cells())
            ++crowds[{cell.square.x / kBlock, cell.square.y / kBlock}];
        const auto most = std::ranges::max_element(crowds, {}, [](auto& at) { return at.second; });
        if (most == crowds.end()) return std::nullopt;
        const Rect area = Rect::centred(size());
        return PointOfInterest{glm::dvec2{area.x, area.y} +
                               (glm::dvec2{most->first.first, most->first.second} + 0.5) *
                                   double{kBlock}};
    }

    [[nodiscard]] life::Field occupied() const override {
        life::Field squares{size()};
        for (const ecosystem::Cell& cell : world_.cells())
            squares.set({cell.square.x, cell.square.y}, 1);
        return squares;
    }

    [[nodiscard]] std::string save() const override {
        return ecosystem::encodeSave(world_.state());
    }

private:
    ecosystem::World world_;
    ThreadPool pool_;
    mutable ecosystem::PictureMaker pictures_;
    /// Null when it has yet to be made.
    mutable std::shared_ptr<const ecosystem::Picture> picture_;
    /// Cells are shown on their way from where they were, unless several turns pass in a frame.
    bool glides_ = false;
};

Status applyEcosystemSetting(ecosystem::Parameters& parameters, const std::string& key,
                             const std::string& value) {
    if (key == "set") return ecosystem::assignParameter(parameters, value);
    if (key == "seed") return ecosystem::setParameter(parameters, "world.seed", value);
    if (key != "size") return {};
    VIDA_TRY(const Size size, life::parseSize(value));
    VIDA_CHECK(ecosystem::setParameter(parameters, "world.width", std::to_string(size.width)));
    return ecosystem::setParameter(parameters, "world.height", std::to_string(size.height));
}

Result<ecosystem::World> ecosystemFor(const OtherWorldRecipe& recipe) {
    const auto scenario =
        ecosystem::findScenario(settingOf(recipe, "scenario").value_or("default"));
    if (!scenario) return fail("{}: {}", "scenario", scenario.error().message);
    ecosystem::Parameters parameters = scenario->parameters;
    std::optional<ecosystem::World> saved;
    if (const auto file = settingOf(recipe, "file"); file && ecosystem::isConfig(*file)) {
        VIDA_TRY(parameters, ecosystem::loadConfig(recipe.folder / *file, parameters));
    } else if (file) {
        VIDA_TRY(saved, ecosystem::loadWorld(recipe.folder / *file));
        parameters = saved->parameters();
    }
    for (const auto& [key, value] : recipe.settings)
        if (const Status set = applyEcosystemSetting(parameters, key, value); !set)
            return fail("{}: {}", key, set.error().message);
    if (!saved) return ecosystem::World::create(parameters);
    VIDA_CHECK(saved->setParameters(parameters));
    return std::move(*saved);
}

}  // namespace

Result<std::unique_ptr<OtherWorld>> openEcosystemScene(const OtherWorldRecipe& recipe,
                                                       const life::EngineResources& resources) {
    VIDA_TRY(ecosystem::World world, ecosystemFor(recipe));
    return std::make_unique<EcosystemScene>(std::move(world), resources.threads);
}

}  // namespace vida::show
