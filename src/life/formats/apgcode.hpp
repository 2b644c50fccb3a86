#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "life/cells/cells.hpp"

namespace vida::life {

/// Whether the text starts as an apgcode does, like `xq4_`.
bool isApgcode(std::string_view text);

/// The cells of a code such as `xq4_153` or `xq1_55_33`, from (0, 0).
Result<Cells> decodeApgcode(std::string_view code);

/// The part of an apgcode after its prefix, for the cells' bounding box in this one orientation;
/// "0" if there are none. Further planes of a multi-state field follow, each after a `_`.
std::string wechsler(const Field& field);

}  // namespace vida::life
