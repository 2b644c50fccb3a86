#pragma once

#include <string>

#include "base/geometry.hpp"
#include "gl/shader_source.hpp"
#include "lenia/model/rule.hpp"

namespace vida::lenia {

/// The device notes where there is matter in squares of this side.
inline constexpr Coord kBlockSide = 16;
/// Of the texture of terms, for each: one of parameters, and the rows of the largest stencil.
inline constexpr Coord kTermRows = static_cast<Coord>(kMaxRadius) + 2;

/// Any shader under shaders/lenia but the step.
gl::ProgramSource helperSource(const std::string& name);
/// Weights and growth are not compiled in, so a rule can change live. Only every fourth cell of
/// reach needs another program.
gl::ProgramSource stepSource(bool compute, int reach, bool smoothLife);

}  // namespace vida::lenia
