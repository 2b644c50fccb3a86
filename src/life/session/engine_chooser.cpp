#include "life/session/engine_chooser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/shielded.hpp"
#include "base/translation.hpp"
#include "gl/device.hpp"
#include "life/session/clip.hpp"

namespace vida::life {
namespace {

/// Of the run's time, the most that goes on trials.
constexpr double kShareForTrials = 1.0 / 8;
constexpr double kShortestTimedLap = 0.05;
/// HashLife needs time to show what it can do, so a lap on the plane may be this long.
constexpr double kLongestTimedLap = 0.5;
/// A move loses the colours' history, and timings are noisy.
constexpr double kClearLead = 1.25;

/// A generous guess at the seconds of a trial: two copies of the cells, the rival's start, and two
/// laps. Infinite for a world of which there is no room for a copy.
double trialPrice(const Engine& engine, std::size_t memoryBytes) {
    constexpr double kCopiedBytesPerSecond = 2e8;
    constexpr double kBytesPerCellOfPlane = 8;
    constexpr double kSecondsToStartGpu = 1;
    const double bytes = engine.topology().bounded()
                             ? denseBytes(engine.topology().size, engine.rule().planes())
                             : kBytesPerCellOfPlane * engine.population().toDouble();
    if (bytes > static_cast<double>(memoryBytes) / 3) return HUGE_VAL;
    return 2 * bytes / kCopiedBytesPerSecond + 2 * kShortestTimedLap +
           (usesDevice(engine.name()) ? 0 : kSecondsToStartGpu);
}

std::string verdictOn(std::string_view winner, std::string_view loser, double lead) {
    if (lead < kClearLead)
        return tr("Timed on this world, {} and {} are about as fast.", winner, loser);
    if (lead >= 1000) return tr("Timed on this world, {} is far faster than {}.", winner, loser);
    return tr("Timed on this world, {} is {} times as fast as {}.", winner,
              trFigures(fmt::format("{:.{}f}", lead, lead < 10 ? 1 : 0)), loser);
}

}  // namespace

Status moveWorld(World& world, std::string_view engine, const EngineResources& resources) {
    VIDA_TRY(World moved,
             copyWorld(world, world.engine->topology(), std::string{engine}, resources));
    world.engine = std::move(moved.engine);
    return {};
}

void EngineChooser::noteSteps(const Count& asked, const Count& taken, double seconds) {
    // Such steps hold nobody up, and their time is mostly the cost of a call.
    constexpr double kQuickSeconds = 0.002;
    if (seconds < kQuickSeconds) return;
    lap_.generations += taken.toDouble();
    lap_.seconds += seconds;
    busySeconds_ += seconds;
    asked_ = asked;
    sliceSeconds_ = seconds;
}

void EngineChooser::noteEdit(World& world) {
    const Engine& engine = *world.engine;
    if (!subject_ || (subject_->rule == engine.rule() && subject_->topology == engine.topology()))
        return;
    if (subject_->judged && subject_->topology == engine.topology() &&
        world.engineChoice == kAutoEngine)
        world.engineReason = tr("It ran the rule before, and is timed again once the run is busy.");
    subject_.reset();
    lap_ = {};
    nextTrialAt_ = 0;
    prepared_ = false;
}

void EngineChooser::review(World& world, std::optional<double> secondsLeft,
                           const std::atomic<bool>* cancel) {
    constexpr double kLongestLendingRun = 120;
    constexpr double kLongestRest = 300;
    if (lap_.seconds < kShortestTimedLap) return;
    const Lap lap = std::exchange(lap_, {});
    if (world.engineChoice != kAutoEngine) return;
    noteEdit(world);  // The timeline repeats edits.
    Engine& engine = *world.engine;
    if (!subject_) subject_ = {engine.rule(), engine.topology(), busySeconds_ - lap.seconds};
    // HashLife holds a world only while it is beating a packed engine.
    if (busySeconds_ < nextTrialAt_ || engine.name() == "hashlife") return;

    const double price = trialPrice(engine, resources_.memoryBytes);
    const double credit =
        kShareForTrials * (busySeconds_ + std::min(secondsLeft.value_or(0), kLongestLendingRun)) -
        trialSeconds_;
    if (price > credit || price > kShareForTrials * secondsLeft.value_or(HUGE_VAL)) {
        nextTrialAt_ = busySeconds_ + std::clamp((price - credit) / kShareForTrials, 0.0, 10.0);
        return;
    }

    const auto start = Clock::now();
    const std::optional<std::string_view> rival = rivalOf(engine);
    if (!rival) {
        nextTrialAt_ = HUGE_VAL;
    } else if (usesDevice(engine.name()) && !std::exchange(prepared_, true)) {
        // It may have run on the general kernel so far, so the next lap is the one that counts.
        static_cast<void>(engine.prepare());
    } else {
        const double lapSeconds =
            engine.topology().bounded()
                ? kShortestTimedLap
                : std::min(kShortestTimedLap + (credit - price) / 2, kLongestTimedLap);
        holdTrial(world, *rival, lap, lapSeconds, cancel);
        // A soup settles, which changes the balance, but ever more slowly.
        nextTrialAt_ =
            busySeconds_ + std::min(3 * (busySeconds_ - subject_->busySince), kLongestRest);
    }
    trialSeconds_ += secondsSince(start);
}

std::optional<std::string_view> EngineChooser::rivalOf(const Engine& engine) const {
    if (usesDevice(engine.name())) return kAutoEngine;
    const auto device = resources_.device();
    const std::string_view first =
        preferences(device && !(*device)->wasReset() ? &(*device)->capabilities() : nullptr)
            .front()
            .name;
    return usesDevice(first) ? std::optional{first} : std::nullopt;
}

EngineResources EngineChooser::resourcesFor(std::string_view rival) const {
    return usesDevice(rival) ? resources_ : resources_.withoutDevice();
}

Result<EngineChooser::Lap> EngineChooser::timeCopy(World& copy, const HistoryRequest& history,
                                                   double lapSeconds,
                                                   const std::atomic<bool>* cancel) const {
    Engine& engine = *copy.engine;
    VIDA_CHECK(engine.prepare());
    VIDA_CHECK(engine.keepHistory(history));
    // In the first lap it finds its pace, and which parts can sleep.
    Lap lap;
    for (int laps = 0; laps < 2; ++laps) {
        const Count before = engine.generation();
        const auto start = Clock::now();
        const Stop end = Stop::after(lapSeconds, cancel);
        do {
            const double slice = std::clamp(end.secondsLeft(0), 0.0, sliceSeconds_);
            VIDA_CHECK(engine.advance(asked_, Stop::after(slice, cancel)));
        } while (!end.due());
        lap = {(engine.generation() - before).toDouble(), secondsSince(start)};
    }
    return lap;
}

void EngineChooser::holdTrial(World& world, std::string_view rival, const Lap& lap,
                              double lapSeconds, const std::atomic<bool>* cancel) {
    const EngineResources resources = resourcesFor(rival);
    const std::string holder{world.engine->name()};
    const Status held = shielded([&]() -> Status {
        VIDA_TRY(World copy,
                 copyWorld(world, world.engine->topology(), std::string{rival}, resources));
        VIDA_TRY(const Lap rivalLap,
                 timeCopy(copy, world.engine->historyRequest(), lapSeconds, cancel));
        if (Stop{.cancel = cancel}.cancelled()) return {};
        const std::string challenger{copy.engine->name()};
        copy = {};  // It has run ahead of the world, and past any edits that lie there.
        const double lead = rivalLap.rate() / lap.rate();
        if (lead >= kClearLead) VIDA_CHECK(moveWorld(world, rival, resources));
        world.engineReason = lead >= kClearLead ? verdictOn(challenger, holder, lead)
                                                : verdictOn(holder, challenger, 1 / lead);
        return {};
    });
    if (!held)
        world.engineReason =
            tr("The {} could not run this world.", usesDevice(rival) ? "GPU" : "CPU");
    subject_->judged = true;
}

bool EngineChooser::takeBack(World& world) {
    if (world.engineChoice != kAutoEngine || world.engine->topology().edges != Edges::Infinite ||
        !usesDevice(world.engine->name()) ||
        !shielded([&] { return moveWorld(world, kAutoEngine, resources_.withoutDevice()); }))
        return false;
    world.engineReason = tr("The world has outgrown the GPU.");
    nextTrialAt_ = HUGE_VAL;
    return true;
}

}  // namespace vida::life
