#pragma once

#include <cstddef>
#include <cstring>

#include "base/bits.hpp"

namespace vida::life {

/// A cache line of cells, worked on together. It is spelt out in vectors that every processor has,
/// since at -O2 compilers do not find them in a loop.
struct Lanes {
    static constexpr std::size_t kWords = 8;
    using Pair = Word __attribute__((vector_size(2 * sizeof(Word))));

    Pair a{};
    Pair b{};
    Pair c{};
    Pair d{};

    static Lanes load(const Word* words) {
        const auto pair = [words](int first) {
            Pair loaded;
            std::memcpy(&loaded, words + first, sizeof loaded);
            return loaded;
        };
        return {pair(0), pair(2), pair(4), pair(6)};
    }
    static Lanes repeating(Word word) {
        const Pair pair{word, word};
        return {pair, pair, pair, pair};
    }
    void store(Word* words) const {
        const auto put = [words](int first, Pair pair) {
            std::memcpy(words + first, &pair, sizeof pair);
        };
        put(0, a);
        put(2, b);
        put(4, c);
        put(6, d);
    }
    [[nodiscard]] bool any() const {
        const Pair all = a | b | c | d;
        return (all[0] | all[1]) != 0;
    }

    friend Lanes operator&(const Lanes& x, const Lanes& y) {
        return {x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d};
    }
    friend Lanes operator|(const Lanes& x, const Lanes& y) {
        return {x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d};
    }
    friend Lanes operator^(const Lanes& x, const Lanes& y) {
        return {x.a ^ y.a, x.b ^ y.b, x.c ^ y.c, x.d ^ y.d};
    }
    /// The cells of `x` that are not in `y`.
    friend Lanes operator-(const Lanes& x, const Lanes& y) {
        return {x.a & ~y.a, x.b & ~y.b, x.c & ~y.c, x.d & ~y.d};
    }
    // These shift each word by itself.
    friend Lanes operator<<(const Lanes& x, int by) {
        return {x.a << by, x.b << by, x.c << by, x.d << by};
    }
    friend Lanes operator>>(const Lanes& x, int by) {
        return {x.a >> by, x.b >> by, x.c >> by, x.d >> by};
    }
};

}  // namespace vida::life
