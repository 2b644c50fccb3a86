#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "life/engines/gpu/registers.hpp"
#include "life/engines/gpu/stepper.hpp"

namespace vida::life::gpu {

/// A rule of range 1 as the strip kernels run it. `odd` says whether a pass starts in an odd
/// generation.
struct StripRule {
    /// The generations of each specialised kernel, the deepest first. There may be none.
    std::vector<int> depths;
    /// Equal keys mean equal specialised kernels. The two differ only if the rule alternates.
    std::array<std::string, 2> keys;
    /// It may be called on another thread.
    std::function<gl::ProgramSource(bool odd, int generations)> specialised;
    /// One generation, in a kernel that serves many rules, and the uniforms that make it this one.
    std::function<gl::ProgramSource(bool odd)> general;
    std::function<void(const gl::Program&, bool odd)> setGeneral;
    /// What a SleepMap may step ahead with.
    std::optional<BlockTable> probed;
    StripForm specialisedForm = StripForm::Plain;
    /// Also that of the SleepMap's probe.
    StripForm generalForm = StripForm::Plain;
};

/// `deepest`, then each a quarter of the last, down to 1 unless the general kernel is as quick.
std::vector<int> stripDepths(int deepest, bool generalIsQuick);

/// On `compute`, a strip has about `rows` rows, which is at least the deepest pass.
std::unique_ptr<Stepper> makeStripStepper(gl::Device& device, Kind kind, int rows,
                                          const Layout& layout, StripRule rule, bool skipping);

}  // namespace vida::life::gpu
