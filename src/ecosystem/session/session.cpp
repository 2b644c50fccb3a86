#include "ecosystem/session/session.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/descent.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/scenarios.hpp"
#include "ecosystem/model/statistics.hpp"

namespace vida::ecosystem {

Session::Session(World world, simulation::Notices& notices)
    : world_{std::move(world)}, notices_{notices} {
    playback_.setSpeed(15);
    noteChange();
}

bool Session::apply(const Command& command) {
    const bool edits = !std::holds_alternative<simulation::SetRunning>(command) &&
                       !std::holds_alternative<simulation::SetSpeed>(command) &&
                       !std::holds_alternative<simulation::StepOnce>(command) &&
                       !std::holds_alternative<Select>(command) &&
                       !std::holds_alternative<Save>(command);
    if (edits) {
        finishTurn();
        editsOver_ = Stop::after(0.2);
    }
    if (!notices_.check(std::visit([this](const auto& one) { return run(one); }, command)))
        return false;
    noteChange();
    return true;
}

void Session::update(double elapsedSeconds, const Stop& budget) {
    if (turning() || large()) return updateLarge(elapsedSeconds);
    const std::uint64_t due = playback_.due(elapsedSeconds);
    std::uint64_t taken = 0;
    for (; taken < due && playback_.running() && (taken == 0 || !budget.due()); ++taken) takeTurn();
    playback_.noteTaken(static_cast<double>(taken));
    if (taken > 0) noteChange();

    // Gliding takes more than one frame a turn, and must not replay a turn after a pause.
    const bool glides = playback_.running() && playback_.speed() < 60 && due <= 1;
    const double untilNext = glides ? playback_.secondsToWait() * playback_.speed() : 0;
    lag_ = taken > 0 ? untilNext : std::min(lag_, untilNext);
}

bool Session::large() const {
    return world_.cells().size() >= kManyCells || area().width * area().height >= kManySquares;
}

void Session::updateLarge(double elapsedSeconds) {
    lag_ = 0;
    const bool due = playback_.due(elapsedSeconds) > 0;
    if (turning_ && turning_->finished()) finishTurn();
    // One that has shrunk goes back to taking its turns here.
    if (due && playback_.running() && large()) turnOwed_ = true;
    if (turning_ || !turnOwed_ || !editsOver_.due()) return;
    turnOwed_ = false;
    turnStart_ = Clock::now();
    turning_.emplace([this](const auto* /*cancelled*/) {
        World next = world_;
        const auto start = Clock::now();
        next.step(pool_);
        const double seconds = secondsSince(start);
        Statistics statistics = statisticsOf(next.state());
        return Turned{std::move(next), std::move(statistics), seconds};
    });
}

double Session::secondsToNextLook() const {
    return turning_ ? std::min(secondsSince(turnStart_) / 4, 0.25) : 0;
}

void Session::finishTurn() {
    if (!turning_) return;
    Result<Turned> turned = turning_->take();
    turning_.reset();
    if (!notices_.check(turned)) {
        turnOwed_ = false;
        return playback_.setRunning(false);
    }
    const bool hadCells = !world_.extinct();
    world_ = std::move(turned->world);
    steppingSeconds_ += turned->seconds;
    playback_.noteTaken(1);
    followTurn(hadCells);
    noteChange(std::move(turned->statistics));
}

void Session::takeTurn() {
    const bool hadCells = !world_.extinct();
    const auto start = Clock::now();
    world_.step(pool_);
    steppingSeconds_ += secondsSince(start);
    followTurn(hadCells);
}

void Session::followTurn(bool hadCells) {
    peaks_.note(world_.state());
    if (selection_ && !selection_->death) {
        CellId id = selection_->cell.id;
        for (const Departure& departure : world_.departures()) {
            if (departure.id != id) continue;
            selection_->death = departure.death;
            id = departure.firstChild;
        }
        if (!selection_->death) select(id);
    }
    if (hadCells && world_.extinct()) {
        notices_.complain(fmt::format("Extinct: the last cell died in turn {}",
                                      withSeparators(std::to_string(world_.turn()))));
        pausedByExtinction_ = playback_.running();
        turnOwed_ = false;
        playback_.setRunning(false);
    }
}

void Session::select(CellId id) {
    selection_.reset();
    if (const Cell* cell = world_.find(id))
        selection_ = {*cell, ancestorsOf(world_.state(), *cell)};
}

void Session::noteChange() {
    noteChange(statisticsOf(world_.state()));
}

void Session::noteChange(Statistics statistics) {
    ++revision_;
    statistics_ = std::move(statistics);
    peaks_.note(world_.state());
    if (selection_ && !selection_->death) select(selection_->cell.id);
    if (!selection_ && speedBeforeWatching_)
        playback_.setSpeed(*std::exchange(speedBeforeWatching_, std::nullopt));
}

Rect Session::area() const {
    return Rect::centred({world_.parameters().width, world_.parameters().height});
}

glm::dvec2 Session::placeOf(const Cell& cell) const {
    // Each cell keeps to its own spot in a square, so that those who share one can be told apart.
    const std::uint64_t hash = mix64(cell.id);
    const glm::dvec2 spot = 0.32 + glm::dvec2{hash & 0xff, hash >> 8 & 0xff} * (0.36 / 0xff);
    const glm::dvec2 place = glm::dvec2{cell.square.x, cell.square.y} + spot;
    if (lag_ == 0) return place;
    const glm::dvec2 shown = place - lag_ * glm::dvec2{cell.travel.x, cell.travel.y};
    const auto wrap = [](double value, int size) {
        return value - size * std::floor(value / size);
    };
    return {wrap(shown.x, world_.parameters().width), wrap(shown.y, world_.parameters().height)};
}

CellId Session::cellNear(glm::dvec2 place, double reach) const {
    CellId nearest = 0;
    double least = reach * reach;
    for (const Cell& cell : world_.cells()) {
        const glm::dvec2 way = placeOf(cell) - place;
        if (way.x * way.x + way.y * way.y > least) continue;
        least = way.x * way.x + way.y * way.y;
        nearest = cell.id;
    }
    return nearest;
}

Status Session::replaceWorld(Result<World> world) {
    VIDA_CHECK(world);
    replaced_ = std::exchange(world_, std::move(*world));
    replacedPeaks_ = std::exchange(peaks_, EcosystemPeaks{world_.state()});
    selection_.reset();
    lag_ = 0;
    ++worldNumber_;
    turnOwed_ = false;
    if (std::exchange(pausedByExtinction_, false)) playback_.setRunning(true);
    return {};
}

Status Session::run(const simulation::SetRunning& command) {
    playback_.setRunning(command.running);
    turnOwed_ = false;
    pausedByExtinction_ = false;
    return {};
}

Status Session::run(const simulation::SetSpeed& command) {
    playback_.setSpeed(command.speed);
    speedBeforeWatching_.reset();
    return {};
}

Status Session::run(const simulation::StepOnce&) {
    playback_.setRunning(false);
    lag_ = 0;
    if (turning() || large())
        turnOwed_ = true;
    else
        takeTurn();
    return {};
}

Status Session::run(const Restart& command) {
    return replaceWorld(World::create(command.parameters));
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
    return world_.setParameters(parameters);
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
    return {};
}

Status Session::run(const Select& command) {
    select(command.id);
    if (selection_ && playback_.speed() > kWatchingSpeed) {
        speedBeforeWatching_ = playback_.speed();
        playback_.setSpeed(kWatchingSpeed);
        if (playback_.running()) notices_.inform("Slowed down until you let go of the cell");
    }
    return {};
}

Status Session::run(const Open& command) {
    const std::string name = printable(command.path.filename().string());
    if (isConfig(command.path)) {
        VIDA_TRY(const auto parameters, loadConfig(command.path, world_.parameters()));
        VIDA_CHECK(world_.setParameters(parameters));
        notices_.succeed(fmt::format("The running world now has the parameters of {}", name));
        return {};
    }
    VIDA_CHECK(replaceWorld(loadWorld(command.path)));
    notices_.succeed(fmt::format("Opened {}", name));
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
    notices_.succeed(fmt::format("Saved {}", printable(command.path.string())));
    return {};
}

}  // namespace vida::ecosystem
