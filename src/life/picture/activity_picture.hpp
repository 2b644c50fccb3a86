#pragma once

#include <cstdint>

#include "life/engine.hpp"
#include "life/picture/picture.hpp"

namespace vida::life {

/// Has the engine measure the activity of all of a field that is small enough, or else of the cells
/// near those `seen` in a picture of so many pixels.
Status keepActivityFor(Engine& engine, const Rect& seen, Size picture);

/// Changes whenever the activity may have while the cells have not; 0 if none is measured.
Result<std::uint64_t> activityRevision(Engine& engine);

/// Fills in the activity round a viewport. Returns false if it is not measured there.
Result<bool> fillActivity(ActivityMap& map, Engine& engine, const Viewport& viewport);

}  // namespace vida::life
