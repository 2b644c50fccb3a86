#pragma once

#include "cli/json.hpp"
#include "ecosystem/model/world.hpp"

namespace vida::cli {

/// `seconds` is the time spent stepping it.
Json describeEcosystem(const ecosystem::World& world, double seconds);
void printEcosystem(const ecosystem::World& world);

}  // namespace vida::cli
