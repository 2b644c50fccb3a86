#pragma once

// How a clip meets the cells of a field: where it lands, and what becomes of those under it.

#include <vector>

#include "life/session/clip.hpp"

namespace vida::life {

enum class PasteMode {
    /// The clip's dead cells leave what is under them.
    Or,
    /// Its whole rectangle replaces what is there.
    Copy,
    /// As Or, but a cell that is the same in both dies.
    Xor,
    /// Within its rectangle, only the field's cells that lie under one of its own are kept.
    And
};

/// A rectangle of the field, and the way to it from the part of a clip's place that lands there.
struct Landing {
    Rect region;
    Point way;
};

/// Whether a clip of this size may lie across the edges: the field is a torus or a tube that it
/// fits.
bool wrapsRound(const Topology& topology, Size size);
/// One for a place within the field, and up to six for one across the edges of a torus. On other
/// surfaces, what lies outside is left out.
std::vector<Landing> landingsOf(const Rect& place, const Topology& topology);
/// The clip's cells in the field's coordinates.
Cells landed(const Clip& clip, Point corner, const Topology& topology);
/// The field's cells where a place lands.
Result<Cells> readLandings(const Engine& engine, const Rect& place);
Cells inLandings(const Cells& cells, const Rect& place, const Topology& topology);

/// What the clip's rectangle holds once `top` is pasted on `under`, which both lie within it.
Cells pasted(const Cells& under, const Cells& top, PasteMode mode);

}  // namespace vida::life
