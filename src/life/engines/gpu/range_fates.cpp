#include "life/engines/gpu/range_fates.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "life/rules/neighbourhood.hpp"

namespace vida::life::gpu {

Result<gl::Texture> fatesOf(const RangeCounts& rule) {
    constexpr Coord kFatesPerRow = 1024;
    const CountLimits limits = countLimits(rule);
    const Size size{kFatesPerRow, ceilDiv(limits.highest - limits.lowest + 2, kFatesPerRow)};
    std::vector<std::uint8_t> fates(size.width * size.height);
    const auto mark = [&](const CountSet& counts, int more, std::uint8_t fate) {
        for (const auto [low, high] : counts.intervals())
            for (int at = std::max(low + more, 0); at <= high + more && at < std::ssize(fates);
                 ++at)
                fates[at] |= fate;
    };
    const int centre = (hasOutline(rule.shape) ? 1 : 0) - (rule.countsCentre ? 1 : 0);
    mark(rule.birth, -limits.lowest, 1);
    mark(rule.survival, centre - limits.lowest, 2);
    VIDA_TRY(gl::Texture texture, gl::Texture::create(gl::kR8ui, size));
    texture.upload(Rect::at({}, size), fates.data());
    return texture;
}

}  // namespace vida::life::gpu
