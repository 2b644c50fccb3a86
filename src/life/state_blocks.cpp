#include "life/state_blocks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "life/cell_states.hpp"
#include "life/cells/bands.hpp"

namespace vida::life {
namespace {

/// Cells are read in squares of at least this level, and of at most the next.
constexpr int kLowestReadLevel = 7;
constexpr int kHighestReadLevel = 11;

/// `cells` starts at the corner of a block, and `blocks` with that block.
void describeField(const Field& cells, const StateSet& live, int level, Coord blocksAcross,
                   std::span<StateBlock> blocks) {
    const Coord side = Coord{1} << level;
    const Word blockBits = lowBits(std::min<Coord>(side, kWordBits));
    std::vector<std::array<StateVote, 2>> votes(ceilDiv(cells.width(), side));
    for (Coord top = 0; top < cells.height(); top += side) {
        for (Coord y = top; y < std::min(top + side, cells.height()); ++y) {
            for (Coord word = 0; word < cells.wordsPerRow(); ++word) {
                const PlaneWords words = wordsAt(cells, y * cells.wordsPerRow() + word);
                forEachStateIn(words, cells.planes(), [&](State state, Word same) {
                    const std::size_t group = live[state] ? 1 : 0;
                    while (same != 0) {
                        const Coord first = std::countr_zero(same) & -side;
                        const Word inBlock = same & blockBits << first;
                        votes[(word * kWordBits + first) >> level][group].add(
                            state, std::popcount(inBlock));
                        same ^= inBlock;
                    }
                });
            }
        }
        StateBlock* out = &blocks[(top >> level) * blocksAcross];
        for (auto& [resting, busy] : votes) {
            *out++ = {resting.leader, shadeOf(resting.total, level), busy.leader,
                      shadeOf(busy.total, level)};
            resting = busy = {};
        }
    }
}

/// Runs of squares of `1 << levels` blocks a side that hold any cells, in blocks.
std::vector<Rect> occupiedRuns(std::span<const Shade> shades, Size blocks, int levels) {
    const Coord side = Coord{1} << levels;
    const Rect all = Rect::at({}, blocks);
    const auto occupied = [&](const Rect& square) {
        for (Coord y = square.y; y < square.bottom(); ++y)
            if (std::ranges::max(shades.subspan(y * blocks.width + square.x, square.width)) != 0)
                return true;
        return false;
    };
    std::vector<Rect> runs;
    for (Coord y = 0; y < blocks.height; y += side) {
        for (Coord x = 0; x < blocks.width; x += side) {
            const Rect square = all.intersection({x, y, side, side});
            if (!occupied(square)) continue;
            if (!runs.empty() && runs.back().y == y && runs.back().right() == x)
                runs.back().width += square.width;
            else
                runs.push_back(square);
        }
    }
    return runs;
}

Rect cellsOfBlocks(const Viewport& viewport, const Rect& blocks) {
    const int level = viewport.level;
    return Rect::at(viewport.corner + Point{blocks.x << level, blocks.y << level},
                    {blocks.width << level, blocks.height << level});
}

/// In the first square of a few runs; state 1 if even those are too large to read.
State commonestInSample(const Engine& engine, const Viewport& viewport,
                        const std::vector<Rect>& runs) {
    constexpr std::size_t kSamples = 8;
    const Coord side = Coord{1} << std::max(kLowestReadLevel - viewport.level, 0);
    Cells sample;
    for (std::size_t i = 0; i < kSamples && viewport.level <= kHighestReadLevel; ++i) {
        const Rect& run = runs[i * runs.size() / kSamples];
        const Rect cells = cellsOfBlocks(viewport, Rect::at(run.corner(), {side, side}));
        sample.write(engine.read(cells), cells.corner());
    }
    const std::vector<Count> counts = countStates(sample);
    return static_cast<State>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin());
}

}  // namespace

void describeStates(const Engine& engine, const Viewport& viewport, std::span<StateBlock> blocks,
                    Coord mostCells) {
    const int level = viewport.level;
    const Size size = viewport.blocks;
    std::ranges::fill(blocks, StateBlock{});
    const auto tooMany = [&](Coord blockCount) {
        return level > kHighestReadLevel || blockCount > mostCells >> 2 * level;
    };

    std::vector<Rect> runs{Rect::at({}, size)};
    // Looking for the empty space first pays only where there may be much of it.
    if (tooMany(8 * size.width * size.height)) {
        std::vector<Shade> shades(blocks.size());
        engine.shade(viewport, shades);
        runs = occupiedRuns(shades, size, std::max(kLowestReadLevel - level, 0));
        Coord wanted = 0;
        for (const Rect& run : runs) wanted += run.width * run.height;
        if (wanted > 0 && tooMany(wanted)) {
            const State state = commonestInSample(engine, viewport, runs);
            std::ranges::transform(shades, blocks.begin(), [&](Shade shade) {
                if (shade == 0) return StateBlock{};
                return level == 0 ? StateBlock{shade, 255} : StateBlock{state, shade};
            });
            return;
        }
    }

    const StateSet live = liveStates(engine.rule());
    for (const Rect& run : runs) {
        for (const Rect& band : bandsOf(cellsOfBlocks(viewport, run), Coord{1} << level)) {
            const Coord row = (band.y - viewport.corner.y) >> level;
            describeField(engine.read(band), live, level, size.width,
                          blocks.subspan(row * size.width + run.x));
        }
    }
}

}  // namespace vida::life
