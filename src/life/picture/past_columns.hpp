#pragma once

#include "life/engine.hpp"
#include "life/picture/picture.hpp"

namespace vida::life {

/// The depth view's blocks are at least this wide. Thinner solids would only shimmer.
inline constexpr double kLeastPixelsPerColumn = 2.5;

/// The columns are empty where the engine has not been keeping a history of kind Depth.
Status fillColumns(PastColumns& past, Engine& engine, const Viewport& viewport);

}  // namespace vida::life
