#pragma once

#include "life/formats/cell_builder.hpp"

// Rows of dots, which Life 1.05 shares with plaintext.
namespace vida::life {

bool isRowOfCells(std::string_view line);
Status readRowOfCells(const TextSource& source, std::string_view row, Point start,
                      CellBuilder& cells);

}  // namespace vida::life
