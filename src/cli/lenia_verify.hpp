#pragma once

#include <cstdint>
#include <string>

#include "cli/environment.hpp"
#include "lenia/session/opening.hpp"

namespace vida::cli {

/// `vida verify` for Lenia: the named engine, or for `auto` every one that this machine has.
Status verifyLenia(lenia::WorldOptions options, const std::string& engine, std::uint64_t steps,
                   bool json, const Environment& environment);

}  // namespace vida::cli
