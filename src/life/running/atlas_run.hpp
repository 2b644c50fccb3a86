#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "life/picture/picture_maker.hpp"
#include "life/session/atlas.hpp"
#include "simulation/commands.hpp"
#include "simulation/notices.hpp"
#include "simulation/playback.hpp"
#include "simulation/simulation.hpp"

namespace vida::life {

/// As Atlas::open. If that fails, no tiles are left.
struct StartAtlas {
    Rule rule;
    Field patch;
    std::size_t group = 0;
};
/// In pixels.
struct SetTileSize {
    Size size;
};

struct AtlasTile {
    Rule rule;
    /// As in Atlas::Tile.
    std::string change;
    std::optional<Behaviour> behaviour;
    /// Null until the tiles have a size.
    SharedPicture picture;
};

/// An Atlas for a runner. It moves on only while its tiles are being shown.
class AtlasRun final
    : public simulation::Simulation<std::variant<StartAtlas, SetTileSize, simulation::SetRunning>,
                                    std::vector<AtlasTile>> {
public:
    explicit AtlasRun(simulation::Notices& notices);

    /// Shows the whole of a tile's field in a picture of this size.
    static view::Camera cameraFor(const Rule& rule, Size size);

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { shown_ = true; }
    std::vector<AtlasTile> status() override;

private:
    simulation::Notices& notices_;
    std::optional<Atlas> atlas_;
    std::vector<PictureMaker> pictures_;
    simulation::Playback playback_;
    Size tileSize_;
    bool judging_ = false;
    bool shown_ = false;
};

}  // namespace vida::life
