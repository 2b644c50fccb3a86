#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "weasel/model/lineage.hpp"
#include "weasel/model/sweep.hpp"
#include "weasel/model/trials.hpp"

namespace vida::weasel {

/// A quoted field that a spreadsheet takes for text. One that could start a formula gets an
/// apostrophe in front; so does one that starts with an apostrophe, so that removing one leading
/// apostrophe always gives the text back.
std::string csvText(std::string_view text);

inline constexpr std::string_view kRaceCsvHeader =
    "generation,selected_genome,selected_fitness,unselected_genome,unselected_fitness\n";

/// One line, for the race's present generation.
std::string raceCsvRow(const Race& race, const Alphabet& alphabet);

/// These are whole tables, with their headers. An unknown value is an empty field.
std::string trialsCsv(const std::vector<Trial>& trials);
std::string sweepCsv(const Sweep& sweep);

}  // namespace vida::weasel
