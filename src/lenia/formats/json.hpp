#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "lenia/formats/catalogue.hpp"

namespace vida::lenia {

/// Chan's JSON, in UTF-8: one creature, an array of them, or several with only commas between, as
/// his search writes them.
Result<Catalogue> readCatalogue(std::string_view text);
/// One object, or an array of several. Chan's format cannot say SmoothLife or an asymptotic rule.
Result<std::string> writeCatalogue(std::span<const Creature> creatures);

/// The line of a save that says all but the cells.
std::string writeSaveHeading(const World& world);
/// Gives a valid world with an empty field.
Result<World> readSaveHeading(std::string_view line);

}  // namespace vida::lenia
