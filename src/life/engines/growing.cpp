#include "life/engines/growing.hpp"

#include <algorithm>

#include "life/engines/block_counts.hpp"
#include "life/engines/growing_engine.hpp"
#include "life/room_for_rule.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

constexpr Coord kWidestMargin = 512;
/// The engine's two, the one in transit, and the cells as tiles.
constexpr double kCopiesOfField = 4;

void shadeTiles(const Cells& cells, const Viewport& viewport, std::span<Shade> shades) {
    const int level = viewport.level;
    const Rect blocks = Rect::at({}, viewport.blocks);
    const Coord side = Cells::kTileSide >> level;  // In blocks; 0 if a block holds several tiles.
    std::vector<Shade> ofTile(side * side);
    BlockCounts counts{viewport};
    std::ranges::fill(shades, 0);
    for (const auto& [corner, tile] : cells.tiles()) {
        const Point at = counts.blockOf(corner);
        if (side == 0) {
            if (blocks.contains(at)) counts.add(corner, tile.population());
            continue;
        }
        const Rect seen = Rect::at(at, {side, side}).intersection(blocks);
        if (seen.empty()) continue;
        shadeField(tile, level, side, ofTile);
        for (Coord y = seen.y; y < seen.bottom(); ++y)
            std::copy_n(&ofTile[(y - at.y) * side + seen.x - at.x], seen.width,
                        &shades[y * blocks.width + seen.x]);
    }
    counts.shade(shades);
}

}  // namespace

GrowingEngine::GrowingEngine(const Topology& topology, const Rule& rule, BoundedEngineMaker make,
                             std::size_t memoryBytes, Coord narrowestMargin)
    : Engine{topology, rule},
      make_{std::move(make)},
      memoryBytes_{memoryBytes},
      narrowestMargin_{narrowestMargin},
      margin_{2 * narrowestMargin},
      widestMargin_{kWidestMargin} {}

Status GrowingEngine::adopt(const Rule& next) {
    VIDA_CHECK(checkRoomForRule(topology(), next));
    if (field_) return field_->setRule(next);
    const Size size = topology().size;
    VIDA_CHECK(replaceField({size.width > 0 ? size.width : 2 * Cells::kTileSide,
                             size.height > 0 ? size.height : 2 * Cells::kTileSide},
                            next));
    name_ = field_->name();
    return {};
}

Status GrowingEngine::prepare() {
    if (generationsLeft_ == 0) VIDA_CHECK(layOut());
    return field_->prepare();
}

Field GrowingEngine::read(const Rect& region) const {
    Field field = cells().read(region);
    field.limitStates(rule().states());
    return field;
}

void GrowingEngine::shade(const Viewport& viewport, std::span<Shade> shades) const {
    shadeTiles(cells(), viewport, shades);
}

Cells& GrowingEngine::cells() const {
    if (!gathered_) cells_ = packing_.unpack(field_->read(field_->topology().area()));
    gathered_ = true;
    return cells_;
}

void GrowingEngine::clearCells() {
    cells_ = {};
    gathered_ = true;
    generationsLeft_ = 0;
    widestMargin_ = kWidestMargin;
}

Status GrowingEngine::store(const Field& field, Point corner) {
    cells().write(field, corner);
    generationsLeft_ = 0;
    return {};
}

Status GrowingEngine::changeRule(const Rule& next) {
    Cells kept;
    for (const auto& [corner, tile] : cells().tiles()) {
        Field fitted = tile;
        fitted.limitStates(next.states());
        kept.putTile(corner, std::move(fitted));
    }
    generationsLeft_ = 0;
    VIDA_CHECK(adopt(next));
    cells_ = std::move(kept);
    return {};
}

Result<Count> GrowingEngine::step(const Count& generations, const Stop& stop) {
    if (generationsLeft_ == 0) VIDA_CHECK(layOut());
    if (generationsLeft_ == 0) return generations;  // The world is empty.
    field_->setGeneration(generation());
    const auto start = Clock::now();
    const Status stepped = field_->advance(generations.atMost(generationsLeft_), stop);
    stepSeconds_ += secondsSince(start);
    const Count taken = field_->generation() - generation();
    // After some progress a failure waits for the next slice, so that the progress is counted.
    if (taken.isZero()) {
        VIDA_CHECK(stepped);
        return taken;
    }
    gathered_ = false;
    generationsLeft_ -= taken.atMost(generationsLeft_);
    if (generationsLeft_ == 0) tuneMargin();
    return taken;
}

void GrowingEngine::tuneMargin() {
    if (layOutSeconds_ > stepSeconds_ / 2)
        margin_ = std::min(2 * margin_, widestMargin_);
    else if (layOutSeconds_ < stepSeconds_ / 16)
        margin_ = std::max(margin_ / 2, narrowestMargin_);
}

Result<std::vector<Rect>> GrowingEngine::boxesOfLife() const {
    return Packing::boxesOf(cells());
}

Status GrowingEngine::layOut() {
    const auto start = Clock::now();
    makeSeconds_ = 0;
    VIDA_TRY(const std::vector<Rect> boxes, boxesOfLife());
    if (boxes.empty()) {
        clearCells();
        return adopt(rule());
    }
    for (;; widestMargin_ = margin_ /= 2) {
        const Coord generations = std::max<Coord>(1, margin_ / rule().range());
        const Status laid = layOutFor(boxes, generations);
        if (laid) break;
        if (generations == 1 || margin_ == narrowestMargin_)
            return fail("the world cannot grow any further: {}", laid.error().message);
    }
    layOutSeconds_ = secondsSince(start) - makeSeconds_;
    stepSeconds_ = 0;
    return {};
}

Status GrowingEngine::layOutFor(const std::vector<Rect>& boxes, Coord generations) {
    const bool triangles = tilingOf(rule()) == Tiling::Triangles;
    const Coord margin =
        std::max(generations * rule().range() + (triangles ? 1 : 0), narrowestMargin_);
    VIDA_TRY(Packing next,
             Packing::plan(boxes, topology(), margin, field_ ? field_->topology().size : Size{}));
    if (triangles) next.keepWayUp(topology());
    const auto [width, height] = next.size;
    const double bytes = static_cast<double>(width) * static_cast<double>(height) *
                         rule().planes() / 8 * kCopiesOfField;
    if (bytes > static_cast<double>(memoryBytes_))
        return fail("a field of {}x{} cells needs more than {} MiB of memory; raise --memory",
                    width, height, memoryBytes_ >> 20);
    VIDA_CHECK(repack(next));
    packing_ = std::move(next);
    generationsLeft_ = generations;
    return {};
}

Status GrowingEngine::repack(const Packing& next) {
    const Cells& now = cells();
    if (!field_ || next.size != field_->topology().size) {
        field_.reset();  // Two may not fit at once.
        VIDA_CHECK(replaceField(next.size, rule()));
    }
    return field_->write(next.pack(now, rule().planes()), Rect::centred(next.size).corner());
}

Status GrowingEngine::replaceField(Size size, const Rule& forRule,
                                   const std::function<Status()>& fill) {
    const auto start = Clock::now();
    const bool plane = topology().edges == Edges::Infinite;
    VIDA_TRY(const auto surface, Topology::make(plane ? Edges::Wall : topology().edges, size));
    VIDA_TRY(std::unique_ptr<Engine> made, make_(surface, forRule));
    makeSeconds_ += secondsSince(start);
    if (fill) VIDA_CHECK(fill());
    field_ = std::move(made);
    return {};
}

Result<std::unique_ptr<Engine>> makeGrowingEngine(const Topology& topology, const Rule& rule,
                                                  BoundedEngineMaker make,
                                                  std::size_t memoryBytes) {
    if (topology.bounded()) return make(topology, rule);
    auto engine = std::make_unique<GrowingEngine>(topology, rule, std::move(make), memoryBytes);
    VIDA_CHECK(engine->adopt(rule));
    return engine;
}

}  // namespace vida::life
