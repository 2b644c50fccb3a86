// The weasel with selection and without it.
#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "learn/study.hpp"
#include "weasel/model/lineage.hpp"

namespace vida::learn {
namespace {

class WeaselStudy final : public Study {
public:
    explicit WeaselStudy(const weasel::SharedExperiment& experiment)
        : experiment_{experiment}, race_{experiment} {
        record();
    }

    void step() override {
        race_.advance();
        record();
    }

    [[nodiscard]] std::uint64_t steps() const override { return race_.selected.generation(); }
    [[nodiscard]] std::uint64_t expectedSteps() const override { return (steps() / 100 + 1) * 100; }
    [[nodiscard]] bool finished() const override {
        constexpr std::uint64_t kMostGenerations = 1000;
        return race_.selected.reached() || steps() >= kMostGenerations;
    }

    [[nodiscard]] std::vector<Side> sides() const override {
        return {sideOf(translatable("Keeps its best copy"), race_.selected, Hue::First, shares_[0]),
                sideOf(translatable("Keeps any copy"), race_.unselected, Hue::Second, shares_[1])};
    }

    [[nodiscard]] std::size_t answer() const override {
        return !race_.selected.reached() ? 0 : race_.unselected.reached() ? 2 : 1;
    }

private:
    void record() {
        const double length = experiment_->target.length();
        shares_[0].push_back(race_.selected.current().fitness / length);
        shares_[1].push_back(race_.unselected.current().fitness / length);
    }

    [[nodiscard]] Side sideOf(const char* title, const weasel::Lineage& lineage, Hue hue,
                              const std::vector<double>& shares) const {
        const weasel::Individual& parent = lineage.current();
        Side side{title, {{translatable("letters that are right"), hue, shares}}};
        side.reading = [reached = lineage.reached(), generation = lineage.generation(),
                        right = parent.fitness, letters = experiment_->target.length()] {
            return reached ? trn("The whole sentence, in {} generation.",
                                 "The whole sentence, in {} generations.", generation)
                           : trn("{} letter of {} is right.", "{} letters of {} are right.", right,
                                 letters);
        };
        const std::vector<bool> matches = experiment_->target.matches(parent.genome);
        for (std::size_t i = 0; i < parent.genome.size(); ++i)
            side.text.push_back({experiment_->alphabet.write({parent.genome[i]}), matches[i]});
        return side;
    }

    weasel::SharedExperiment experiment_;
    weasel::Race race_;
    std::array<std::vector<double>, 2> shares_;
};

}  // namespace

Result<std::unique_ptr<Study>> startWeaselStudy(std::uint64_t seed) {
    // The class must be able to read the sentence as it appears.
    weasel::Parameters parameters{.target = tr("METHINKS IT IS LIKE A WEASEL"),
                                  .alphabet = std::string{weasel::kDawkinsAlphabet},
                                  .seed = seed};
    parameters.alphabet += weasel::missingCharacters(parameters);
    VIDA_TRY(const weasel::SharedExperiment experiment, weasel::prepare(parameters));
    return std::make_unique<WeaselStudy>(experiment);
}

}  // namespace vida::learn
