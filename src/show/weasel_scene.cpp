#include "show/weasel_scene.hpp"

#include <utility>

#include "base/text.hpp"
#include "weasel/model/lineage.hpp"

namespace vida::show {
namespace {

/// More would be too small to read on one line.
constexpr int kLongestShownTarget = 80;

class WeaselScene final : public OtherWorld {
public:
    explicit WeaselScene(const weasel::SharedExperiment& experiment)
        : experiment_{experiment}, race_{experiment} {
        noteParents();
    }

    Status advance(std::uint64_t generations, const Stop& stop) override {
        for (std::uint64_t done = 0; done < generations && !race_.selected.reached(); ++done) {
            if (!race_.advance(stop)) break;
            noteParents();
        }
        return {};
    }
    [[nodiscard]] std::uint64_t steps() const override { return frame_.generation; }
    [[nodiscard]] double usualSpeed() const override { return 8; }
    [[nodiscard]] Size size() const override { return {160, 90}; }
    [[nodiscard]] std::any picture(double /*partOfStep*/) const override { return frame_; }
    /// Whoever takes over runs a race of their own, to the same target.
    [[nodiscard]] std::string save() const override { return experiment_->parameters.target; }

private:
    [[nodiscard]] WeaselFrame::Line lineOf(const weasel::Lineage& lineage) const {
        const weasel::Genome& genome = lineage.current().genome;
        WeaselFrame::Line line{{}, experiment_->target.matches(genome)};
        for (const weasel::Allele gene : genome)
            line.letters += experiment_->alphabet.character(gene);
        return line;
    }

    void noteParents() {
        frame_.generation = race_.selected.generation();
        if (frame_.selected.size() == kWeaselParentsShown)
            frame_.selected.erase(frame_.selected.begin());
        frame_.selected.push_back(lineOf(race_.selected));
        frame_.unselected = lineOf(race_.unselected);
    }

    weasel::SharedExperiment experiment_;
    weasel::Race race_;
    WeaselFrame frame_;
};

Status applyWeaselSetting(weasel::Parameters& parameters, const std::string& key,
                          const std::string& value) {
    if (key == "target" || key == "alphabet") {
        (key == "target" ? parameters.target : parameters.alphabet) = value;
    } else if (key == "mutation") {
        const std::optional<double> rate = parseNumber(value);
        if (!rate) return fail("{}: expected a number", key);
        parameters.mutation = *rate;
    } else {
        const std::optional<std::int64_t> number = parseInteger(value);
        if (!number || *number < 0) return fail("{}: expected a whole number", key);
        if (key == "progeny") parameters.progeny = *number;
        if (key == "seed") parameters.seed = *number;
    }
    return {};
}

}  // namespace

Result<std::unique_ptr<OtherWorld>> openWeaselScene(const OtherWorldRecipe& recipe,
                                                    const life::EngineResources& /*resources*/) {
    weasel::Parameters parameters{.alphabet = std::string{weasel::kDawkinsAlphabet}};
    for (const auto& [key, value] : recipe.settings)
        VIDA_CHECK(applyWeaselSetting(parameters, key, value));
    if (!settingOf(recipe, "alphabet"))
        parameters.alphabet += weasel::missingCharacters(parameters);
    VIDA_TRY(const weasel::SharedExperiment experiment, weasel::prepare(parameters));
    if (experiment->target.length() > kLongestShownTarget)
        return fail("target: a show has room for up to {} characters", kLongestShownTarget);
    return std::make_unique<WeaselScene>(experiment);
}

}  // namespace vida::show
