#include "life/session/differences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "life/session/cell_sets.hpp"
#include "life/session/pasting.hpp"

namespace vida::life {
namespace {

Result<Cells> cellsToCompare(const Engine& engine) {
    constexpr std::uint64_t kMostCompared = 20'000'000;
    const Result<Rect> box = engine.bounds();
    if (box && engine.population() <= Count{kMostCompared})
        if (Result<Cells> cells = readLandings(engine, *box)) return cells;
    return fail("Too many cells to compare.");
}

/// Some cells, each filed under the look of the 8x8 square round it.
std::multimap<Word, Point> surroundingsOf(const Cells& cells) {
    constexpr std::size_t kMostFiled = 4000;
    std::multimap<Word, Point> filed;
    cells.forEach([&](Point cell, State /*state*/) {
        if (filed.size() == kMostFiled) return;
        const Field square = cells.read(Rect::centred({8, 8}).moved(cell));
        Word look = 0;
        for (Coord y = 0; y < 8; ++y) look = look << 8 | square.occupied(y, 0);
        filed.emplace(look, cell);
    });
    return filed;
}

/// Cells with the same surroundings vote for the way from one to the other, and the favourites are
/// tried.
Point bestShift(const Cells& here, const Cells& there) {
    constexpr std::size_t kMostTried = 4;
    constexpr int kMostVotesOfCell = 32;
    const std::multimap<Word, Point> ours = surroundingsOf(here);
    std::map<Point, int> votes;
    for (const auto& [look, cell] : surroundingsOf(there)) {
        auto [match, end] = ours.equal_range(look);
        for (int cast = 0; match != end && cast < kMostVotesOfCell; ++match, ++cast)
            ++votes[match->second - cell];
    }
    std::vector<std::pair<int, Point>> ranked;
    ranked.reserve(votes.size());
    for (const auto& [way, count] : votes) ranked.emplace_back(count, way);
    std::ranges::sort(ranked, std::greater{});
    ranked.resize(std::min(ranked.size(), kMostTried));
    ranked.emplace_back(0, here.bounds().corner() - there.bounds().corner());

    Point best;
    std::uint64_t fewest = differing(there, here).population();
    for (const auto& [count, way] : ranked) {
        const std::uint64_t left = differing(there.moved(way), here).population();
        if (left < fewest) best = way;
        fewest = std::min(fewest, left);
    }
    return best;
}

}  // namespace

Result<Differences> differencesBetween(const Engine& here, const Engine& there, const Rect& inView,
                                       bool linesUp) {
    VIDA_TRY(const Cells ours, cellsToCompare(here));
    VIDA_TRY(Cells theirs, cellsToCompare(there));
    const Point shift = linesUp ? bestShift(ours, theirs) : Point{};
    if (shift != Point{}) theirs = theirs.moved(shift);
    const Cells onlyHere = excluding(ours, theirs);
    const Cells onlyThere = excluding(theirs, ours);
    const Cells unlike = covered(differing(ours, theirs), theirs);

    Differences differences{onlyHere.population(), onlyThere.population(), unlike.population(),
                            shift,
                            onlyHere.bounds().hull(onlyThere.bounds()).hull(unlike.bounds())};
    differences.whole = std::max({differences.onlyHere, differences.onlyThere,
                                  differences.unlike}) <= PlacedSketch::kMostCells;
    const auto sketch = [&](const Cells& cells) {
        return placedSketchOf(differences.whole ? cells : inside(cells, inView));
    };
    differences.onlyHereSketch = sketch(onlyHere);
    differences.onlyThereSketch = sketch(onlyThere);
    differences.unlikeSketch = sketch(unlike);
    return differences;
}

}  // namespace vida::life
