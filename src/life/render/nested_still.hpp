#pragma once

#include "life/engine.hpp"
#include "view/dive.hpp"
#include "view/image.hpp"
#include "view/style.hpp"

namespace vida::life {

/// As `paintStill`, for a view that is inside the cells, at the start of their generation.
Result<view::Image> paintNestedStill(gl::Device& device, Engine& engine, const view::Dive& dive,
                                     const view::Style& style);

}  // namespace vida::life
