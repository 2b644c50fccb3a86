#include "weasel/session/session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vida::weasel {
namespace {

/// Slow enough to watch single letters fall into place.
constexpr double kWeaselSpeed = 8;
/// A chosen number of generations is hurried to take no longer than about this.
constexpr double kLongestAdvanceSeconds = 2;
constexpr double kSlowestAdvance = 60;
constexpr double kJobPollSeconds = 0.05;

/// Whether the two differ at most in what may change in the middle of a race.
bool sameRace(const Parameters& a, const Parameters& b) {
    return a.target == b.target && a.initial == b.initial && a.alphabet == b.alphabet &&
           a.seed == b.seed;
}

}  // namespace

Session::Session(const SharedExperiment& experiment)
    : now_{.parameters = experiment->parameters,
           .experiment = experiment,
           .race = Race{experiment}} {
    now_.playback.setRunning(false);
    now_.playback.setSpeed(kWeaselSpeed);
    recordParents();
    startForecast();
    replanSweep();
}

double Session::idleSeconds() const {
    const double jobs = forecastJob_.busy() || now_.sweeping ? kJobPollSeconds : HUGE_VAL;
    if (!now_.playback.running() || now_.problem) return jobs;
    if (midGeneration_) return 0;
    const double hurried =
        chosenGenerations_ > 0 ? std::max(0.0, 1 - hurriedOwed_) / hurriedSpeed() : HUGE_VAL;
    return std::min({jobs, hurried, now_.playback.secondsToWait()});
}

double Session::hurriedSpeed() const {
    return std::max(kSlowestAdvance,
                    static_cast<double>(chosenGenerations_) / kLongestAdvanceSeconds);
}

bool Session::apply(const Command& command) {
    stepStart_.reset();
    std::visit([this](const auto& one) { this->handle(one); }, command);
    return true;
}

void Session::handle(const SetParameters& command) {
    now_.parameters = command.parameters;
    auto prepared = prepare(now_.parameters);
    if (!prepared) {
        now_.problem = {prepared.error().message, weasel::missingCharacters(now_.parameters)};
        return;
    }
    now_.problem.reset();
    if (now_.parameters == now_.experiment->parameters) return;
    const SharedExperiment old = std::exchange(now_.experiment, std::move(*prepared));
    const bool continues = sameRace(old->parameters, now_.parameters);
    // Without insertions and deletions, a genome of the wrong length could never recover.
    const bool stranded = now_.experiment->indelRate == 0 && old->indelRate > 0 &&
                          now_.race.selected.current().genome != now_.experiment->target.genes();
    if (continues && !stranded) {
        now_.race.selected.retune(now_.experiment);
        now_.race.unselected.retune(now_.experiment);
        recordParents();
        now_.atLimit = false;
    } else {
        startRace();
    }
    startForecast();
    if (!continues || old->indelRate != now_.experiment->indelRate) replanSweep();
}

void Session::handle(AddMissingCharacters) {
    Parameters extended = now_.parameters;
    extended.alphabet += weasel::missingCharacters(now_.parameters);
    handle(SetParameters{std::move(extended)});
}

void Session::handle(simulation::SetRunning command) {
    if (command.running && now_.race.selected.reached()) handle(Restart{.newSeed = true});
    now_.playback.setRunning(command.running);
    remaining_ = kUsualLimit;
    chosenGenerations_ = 0;
    hurriedOwed_ = 0;
    if (command.running) now_.atLimit = false;
}

void Session::handle(Advance command) {
    if (now_.problem || now_.race.selected.reached() || command.generations == 0) return;
    // Steps asked for faster than they are taken add up.
    const std::uint64_t waiting =
        now_.playback.running() && chosenGenerations_ > 0 ? remaining_ : 0;
    handle(simulation::SetRunning{true});
    chosenGenerations_ = remaining_ =
        std::min(command.generations, simulation::Playback::kUnlimited - waiting) + waiting;
    hurriedOwed_ = 1;
}

void Session::handle(Restart command) {
    if (now_.problem) return;
    if (!command.newSeed) return startRace();
    Parameters reseeded = now_.parameters;
    ++reseeded.seed;
    handle(SetParameters{std::move(reseeded)});
}

void Session::handle(simulation::SetSpeed command) {
    now_.playback.setSpeed(command.speed);
}

void Session::handle(simulation::SetStep command) {
    now_.playback.setStep(command.steps);
}

void Session::handle(simulation::StepOnce) {
    handle(Advance{1});
}

void Session::handle(Inspect command) {
    now_.inspected = command.lineage;
    now_.progeny = rankProgeny(now_.lineage(now_.inspected));
}

void Session::handle(ShowSweep command) {
    now_.sweepShown = command.shown;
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
    now_.race = Race{now_.experiment};
    recordParents();
    now_.progeny.clear();
    now_.atLimit = midGeneration_ = false;
}

void Session::recordParents() {
    now_.selectedLine.record(now_.race.selected);
    now_.unselectedLine.record(now_.race.unselected);
}

void Session::startForecast() {
    forecastJob_.start([experiment = now_.experiment](const Stop& stop, const auto& post) {
        post(weasel::forecast(*experiment, stop));
    });
}

void Session::replanSweep() {
    sweepJob_.cancel();
    sweepJob_.take();
    now_.sweep = planSweep(now_.experiment, sweepOptions_).value();
    sweepCancelled_ = false;
    measureIfWanted();
}

void Session::measureIfWanted() {
    sweepJob_.cancel();
    if (auto posted = sweepJob_.take()) now_.sweep = std::move(*posted);
    now_.sweeping =
        now_.sweepShown && !sweepCancelled_ && now_.sweep.cellsDone() < now_.sweep.cells.size();
    if (!now_.sweeping) return;
    sweepJob_.start([sweep = now_.sweep](const Stop& stop, const auto& post) mutable {
        ThreadPool pool;
        runSweep(sweep, pool, stop, post);
    });
}

void Session::advance(double elapsedSeconds, const Stop& stop) {
    if (auto posted = forecastJob_.take()) now_.forecast = std::move(*posted);
    if (auto posted = sweepJob_.take()) now_.sweep = std::move(*posted);
    now_.sweeping = sweepJob_.busy();
    if (!now_.playback.running() || now_.problem) return;
    if (now_.playback.step() > 1 && !now_.playback.midStep()) stepStart_ = now_;
    breed(elapsedSeconds, stop);
}

void Session::breed(double seconds, const Stop& stop) {
    // A long frame is time spent idle before the command, and must not count.
    if (chosenGenerations_ > 0) hurriedOwed_ += std::min(seconds, 0.1) * hurriedSpeed();
    const auto hurried = static_cast<std::uint64_t>(hurriedOwed_);
    hurriedOwed_ -= static_cast<double>(hurried);
    const std::uint64_t due = std::min(
        remaining_, std::max({now_.playback.due(seconds), hurried, std::uint64_t{midGeneration_}}));
    std::uint64_t taken = 0;
    while (taken < due && !now_.race.selected.reached() && (taken == 0 || !stop.due())) {
        midGeneration_ = !now_.race.advance(stop);
        if (midGeneration_) break;
        recordParents();
        ++taken;
    }
    now_.playback.noteTaken(static_cast<double>(taken));
    remaining_ -= taken;
    if (taken > 0) now_.progeny = rankProgeny(now_.lineage(now_.inspected));
    if (remaining_ > 0 && !now_.race.selected.reached()) return;
    now_.atLimit = chosenGenerations_ == 0 && !now_.race.selected.reached();
    now_.playback.setRunning(false);
}

}  // namespace vida::weasel
