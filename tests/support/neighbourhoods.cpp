#include "support/neighbourhoods.hpp"

namespace vida::test {

life::RangeCounts randomFates(life::Neighbourhood shape, int range, int states, Random& random) {
    life::RangeCounts counts{.shape = shape, .range = range, .states = states};
    if (life::listsWeights(shape)) {
        const int side = 2 * range + 1;
        const bool weighted = shape == life::Neighbourhood::Weighted;
        const int heaviest = random.chance(0.5) ? 3 : life::kMaxWeight;
        // A cell may copy the one to its left, or one of the three above it.
        const int back = random.chance(0.25) ? 1 : side + random.between(-1, 1);
        const double copying = random.chance(0.5) ? 0 : 0.9;
        for (int cell = 0; cell < side * side; ++cell) {
            const int fresh =
                weighted ? random.between(-heaviest / 2, heaviest) : random.between(0, 1);
            counts.weights.push_back(cell >= back && random.chance(copying)
                                         ? counts.weights[cell - back]
                                         : static_cast<std::int8_t>(fresh));
        }
        if (!weighted) counts.weights[side * side / 2] = 0;
        counts.tiling = static_cast<life::Tiling>(random.below(3));
        if (weighted && random.chance(0.5))
            for (int state = 0; state < states; ++state)
                counts.stateWeights.push_back(
                    static_cast<std::uint8_t>(random.between(0, life::kMaxStateWeight)));
    }
    counts.countsCentre = shape != life::Neighbourhood::Weighted && random.chance(0.3);
    const int empty = life::countLimits(counts).empty;
    for (int count = 0, most = counts.highestCount(); count <= most; ++count) {
        if (count != empty && random.chance(0.5)) counts.birth.add(count, count);
        if (random.chance(0.5)) counts.survival.add(count, count);
    }
    return counts;
}

}  // namespace vida::test
