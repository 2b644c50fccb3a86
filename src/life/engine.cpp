#include "life/engine.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <new>
#include <utility>
#include <vector>

#include "life/cells/bands.hpp"
#include "life/cells/soup_shapes.hpp"
#include "life/history/tiled_history.hpp"

namespace vida::life {
namespace {

auto outOfMemory() {
    return fail("out of memory; use a smaller field or pattern");
}

template <class Work>
Status unlessOutOfMemory(const Work& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

}  // namespace

void Engine::setGeneration(Count generation) {
    if (generation == generation_) return;
    generation_ = std::move(generation);
    revision_ = 0;
    if (history_) history_->restart();
    if (sampler_) sampler_->restart();
}

std::uint64_t Engine::revision() const {
    static std::atomic<std::uint64_t> revisions = 0;
    if (revision_ == 0) revision_ = ++revisions;
    return revision_;
}

void Engine::noteCellsEdited() {
    revision_ = 0;
    if (history_) history_->edited_ = true;
}

void Engine::noteCellsReplaced() {
    noteCellsEdited();
    if (sampler_) sampler_->restart();
}

Status Engine::setRule(const Rule& rule) {
    if (rule == rule_) return {};
    noteCellsEdited();
    VIDA_CHECK(unlessOutOfMemory([&] { return changeRule(rule); }));
    rule_ = rule;
    return {};
}

Status Engine::advance(const Count& generations, const Stop& stop) {
    const auto take = [&](const Count& some) {
        return history_ ? history_->advance(some, stop) : advanceCells(some, stop);
    };
    Status status = unlessOutOfMemory(
        [&] { return sampler_ ? sampler_->advance(generations, stop, take) : take(generations); });
    if (!status && history_) history_->restart();
    return status;
}

Status Engine::advanceCells(const Count& generations, const Stop& stop) {
    for (Count left = generations; !left.isZero() && !stop.cancelled();) {
        VIDA_TRY(const Count taken, stepCells(left, stop));
        left -= taken;
        if (stop.due()) break;
    }
    return {};
}

Result<Count> Engine::stepCells(const Count& generations, const Stop& stop) {
    revision_ = 0;
    VIDA_TRY(const Count taken, step(generations, stop));
    generation_ += taken;
    return taken;
}

std::unique_ptr<History> Engine::makeHistory() {
    return std::make_unique<TiledHistory>(*this);
}

HistoryRequest Engine::historyRequest() const {
    return history_ ? history_->request() : HistoryRequest{};
}

Status Engine::keepHistory(const HistoryRequest& request) {
    if (request.kind == HistoryKind::None || request.region.cells().empty()) {
        history_.reset();
        return {};
    }
    if (request == historyRequest()) return {};
    revision_ = 0;
    Status status = unlessOutOfMemory([&] {
        if (!history_) history_ = makeHistory();
        return history_->follow(request);
    });
    if (!status) history_.reset();
    return status;
}

Result<const History*> Engine::history() {
    if (history_) VIDA_CHECK(unlessOutOfMemory([&] { return history_->lookIfEdited(); }));
    return history_.get();
}

Status Engine::shadeInto(const Viewport& /*viewport*/, const gl::Texture& /*shades*/) const {
    return fail("the {} engine keeps no cells on the graphics device", name());
}

void Engine::clear() {
    noteCellsReplaced();
    clearCells();
}

Status Engine::fill(const Soup& soup, const Rect& region) {
    noteCellsReplaced();
    if (soup.shape == SoupShape::Even) return fillCells(soup, region);
    return unlessOutOfMemory([&]() -> Status {
        for (const Rect& band : bandsOf(region))
            VIDA_CHECK(
                write(shapedField(soup, region.size(), band.from(region.corner())), band.corner()));
        return {};
    });
}

Status Engine::load(const Content& content) {
    noteCellsReplaced();
    return loadCells(content);
}

Status Engine::write(const Field& cells, Point corner) {
    const Rect region = cells.area().moved(corner).intersection(topology_.area());
    if (region.empty()) return {};
    noteCellsEdited();
    try {
        if (region.size() == cells.size() && cells.planes() == 1 && rule_.states() == 2)
            return store(cells, corner);
        Field fitted = cells.cropped(region.from(corner));
        fitted.limitStates(rule_.states());
        return store(fitted, region.corner());
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

Status Engine::fillCells(const Soup& soup, const Rect& region) {
    for (const Rect& band : bandsOf(region))
        VIDA_CHECK(write(soup.field(band.from(region.corner())), band.corner()));
    return {};
}

Status Engine::loadCells(const Content& content) {
    Cells expanded;
    if (const auto* tree = std::get_if<QuadTree>(&content)) {
        VIDA_TRY(expanded, tree->expand(kMaxExpandedBytes));
    }
    const Cells& cells =
        std::holds_alternative<Cells>(content) ? std::get<Cells>(content) : expanded;
    clear();
    // Tiles that touch in a row go in one write, since each write to a GPU has a fixed cost.
    for (auto tile = cells.tiles().begin(); tile != cells.tiles().end();) {
        Rect run = Rect::at(tile->first, {0, Cells::kTileSide});
        for (; tile != cells.tiles().end() && tile->first == Point{run.right(), run.y}; ++tile)
            run.width += Cells::kTileSide;
        VIDA_CHECK(write(cells.read(run), run.corner()));
    }
    return {};
}

Result<Rect> Engine::bounds() const {
    assert(topology_.bounded());
    Rect box;
    for (const Rect& band : bandsOf(topology_.area()))
        box = box.hull(read(band).bounds().moved(band.corner()));
    return box.empty() ? Rect{} : box;
}

Content Engine::snapshot() const {
    assert(topology_.bounded());
    Cells cells;
    for (const Rect& band : bandsOf(topology_.area())) cells.write(read(band), band.corner());
    return cells;
}

void Engine::shade(const Viewport& viewport, std::span<Shade> shades) const {
    assert(topology_.bounded());
    std::ranges::fill(shades, 0);
    const Rect seen = viewport.cells().intersection(topology_.area());
    if (seen.empty()) return;
    const Rect rows{viewport.corner.x, seen.y, seen.right() - viewport.corner.x, seen.height};
    for (const Rect& band : bandsOf(rows, Coord{1} << viewport.level)) {
        const Coord firstBlock =
            ((band.y - viewport.corner.y) >> viewport.level) * viewport.blocks.width;
        shadeField(read(band), viewport.level, viewport.blocks.width, shades.subspan(firstBlock));
    }
}

}  // namespace vida::life
