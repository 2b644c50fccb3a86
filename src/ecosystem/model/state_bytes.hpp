#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// The body of a save. Equal histories give equal bytes, whenever the genealogy was last pruned.
std::string writeState(const State& state);

/// Trusts nothing: a state that comes back is safe to run.
Result<State> readState(std::string_view bytes);

}  // namespace vida::ecosystem
