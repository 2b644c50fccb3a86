#pragma once

#include <memory>

#include "core/engine.hpp"

namespace vida::cpu {

/// Says why HashLife cannot run a world, unless it is the infinite plane under a rule of range 1.
Status checkHashLife(const core::Topology& topology, const core::Rule& rule);

/// Gosper's memoised quadtree, which takes regular patterns through leaps of any size. It keeps its
/// nodes within `memoryBytes`, and touches that memory only as it needs it. `snapshot()` is a tree
/// with the centre of a macrocell file.
Result<std::unique_ptr<core::Engine>> makeHashLifeEngine(const core::Topology& topology,
                                                         const core::Rule& rule,
                                                         std::size_t memoryBytes);

}  // namespace vida::cpu
