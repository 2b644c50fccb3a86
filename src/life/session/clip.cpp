#include "life/session/clip.hpp"

#include <algorithm>
#include <bit>

#include "life/cells/state_set.hpp"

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

/// Squares of a sketch as they are filled.
class SketchGrid {
public:
    SketchGrid(Size size, Coord side)
        : size_{size},
          side_{side},
          across_{ceilDiv(size.width, side)},
          squares_(across_ * ceilDiv(size.height, side)) {}

    void add(Point cell, State state, double cells) {
        Tally& square = squares_[cell.y / side_ * across_ + cell.x / side_];
        square.cells += cells;
        square.vote.add(state, 1);
    }

    [[nodiscard]] Sketch finish() const {
        Sketch sketch{.side = side_, .size = size_};
        const double most = std::ranges::max(squares_, {}, &Tally::cells).cells;
        for (Coord i = 0; i < std::ssize(squares_); ++i)
            if (squares_[i].cells > 0)
                sketch.squares.push_back({{i % across_ * side_, i / across_ * side_},
                                          static_cast<float>(squares_[i].cells / most),
                                          squares_[i].vote.leader});
        return sketch;
    }

private:
    struct Tally {
        double cells = 0;
        StateVote vote;
    };

    Size size_;
    Coord side_;
    Coord across_;
    std::vector<Tally> squares_;
};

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
            sketch.squares.push_back({cell, state == 1 ? 1.0F : 0.3F, state});
        });
        return sketch;
    }
    SketchGrid grid{clip.size, ceilDiv(std::max(clip.size.width, clip.size.height), mostAcross)};
    clip.cells.forEach([&](Point cell, State state) { grid.add(cell, state, 1); });
    return grid.finish();
}

PlacedSketch placedSketchOf(const Cells& cells) {
    constexpr Coord kMostAcross = 128;
    const Rect box = cells.bounds();
    const Clip clip{cells.moved(Point{} - box.corner()), box.size()};
    return {sketchOf(clip, PlacedSketch::kMostCells, kMostAcross), box.corner()};
}

Sketch sketchOf(const QuadTree& tree, Coord mostAcross) {
    constexpr int kHighestLevel = 60;
    const Rect box = tree.bounds().value_or(Rect{});
    if (box.empty() || tree.nodes.back().level > kHighestLevel) return {};
    std::vector<double> cells{0};  // By the id of a node.
    for (const QuadTree::Node& node : tree.nodes) {
        double count = 0;
        if (node.level == QuadTree::kLeafLevel)
            forEachStateIn(tree.leaves[node.children[0]], kMaxPlanes,
                           [&](State /*state*/, Word same) { count += std::popcount(same); });
        else
            for (const QuadTree::NodeId child : node.children) count += cells[child];
        cells.push_back(count);
    }

    const Coord side = ceilDiv(std::max(box.width, box.height), mostAcross);
    SketchGrid grid{box.size(), side};
    const Coord half = Coord{1} << (tree.nodes.back().level - 1);
    std::vector<std::pair<std::size_t, Point>> waiting{
        {tree.nodes.size(), tree.centre - Point{half, half} - box.corner()}};
    while (!waiting.empty()) {
        const auto [id, corner] = waiting.back();
        waiting.pop_back();
        if (cells[id] == 0) continue;
        const QuadTree::Node& node = tree.nodes[id - 1];
        const Coord step = Coord{1} << (node.level - 1);
        // Nodes much smaller than a square are shared out evenly among the squares.
        if (node.level == QuadTree::kLeafLevel || 8 * step <= side) {
            grid.add({std::max<Coord>(corner.x, 0), std::max<Coord>(corner.y, 0)}, 0, cells[id]);
            continue;
        }
        for (Coord i = 0; i < 4; ++i)
            waiting.emplace_back(node.children[i], corner + Point{i % 2 * step, i / 2 * step});
    }
    return grid.finish();
}

}  // namespace vida::life
