#pragma once

#include <vector>

#include "lenia/engines/engine.hpp"

namespace vida::lenia {

/// The definition as plain loops, in double precision. Only the stored cells are floats.
EnginePointer makeReferenceEngine();

/// The averages round every cell, row by row, with those of one cell's stencils together.
std::vector<double> referenceAverages(const World& world, const std::vector<Stencil>& stencils);

}  // namespace vida::lenia
