#include "life/session/clip.hpp"

#include <algorithm>

namespace vida::life {

namespace {

constexpr Size kClipTile{Cells::kTileSide, Cells::kTileSide};

bool swapsSides(Turn turn) {
    return turn == Turn::Clockwise || turn == Turn::Anticlockwise;
}

/// Where a cell of a rectangle of this size goes.
Point turnedCell(Point cell, Size size, Turn turn) {
    switch (turn) {
        case Turn::Clockwise: return {size.height - 1 - cell.y, cell.x};
        case Turn::Anticlockwise: return {cell.y, size.width - 1 - cell.x};
        case Turn::FlipLeftRight: return {size.width - 1 - cell.x, cell.y};
        case Turn::FlipTopBottom: return {cell.x, size.height - 1 - cell.y};
        default: return cell;
    }
}

}  // namespace

double denseBytes(Size size, int planes) {
    return static_cast<double>(ceilDiv(size.width, kWordBits)) * static_cast<double>(size.height) *
           sizeof(Word) * planes;
}

Result<Clip> readClip(const Engine& engine, const Rect& region) {
    constexpr double kQuickBytes = 1 << 20;
    constexpr double kMostDenseBytes = 256 << 20;
    const int planes = engine.rule().planes();
    Rect part = region.intersection(engine.topology().area());
    if (denseBytes(part.size(), planes) > kQuickBytes)
        part = part.intersection(engine.bounds().value_or(part));
    Clip clip{.size = region.size()};
    if (part.empty()) return clip;
    if (denseBytes(part.size(), planes) <=
        (engine.topology().bounded() ? kMostDenseBytes : 16 * kQuickBytes)) {
        clip.cells.write(engine.read(part), part.corner() - region.corner());
        return clip;
    }

    const auto tooMany = [&] {
        return fail("{}x{} cells are too many to edit at once; select less", part.width,
                    part.height);
    };
    if (engine.topology().bounded() && engine.population() > Count{1 << 20}) return tooMany();
    const Result<Cells> all = toCells(engine.snapshot());
    if (!all) return tooMany();
    for (const auto& [corner, tile] : all->tiles())
        if (const Rect common = Rect::at(corner, kClipTile).intersection(part); !common.empty())
            clip.cells.write(tile.cropped(common.from(corner)), common.corner() - region.corner());
    return clip;
}

Result<Clip> clipOf(const Content& content, std::size_t mostBytes) {
    const auto cutOut = [](const Cells& cells) {
        const Rect box = cells.bounds();
        return Clip{cells.moved(Point{} - box.corner()), box.size()};
    };
    if (const auto* cells = std::get_if<Cells>(&content)) return cutOut(*cells);
    return std::get<QuadTree>(content).expand(mostBytes).map(cutOut);
}

Clip turned(const Clip& clip, Turn turn) {
    if (turn == Turn::None) return clip;
    Clip result{.size = turned(Rect::at({}, clip.size), turn).size()};
    for (const auto& [corner, tile] : clip.cells.tiles()) {
        Field cells{kClipTile, tile.planes()};
        for (Coord y = 0; y < kClipTile.height; ++y) {
            for (Word bits = tile.occupied(y, 0); bits != 0; bits &= bits - 1) {
                const Point cell{std::countr_zero(bits), y};
                cells.set(turnedCell(cell, kClipTile, turn), tile.get(cell));
            }
        }
        result.cells.write(cells,
                           turnedCell(corner, clip.size, turn) - turnedCell({}, kClipTile, turn));
    }
    return result;
}

Rect turned(const Rect& region, Turn turn) {
    if (!swapsSides(turn)) return region;
    // Division rounds towards zero, so the next quarter turn takes back the same distance.
    const Coord shift = (region.width - region.height) / 2;
    return {region.x + shift, region.y - shift, region.height, region.width};
}

Rect keptWithin(const Rect& region, const Rect& area) {
    return Rect::at({std::max(area.x, std::min(region.x, area.right() - region.width)),
                     std::max(area.y, std::min(region.y, area.bottom() - region.height))},
                    region.size());
}

bool fitsIn(Size size, const Rect& area) {
    return size.width <= area.width && size.height <= area.height;
}

Sketch sketchOf(const Clip& clip, std::uint64_t mostCells, Coord mostAcross) {
    Sketch sketch{.size = clip.size};
    if (clip.cells.population() <= mostCells) {
        clip.cells.forEach([&](Point cell, State state) {
            sketch.squares.push_back({cell, state == 1 ? 1.0F : 0.3F});
        });
        return sketch;
    }
    const Coord side = ceilDiv(std::max(clip.size.width, clip.size.height), mostAcross);
    std::vector<std::uint64_t> counts(static_cast<std::size_t>(mostAcross * mostAcross));
    clip.cells.forEach(
        [&](Point cell, State /*state*/) { ++counts[cell.y / side * mostAcross + cell.x / side]; });
    const auto most = static_cast<float>(std::ranges::max(counts));
    for (Coord i = 0; i < mostAcross * mostAcross; ++i)
        if (counts[i] > 0)
            sketch.squares.push_back({{i % mostAcross * side, i / mostAcross * side},
                                      static_cast<float>(counts[i]) / most});
    sketch.side = side;
    return sketch;
}

}  // namespace vida::life
