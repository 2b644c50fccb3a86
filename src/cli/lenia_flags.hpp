#pragma once

#include "cli/environment.hpp"
#include "cli/options.hpp"
#include "lenia/engines/engine.hpp"
#include "lenia/session/opening.hpp"

namespace vida::cli {

/// --species, --count and --set: the flags that only a Lenia world has.
void declareLeniaCreature(Options& options, lenia::WorldOptions& world);

lenia::EngineResources leniaResources(const Environment& environment);

}  // namespace vida::cli
