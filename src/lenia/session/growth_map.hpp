#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "base/thread_pool.hpp"
#include "lenia/session/trial.hpp"
#include "simulation/commands.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::lenia {

/// Puts a creature in every tile of the map. Mu grows to the right and sigma downwards, and the
/// middle tile, at (columns / 2, rows / 2), has the creature's own.
struct StartMap {
    Rule rule;
    /// `creatureAt` gives them.
    Field cells;
    /// Whose mu and sigma vary.
    int kernel = 0;
    int columns = 11;
    int rows = 7;
    /// Above 1, the tiles' values lie further apart.
    double spread = 1;
};

using MapCommand = std::variant<simulation::SetRunning, simulation::SetSpeed, simulation::SetStep,
                                simulation::StepOnce, StartMap>;

struct MapTile {
    double mu = 0;
    double sigma = 0;
    /// So far. A tile that has exploded stands still.
    Fate fate = Fate::Lives;
    double mass = 0;
};

struct MapStatus {
    simulation::Playback playback;
    int columns = 0;
    int rows = 0;
    /// Of a tile, in cells.
    Coord side = 0;
    std::uint64_t step = 0;
    /// Row by row.
    std::vector<MapTile> tiles;
    /// All tiles as one world to draw, with each creature kept in the middle of its own. It is null
    /// before the first StartMap.
    std::shared_ptr<const World> world;
};

/// The map of mu against sigma: where a creature lives, dies or explodes.
class GrowthMap final : public simulation::Simulation<MapCommand, MapStatus> {
public:
    /// The notices must outlive it. `threads` of 0 means one a core.
    explicit GrowthMap(simulation::Notices& notices, unsigned threads = 0)
        : notices_{notices}, pool_{threads} {}

    bool apply(const MapCommand& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { status_.playback.noteShown(); }
    MapStatus status() override;

private:
    Status start(const StartMap& command);
    void stepAll();

    simulation::Notices& notices_;
    ThreadPool pool_;
    std::vector<Trial> trials_;
    /// Its world is null when it has yet to be made.
    MapStatus status_;
};

}  // namespace vida::lenia
