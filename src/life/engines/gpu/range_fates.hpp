#pragma once

#include "base/result.hpp"
#include "gl/texture.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::gpu {

/// The `fates` of shaders/long_range/step.frag, from the rule's lowest count on. Counts within an
/// outline have the cell itself in them.
Result<gl::Texture> fatesOf(const RangeCounts& rule);

}  // namespace vida::life::gpu
