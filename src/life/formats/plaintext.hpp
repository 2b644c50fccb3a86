#pragma once

#include "formats/cell_builder.hpp"

// Rows of dots, which Life 1.05 shares with plaintext.
namespace vida::formats {

bool isRowOfCells(std::string_view line);
Status readRowOfCells(const Source& source, std::string_view row, core::Point start,
                      CellBuilder& cells);

}  // namespace vida::formats
