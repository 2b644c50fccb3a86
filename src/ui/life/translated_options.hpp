#pragma once

#include <span>
#include <vector>

#include "base/translation.hpp"
#include "ui/widgets/controls.hpp"

namespace vida::ui {

/// For a list that is kept, whose labels and tips are translatable().
inline std::vector<Option> translated(std::span<const Option> english) {
    std::vector<Option> options;
    for (const Option& each : english)
        options.push_back({each.id, tr(each.label), each.tip.empty() ? "" : tr(each.tip.data())});
    return options;
}

}  // namespace vida::ui
