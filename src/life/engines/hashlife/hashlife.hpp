#pragma once

#include <memory>

#include "life/engine.hpp"

namespace vida::life::hashlife {

/// Says why HashLife cannot run a world, unless it is the infinite plane under a rule of range 1.
Status checkHashLife(const Topology& topology, const Rule& rule);

/// Gosper's memoised quadtree, which takes regular patterns through leaps of any size. It keeps its
/// nodes within `memoryBytes`, and touches that memory only as it needs it. `snapshot()` is a tree
/// with the centre of a macrocell file.
Result<std::unique_ptr<Engine>> makeHashLifeEngine(const Topology& topology, const Rule& rule,
                                                   std::size_t memoryBytes);

}  // namespace vida::life::hashlife
