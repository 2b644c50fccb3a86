#pragma once

#include <cstdint>
#include <memory>

#include "gl/device.hpp"
#include "life/engines/gpu/shape.hpp"
#include "life/engines/gpu/storage.hpp"
#include "life/rules/rule.hpp"

namespace vida::life::gpu {

/// Steps a Storage under one rule. It only queues work: the caller waits for the GPU.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Builds and warms every program now, instead of in the background.
    virtual Status prepare(Storage& storage, bool oddGeneration) = 0;
    /// The generations of a pass at full speed.
    [[nodiscard]] virtual int stride() const = 0;
    /// The most generations, from 1 to `limit`, that the programs built so far can take in one
    /// pass.
    virtual Result<int> choosePass(bool oddGeneration, std::uint64_t limit) = 0;
    /// `generations` comes from choosePass. `edited` says that something else has changed the cells
    /// since the last pass.
    virtual Status pass(Storage& storage, bool oddGeneration, int generations, bool edited) = 0;
};

// These are for rules of range 1.
std::unique_ptr<Stepper> makeStripStepper(gl::Device& device, Kind kind, const Shape& shape,
                                          const Layout& layout, const BlockTable& rule,
                                          bool skipping);
std::unique_ptr<Stepper> makeTileStepper(gl::Device& device, const Shape& shape,
                                         const Layout& layout, const BlockTable& rule,
                                         bool skipping);
/// One generation a pass, in a compute shader that is not compiled for the rule.
std::unique_ptr<Stepper> makeGeneralStepper(gl::Device& device, int registers, const Layout& layout,
                                            const BlockTable& rule, bool skipping);
/// The shape's generations, or fewer if the field's edges cannot stay exact for so long.
int deepestPass(const Shape& shape, const Layout& layout, const BlockTable& rule);

/// Whether compute shaders can run this Larger than Life rule: all but a wide diamond or disc, and
/// a rule of very many runs of counts.
bool slidingSumsCanRun(const RangeCounts& rule);
Result<std::unique_ptr<Stepper>> makeSlidingStepper(gl::Device& device, const Layout& layout,
                                                    const RangeCounts& rule);
/// The shaders of its passes: gather inside the field and beyond it, count, merge.
std::vector<gl::ProgramSource> slidingSources(const Layout& layout, const RangeCounts& rule);

/// For any Larger than Life rule, in fragment shaders.
Result<std::unique_ptr<Stepper>> makeLongRangeStepper(gl::Device& device, const Layout& layout,
                                                      const RangeCounts& rule);

/// The shaders of those passes: gather, rows, short blocks, tall blocks, step.
std::vector<gl::ProgramSource> longRangeSources(const Layout& layout, Neighbourhood shape);

}  // namespace vida::life::gpu
