#pragma once

#include <functional>
#include <memory>

#include "core/engine.hpp"

namespace vida::engines {

using BoundedEngineMaker =
    std::function<Result<std::unique_ptr<core::Engine>>(const core::Topology&, const core::Rule&)>;

/// Runs a world with an unbounded side (the plane, a tube or a corridor) on engines that hold only
/// bounded fields. The parts with life in them are packed into one field, which is laid out afresh
/// as the pattern moves and replaced as it grows, up to about `memoryBytes`. `name()` is that of
/// the engines that `make` gives.
Result<std::unique_ptr<core::Engine>> makeGrowingEngine(const core::Topology& topology,
                                                        const core::Rule& rule,
                                                        BoundedEngineMaker make,
                                                        std::size_t memoryBytes);

}  // namespace vida::engines
