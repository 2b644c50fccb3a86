#include "base/error_cause.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/batch.hpp"
#include "cli/population_csv.hpp"
#include "cli/settling.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/world_flags.hpp"
#include "cli/world_report.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"

namespace vida::cli {
namespace {

class RunCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("--generations", "N", generations_, Count::parse,
                      tr("How many more, such as 1000, 1e9 or 2^40 (default 0)"));
        options.flag("--until-settled", untilSettled_,
                     tr("Stop where the final behaviour begins, looking up to --generations ahead "
                        "(default 100000)"));
        options.value("--threads", "N", threads_, wholeNumber(1, 1024),
                      tr("For CPU engines (default: one a core)"));
        options.add("-o,--output", "FILE",
                    tr("Save the result, in the format that the extension names; - writes RLE to "
                       "standard output"),
                    [this](const std::string& text) {
                        output_ = text;
                        return piped() ? Status{} : life::checkSavePath(output_);
                    });
        options.value("--csv", "FILE", csv_, anyText,
                      tr("Write the population and the bounding box of each generation"));
        options.value("--csv-every", "N", csvEvery_, Count::parse,
                      tr("Generations a row (default 1)"));
        options.flag("--json", json_, tr("Print the result as JSON"));
        options.check([this] { return checkOutputs(); });
        source_.declare(options, true);
        declareWorld(options, world_);
    }

    Status run(Environment& environment) override {
        environment.resources.threads = static_cast<unsigned>(threads_);
        // A long run must not end in finding that its result has nowhere to go.
        if (!output_.empty() && !piped() && (untilSettled_ || !generations_.value_or(0).isZero()))
            VIDA_CHECK(AtomicFile::create(output_));
        VIDA_TRY(life::World world, openWorld(source_, world_, environment));
        std::optional<PopulationCsv> csv;
        if (csv_) {
            VIDA_TRY(AtomicFile file, AtomicFile::create(*csv_));
            csv.emplace(std::move(file), csvEvery_.value_or(1));
        }
        if (untilSettled_) return settle(std::move(world), csv, environment);
        VIDA_TRY(Batch batch, Batch::start(std::move(world), environment));
        const Count generations = generations_.value_or(0);
        const Status ending = csv ? csv->record(batch, generations) : batch.runAhead(generations);
        const Settled stepped{batch.status().seconds, ending};
        return batch.visit([&](life::World& run) { return finish(run, stepped); });
    }

private:
    [[nodiscard]] bool piped() const { return output_ == "-"; }

    [[nodiscard]] Status checkOutputs() const {
        if (piped() && json_)
            return fail("-o - and --json both write to standard output; give only one");
        if (csvEvery_ && !csv_) return fail("--csv-every goes with --csv");
        if (csvEvery_ && csvEvery_->isZero()) return fail("--csv-every must be at least 1");
        if (!csv_) return {};
        if (*csv_ == "-") return fail("--csv needs the name of a file");
        std::vector<std::string> others{output_, source_.file().value_or("")};
        for (const Placement& placement : source_.placements()) others.push_back(placement.source);
        for (const std::string& other : others)
            if (!other.empty() && isSameFile(*csv_, other))
                return fail("--csv would overwrite {}; give it a file of its own",
                            printable(*csv_));
        return {};
    }

    /// The search runs past where the final behaviour begins, so a copy is stepped for the rows
    /// once that generation is known.
    Status settle(life::World world, std::optional<PopulationCsv>& csv,
                  Environment& environment) const {
        std::optional<life::World> copy;
        if (csv) {
            VIDA_TRY(copy, life::copyWorld(world, world.engine->topology(), world.engineChoice,
                                           environment.resources));
        }
        Count taken;
        VIDA_TRY(Batch batch, Batch::start(std::move(world), environment));
        VIDA_CHECK(batch.visit([&](life::World& run) {
            const Count first = run.engine->generation();
            const Settled settled = settleWorld(run, generations_);
            taken = run.engine->generation() - first;
            return finish(run, settled);
        }));
        if (!csv) return {};
        VIDA_TRY(Batch again, Batch::start(std::move(*copy), environment));
        return csv->record(again, taken);
    }

    /// Saves and reports the world however the run ended, and passes that ending on.
    [[nodiscard]] Status finish(const life::World& world, const Settled& run) const {
        if (!output_.empty()) VIDA_CHECK(save(world));
        if (json_) {
            Json report = describeWorld(*world.engine, run.seconds);
            if (untilSettled_) report.add("outcome", describeOutcome(run.outcome));
            printJson(report);
        } else {
            printSummary(*world.engine, run.seconds);
            if (untilSettled_ && run.ending) printOutcome(run.outcome, *world.engine);
        }
        return run.ending;
    }

    [[nodiscard]] Status save(const life::World& world) const {
        const life::Pattern pattern = life::toPattern(world);
        if (piped()) return life::toRle(pattern).map(printAsOnlyOutput);
        VIDA_TRY(const std::string original, keepOriginal(world.engine->rule()));
        if (Status saved = life::savePattern(pattern, output_); !saved) {
            std::error_code ignored;
            if (!original.empty()) std::filesystem::remove(original, ignored);
            return saved;
        }
        if (!original.empty())
            tell(tr("{} held more than vida read, so the original is kept as {}", output_,
                    original));
        for (const std::string& lost : life::whatSavingLoses(pattern, output_))
            tell(tr("{} cannot hold {}", output_, lost));
        return {};
    }

    /// A script cannot be asked before its input is replaced by less than it held, so that input is
    /// copied. Returns the copy's name, or nothing if none is needed.
    [[nodiscard]] Result<std::string> keepOriginal(const life::Rule& rule) const {
        std::error_code error;
        if (!source_.file() || !std::filesystem::equivalent(*source_.file(), output_, error) ||
            life::whatReplacingLoses(output_, rule).empty())
            return std::string{};
        std::string copy = output_ + ".orig";
        for (int number = 2; std::filesystem::exists(copy, error); ++number)
            copy = fmt::format("{}.orig-{}", output_, number);
        if (!std::filesystem::copy_file(output_, copy, error))
            return fail("{} holds more than vida read, and cannot be kept as {}: {}", output_, copy,
                        causeOf(error));
        return copy;
    }

    static void printSummary(const life::Engine& engine, double seconds) {
        print(tr("generation  {}", trNumber(engine.generation())));
        print(tr("population  {}", trNumber(life::truePopulation(engine))));
        if (const auto box = life::trueBounds(engine); box && !box->empty())
            print(tr("box         {}x{} at {},{}", box->width, box->height, box->x, box->y));
        print(tr("rule        {}", toString(engine.rule()) + engine.topology().suffix()));
        print(tr("engine      {}, {:.3f} s", engine.name(), seconds));
    }

    SourceFlags source_;
    life::WorldOptions world_;
    std::optional<Count> generations_;
    bool untilSettled_ = false;
    std::uint64_t threads_ = 0;
    std::string output_;
    std::optional<std::string> csv_;
    std::optional<Count> csvEvery_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> makeRunCommand() {
    return std::make_unique<RunCommand>();
}

}  // namespace vida::cli
