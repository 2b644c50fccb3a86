#include "life/formats/cell_builder.hpp"

#include <algorithm>
#include <bit>

#include "life/formats/limits.hpp"

namespace vida::life {

std::size_t CellBuilder::maxTiles() const {
    constexpr std::size_t kOverheadBytes = 128;
    return kMaxCellBytes / (kOverheadBytes + planes_ * Cells::kTileSide * sizeof(Word));
}

Field* CellBuilder::tileAt(Point cell) {
    const Point corner = Cells::tileOf(cell);
    if (last_ != tiles_.end() &&
        (last_->first == corner || (++last_ != tiles_.end() && last_->first == corner)))
        return &last_->second;
    tooFar_ = tooFar_ || !Topology{}.area().contains(cell);
    tooLarge_ = tooLarge_ || tiles_.size() > maxTiles();
    if (tooFar_ || tooLarge_) return nullptr;
    last_ = tiles_.try_emplace(last_, corner, Size{Cells::kTileSide, Cells::kTileSide}, planes_);
    return &last_->second;
}

void CellBuilder::addWord(Point start, Word cells) {
    if (cells == 0) return;
    if (isSparse()) {
        for (; cells != 0; cells &= cells - 1)
            wait({start + Point{std::countr_zero(cells), 0}, 1, 1});
    } else if (Field* tile = tileAt(start)) {
        *tile->row(start.y & (Cells::kTileSide - 1)) |= cells;
    }
}

bool CellBuilder::isSparse() {
    constexpr std::size_t kLeastAdditionsPerTile = 8;
    constexpr std::size_t kFreeShare = 32;  // This part of the limit is filled without asking.
    ++additions_;
    sparse_ = sparse_ || (additions_ < kLeastAdditionsPerTile * tiles_.size() &&
                          tiles_.size() > maxTiles() / kFreeShare);
    return sparse_;
}

void CellBuilder::wait(const Run& run) {
    if (tooLarge_) return;
    waiting_.push_back(run);
    if (std::has_single_bit(waiting_.size()) && waiting_.size() > maxTiles()) measureWaiting();
}

void CellBuilder::addRun(Point start, Coord length, State state) {
    constexpr Coord kLongRun = 4 * Cells::kTileSide;
    if (state == 0) return;
    if (length >= kLongRun || isSparse())
        wait({start, length, state});
    else
        fill({start, length, state});
}

void CellBuilder::fill(Run run) {
    while (run.length > 0) {
        Field* tile = tileAt(run.start);
        if (tile == nullptr) return;
        const Point within = run.start - Cells::tileOf(run.start);
        const Coord taken = std::min(run.length, Cells::kTileSide - within.x);
        for (int plane = 0; plane < planes_; ++plane)
            if ((run.state >> plane & 1) != 0)
                *tile->row(within.y, plane) |= lowBits(taken) << within.x;
        run.start.x += taken;
        run.length -= taken;
    }
}

void CellBuilder::measureWaiting() {
    std::ranges::sort(waiting_, {}, [](const Run& run) { return Cells::tileOf(run.start); });
    std::size_t count = 0;
    std::optional<Point> uncounted;  // The tile after the last one counted.
    for (const Run& run : waiting_) {
        const Point first = Cells::tileOf(run.start);
        const Point from = std::max(first, uncounted.value_or(first));
        const Coord tiles = ceilDiv(run.start.x + run.length - from.x, Cells::kTileSide);
        if (tiles <= 0) continue;
        uncounted = from + Point{tiles * Cells::kTileSide, 0};
        count += tiles;
        if (count > maxTiles()) break;
    }
    tooLarge_ = tooLarge_ || count > maxTiles();
}

Status CellBuilder::check(std::string_view place) {
    if (firstWaiting_.empty() && !waiting_.empty()) firstWaiting_ = place;
    if (tooFar_)
        return source_.failAt(place, "the pattern reaches more than 2^61 cells from the origin");
    if (tooLarge_)
        return source_.failAt(
            place, "the pattern is too large: its cells need more than the limit of {} MiB",
            kMaxCellBytes >> 20);
    return {};
}

Result<Cells> CellBuilder::finish() {
    measureWaiting();
    if (!tooLarge_)
        for (const Run& run : waiting_) fill(run);
    VIDA_CHECK(check(firstWaiting_.empty() ? source_.end() : firstWaiting_));
    Cells cells;
    for (auto tile = tiles_.begin(); tile != tiles_.end(); tile = tiles_.erase(tile))
        cells.putTile(tile->first, std::move(tile->second));
    last_ = tiles_.end();
    return cells;
}

Result<const Cells*> listedCells(const Pattern& pattern, Cells& storage) {
    if (const auto* cells = std::get_if<Cells>(&pattern.content)) return cells;
    VIDA_TRY(storage, std::get<QuadTree>(pattern.content).expand(kMaxExpandedBytes));
    return &storage;
}

bool hasDyingCells(const Content& content) {
    const auto anySet = [](const Word* first, const Word* last) {
        return std::any_of(first, last, [](Word word) { return word != 0; });
    };
    if (const auto* tree = std::get_if<QuadTree>(&content))
        return std::ranges::any_of(tree->leaves, [&](const QuadTree::Leaf& leaf) {
            return anySet(leaf.data() + 1, leaf.data() + leaf.size());
        });
    return std::ranges::any_of(std::get<Cells>(content).tiles(), [&](const auto& entry) {
        return anySet(entry.second.row(0, 1), entry.second.row(0, entry.second.planes()));
    });
}

}  // namespace vida::life
