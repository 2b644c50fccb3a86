#pragma once

#include "life/analysis/shape.hpp"

namespace vida::life {

/// A shape on the plane a generation on, under counts that have no birth from nothing.
Shape nextByCounts(const RangeCounts& counts, const Shape& shape);

}  // namespace vida::life
