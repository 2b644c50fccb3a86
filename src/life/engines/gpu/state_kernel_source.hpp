#pragma once

#include "gl/program.hpp"
#include "life/engines/gpu/layout.hpp"
#include "life/engines/gpu/registers.hpp"
#include "life/engines/gpu/shape.hpp"
#include "life/rules/state_circuit.hpp"
#include "life/rules/state_lookup.hpp"

namespace vida::life::gpu {

/// Turns a strip kernel of kernel_source.hpp into one that runs the circuit. The rule that it was
/// made for becomes StateCircuit::Lives.
gl::ProgramSource withStateGates(gl::ProgramSource kernel, const StateCircuit& circuit);
/// Counted from the statements that it writes. The rule behind StateCircuit::Lives is left out.
StageNeeds stageNeedsOf(const StateCircuit& circuit);

/// A StateLookup on the device, for a kernel that takes one generation of any table.
class LookupTexture {
public:
    /// Fails past the device's limits.
    static Result<LookupTexture> create(const StateLookup& lookup);
    /// The same for every table of as many stages.
    static gl::ProgramSource kernel(Kind kind, const Layout& layout, const StateLookup& lookup);
    static StageNeeds stageNeeds(const StateLookup& lookup);

    /// The kernel must be in use.
    void giveTo(const gl::Program& program) const;

private:
    gl::Buffer entries_;
    /// A buffer texture, since llvmpipe takes twice as long to fetch from any other kind.
    gl::TextureHandle texture_;
    std::uint32_t firstResult_ = 0;
    std::uint32_t lastEntry_ = 0;
    std::vector<std::uint32_t> weights_;
};

}  // namespace vida::life::gpu
