#include "life/formats/ink.hpp"

#include <algorithm>
#include <vector>

#include "base/random.hpp"

namespace vida::life {

Field cellsOfInk(Size size, const InkRows& rows, bool dither) {
    // Life thrives at about this density. At a half, plain error diffusion draws a chessboard,
    // which is gone in one generation; the noise breaks up such weaves.
    constexpr float kThickest = 0.42F;
    constexpr float kNoise = 0.7F;
    constexpr float kFaintest = 0.04F;  // Below this is the grain of paper, or a JPEG's ringing.
    Field field{size};
    std::vector<float> ink(size.width);
    // Floyd and Steinberg's errors, for this row and the next, with a spare place at each end.
    std::vector<float> owed(size.width + 2);
    std::vector<float> owedBelow(size.width + 2);
    Random random{1};
    const auto scatter = [&](Coord x) {
        if (ink[x] < kFaintest) return false;
        const float wanted = ink[x] * kThickest + owed[x + 1];
        const bool alive = wanted > 0.5F + kNoise * (static_cast<float>(random.uniform()) - 0.5F);
        const float sixteenth = (wanted - (alive ? 1.0F : 0.0F)) / 16;
        owed[x + 2] += 7 * sixteenth;
        owedBelow[x] += 3 * sixteenth;
        owedBelow[x + 1] += 5 * sixteenth;
        owedBelow[x + 2] += sixteenth;
        return alive;
    };
    for (Coord y = 0; y < size.height; ++y) {
        rows(y, ink);
        for (Coord x = 0; x < size.width; ++x)
            field.row(y)[x / kWordBits] |= Word{dither ? scatter(x) : ink[x] >= 0.5F}
                                           << x % kWordBits;
        owed.swap(owedBelow);
        std::ranges::fill(owedBelow, 0.0F);
    }
    return field;
}

}  // namespace vida::life
