#pragma once

#include <hwy/highway.h>
#include <algorithm>
#include <vector>

namespace vida {

/// Calls each function of a HWY_DISPATCH_TABLE that this processor can run, the fastest first. It
/// is static because the table's order depends on the instruction sets of the file that made it.
template <class Loops, std::size_t Size>
static std::vector<Loops> forSupportedTargets(Loops (*const (&table)[Size])()) {
    std::vector<Loops> supported;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::ChosenTarget chosen;
        chosen.Update(target);
        // A build for a single instruction set has a table of one.
        supported.push_back(table[std::min(chosen.GetIndex(), Size - 1)]());
    }
    return supported;
}

}  // namespace vida
