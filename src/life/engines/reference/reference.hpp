#pragma once

#include <memory>

#include "core/engine.hpp"

namespace vida::cpu {

/// The plain engine that proves the others right: a byte a cell, and no stepping code in common
/// with them. It runs every rule on every bounded field.
Result<std::unique_ptr<core::Engine>> makeReferenceEngine(const core::Topology& topology,
                                                          const core::Rule& rule);

}  // namespace vida::cpu
