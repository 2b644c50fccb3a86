#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// A file of scenarios/, whose first three lines are comments: its title, what to watch for, and
/// "gene: NAME". The words are English, and are translated where they are shown.
struct Scenario {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    /// The one whose evolution it is about.
    Gene gene = kVision;
    Parameters parameters;
};

/// "default" is the first.
std::vector<Scenario> scenarios();
Result<Scenario> findScenario(std::string_view name);

/// The gene of the scenario that has these parameters, whatever the seed and the size. If none has,
/// the gene that their switches bring into play.
Gene geneToWatch(const Parameters& parameters);

}  // namespace vida::ecosystem
