#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lenia/model/world.hpp"

namespace vida::lenia {

/// The creatures of one file.
struct Catalogue {
    /// An entry that cannot be run. It does not spoil the others.
    struct Refusal {
        std::string code;
        std::string name;
        Error error;
        /// Whether it comes before every creature.
        bool first = false;
    };

    std::vector<Creature> creatures;
    std::vector<Refusal> refusals;
};

/// By code, by name, or by the start of a name; the first of the file if `wanted` is empty.
Result<Creature> findCreature(const Catalogue& catalogue, std::string_view wanted);

/// vida's own species, Orbium first, and then the three sets of SmoothLife.
const Catalogue& builtInSpecies();

}  // namespace vida::lenia
