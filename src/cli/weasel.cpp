#include <algorithm>

#include "base/files.hpp"
#include "base/translation.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/weasel_report.hpp"
#include "weasel/model/csv.hpp"
#include "weasel/model/wording.hpp"

namespace vida::cli {
namespace {

/// A parser for Options::value that reads values between commas.
template <class T, class Parse>
auto commaSeparated(Parse parse) {
    return [parse](const std::string& text) -> Result<std::vector<T>> {
        std::vector<T> values;
        for (std::size_t from = 0; from <= text.size();) {
            const std::size_t to = std::min(text.find(',', from), text.size());
            VIDA_TRY(const auto value, parse(text.substr(from, to - from)));
            values.push_back(static_cast<T>(value));
            from = to + 1;
        }
        return values;
    };
}

/// Every tenth generation at first, then ever fewer, so that a long run still fits a screen or two.
bool worthPrinting(std::uint64_t generation) {
    return generation % 10 == 0 &&
           (generation < 300 || generation == weasel::roundedDown(generation));
}

class WeaselCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        const auto progeny = wholeNumber(1, weasel::kMaxProgeny);
        options.value(
            "--target", "TEXT", parameters_.target, anyText,
            tr("The text that selection favours (default: METHINKS IT IS LIKE A WEASEL)"));
        options.value("--initial", "TEXT", parameters_.initial, anyText,
                      tr("The first parent, of any length (default: random)"));
        options.value("--alphabet", "TEXT", parameters_.alphabet, anyText,
                      tr("The alleles, in UTF-8 (default: a-z, A-Z, 0-9 and space)"));
        options.value("--progeny", "N", parameters_.progeny, progeny,
                      tr("Children a generation (default 100)"));
        options.value("--mutation", "P", parameters_.mutation, number(0, 1),
                      tr("The chance that a gene is drawn afresh (default 0.05)"));
        options.value(
            "--indel", "P", parameters_.indel, number(0, 1),
            tr("The rate of insertions and deletions (default: 0.02 if lengths differ, else 0)"));
        options.value("--generations", "N", limit_, wholeNumber(),
                      tr("Stop a run after so many (default: 100000, or fewer if it is hopeless)"));
        options.value("--seed", "N", parameters_.seed, wholeNumber(), tr("(default 1)"));
        options.value("--trials", "N", trials_, wholeNumber(1, weasel::kMaxTrials),
                      tr("Repeat the run and report the means (in a sweep, default 50)"));
        options.value("--threads", "N", threads_, wholeNumber(1, 1024),
                      tr("For trials and sweeps (default: one a core)"));
        options.value("--csv", "FILE", csvPath_, anyText,
                      tr("Save a row for each generation, trial or cell of the sweep"));
        options.flag("--json", json_, tr("Print the result as JSON"));
        options.group(tr("Sweep"));
        options.flag("--sweep", sweeping_,
                     tr("Find the mutation rate and progeny that take the least time"));
        options.value("--mutations", "P,P,...", grid_.mutations,
                      commaSeparated<double>(number(0, 1)),
                      tr("The rates to try (default: 13 that suit the target)"));
        options.value("--progenies", "N,N,...", grid_.progenies,
                      commaSeparated<std::int64_t>(progeny),
                      tr("The progeny sizes to try (default: 2 to 1000)"));
        options.check([this, &options] {
            if (sweeping_ && !json_) options.ignoredWith("--sweep", {"--mutation", "--progeny"});
            return prepare();
        });
    }

    Status run(Environment&) override {
        stop_.cancel = Environment::interrupted();
        // Opened first, so that a long run cannot end in finding that it has nowhere to go.
        if (csvPath_) {
            VIDA_TRY(AtomicFile file, AtomicFile::create(*csvPath_));
            csv_.emplace(std::move(file));
        }
        // A sweep's JSON has the usual fields too, for the values of --mutation and --progeny.
        if (!sweep_ || json_) VIDA_CHECK(runRaces());
        if (sweep_) runSweep();
        if (csv_) VIDA_CHECK(csv_->commit());
        if (json_) printJson(report_);
        if (stop_.cancelled()) return fail("interrupted; the results are those so far");
        return {};
    }

private:
    Status prepare() {
        VIDA_TRY(experiment_, weasel::prepare(parameters_));
        if (!sweeping_) {
            if (grid_.mutations.empty() && grid_.progenies.empty()) return {};
            return fail("--mutations and --progenies go with --sweep");
        }
        grid_.trials = static_cast<std::int64_t>(trials_.value_or(grid_.trials));
        grid_.limit = limit_;
        VIDA_TRY(sweep_, weasel::planSweep(experiment_, grid_));
        return {};
    }

    void runSweep() {
        {
            ThreadPool pool{static_cast<unsigned>(threads_)};
            Progress progress;
            weasel::runSweep(*sweep_, pool, stop_, [&](const weasel::Sweep& soFar) {
                progress.show(static_cast<double>(soFar.cellsDone()) /
                                  static_cast<double>(soFar.cells.size()),
                              tr("sweeping"));
            });
        }
        if (csv_) csv_->write(weasel::sweepCsv(*sweep_));
        report_.add("sweep", describeSweep(*sweep_));
        if (!json_) printSweep(*sweep_);
    }

    Status runRaces() {
        const std::uint64_t limit =
            limit_ ? *limit_ : weasel::defaultLimit(*experiment_, trials_.value_or(1));
        const weasel::Race race = runFirstRace(limit);
        addRace(report_, race, *experiment_);
        std::uint64_t missed = 0;
        if (trials_) {
            VIDA_TRY(const weasel::TrialSummary summary, runTrials(limit));
            missed = *trials_ - summary.generations.count();
        } else if (!race.selected.reached() && !stop_.cancelled()) {
            missed = 1;
        }

        const auto theory = weasel::forecast(*experiment_, stop_);
        report_.add("limit", limit);
        addTheory(report_, *experiment_, theory);
        if (!json_) printTheory(*experiment_, theory);
        if (missed > 0) explainLimit(missed, limit, theory);
        return {};
    }

    void explainLimit(std::uint64_t missed, std::uint64_t limit,
                      const Result<weasel::Forecast>& theory) {
        const std::string why = weasel::explainMiss(*experiment_, theory);
        const std::string generations = trn("{} generation", "{} generations", limit);
        tell(trials_
                 ? trn("{1} of {0} trial, which the mean leaves out, stopped at the limit of {2} "
                       "(--generations): {3}",
                       "{1} of {0} trials, which the mean leaves out, stopped at the limit of {2} "
                       "(--generations): {3}",
                       *trials_, trNumber(missed), generations, why)
                 : tr("the run stopped at the limit of {} (--generations): {}", generations, why));
        const InEnglish english;
        report_.add("stopped_because", weasel::explainMiss(*experiment_, theory));
    }

    /// Beside trials or a sweep it is neither printed nor saved. It is the first of the trials.
    weasel::Race runFirstRace(std::uint64_t limit) {
        const bool printing = !json_ && !trials_;
        const bool saving = csv_ && !trials_ && !sweep_;
        if (printing) printRaceHeading();
        if (saving) csv_->write(weasel::kRaceCsvHeader);
        weasel::Race race{experiment_};
        bool over = false;
        do {
            const std::uint64_t generation = race.selected.generation();
            over = race.selected.reached() || generation == limit || stop_.cancelled();
            if (saving) csv_->write(weasel::raceCsvRow(race, experiment_->alphabet));
            if (printing && (over || worthPrinting(generation))) printRaceRow(race, *experiment_);
        } while (!over && race.advance(stop_));
        if (printing && race.selected.reached()) {
            print(trn("reached     in {} generation, with {}",
                      "reached     in {} generations, with {}", race.selected.generation(),
                      trn("{} child", "{} children", race.selected.children())));
        }
        return race;
    }

    Result<weasel::TrialSummary> runTrials(std::uint64_t limit) {
        std::optional<std::vector<weasel::Trial>> trials;
        {
            ThreadPool pool{static_cast<unsigned>(threads_)};
            Progress progress;
            trials =
                weasel::runTrials(experiment_, *trials_, limit, pool, stop_, [&](std::size_t done) {
                    progress.show(static_cast<double>(done) / static_cast<double>(*trials_),
                                  tr("trials"));
                });
        }
        if (!trials) return fail("interrupted before the first trial was done");
        trials_ = trials->size();
        const weasel::TrialSummary summary = weasel::summarise(*trials);
        if (csv_ && !sweep_) csv_->write(weasel::trialsCsv(*trials));
        addTrials(report_, summary);
        if (!json_) printTrials(summary);
        return summary;
    }

    weasel::Parameters parameters_;
    weasel::SweepOptions grid_;
    std::optional<std::uint64_t> limit_;
    std::optional<std::uint64_t> trials_;
    std::uint64_t threads_ = 0;
    std::optional<std::string> csvPath_;
    bool sweeping_ = false;
    bool json_ = false;

    weasel::SharedExperiment experiment_;
    std::optional<weasel::Sweep> sweep_;
    std::optional<AtomicFile> csv_;
    Stop stop_;
    Json report_ = Json::object();
};

}  // namespace

std::unique_ptr<Subcommand> makeWeaselCommand() {
    return std::make_unique<WeaselCommand>();
}

}  // namespace vida::cli
