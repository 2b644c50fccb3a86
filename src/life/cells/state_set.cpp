#include "life/cells/state_set.hpp"

#include <algorithm>

namespace vida::life {

Field cellsInStates(const Field& cells, const StateSet& states) {
    Field picked{cells.size()};
    Word* out = picked.row(0);
    for (Coord i = 0; i < cells.wordsPerRow() * cells.height(); ++i)
        forEachStateIn(wordsAt(cells, i), cells.planes(),
                       [&](State state, Word same) { out[i] |= states[state] ? same : 0; });
    return picked;
}

PlaneWords withStatesMapped(const PlaneWords& words, int planes, const StateMap& map) {
    PlaneWords mapped{};
    forEachStateIn(words, planes, [&](State state, Word same) {
        for (unsigned bits = map[state]; bits != 0; bits &= bits - 1)
            mapped[std::countr_zero(bits)] |= same;
    });
    return mapped;
}

Field withStatesMapped(const Field& cells, const StateMap& map) {
    const State highest = *std::max_element(map.begin(), map.begin() + (1 << cells.planes()));
    Field mapped{cells.size(), planesFor(highest + 1)};
    for (Coord i = 0; i < cells.wordsPerRow() * cells.height(); ++i) {
        const PlaneWords words = withStatesMapped(wordsAt(cells, i), cells.planes(), map);
        for (int plane = 0; plane < mapped.planes(); ++plane)
            mapped.row(0, plane)[i] = words[plane];
    }
    return mapped;
}

}  // namespace vida::life
