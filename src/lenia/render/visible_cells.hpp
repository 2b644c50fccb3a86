#pragma once

#include <vector>

#include "lenia/model/world.hpp"

namespace vida::lenia {

/// The part of a world that a picture needs, as texels that each average a square block of cells.
/// The work is in proportion to the matter in view, not to the area.
class VisibleCells {
public:
    /// `area` is in texels from the field's corner. Where it passes the edge of a torus, the world
    /// repeats. `cellsPerTexel` is a power of two, and `reach` is how many texels away matter still
    /// shows.
    void gather(const World& world, const Rect& area, Coord cellsPerTexel, Coord reach);

    /// Row by row, with `floatsPerTexel` channels each.
    [[nodiscard]] const std::vector<float>& texels() const { return texels_; }
    /// 1, or 4 for a world of several channels.
    [[nodiscard]] int floatsPerTexel() const { return floatsPerTexel_; }
    /// Rectangles that do not overlap, from the area's corner. All texels outside them are 0, and
    /// out of the reach of matter.
    [[nodiscard]] const std::vector<Rect>& patches() const { return patches_; }

    /// The same for matter itself, with the few texels that smoothing spreads it over.
    [[nodiscard]] const std::vector<Rect>& bodies() const { return bodies_; }

    /// About how many cells with matter lie in a region, which is in cells.
    static Coord countWithin(const World& world, const Rect& region);

private:
    void erase();
    void add(int channel, const Tile& tile, Point corner, Coord stride);

    Rect area_;
    Coord cellsPerTexel_ = 1;
    int floatsPerTexel_ = 1;
    /// Never shrinks, and is all 0 outside the patches.
    std::vector<float> texels_;
    std::vector<Rect> patches_;
    std::vector<Rect> bodies_;
};

}  // namespace vida::lenia
