#pragma once

#include <array>

#include "life/engines/hashlife/node_store.hpp"

namespace vida::life::hashlife {

/// The side of a square of four leaves.
inline constexpr int kRows = 2 * kLeafSide;
using Row = std::uint32_t;
/// One bit of each cell of such a square, a row an element.
using Rows = std::array<Row, kRows>;
/// Every bit of each of its cells.
using RowPlanes = std::array<Rows, kMaxPlanes>;

/// A loop of fixed length that writes to a local, which compilers vectorise.
template <class Make>
Rows makeRows(Make make) {
    Rows rows;
    for (int y = 0; y < kRows; ++y) rows[y] = make(y);
    return rows;
}

}  // namespace vida::life::hashlife
