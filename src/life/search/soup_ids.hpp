#pragma once

// Soups are made from their ids as Adam P. Goucher's apgsearch makes them, so that Catagolue and
// its tools show the same soup for the same id and symmetry.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "life/pattern.hpp"

namespace vida::life::search {

/// How the 256 bits of a hash are laid out and repeated. The origin is a corner of the square that
/// they fill, and an axis runs either through its edge cells or, if it is `between`, beside them.
struct Symmetry {
    /// What is added to the square: its images in the x axis, in the y axis, and so on.
    enum Image : unsigned {
        MirrorBelow = 1,
        MirrorBeside = 2,
        HalfTurn = 4,
        QuarterTurn = 8,
        /// The half with x >= y, mirrored in the diagonal, replaces the square.
        Diagonal = 16,
        /// The other half, mirrored likewise, fills the quadrant above.
        OtherDiagonal = 32
    };

    std::string_view name;
    unsigned images = 0;
    bool betweenColumns = false;
    bool betweenRows = false;
    int width = 16;
};

/// C1, which has none, is the first.
std::span<const Symmetry> symmetries();
/// Ignores case.
Result<const Symmetry*> findSymmetry(std::string_view name);

/// Fails unless the text could be written down and typed again: UTF-8, with no control characters.
Result<std::string> checkedSeed(const std::string& text);

inline std::string soupId(std::string_view seed, std::uint64_t number) {
    return std::string{seed} + std::to_string(number);
}

/// Sixteen hexadecimal digits that stand for a text, such as in the name of a file.
std::string shortHash(std::string_view text);

/// Replaces `cells`. A cell on an axis may be listed more than once.
void makeSoup(std::string_view id, const Symmetry& symmetry, std::vector<Point>& cells);
/// On the infinite plane, and named by its id.
Pattern soupPattern(std::string_view id, const Symmetry& symmetry, const Rule& rule);

}  // namespace vida::life::search
