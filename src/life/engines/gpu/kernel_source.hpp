#pragma once

#include "gl/program.hpp"
#include "life/engines/gpu/layout.hpp"
#include "life/engines/gpu/registers.hpp"
#include "life/engines/gpu/shape.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::gpu {

/// Invocations in a work group of the compute kernel.
inline constexpr int kGroupSize = 32;

/// One generation of whichever range-1 rule `setGeneralRule` gives it, so that a new rule needs no
/// compiling. There are two such kernels: a quick one for B/S rules, and one for the rest.
gl::ProgramSource generalKernel(Kind kind, const Layout& layout, const BlockTable& rule);
void setGeneralRule(const gl::Program& program, const BlockTable& rule);

/// Finds the tiles of a SleepMap that are changing. If it `stepsAhead`, it needs `setGeneralRule`.
gl::ProgramSource probeKernel(const Layout& layout, const BlockTable& rule, bool stepsAhead);

/// Several generations with the rule compiled in. They alternate from `first` to `second`, which
/// differ only under a B0 rule.
gl::ProgramSource specialisedKernel(Kind kind, const Layout& layout, const BlockTable& first,
                                    const BlockTable& second, int generations);

/// Any of the kernels above, in that form.
gl::ProgramSource inForm(gl::ProgramSource kernel, StripForm form);

/// As `specialisedKernel` for the tile kernel, which takes any number of generations up to the
/// shape's.
gl::ProgramSource tileKernel(const Layout& layout, const Shape& shape, const BlockTable& first,
                             const BlockTable& second);

/// Equal for equal pairs of rules, and quick, unlike compiling them.
std::string keyOf(const BlockTable& first, const BlockTable& second);

}  // namespace vida::life::gpu
