#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/bench/bench.hpp"
#include "cli/subcommand.hpp"
#include "cli/world_flags.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::cli {
namespace {

struct Suite {
    std::string_view name;
    Status (*run)(Bench&);
    bool byDefault;
};

// clang-format off
constexpr Suite kSuites[] = {
    // First, because it reports the peak memory of the process and takes over the GL context.
    {"window", benchWindow, false},
    {"life", benchLife, true},
    {"rules", benchRules, true},
    {"sizes", benchSizes, true},
    {"skipping", benchSkipping, false},
    {"gpu", benchGpu, false},
    {"ecosystem", benchEcosystem, true},
    {"ecosystem-sizes", benchEcosystemSizes, false},
    {"families", benchFamilies, false},
    {"tables", benchTables, false},
    {"neighbourhoods", benchNeighbourhoods, false},
    {"plane", benchPlane, false},
    {"hashlife", benchHashLife, false},
    {"weasel", benchWeasel, false},
    {"lenia", benchLenia, false},
    {"outcomes", benchOutcomes, false},
    {"search", benchSearch, false},
};
// clang-format on

std::string gollyAlgorithmFor(const life::Rule& rule) {
    return life::visitCases(
        rule.written(),
        [&](const life::WrittenTable& form) -> std::string {
            // Golly has no letters for hexagons.
            if (form.family == life::Family::Isotropic &&
                form.table.shape == life::Neighbourhood::Hexagonal)
                return "";
            return rule.states() > 2 ? "Generations" : "QuickLife";
        },
        [&](const life::RangeCounts& counts) -> std::string {
            // Golly 3.3 reads only the notation with one range of counts each.
            const bool readable = counts.birth.intervals().size() == 1 &&
                                  counts.survival.intervals().size() == 1 &&
                                  life::isClassic(counts.shape);
            return readable && rule.background() == life::Background::Dead ? "Larger than Life"
                                                                           : "";
        },
        [](const life::WrittenMarked&) -> std::string { return "RuleLoader"; },
        [](const life::WrittenFile&) -> std::string { return "RuleLoader"; });
}

class BenchCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        std::string names;
        for (const Suite& suite : kSuites) names += fmt::format("{}, ", suite.name);
        const auto addSuite = [this, names](const std::string& name) -> Status {
            if (name != "all" && std::ranges::count(kSuites, name, &Suite::name) == 0)
                return fail("'{}' is not a suite; use {}or all", printable(name), names);
            suites_.push_back(name);
            return {};
        };
        options.add("--suite", "NAME", tr("{}or all; may be repeated", names), addSuite, true);
        options.value("--repeats", "N", repeats_, wholeNumber(1, 1000),
                      tr("Runs of each measurement (default 3)"));
        options.value("--generations", "N", generations_, wholeNumber(1),
                      tr("For a world of your own (default 256)"));
        options.flag("--json", json_, tr("Print the results as JSON"));
        declareWorld(options, world_);
        options.check([this]() -> Status {
            if (ownWorld() && !suites_.empty())
                return fail("a suite has its own worlds; give either --suite or a world");
            return {};
        });
    }

    Status run(Environment& environment) override {
        // The notes and the names of tasks go into the JSON, which is the same in every language.
        std::optional<InEnglish> english;
        if (json_) english.emplace();
        Bench bench{environment, static_cast<int>(repeats_), json_};
        const std::atomic<bool>& interrupted = *Environment::interrupted();
        // An interruption also ends bgolly, and leaves engines at different generations.
        if (Status timed = timeAll(bench); !timed && !interrupted) return timed;
        bench.finish();
        if (interrupted) return fail("interrupted; the report holds the tasks that were finished");
        return {};
    }

private:
    Status timeAll(Bench& bench) const {
        if (ownWorld()) return timeOwnWorld(bench);
        for (const Suite& suite : kSuites) {
            const bool named =
                std::ranges::count(suites_, suite.name) + std::ranges::count(suites_, "all") > 0;
            if (*Environment::interrupted()) break;
            if (named || (suite.byDefault && suites_.empty())) VIDA_CHECK(suite.run(bench));
        }
        return {};
    }

    [[nodiscard]] bool ownWorld() const {
        return world_.rule || world_.size || world_.edges || generations_ ||
               world_.engine != life::kAutoEngine;
    }

    /// A soup, on the named engine or on every quick one that can hold it.
    Status timeOwnWorld(Bench& bench) const {
        const life::EngineResources& resources = bench.environment.resources;
        simulation::Notices unheard;
        Task task{
            .source = life::Soup{}, .world = world_, .generations = generations_.value_or(256)};
        {
            VIDA_TRY(const life::World world,
                     life::openWorld(task.source, world_, resources, unheard));
            const life::Topology& topology = world.engine->topology();
            const life::Rule& rule = world.engine->rule();
            task.name = tr("{}{}, 50% soup, {}", toString(rule), topology.suffix(),
                           trn("{} generation", "{} generations", task.generations.toString()));
            constexpr Coord kMostCellsForGolly = Coord{8192} * 8192;
            if (topology.size.width * topology.size.height <= kMostCellsForGolly)
                task.gollyAlgorithm = gollyAlgorithmFor(rule);
            for (const std::string& name : life::usableEngines(resources)) {
                const bool wanted = world_.engine == life::kAutoEngine
                                        ? name != "reference" && name != "hashlife"
                                        : name == world_.engine;
                if (wanted && life::makeEngine(name, topology, rule, resources))
                    task.engines.push_back(name);
            }
        }
        return timeTasks(bench, {task});
    }

    life::WorldOptions world_;
    std::vector<std::string> suites_;
    std::uint64_t repeats_ = 3;
    std::optional<std::uint64_t> generations_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeBenchCommand() {
    return std::make_unique<BenchCommand>();
}

}  // namespace vida::cli
