#include "weasel/session/session.hpp"

#include <algorithm>
#include <cmath>

#include "weasel/model/wording.hpp"

namespace vida::weasel {
namespace {

/// Slow enough to watch single letters fall into place.
constexpr double kWeaselSpeed = 8;
/// A chosen number of generations is hurried to take no longer than about this.
constexpr double kLongestAdvanceSeconds = 2;
constexpr double kJobPollSeconds = 0.05;

/// Whether the two differ at most in what may change in the middle of a race.
bool sameRace(const Parameters& a, const Parameters& b) {
    return a.target == b.target && a.initial == b.initial && a.alphabet == b.alphabet &&
           a.seed == b.seed;
}

}  // namespace

Session::Session(const SharedExperiment& experiment)
    : parameters_{experiment->parameters}, experiment_{experiment}, race_{experiment} {
    playback_.setRunning(false);
    playback_.setSpeed(kWeaselSpeed);
    recordParents();
    startForecast();
    replanSweep();
}

const Lineage& Session::lineage(Selection which) const {
    return which == Selection::Fittest ? race_.selected : race_.unselected;
}

const Ancestry& Session::ancestry(Selection which) const {
    return which == Selection::Fittest ? selectedLine_ : unselectedLine_;
}

double Session::idleSeconds() const {
    const double jobs = forecastJob_.busy() || sweeping() ? kJobPollSeconds : HUGE_VAL;
    if (!running() || problem_) return jobs;
    return chosenGenerations_ > 0 || midGeneration_ ? 0 : std::min(jobs, playback_.secondsToWait());
}

std::optional<std::string> Session::limitNotice() const {
    if (!atLimit_) return std::nullopt;
    return fmt::format("Stopped at the limit of {} generations: {}.", grouped(kUsualLimit),
                       explainMiss(*experiment_, forecast_));
}

void Session::apply(const Command& command) {
    std::visit([this](const auto& one) { this->handle(one); }, command);
}

void Session::handle(const SetParameters& command) {
    parameters_ = command.parameters;
    auto prepared = prepare(parameters_);
    if (!prepared) {
        problem_ = {prepared.error().message, weasel::missingCharacters(parameters_)};
        return;
    }
    problem_.reset();
    if (parameters_ == experiment_->parameters) return;
    const SharedExperiment old = std::exchange(experiment_, std::move(*prepared));
    const bool continues = sameRace(old->parameters, parameters_);
    // Without insertions and deletions, a genome of the wrong length could never recover.
    const bool stranded = experiment_->indelRate == 0 && old->indelRate > 0 &&
                          race_.selected.current().genome != experiment_->target.genes();
    if (continues && !stranded) {
        race_.selected.retune(experiment_);
        race_.unselected.retune(experiment_);
        recordParents();
        atLimit_ = false;
    } else {
        startRace();
    }
    startForecast();
    if (!continues || old->indelRate != experiment_->indelRate) replanSweep();
}

void Session::handle(AddMissingCharacters) {
    Parameters extended = parameters_;
    extended.alphabet += weasel::missingCharacters(parameters_);
    handle(SetParameters{std::move(extended)});
}

void Session::handle(SetRunning command) {
    if (command.running && race_.selected.reached()) handle(Restart{.newSeed = true});
    playback_.setRunning(command.running);
    remaining_ = kUsualLimit;
    chosenGenerations_ = 0;
    if (command.running) atLimit_ = false;
}

void Session::handle(Advance command) {
    if (problem_ || race_.selected.reached() || command.generations == 0) return;
    // Steps asked for faster than they are taken add up.
    const std::uint64_t waiting = running() && chosenGenerations_ > 0 ? remaining_ : 0;
    handle(SetRunning{true});
    chosenGenerations_ = remaining_ =
        std::min(command.generations, simulation::Playback::kUnlimited - waiting) + waiting;
}

void Session::handle(Restart command) {
    if (problem_) return;
    if (!command.newSeed) return startRace();
    Parameters reseeded = parameters_;
    ++reseeded.seed;
    handle(SetParameters{std::move(reseeded)});
}

void Session::handle(SetSpeed command) {
    playback_.setSpeed(command.generationsPerSecond);
}

void Session::handle(Inspect command) {
    inspected_ = command.lineage;
    progeny_ = rankProgeny(lineage(inspected_));
}

void Session::handle(ShowSweep command) {
    sweepShown_ = command.shown;
    measureIfWanted();
}

void Session::handle(CancelSweep) {
    sweepCancelled_ = true;
    measureIfWanted();
}

void Session::handle(ResumeSweep) {
    sweepCancelled_ = false;
    measureIfWanted();
}

void Session::handle(SetSweepTrials command) {
    sweepOptions_.trials = std::clamp<std::int64_t>(command.trials, 1, kMaxTrials);
    replanSweep();
}

void Session::startRace() {
    if (chosenGenerations_ == 0) remaining_ = kUsualLimit;
    race_ = Race{experiment_};
    recordParents();
    progeny_.clear();
    atLimit_ = midGeneration_ = false;
}

void Session::recordParents() {
    selectedLine_.record(race_.selected);
    unselectedLine_.record(race_.unselected);
}

void Session::startForecast() {
    forecastJob_.start([experiment = experiment_](const Stop& stop, const auto& post) {
        post(weasel::forecast(*experiment, stop));
    });
}

void Session::replanSweep() {
    sweepJob_.cancel();
    sweepJob_.take();
    sweep_ = planSweep(experiment_, sweepOptions_).value();
    sweepCancelled_ = false;
    measureIfWanted();
}

void Session::measureIfWanted() {
    sweepJob_.cancel();
    if (auto posted = sweepJob_.take()) sweep_ = std::move(*posted);
    if (!sweepShown_ || sweepCancelled_ || sweep_.cellsDone() == sweep_.cells.size()) return;
    sweepJob_.start([sweep = sweep_](const Stop& stop, const auto& post) mutable {
        ThreadPool pool;
        runSweep(sweep, pool, stop, post);
    });
}

void Session::update(double seconds, const Stop& stop) {
    if (auto posted = forecastJob_.take()) forecast_ = std::move(*posted);
    if (auto posted = sweepJob_.take()) sweep_ = std::move(*posted);
    if (running() && !problem_) breed(seconds, stop);
}

void Session::breed(double seconds, const Stop& stop) {
    // A long frame is time spent idle before the command, and must not count.
    const double share = std::min(seconds, 0.1) / kLongestAdvanceSeconds;
    const auto hurried =
        static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(chosenGenerations_)));
    const std::uint64_t due = std::min(
        remaining_, std::max({playback_.due(seconds), hurried, std::uint64_t{midGeneration_}}));
    std::uint64_t taken = 0;
    while (taken < due && !race_.selected.reached() && (taken == 0 || !stop.due())) {
        midGeneration_ = !race_.advance(stop);
        if (midGeneration_) break;
        recordParents();
        ++taken;
    }
    playback_.noteTaken(static_cast<double>(taken));
    remaining_ -= taken;
    if (taken > 0) progeny_ = rankProgeny(lineage(inspected_));
    if (remaining_ > 0 && !race_.selected.reached()) return;
    atLimit_ = chosenGenerations_ == 0 && !race_.selected.reached();
    playback_.setRunning(false);
}

}  // namespace vida::weasel
