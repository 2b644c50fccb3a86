#include "life/true_cells.hpp"

#include <cassert>

#include "life/cells/bands.hpp"

namespace vida::life {
namespace {

bool storesNegative(const Engine& engine, const Rule& rule) {
    return engine.topology().bounded() && aliveIn(rule.background(), engine.generation().isOdd());
}

bool storesNegative(const Engine& engine) {
    return storesNegative(engine, engine.rule());
}

Status invertCells(Engine& engine, const Rect& region) {
    assert(engine.rule().states() == 2);
    for (const Rect& band : bandsOf(region)) {
        Field cells = engine.read(band);
        cells.invert();
        VIDA_CHECK(engine.write(cells, band.corner()));
    }
    return {};
}

}  // namespace

bool backgroundAlive(const Engine& engine) {
    return aliveIn(engine.rule().background(), engine.generation().isOdd());
}

Field readTrueCells(const Engine& engine, const Rect& region) {
    Field cells = engine.read(region);
    if (storesNegative(engine)) cells.invert();
    return cells;
}

Count truePopulation(const Engine& engine) {
    if (!storesNegative(engine)) return engine.population();
    const Size size = engine.topology().size;
    return Count(size.width * size.height) - engine.population();
}

Result<Rect> trueBounds(const Engine& engine) {
    if (!storesNegative(engine)) return engine.bounds();
    Rect box;
    for (const Rect& band : bandsOf(engine.topology().area()))
        box = box.hull(readTrueCells(engine, band).bounds().moved(band.corner()));
    return box.empty() ? Rect{} : box;
}

Status takeAsTrueCells(Engine& engine, const Rect& region) {
    return storesNegative(engine) ? invertCells(engine, region) : Status{};
}

Status changeRule(Engine& engine, const Rule& rule) {
    const Rect area = engine.topology().area();
    const bool wasNegative = storesNegative(engine);
    const bool negative = storesNegative(engine, rule);
    // Only two states can be inverted, so that happens on the side of the change that has B0.
    if (wasNegative && !negative) VIDA_CHECK(invertCells(engine, area));
    if (Status changed = engine.setRule(rule); !changed) {
        if (wasNegative && !negative) VIDA_CHECK(invertCells(engine, area));
        return changed;
    }
    return negative && !wasNegative ? invertCells(engine, area) : Status{};
}

}  // namespace vida::life
