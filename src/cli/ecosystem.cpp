#include <algorithm>
#include <functional>
#include <optional>

#include "base/files.hpp"

#include "base/text.hpp"
#include "cli/ecosystem_report.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/scenarios.hpp"
#include "ecosystem/model/statistics.hpp"
#include "ecosystem/session/session.hpp"
#include "life/cells/topology.hpp"
#include "simulation/runner.hpp"

namespace vida::cli {
namespace {

using EcosystemRunner = simulation::Runner<ecosystem::Session>;

class EcosystemCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("save", "SAVE", save_, anyText, tr("A saved world to go on from"));
        options.value("--turns", "N", turns_, wholeNumber(0, std::uint64_t{1} << 48),
                      tr("How many more (default 1000)"));
        options.value("--threads", "N", threads_, wholeNumber(1, 1024),
                      tr("It never changes the result (default: one a core)"));
        declareParameters(options);
        options.group(tr("Output"));
        options.value("--csv", "FILE", csv_, anyText, tr("Write the statistics of the run"));
        options.value("--csv-every", "N", csvEvery_, wholeNumber(1), tr("Turns a row (default 1)"));
        options.value("-o,--output", "SAVE", output_, anyText, tr("Save the world at the end"));
        options.flag("--json", json_, tr("Print the result as JSON"));
        options.flag("--print-config", printConfig_, tr("Print every parameter as TOML, and stop"));
        options.check([this, &options]() -> Status {
            if (printConfig_)
                options.ignoredWith("--print-config", {"--turns", "--threads", "--csv",
                                                       "--csv-every", "-o", "--json"});
            else if (!csv_)
                options.ignoredWithout("--csv", {"--csv-every"});
            if (save_ && (scenario_ || cells_))
                return fail("{} makes a new world, and cannot go with a save",
                            scenario_ ? "--scenario" : "--cells");
            const auto isCsv = [this](const std::optional<std::string>& path) {
                return csv_ && path && isSameFile(*csv_, *path);
            };
            if (isCsv(output_) || isCsv(save_) || isCsv(config_))
                return fail("--csv would overwrite {}; give it a file of its own",
                            printable(*csv_));
            return {};
        });
    }

    Status run(Environment& /*environment*/) override {
        VIDA_TRY(ecosystem::World world, openWorld());
        if (printConfig_) {
            print(trimmed(ecosystem::writeConfig(world.parameters())));
            return {};
        }
        // A long run must not end in finding that its result has nowhere to go.
        if (output_) VIDA_CHECK(AtomicFile::create(*output_));
        std::optional<AtomicFile> csv;
        if (csv_) {
            VIDA_TRY(AtomicFile file, AtomicFile::create(*csv_));
            csv.emplace(std::move(file));
        }

        const auto make = [&](const simulation::Surroundings& around) {
            return std::make_unique<ecosystem::Session>(
                std::move(world), around.notices,
                ecosystem::SessionOptions{.threads = static_cast<unsigned>(threads_),
                                          .shown = false});
        };
        VIDA_TRY(EcosystemRunner runner, EcosystemRunner::start({}, notices_, make));
        const std::uint64_t lastTurn = runner.status().turn + turns_;
        VIDA_CHECK(runTurns(runner, lastTurn, csv));
        const double seconds = runner.status().steppingSeconds;
        VIDA_CHECK(
            visit(runner, [&](const ecosystem::World& run) { return finish(run, seconds, csv); }));
        if (runner.status().turn == lastTurn) return {};
        return fail("interrupted at turn {}", trNumber(runner.status().turn));
    }

private:
    /// Checks an assignment now, so that a wrong one is an error of usage, and keeps it for later.
    static Status keep(std::vector<std::string>& assignments, const std::string& assignment) {
        ecosystem::Parameters trial;
        assignments.push_back(assignment);
        return ecosystem::assignParameter(trial, assignment);
    }

    void declareParameters(Options& options) {
        std::string names;
        for (const ecosystem::Scenario& scenario : ecosystem::scenarios())
            names += fmt::format("{}{}", names.empty() ? "" : ", ", scenario.name);
        options.group(tr("Parameters"));
        options.value("--scenario", "NAME", scenario_, ecosystem::findScenario, names);
        options.value("--config", "FILE", config_, anyText, tr("Parameters in TOML"));
        options.add("--size", "WxH", tr("The world's size"),
                    [this](const std::string& text) -> Status {
                        VIDA_TRY(const Size size, life::parseSize(text));
                        VIDA_CHECK(keep(flags_, fmt::format("world.width={}", size.width)));
                        return keep(flags_, fmt::format("world.height={}", size.height));
                    });
        options.value("--cells", "N", cells_, wholeNumber(0, ecosystem::kMaxCells),
                      tr("Founders of a new world"));
        options.value("--seed", "N", seed_, wholeNumber(), tr("Decides every chance (default 1)"));
        options.add(
            "--set", "KEY=VALUE", tr("Any parameter; may be repeated. --print-config lists them"),
            [this](const std::string& text) { return keep(settings_, text); }, true);
    }

    [[nodiscard]] Result<ecosystem::Parameters> configured(ecosystem::Parameters parameters) const {
        if (config_) {
            VIDA_TRY(parameters, ecosystem::loadConfig(*config_, parameters));
        }
        if (cells_) parameters.founders = static_cast<int>(*cells_);
        if (seed_) parameters.seed = *seed_;
        for (const auto* assignments : {&flags_, &settings_})
            for (const std::string& assignment : *assignments)
                VIDA_CHECK(ecosystem::assignParameter(parameters, assignment));
        return parameters;
    }

    [[nodiscard]] Result<ecosystem::World> openWorld() const {
        if (!save_)
            return configured(scenario_ ? scenario_->parameters : ecosystem::Parameters{})
                .and_then(ecosystem::World::create);
        VIDA_TRY(ecosystem::World world, ecosystem::loadWorld(*save_));
        VIDA_TRY(const ecosystem::Parameters parameters, configured(world.parameters()));
        VIDA_CHECK(world.setParameters(parameters));
        return world;
    }

    static Status visit(EcosystemRunner& runner,
                        const std::function<Status(const ecosystem::World&)>& visitor) {
        std::optional<Status> visited;
        runner.ask(
            [&visitor](ecosystem::Session& session) {
                return std::optional{visitor(session.world())};
            },
            [&visited](std::optional<Status> answer) { visited = std::move(answer); });
        runner.wait();
        return visited.value_or(fail("out of memory; use a smaller size"));
    }

    /// Stops early if interrupted. It goes on after an extinction, as the food does.
    Status runTurns(EcosystemRunner& runner, std::uint64_t lastTurn,
                    std::optional<AtomicFile>& csv) {
        const auto writeRow = [&]() -> Status {
            if (!csv) return {};
            return visit(runner, [&](const ecosystem::World& world) {
                csv->write(ecosystem::csvRow(ecosystem::statisticsOf(world.state())));
                return Status{};
            });
        };
        const auto turn = [&] { return runner.status().turn; };
        const auto turnText = [&] { return trNumber(turn()); };
        if (csv) csv->write(ecosystem::csvHeader());
        VIDA_CHECK(writeRow());

        const auto* interrupted = Environment::interrupted();
        const bool aliveAtFirst = runner.status().cells > 0;
        const std::uint64_t firstTurn = turn();
        std::optional<std::string> extinctAt;
        for (Progress progress; turn() < lastTurn && !*interrupted;) {
            bool stepped = false;
            runner.send(simulation::StepOnce{}, [&stepped](bool worked) { stepped = worked; });
            runner.wait();
            if (!stepped) return fail("out of memory; use a smaller size");
            if (turn() % csvEvery_ == 0) VIDA_CHECK(writeRow());
            if (aliveAtFirst && runner.status().cells == 0 && !extinctAt) extinctAt = turnText();
            progress.show(static_cast<double>(turn() - firstTurn) / static_cast<double>(turns_),
                          trn("turn {1}, {0} cell", "turn {1}, {0} cells", runner.status().cells,
                              turnText()));
        }
        if (turn() > firstTurn && turn() % csvEvery_ != 0) VIDA_CHECK(writeRow());
        if (extinctAt) tell(tr("extinct: the last cell died in turn {}", *extinctAt));
        if (!aliveAtFirst) tell(tr("extinct: the world had no cells to start with"));
        return {};
    }

    Status finish(const ecosystem::World& world, double seconds,
                  std::optional<AtomicFile>& csv) const {
        const Status saved = output_ ? ecosystem::saveWorld(world, *output_) : Status{};
        if (csv) VIDA_CHECK(csv->commit());
        VIDA_CHECK(saved);
        if (json_)
            printJson(describeEcosystem(world, seconds));
        else
            printEcosystem(world);
        return {};
    }

    std::optional<std::string> save_;
    std::optional<ecosystem::Scenario> scenario_;
    std::optional<std::string> config_;
    std::optional<std::uint64_t> cells_;
    std::optional<std::uint64_t> seed_;
    std::vector<std::string> flags_;
    std::vector<std::string> settings_;
    std::uint64_t turns_ = 1000;
    std::uint64_t threads_ = 0;
    std::optional<std::string> csv_;
    std::uint64_t csvEvery_ = 1;
    std::optional<std::string> output_;
    bool json_ = false;
    bool printConfig_ = false;
    /// They are worded for the window, so the same news is told here in other words.
    simulation::Notices notices_;
};

}  // namespace

std::unique_ptr<Subcommand> makeEcosystemCommand() {
    return std::make_unique<EcosystemCommand>();
}

}  // namespace vida::cli
