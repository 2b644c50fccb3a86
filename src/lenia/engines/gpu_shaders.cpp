#include "lenia/engines/gpu_shaders.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "lenia/model/field.hpp"

namespace vida::lenia {
namespace {

std::string commonPrelude() {
    return fmt::format("#define TILE {}\n#define BLOCK {}\n", kTileSide, kBlockSide);
}

/// The four cells that start this many cells into the texels c0, c1 and so on.
std::string fourCells(int start) {
    const int texel = start / 4;
    const int skipped = start % 4;
    if (skipped == 0) return fmt::format("c{}", texel);
    const std::string_view parts = "xyzw";
    return fmt::format("vec4(c{}.{}, c{}.{})", texel, parts.substr(skipped), texel + 1,
                       parts.substr(0, skipped));
}

/// Drivers unroll only short loops, and an array that a loop indexes falls out of the registers.
/// The code works outwards from the middle, a few texels on each side at a time, so what it holds
/// does not grow with the stencil.
std::string rowCode(int wide, int reachInTexels) {
    constexpr int kTexelsAtOnce = 4;
    std::string code = "vec4 w0 = WEIGHTS(0); ";
    const auto fetch = [&](int first, int end) {
        for (int t = first; t < end; ++t)
            code += fmt::format("vec4 c{} = CELLS({}); ", t + reachInTexels, t);
    };
    int done = 0;
    do {
        const int next = std::min(done + kTexelsAtOnce, reachInTexels);
        for (int t = done + 1; t <= next; ++t) code += fmt::format("vec4 w{0} = WEIGHTS({0}); ", t);
        fetch(-next, -done);
        fetch(done == 0 ? 0 : wide + done, wide + next);
        for (int k = 0; k < wide; ++k) {
            const int own = 4 * (k + reachInTexels);
            for (int i = done == 0 ? 0 : 4 * done + 1; i <= 4 * next; ++i)
                code += fmt::format("sums[{}] += w{}[{}] * ({}{}); ", k, i / 4, i % 4,
                                    fourCells(own - i), i > 0 ? " + " + fourCells(own + i) : "");
        }
        done = next;
    } while (done < reachInTexels);
    return code;
}

}  // namespace

gl::ProgramSource helperSource(const std::string& name) {
    gl::ProgramSource source{"lenia/" + name, commonPrelude()};
    if (name == "pad.frag" || name == "survey.frag") source.vertex = "lenia/tiles.vert";
    return source;
}

gl::ProgramSource stepSource(bool compute, int reach, bool smoothLife) {
    const int wide = compute ? 2 : 1;
    std::string each;
    for (int k = 0; k < wide; ++k) each += fmt::format("{{ const int k = {}; code; }} ", k);
    const std::string prelude = fmt::format(
        "#define WIDE {}\n#define GROUP_WIDTH {}\n#define TERM_ROWS {}\n"
        "#define FAINTEST {}\n#define SMOOTH_LIFE {:d}\n"
        "#define EACH(code) {}\n#define ADD_ROW {}\n",
        wide, kTileSide / 4 / wide, kTermRows, kFaintest, smoothLife, each,
        rowCode(wide, (reach + 3) / 4));
    return {compute ? "lenia/step.comp" : "lenia/step.frag", commonPrelude() + prelude,
            "lenia/tiles.vert"};
}

}  // namespace vida::lenia
