#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lenia/model/rule.hpp"

// A rule's parameters by their published names. `checkRule` is here too, as it speaks in those.
namespace vida::lenia {

/// Reads a value into `R`, `T`, `m` and so on. A kernel's parameter goes to the kernel of this
/// index. It names what it cannot read; `checkRule` then judges the values together.
Status setParameter(Rule& rule, std::string_view key, std::string_view value, int kernel = 0);
/// Takes `m=0.2`, or `2.m=0.2` for the second kernel. Naming the one after the last adds a kernel.
Status assignParameter(Rule& rule, std::string_view assignment);

/// Like "1/2,1,2/3". It reads back exactly.
std::string ringsText(const std::vector<double>& rings);

}  // namespace vida::lenia
