#pragma once

// Picking cells out by their states, and changing those states, a word of cells at a time.

#include <array>
#include <bit>
#include <bitset>

#include "life/cells/field.hpp"

namespace vida::life {

using StateSet = std::bitset<1 << kMaxPlanes>;
/// What each state becomes. State 0 must stay 0.
using StateMap = std::array<State, 1 << kMaxPlanes>;
/// 64 cells, a word a plane.
using PlaneWords = std::array<Word, kMaxPlanes>;

/// Word `index` of each of a field's planes, counted through all its rows.
inline PlaneWords wordsAt(const Field& cells, Coord index) {
    PlaneWords words{};
    for (int plane = 0; plane < cells.planes(); ++plane) words[plane] = cells.row(0, plane)[index];
    return words;
}

/// Calls `visit(State, Word cells)` once for each state but 0 that occurs. A word seldom holds more
/// than a few, so this is far quicker than going cell by cell.
template <class Visit>
void forEachStateIn(const PlaneWords& words, int planes, const Visit& visit) {
    Word left = 0;
    for (int plane = 0; plane < planes; ++plane) left |= words[plane];
    while (left != 0) {
        const int first = std::countr_zero(left);
        unsigned state = 0;
        Word same = left;
        for (int plane = 0; plane < planes; ++plane) {
            const Word bit = words[plane] >> first & 1;
            state |= static_cast<unsigned>(bit) << plane;
            same &= words[plane] ^ (bit - 1);
        }
        visit(static_cast<State>(state), same);
        left &= ~same;
    }
}

/// Boyer and Moore's vote, which finds a majority without a count for each state.
struct StateVote {
    void add(State state, int cells) {
        total += cells;
        lead += state == leader ? cells : -cells;
        if (lead >= 0) return;
        leader = state;
        lead = -lead;
    }

    int total = 0;
    int lead = 0;
    State leader = 0;
};

/// A field of one plane, set where a cell is in one of these states. State 0 is never picked.
Field cellsInStates(const Field& cells, const StateSet& states);

PlaneWords withStatesMapped(const PlaneWords& words, int planes, const StateMap& map);
Field withStatesMapped(const Field& cells, const StateMap& map);

}  // namespace vida::life
