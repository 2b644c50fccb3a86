#include "lenia/session/growth_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/shielded.hpp"
#include "lenia/model/measures.hpp"

namespace vida::lenia {
namespace {

/// The creature's own, so many tiles from the middle.
Kernel kernelOfTile(Kernel kernel, int right, int down, double spread) {
    kernel.mu = std::clamp(kernel.mu + right * spread * kernel.sigma * 0.6, 0.0, 1.0);
    kernel.sigma = std::clamp(kernel.sigma * std::pow(1.15, down * spread), 0.0001, 1.0);
    return kernel;
}

}  // namespace

bool GrowthMap::apply(const MapCommand& command) {
    if (const auto* map = std::get_if<StartMap>(&command))
        return notices_.check(shielded([&] { return start(*map); }));
    simulation::Playback& playback = status_.playback;
    if (const auto* run = std::get_if<simulation::SetRunning>(&command)) {
        playback.setRunning(run->running);
    } else if (const auto* speed = std::get_if<simulation::SetSpeed>(&command)) {
        playback.setSpeed(speed->speed);
    } else if (const auto* step = std::get_if<simulation::SetStep>(&command)) {
        playback.setStep(step->steps);
    } else {
        playback.setRunning(false);
        stepAll();
    }
    return true;
}

Status GrowthMap::start(const StartMap& command) {
    constexpr int kMostAcross = 32;
    VIDA_CHECK(checkRule(command.rule));
    if (command.rule.smoothLife) return fail("SmoothLife has no mu and sigma to map");
    if (command.cells.empty()) return fail("there is no creature to map; place one first");
    if (command.kernel < 0 || command.kernel >= std::ssize(command.rule.kernels))
        return fail("the rule has no kernel {}", command.kernel + 1);
    if (std::min(command.columns, command.rows) < 1 ||
        std::max(command.columns, command.rows) > kMostAcross)
        return fail("the map must be from 1 to {} tiles across", kMostAcross);
    const Coord side = Trial::sideFor(command.rule, command.cells.size());
    if (side * std::max(command.columns, command.rows) > kMaxSide)
        return fail("the creature is too large for a map of so many tiles");

    MapStatus next{status_.playback, command.columns, command.rows, side};
    std::vector<Trial> trials;
    for (int row = 0; row < command.rows; ++row) {
        for (int column = 0; column < command.columns; ++column) {
            Rule rule = command.rule;
            Kernel& kernel = rule.kernels[command.kernel];
            kernel = kernelOfTile(kernel, column - command.columns / 2, row - command.rows / 2,
                                  command.spread);
            VIDA_TRY(trials.emplace_back(), Trial::start(rule, command.cells, side));
            next.tiles.push_back({kernel.mu, kernel.sigma});
        }
    }
    trials_ = std::move(trials);
    status_ = std::move(next);
    return {};
}

void GrowthMap::stepAll() {
    if (trials_.empty()) return;
    pool_.forEach(trials_.size(),
                  [this](std::size_t index, unsigned) { trials_[index].advance(1); });
    ++status_.step;
    status_.world.reset();
}

void GrowthMap::advance(double elapsedSeconds, const Stop& stop) {
    const std::uint64_t due = status_.playback.due(elapsedSeconds);
    std::uint64_t taken = 0;
    for (; !trials_.empty() && taken < due && (taken == 0 || !stop.due()); ++taken) stepAll();
    status_.playback.noteTaken(static_cast<double>(taken));
}

double GrowthMap::idleSeconds() const {
    return trials_.empty() ? HUGE_VAL : status_.playback.secondsToWait();
}

MapStatus GrowthMap::status() {
    if (status_.world || trials_.empty()) return status_;
    const Coord side = status_.side;
    const Rule& rule =
        trials_[status_.rows / 2 * status_.columns + status_.columns / 2].world().rule;
    World all{rule, Field{{side * status_.columns, side * status_.rows}, rule.channels},
              Edges::Wall, status_.step};
    for (Coord index = 0; index < std::ssize(trials_); ++index) {
        const World& world = trials_[index].world();
        status_.tiles[index].fate = trials_[index].fate();
        status_.tiles[index].mass = massOf(world.field);
        const Rect extent = extentOf(world);
        const Rect shown =
            extent.from(extent.corner())
                .moved({index % status_.columns * side + (side - extent.width) / 2,
                        index / status_.columns * side + (side - extent.height) / 2});
        for (int channel = 0; channel < rule.channels; ++channel)
            all.field.write(channel, shown, world.field.read(channel, extent, Edges::Wrap));
    }
    status_.world = std::make_shared<const World>(std::move(all));
    return status_;
}

}  // namespace vida::lenia
