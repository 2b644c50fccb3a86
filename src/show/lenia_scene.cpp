#include "show/lenia_scene.hpp"

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "lenia/engines/engine.hpp"
#include "lenia/formats/files.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/opening.hpp"

namespace vida::show {
namespace {

class LeniaScene final : public OtherWorld {
public:
    explicit LeniaScene(lenia::EnginePointer engine) : engine_{std::move(engine)} {}

    Status advance(std::uint64_t steps, const Stop& stop) override {
        for (std::uint64_t step = 0; step < steps && (step == 0 || !stop.due()); ++step)
            VIDA_CHECK(engine_->advance(1));
        if (steps > 0) world_ = std::make_shared<const lenia::World>(engine_->world());
        return {};
    }
    [[nodiscard]] std::uint64_t steps() const override { return world_->step; }
    [[nodiscard]] double usualSpeed() const override { return 30; }
    [[nodiscard]] Size size() const override { return world_->field.size(); }
    [[nodiscard]] bool repeats() const override { return world_->edges == lenia::Edges::Wrap; }
    [[nodiscard]] std::any picture(double /*partOfStep*/) const override { return world_; }

    /// The creature nearest the middle, with the velocity that a copy of the world shows it to
    /// have.
    [[nodiscard]] std::optional<PointOfInterest> findAction() const override {
        constexpr int kLooks = 24;
        constexpr int kStepsALook = 5;
        const Rect area = Rect::centred(size());
        const glm::dvec2 corner{area.x, area.y};
        const auto matter = lenia::nearestMatter(*world_, -corner);
        const auto start = matter ? lenia::creatureCentre(*world_, *matter) : std::nullopt;
        if (!start) return std::nullopt;
        PointOfInterest action{corner + *start};
        const auto copy = lenia::makeEngine("simd", *world_);
        std::optional<glm::dvec2> centre = start;
        for (int look = 0; look < kLooks && centre; ++look) {
            if (!copy || !(*copy)->advance(kStepsALook)) return action;
            centre = lenia::creatureCentre((*copy)->world(), *centre);
        }
        if (centre) action.drift = (*centre - *start) / double{kLooks * kStepsALook};
        return action;
    }

    [[nodiscard]] life::Field occupied() const override {
        life::Field cells{size()};
        world_->field.forEachTile([&](int /*channel*/, Point place, const lenia::Tile& tile) {
            for (Coord y = tile.box.y; y < tile.box.bottom(); ++y)
                for (Coord x = tile.box.x; x < tile.box.right(); ++x)
                    if (tile.cells[y * lenia::kTileSide + x] > 0.05F)
                        cells.set({place.x * lenia::kTileSide + x, place.y * lenia::kTileSide + y},
                                  1);
        });
        return cells;
    }

    [[nodiscard]] std::string save() const override { return lenia::encodeSave(*world_); }

private:
    lenia::EnginePointer engine_;
    std::shared_ptr<const lenia::World> world_ =
        std::make_shared<const lenia::World>(engine_->world());
};

Status applyLeniaSetting(lenia::WorldOptions& options, const std::string& key,
                         const std::string& value) {
    const auto number = [&](double least, double most, bool whole) -> Result<double> {
        const auto read = parseNumber(value);
        if (read && *read >= least && *read <= most && (!whole || *read == std::floor(*read)))
            return *read;
        const std::string low = fmt::format("{}", least);
        const std::string high = fmt::format("{}", most);
        return fail("expected {}", whole ? tr("a whole number from {} to {}", low, high)
                                         : tr("a number from {} to {}", low, high));
    };
    if (key == "species") {
        options.species = value;
    } else if (key == "set") {
        options.settings.push_back(value);
    } else if (key == "size") {
        VIDA_TRY(options.size, life::parseSize(value));
        return lenia::checkSize(*options.size);
    } else if (key == "count") {
        VIDA_TRY(const double count, number(1, 10'000, true));
        options.count = static_cast<int>(count);
    } else if (key == "scale") {
        VIDA_TRY(options.scale, number(0.1, 32, false));
    } else if (key == "seed" || key == "noise") {
        VIDA_TRY(const double seed, number(0, 1e15, true));
        options.seed = static_cast<std::uint64_t>(seed);
        options.random = options.random || key == "noise";
    }
    return {};
}

}  // namespace

Result<std::unique_ptr<OtherWorld>> openLeniaScene(const OtherWorldRecipe& recipe,
                                                   const life::EngineResources& resources) {
    lenia::WorldOptions options{.usualSize = lenia::kWatchingSize};
    if (const auto file = settingOf(recipe, "file")) options.file = recipe.folder / *file;
    for (const auto& [key, value] : recipe.settings)
        if (const Status set = applyLeniaSetting(options, key, value); !set)
            return fail("{}: {}", key, set.error().message);
    VIDA_TRY(const lenia::OpenedWorld opened, lenia::openWorld(options));
    VIDA_TRY(auto engine, lenia::makeEngine(lenia::kAutoEngine, opened.world,
                                            {resources.device, resources.threads}));
    return std::make_unique<LeniaScene>(std::move(engine));
}

}  // namespace vida::show
