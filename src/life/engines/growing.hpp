#pragma once

#include <functional>
#include <memory>

#include "life/engine.hpp"

namespace vida::life {

using BoundedEngineMaker =
    std::function<Result<std::unique_ptr<Engine>>(const Topology&, const Rule&)>;

/// Runs a world with an unbounded side (the plane, a tube or a corridor) on engines that hold only
/// bounded fields. The parts with life in them are packed into one field, which is laid out afresh
/// as the pattern moves and replaced as it grows, up to about `memoryBytes`. `name()` is that of
/// the engines that `make` gives.
Result<std::unique_ptr<Engine>> makeGrowingEngine(const Topology& topology, const Rule& rule,
                                                  BoundedEngineMaker make, std::size_t memoryBytes);

}  // namespace vida::life
