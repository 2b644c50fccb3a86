#pragma once

#include <memory>

#include "life/engine.hpp"

namespace vida::life::reference {

/// The plain engine that proves the others right: a byte a cell, and no stepping code in common
/// with them. It runs every rule on every bounded field.
Result<std::unique_ptr<Engine>> makeReferenceEngine(const Topology& topology, const Rule& rule);

}  // namespace vida::life::reference
