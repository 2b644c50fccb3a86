#pragma once

// An engine stores the cells that differ from the background: see rules/background.hpp. While the
// background of a bounded field is alive, that is the negative of its true cells. These functions
// convert, so that their callers need not know. On an unbounded field the true cells would be
// endless, so there the stored ones stand for them.

#include "base/count.hpp"
#include "base/geometry.hpp"
#include "base/result.hpp"
#include "life/cells/field.hpp"
#include "life/engine.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// Whether empty space is alive in the engine's generation, on any field.
bool backgroundAlive(const Engine& engine);

Field readTrueCells(const Engine& engine, const Rect& region);
/// The number of cells not in state 0, and the box round them.
Count truePopulation(const Engine& engine);
Result<Rect> trueBounds(const Engine& engine);

/// Call it after filling or writing `region`, which lies within the field, with true cells.
Status takeAsTrueCells(Engine& engine, const Rect& region);
/// Keeps the true cells, also where the new rule has another background.
Status changeRule(Engine& engine, const Rule& rule);

}  // namespace vida::life
