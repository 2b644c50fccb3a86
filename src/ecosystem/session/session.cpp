#include "ecosystem/session/session.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/files.hpp"
#include "base/shielded.hpp"
#include "base/text.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/descent.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/scenarios.hpp"
#include "ecosystem/model/statistics.hpp"

namespace vida::ecosystem {

Session::Session(World world, simulation::Notices& notices, const SessionOptions& options)
    : world_{std::move(world)}, notices_{notices}, pool_{options.threads}, shown_{options.shown} {
    playback_.setSpeed(15);
}

bool Session::apply(const Command& command) {
    return notices_.check(std::visit([this](const auto& one) { return run(one); }, command));
}

void Session::advance(double elapsedSeconds, const Stop& stop) {
    const std::uint64_t due = playback_.due(elapsedSeconds);
    if (!editsOver_.due()) return;
    std::uint64_t taken = 0;
    while (taken < due && playback_.running() && (taken == 0 || !stop.due()) &&
           notices_.check(takeTurn()))
        ++taken;
    playback_.noteTaken(static_cast<double>(taken));
}

double Session::idleSeconds() const {
    return std::max(playback_.secondsToWait(), editsOver_.secondsLeft(0));
}

SessionStatus Session::status() {
    const State& state = world_.state();
    if (shown_ && (!figures_ || (figures_->now.turn != state.turn && !playback_.midStep()))) {
        picture_ = pictures_.make(world_);
        figures_ = std::make_shared<const Figures>(
            Figures{statisticsOf(state), peaks_, state.history, state.lineages});
    }
    return {.playback = playback_,
            .turn = figures_ ? figures_->now.turn : state.turn,
            .cells = figures_ ? figures_->now.population : state.cells.size(),
            .worldNumber = worldNumber_,
            .canBringBack = replaced_.has_value(),
            .large = isLarge(world_),
            .steppingSeconds = steppingSeconds_,
            .selection = selection_,
            .picture = picture_,
            .figures = figures_};
}

Status Session::takeTurn() {
    const bool hadCells = !world_.extinct();
    Status stepped = shielded([this] {
        // A turn that runs out of memory leaves its world half done, and the user may yet want to
        // save this one. So a large world takes its turn as a copy.
        std::optional<World> copy;
        if (shown_ && isLarge(world_)) copy = world_;
        const auto start = Clock::now();
        (copy ? *copy : world_).step(pool_);
        steppingSeconds_ += secondsSince(start);
        if (copy) world_ = std::move(*copy);
        return Status{};
    });
    if (stepped) {
        followTurn(hadCells);
    } else {
        playback_.setRunning(false);
        noteEdit();
    }
    return stepped;
}

void Session::followTurn(bool hadCells) {
    peaks_.note(world_.state());
    if (shown_) pictures_.noteTurn(world_);
    if (selection_ && !selection_->death) {
        CellId id = selection_->cell.id;
        for (const Departure& departure : world_.departures()) {
            if (departure.cell.id != id) continue;
            selection_->death = departure.death;
            id = departure.firstChild;
        }
        if (!selection_->death) select(id);
        if (!selection_) endWatching();
    }
    if (hadCells && world_.extinct()) {
        notices_.complain(tr("Extinct: the last cell died in turn {}", trNumber(world_.turn())));
        pausedByExtinction_ = playback_.running();
        playback_.setRunning(false);
    }
}

void Session::select(CellId id) {
    selection_.reset();
    if (const Cell* cell = world_.find(id))
        selection_ = {*cell, ancestorsOf(world_.state(), *cell)};
}

void Session::noteEdit() {
    constexpr double kSecondsBetweenStrokes = 0.2;
    picture_.reset();
    figures_.reset();
    peaks_.note(world_.state());
    if (selection_ && !selection_->death) select(selection_->cell.id);
    if (!selection_) endWatching();
    editsOver_ = Stop::after(isLarge(world_) ? kSecondsBetweenStrokes : 0);
}

void Session::endWatching() {
    if (!beforeWatching_) return;
    playback_.setSpeed(beforeWatching_->speed());
    playback_.setStep(beforeWatching_->step());
    beforeWatching_.reset();
}

Status Session::replaceWorld(Result<World> world) {
    VIDA_CHECK(world);
    replaced_ = std::exchange(world_, std::move(*world));
    replacedPeaks_ = std::exchange(peaks_, EcosystemPeaks{world_.state()});
    selection_.reset();
    pictures_ = {};
    ++worldNumber_;
    noteEdit();
    if (std::exchange(pausedByExtinction_, false)) playback_.setRunning(true);
    return {};
}

Status Session::run(const simulation::SetRunning& command) {
    playback_.setRunning(command.running);
    pausedByExtinction_ = false;
    return {};
}

Status Session::run(const simulation::SetSpeed& command) {
    playback_.setSpeed(command.speed);
    beforeWatching_.reset();
    return {};
}

Status Session::run(const simulation::SetStep& command) {
    playback_.setStep(command.steps);
    beforeWatching_.reset();
    return {};
}

Status Session::run(const simulation::StepOnce&) {
    playback_.setRunning(false);
    return takeTurn();
}

Status Session::run(const Restart& command) {
    return replaceWorld(World::create(command.parameters));
}

Status Session::run(const Reseed&) {
    Parameters next = world_.parameters();
    ++next.seed;
    return run(Restart{next});
}

Status Session::run(const StartScenario& command) {
    VIDA_TRY(const Scenario scenario, findScenario(command.name));
    return run(Restart{scenario.parameters});
}

Status Session::run(const BringBack&) {
    if (!replaced_) return fail("there is no earlier world to bring back");
    const EcosystemPeaks earlier = replacedPeaks_;
    VIDA_CHECK(replaceWorld(std::move(*replaced_)));
    peaks_ = earlier;
    return {};
}

Status Session::run(const SetParameter& command) {
    Parameters parameters = world_.parameters();
    VIDA_CHECK(setParameter(parameters, command.key, command.value));
    VIDA_CHECK(world_.setParameters(parameters));
    noteEdit();
    return {};
}

Status Session::run(const PaintFood& command) {
    const Square way = command.to - command.from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const Square centre = command.from + Square{way.x * step / steps, way.y * step / steps};
        for (Square at{0, -command.radius}; at.y <= command.radius; ++at.y)
            for (at.x = -command.radius; at.x <= command.radius; ++at.x)
                if (inDisc(at, command.radius)) world_.setFood(centre + at, command.amount);
    }
    noteEdit();
    return {};
}

Status Session::run(const DropCells& command) {
    const int most = world_.parameters().maxCells;
    if (std::ssize(world_.cells()) + command.count > most)
        return fail("the world has no room for {} more: world.max_cells is {}", command.count,
                    most);
    // Three eighths of a turn apart, so that a handful scatters evenly.
    for (int cell = 0; cell < command.count; ++cell)
        VIDA_CHECK(world_.addCell(command.square, static_cast<int>(3 * world_.state().nextId % 8),
                                  command.genome));
    noteEdit();
    return {};
}

Status Session::run(const Select& command) {
    select(command.id);
    if (!selection_) {
        endWatching();
    } else if (playback_.speed() > kWatchingSpeed || playback_.step() > 0) {
        beforeWatching_ = playback_;
        playback_.setSpeed(kWatchingSpeed);
        if (playback_.running()) notices_.inform(tr("Slowed down until you let go of the cell"));
    }
    return {};
}

Status Session::run(const Open& command) {
    const std::string name = printable(command.path.filename().string());
    if (isConfig(command.path)) {
        VIDA_TRY(const auto parameters, loadConfig(command.path, world_.parameters()));
        VIDA_CHECK(world_.setParameters(parameters));
        noteEdit();
        notices_.succeed(tr("The running world now has the parameters of {}", name));
        return {};
    }
    VIDA_CHECK(replaceWorld(loadWorld(command.path)));
    notices_.succeed(tr("Opened {}", name));
    return {};
}

Status Session::run(const Save& command) {
    std::string bytes;
    if (lowered(command.path.extension().string()) == ".csv") {
        bytes = csvHeader();
        for (const Statistics& statistics : world_.state().history) bytes += csvRow(statistics);
    } else if (isConfig(command.path)) {
        bytes = writeConfig(world_.parameters());
    } else {
        bytes = encodeSave(world_.state());
    }
    VIDA_CHECK(writeFile(command.path, bytes));
    notices_.succeed(tr("Saved {}", printable(command.path.string())));
    return {};
}

}  // namespace vida::ecosystem
