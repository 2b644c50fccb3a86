#include "life/session/drawing.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/shielded.hpp"
#include "life/session/clip.hpp"
#include "life/session/world.hpp"

namespace vida::life {

namespace {

/// The rows of a disc, counted from the cell under the pointer.
std::vector<Rect> rowsOfDisc(Coord size) {
    std::vector<Rect> rows;
    for (Coord y = 0; y < size; ++y) {
        // In half cells, from the middle of the disc to the middle of a cell.
        const auto squared = [size](Coord i) { return (2 * i + 1 - size) * (2 * i + 1 - size); };
        Coord inset = 0;
        while (squared(inset) + squared(y) > size * size) ++inset;
        rows.push_back({inset - size / 2, y - size / 2, size - 2 * inset, 1});
    }
    return rows;
}

}  // namespace

void Patch::add(Piece piece) {
    bytes += sizeof piece + piece.cells.bytes();
    pieces.push_back(std::move(piece));
}

Status Patch::swapWith(Engine& engine) {
    const auto swap = [&engine](Piece& piece) {
        return shielded([&]() -> Status {
            Field covered = engine.read(piece.cells.area().moved(piece.corner));
            VIDA_CHECK(engine.write(piece.cells, piece.corner));
            piece.cells = std::move(covered);
            return {};
        });
    };
    for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
        if (Status swapped = swap(*piece); !swapped) {
            for (auto done = piece.base(); done != pieces.end(); ++done) VIDA_CHECK(swap(*done));
            return swapped;
        }
    }
    std::ranges::reverse(pieces);
    return {};
}

Status Painter::line(Point from, Point to, State state, const Brush& brush) {
    constexpr Coord kLongestLine = Coord{1} << 20;
    constexpr Coord kCellsInPiece = 256;
    const Point way = to - from;
    const Coord steps = std::max(std::abs(way.x), std::abs(way.y));
    const Coord size = std::clamp(brush.size, 1, Brush::kLargest);
    if (steps > kLongestLine / size)
        return fail("the view is too far out to draw in; zoom in first");
    const auto cellAt = [&](Coord step) {
        if (steps == 0) return from;
        return from + Point{floorDiv(2 * way.x * step + steps, 2 * steps),
                            floorDiv(2 * way.y * step + steps, 2 * steps)};
    };

    const std::vector<Rect> disc = rowsOfDisc(size);
    const Rect reach = Rect::centred({size, size});
    for (Coord first = 0; first <= steps; first += kCellsInPiece) {
        const Coord last = std::min(first + kCellsInPiece - 1, steps);
        const Rect piece = reach.moved(cellAt(first))
                               .hull(reach.moved(cellAt(last)))
                               .intersection(engine_.topology().area());
        if (piece.empty()) continue;
        Field mask{piece.size()};
        for (Coord step = first; step <= last; ++step)
            for (const Rect& row : disc) mask.fill(row.moved(cellAt(step) - piece.corner()), 1);
        if (brush.spray) {
            const Field drops =
                Soup{brush.spray->density, brush.spray->seed + first}.field(piece.size());
            for (Coord i = 0; i < mask.wordsPerRow() * mask.height(); ++i)
                mask.row(0)[i] &= drops.row(0)[i];
        }
        VIDA_CHECK(paint(mask, piece.corner(), state));
    }
    return {};
}

Status Painter::place(const Cells& cells, Point offset) {
    return paint(cells, offset, std::nullopt);
}

Status Painter::erase(const Cells& cells, Point offset) {
    return paint(cells, offset, 0);
}

Status Painter::fill(const Soup& soup, const Rect& region) {
    constexpr double kMostBytes = 128 << 20;
    const Rect part = region.intersection(engine_.topology().area());
    if (part.empty()) return {};
    if (denseBytes(part.size(), engine_.rule().planes()) > kMostBytes)
        return fail("{}x{} cells are too many to fill at once; select less", part.width,
                    part.height);
    before_.add({part.corner(), engine_.read(part)});
    return fillWorld(engine_, soup, part);
}

Status Painter::paint(const Field& mask, Point corner, std::optional<State> state) {
    const Rect region = mask.bounds().moved(corner).intersection(engine_.topology().area());
    if (region.empty()) return {};
    Field part = mask.cropped(region.from(corner));
    part.limitStates(engine_.rule().states());
    Field cells = engine_.read(region);
    before_.add({region.corner(), cells});
    cells.limitStates(engine_.rule().states());
    for (int plane = 0; plane < cells.planes(); ++plane) {
        for (Coord i = 0; i < cells.wordsPerRow() * cells.height(); ++i) {
            const Word covered = part.occupied(0, i);
            const Word ink = !state                       ? part.row(0, plane)[i]
                             : (*state >> plane & 1) != 0 ? covered
                                                          : 0;
            Word& word = cells.row(0, plane)[i];
            word = (word & ~covered) | ink;
        }
    }
    return engine_.write(cells, region.corner());
}

Status Painter::paint(const Cells& mask, Point offset, std::optional<State> state) {
    constexpr Coord kSide = Cells::kTileSide;
    // Tiles that touch in a row go together, since each visit to a GPU has a fixed cost.
    for (auto tile = mask.tiles().begin(); tile != mask.tiles().end();) {
        Rect row = Rect::at(tile->first, {0, kSide});
        for (; tile != mask.tiles().end() && tile->first == Point{row.right(), row.y}; ++tile)
            row.width += kSide;
        VIDA_CHECK(paint(mask.read(row), row.corner() + offset, state));
    }
    return {};
}

}  // namespace vida::life
