#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lenia/model/field.hpp"

// Cells as Chan writes them: the body of a 256-state RLE, in which `o` is the highest state.
namespace vida::lenia {

/// One text for each channel. The field is as large as the texts' longest rows and columns.
Result<Field> readCellTexts(const std::vector<std::string>& channels);
/// Rounds each cell to 255ths.
std::string cellText(const Field& cells, int channel);

}  // namespace vida::lenia
