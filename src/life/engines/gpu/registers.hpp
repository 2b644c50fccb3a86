// Estimates of the registers that a strip kernel needs. What does not fit is spilled to memory,
// which costs a GPU more than a narrower or shallower kernel would.
#pragma once

#include "life/engines/gpu/shape.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::gpu {

/// What one stage of shaders/cells/pipeline.glsl has in registers. A row takes one for each word of
/// a texel, and one for its halo.
struct StageNeeds {
    /// Those that it remembers from one row of cells to the next.
    int keptRows = 0;
    /// The most at once while it works, with the row that comes in. Stages share these.
    int workingRows = 0;
    /// Likewise, for work that is done a word at a time.
    int workingWords = 0;
};

/// For a two-state or Generations rule on so many planes.
StageNeeds stageNeedsOf(const BlockTable& rule, int planes);

/// The plain kernel takes two rows a turn, which saves moving them. The lean one takes one, and
/// needs about half the registers.
enum class StripForm { Plain, Lean };

/// Whether a strip of the shape's words and generations fits in the shape's registers.
bool stripFits(const StageNeeds& needs, const Shape& shape, StripForm form);
/// The shape's generations, halved until the engine's leanest kernel fits or there is only one.
int deepestFitting(const StageNeeds& needs, Kind kind, Shape shape);
/// Plain if that fits.
StripForm formFor(const StageNeeds& needs, const Shape& shape);

}  // namespace vida::life::gpu
