#include "life/state_blocks.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/thread_pool.hpp"
#include "life/cell_states.hpp"
#include "life/cells/bands.hpp"
#include "life/cells/group_counts.hpp"

namespace vida::life {
namespace {

/// Cells are read in squares of at least this level, and of at most the next.
constexpr int kLowestReadLevel = 7;
constexpr int kHighestReadLevel = 11;

/// The resting and the live cells of each block in a row of blocks.
using RowOfVotes = std::vector<std::array<StateVote, 2>>;

/// Adds the cells of 2^Level rows, where Level is the blocks' own, or 3 if they are larger. Each
/// state is counted in the bytes of a word, for eight squares at a time.
template <int Level>
void voteInStripe(const Field& cells, Coord top, const StateSet& live, int level,
                  RowOfVotes& votes) {
    constexpr int kSide = 1 << Level;
    constexpr int kPerByte = 8 / kSide;
    std::array<std::array<Word, kPerByte>, kMaxStates> sums{};
    std::array<bool, kMaxStates> isSeen{};
    std::array<State, kMaxStates> seen{};
    for (Coord word = 0; word < cells.wordsPerRow(); ++word) {
        std::size_t statesSeen = 0;
        for (Coord y = top; y < std::min(top + kSide, cells.height()); ++y) {
            const PlaneWords words = wordsAt(cells, y * cells.wordsPerRow() + word);
            forEachStateIn(words, cells.planes(), [&](State state, Word same) {
                if (!std::exchange(isSeen[state], true)) seen[statesSeen++] = state;
                const Word counts = groupCounts<Level>(same);
                for (int i = 0; i < kPerByte; ++i)
                    sums[state][i] += counts >> i * kSide & lowBits(kSide) * kEachByte;
            });
        }
        for (const State state : std::span{seen}.first(statesSeen)) {
            isSeen[state] = false;
            const std::size_t group = live[state] ? 1 : 0;
            for (int i = 0; i < kPerByte; ++i) {
                Coord x = word * kWordBits + Coord{i} * kSide;
                for (Word bytes = std::exchange(sums[state][i], 0); bytes != 0; bytes >>= 8, x += 8)
                    votes[x >> level][group].add(state, static_cast<int>(bytes & 0xff));
            }
        }
    }
}

/// `cells` is as wide as `out`, and its rows from `top` on are those of the blocks.
void describeRowOfBlocks(const Field& cells, Coord top, const StateSet& live, int level,
                         std::span<StateBlock> out) {
    constexpr std::array kByLevel{voteInStripe<0>, voteInStripe<1>, voteInStripe<2>,
                                  voteInStripe<3>};
    const int stripeLevel = std::min(level, 3);
    RowOfVotes votes(out.size());
    for (Coord y = top; y < top + (Coord{1} << level); y += Coord{1} << stripeLevel)
        kByLevel[stripeLevel](cells, y, live, level, votes);
    // Small blocks are many, so their shades are looked up.
    std::array<Shade, 65> small{};
    for (int count = 0; count <= 1 << 2 * stripeLevel; ++count)
        small[count] = shadeOf(count, level);
    const auto shareOf = [&](const StateVote& vote) {
        return level == stripeLevel ? small[vote.total] : shadeOf(vote.total, level);
    };
    std::ranges::transform(votes, out.begin(), [&](const std::array<StateVote, 2>& pair) {
        return StateBlock{pair[0].leader, shareOf(pair[0]), pair[1].leader, shareOf(pair[1])};
    });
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
    ThreadPool alone{1};
    ThreadPool& pool = engine.threadPool() != nullptr ? *engine.threadPool() : alone;
    for (const Rect& run : runs) {
        for (const Rect& band : bandsOf(cellsOfBlocks(viewport, run), Coord{1} << level)) {
            const Field cells = engine.read(band);
            const auto describeRow = [&](std::size_t index, unsigned /*thread*/) {
                const Coord top = static_cast<Coord>(index) << level;
                const Coord row = (band.y + top - viewport.corner.y) >> level;
                describeRowOfBlocks(cells, top, live, level,
                                    blocks.subspan(row * size.width + run.x, run.width));
            };
            pool.forEach(band.height >> level, describeRow);
        }
    }
}

}  // namespace vida::life
