#include "life/session/outcome_watch.hpp"

#include "base/translation.hpp"
#include "life/analysis/live_world.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/session/timeline.hpp"

namespace vida::life {
namespace {

/// Searching gets one part of the time in this many, on one core.
constexpr double kRestPerSecondOfSearch = 50;
constexpr double kRestAfterEdit = 0.15;
/// Enough to settle most small patterns before the run has shown much of them.
constexpr double kFirstAllowance = 0.25;
constexpr double kShortestAllowance = 0.02;
constexpr double kLongestAllowance = 1;
constexpr double kPausedAllowance = 2;
/// Above this, looking ahead would only repeat a little of what the run is about to do.
constexpr std::uint64_t kMostCellsToOutrun = 50'000;

/// A search of one era, from its newest checkpoint.
struct OutcomeQuery {
    std::vector<Checkpoint> checkpoints;
    SearchOptions options;
    double allowance = 0;

    [[nodiscard]] Result<Outcome> run(const std::atomic<bool>* cancel) const {
        const std::size_t opening =
            std::ranges::find(checkpoints, checkpoints.back().era, &Checkpoint::era) -
            checkpoints.begin();
        std::size_t index = checkpoints.size() - 1;
        SearchOptions limited = options;
        // Long periods show only late, so the look grows with the age of the world.
        limited.firstLook = static_cast<std::int64_t>(
            32 +
            ((checkpoints[index].generation - checkpoints[opening].generation) / 256).atMost(2048));
        VIDA_TRY(Outcome outcome, searchFrom(index, limited, allowance, cancel));

        // What holds from the very start of a search may have begun earlier.
        for (std::size_t back = 1;
             outcome.known() && index > opening && outcome.since == checkpoints[index].generation;
             back *= 2) {
            index -= std::min(back, index - opening);
            SearchOptions longer = options;
            longer.limit += outcome.since - checkpoints[index].generation + 4 * outcome.period;
            VIDA_TRY(Outcome earlier, searchFrom(index, longer, std::nullopt, cancel));
            if (earlier.kind != outcome.kind || earlier.period != outcome.period) break;
            outcome = std::move(earlier);
        }
        return outcome;
    }

    [[nodiscard]] Result<Outcome> searchFrom(std::size_t index, SearchOptions chosen,
                                             std::optional<double> seconds,
                                             const std::atomic<bool>* cancel) const {
        VIDA_TRY(const World world, replayTo(index, {.cancel = cancel}));
        if (seconds && judgedPopulation(*world.engine) > kMostCellsToOutrun) seconds = 0;
        chosen.stop = seconds ? Stop::after(*seconds, cancel) : Stop{.cancel = cancel};
        return findOutcome(*world.engine, chosen);
    }

    [[nodiscard]] Result<World> replayTo(std::size_t index, const Stop& stop) const {
        std::size_t from = index;
        while (!checkpoints[from].whole) --from;
        const WorldSnapshot& start = *checkpoints[from].whole;
        const EngineResources resources{.threads = 1, .memoryBytes = std::size_t{256} << 20};
        const std::string name{start.topology.edges == Edges::Infinite ? kAutoEngine : "simd"};
        VIDA_TRY(EngineChoice choice, makeEngine(name, start.topology, start.rule, resources));
        World world{std::move(choice.engine), name};
        world.engine->setGeneration(start.generation);
        for (; from <= index; ++from) {
            const Checkpoint& next = checkpoints[from];
            VIDA_CHECK(world.engine->advance(next.generation - world.engine->generation(), stop));
            if (stop.cancelled()) return fail("interrupted");
            VIDA_CHECK(next.applyTo(world, resources));
        }
        return world;
    }
};

}  // namespace

bool OutcomeWatch::reached() const {
    return outcome_.known() && session_.engine().generation() >= outcome_.since;
}

void OutcomeWatch::setPauses(bool pauses) {
    pauses_ = pauses;
    aimPause();
}

void OutcomeWatch::aimPause() {
    session_.apply(
        PauseAt{pauses_ && outcome_.known() ? std::optional{outcome_.since} : std::nullopt});
}

void OutcomeWatch::update() {
    if (const std::uint64_t era = session_.timeline().era(); std::exchange(era_, era) != era)
        restart();
    if (job_ && job_->finished()) collect();
    checkInference();
    if (!job_ && !outcome_.known() && rest_.due()) search();

    // A paused world that is being drawn would be announced after every stroke.
    const Count& now = session_.engine().generation();
    const std::vector<Count> edits = reached() && !announced_
                                         ? session_.timeline().editedGenerations()
                                         : std::vector<Count>{now};
    if (std::ranges::find(edits, now) != edits.end() || session_.seek()) return;
    announced_ = true;
    notices_.inform(describe(outcome_) + ".");
    // Going back to the edit itself would stop a still life or a gun from ever being run.
    if (pauses_ && session_.playback().running() &&
        std::ranges::find(edits, outcome_.since) == edits.end() &&
        outcome_.since >= session_.timeline().first())
        session_.apply(GoTo{outcome_.since});
}

double OutcomeWatch::idleSeconds() const {
    constexpr double kPollSeconds = 0.05;
    if (job_) return kPollSeconds;
    return outcome_.known() || rest_.due() ? HUGE_VAL : rest_.secondsLeft(0);
}

void OutcomeWatch::restart() {
    if (job_) job_->cancel();
    outcome_ = {};
    searchedFrom_.reset();
    contradicted_ = 0;
    allowance_ = kFirstAllowance;
    rest_ = Stop::after(kRestAfterEdit);
    announced_ = false;
    aimPause();
}

void OutcomeWatch::collect() {
    const auto job = std::move(job_);
    Result<SearchResult> result = job->take();
    if (job->cancelled()) return;
    // A search that ran out of memory says nothing of the run, which goes on unwatched for a while.
    const double seconds = result ? result->seconds : kLongestAllowance;
    searchSeconds_ += seconds;
    const double owed = slowsRun_ ? seconds : std::min(seconds, kFirstAllowance);
    rest_ = Stop::after(owed * kRestPerSecondOfSearch);
    if (!result) return;
    outcome_ = std::move(result->outcome);
    if (outcome_.known()) rest_ = Stop::after(0);
    aimPause();
}

void OutcomeWatch::search() {
    // A paused world has nothing to be slowed, and gives no new checkpoint to try again from.
    slowsRun_ = session_.playback().running();
    OutcomeQuery query{session_.timeline().checkpointsOfEra(),
                       {.growthLastsTo = contradicted_, .movesEngine = false},
                       slowsRun_ ? allowance_ : kPausedAllowance};
    if (query.checkpoints.empty() || query.checkpoints.back().generation == searchedFrom_) return;
    // The first search is from the edit itself, where the pattern is at its smallest.
    const auto opening = std::ranges::find(query.checkpoints, era_, &Checkpoint::era);
    if (!searchedFrom_) query.checkpoints.erase(opening + 1, query.checkpoints.end());
    allowance_ =
        searchedFrom_ ? std::min(allowance_ * 1.25, kLongestAllowance) : kShortestAllowance;
    searchedFrom_ = query.checkpoints.back().generation;
    job_ = std::make_unique<simulation::BackgroundJob<SearchResult>>(
        [query = std::move(query)](const std::atomic<bool>* cancel) -> Result<SearchResult> {
            const auto start = Clock::now();
            VIDA_TRY(Outcome outcome, query.run(cancel));
            return SearchResult{std::move(outcome), secondsSince(start)};
        });
}

void OutcomeWatch::checkInference() {
    if (!reached() || outcome_.proved() || !rest_.due()) return;
    const auto start = Clock::now();
    const Engine& engine = session_.engine();
    const bool wrong = outcome_.contradictedBy(engine.generation(), judgedPopulation(engine));
    rest_ = Stop::after(100 * secondsSince(start));
    if (!wrong) return;
    if (std::exchange(announced_, false)) notices_.inform(tr("The growth is no longer steady."));
    contradicted_ = engine.generation();
    outcome_ = {};
    aimPause();
}

}  // namespace vida::life
