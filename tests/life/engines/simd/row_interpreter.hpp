#pragma once

#include "life/engines/simd/woven/row_program.hpp"

namespace vida::test {

/// A backend that runs a RowProgram a word at a time, so that the programs for any vector unit can
/// be tested on any processor. It fails the test if one asks for what the unit cannot do.
life::simd::Backend interpreterFor(const life::simd::VectorUnit& unit);

}  // namespace vida::test
