#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// A file of scenarios/, whose first two lines are comments: its title and what to watch for.
struct Scenario {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    Parameters parameters;
};

/// "default" is the first.
std::vector<Scenario> scenarios();
Result<Scenario> findScenario(std::string_view name);

}  // namespace vida::ecosystem
