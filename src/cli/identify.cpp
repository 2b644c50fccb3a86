#include "cli/settling.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/world_flags.hpp"
#include "life/analysis/census.hpp"

namespace vida::cli {
namespace {

class IdentifyCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("--generations", "N", limit_, Count::parse,
                      tr("How far to look, such as 1000, 1e9 or 2^40 (default 100000)"));
        options.flag("--json", json_, tr("Print the result as JSON"));
        source_.declare(options, true);
        declareWorld(options, world_);
    }

    Status run(Environment& environment) override {
        VIDA_TRY(life::World world, openWorld(source_, world_, environment));
        const Settled settled = settleWorld(world, limit_);
        const life::Outcome& outcome = settled.outcome;
        Status ending = settled.ending;
        if (ending && outcome.proved()) ending = countObjects(world, outcome);
        if (!*Environment::interrupted()) VIDA_CHECK(ending);
        if (json_)
            printJson(report(outcome));
        else
            printSummary(outcome, *world.engine);
        return ending;
    }

private:
    Status countObjects(life::World& world, const life::Outcome& outcome) {
        const Stop stop{.cancel = Environment::interrupted()};
        // The population may keep its beat while the last sparks are still dying.
        VIDA_CHECK(world.engine->advance(outcome.censusDelay, stop));
        if (stop.cancelled()) return fail("interrupted before the census");
        const life::Pattern pattern = life::toPattern(world);
        apgcode_ = life::apgcodeOf(pattern, outcome);
        Progress progress;
        VIDA_TRY(census_, life::takeCensus(pattern, outcome.period, stop, [&](double share) {
                     progress.show(share, tr("counting the objects"));
                 }));
        return {};
    }

    [[nodiscard]] Json report(const life::Outcome& outcome) const {
        Json json = Json::object({{"outcome", describeOutcome(outcome)}});
        if (apgcode_) json.add("apgcode", *apgcode_);
        if (!census_) return json;
        Json counts = Json::object();
        Json names = Json::object();
        for (const life::CensusEntry& entry : census_->entries) {
            counts.add(entry.apgcode, entry.places.size());
            if (!entry.name.empty()) names.add(entry.apgcode, entry.name);
        }
        return json.add("census", counts)
            .add("names", names)
            .add("other_cells", census_->otherCells);
    }

    void printSummary(const life::Outcome& outcome, const life::Engine& engine) const {
        printOutcome(outcome, engine);
        if (apgcode_) print("apgcode     " + *apgcode_);
        if (!census_) return;
        if (!census_->entries.empty()) print("");
        for (const life::CensusEntry& entry : census_->entries)
            print(fmt::format("{:>10}  {:<20} {:<16} {}", trNumber(entry.places.size()),
                              tr(entry.name), entry.behaviour, entry.apgcode));
        if (!census_->otherCells.isZero())
            print(trn("{:>10}  cell in no object that could stand alone on the plane",
                      "{:>10}  cells in no object that could stand alone on the plane",
                      census_->otherCells));
    }

    SourceFlags source_;
    life::WorldOptions world_;
    std::optional<Count> limit_;
    bool json_ = false;
    std::optional<std::string> apgcode_;
    std::optional<life::Census> census_;
};

}  // namespace

std::unique_ptr<Subcommand> makeIdentifyCommand() {
    return std::make_unique<IdentifyCommand>();
}

}  // namespace vida::cli
