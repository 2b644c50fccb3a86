#include "life/analysis/mixed_states.hpp"

#include "base/random.hpp"
#include "life/cells/bands.hpp"
#include "life/rules/marked.hpp"

namespace vida::life {

Status mixStates(Engine& engine) {
    const Rule& rule = engine.rule();
    if (rule.decays()) return {};
    const bool marked = marksOf(rule).has_value();
    VIDA_TRY(const Rect soup, engine.bounds());
    if (soup.empty()) return {};
    for (const Rect& band : bandsOf(soup)) {
        Field cells = engine.read(band);
        for (Coord y = 0; y < band.height; ++y) {
            const Coord down = band.y + y - soup.y;
            // Away from walls and Super's own states, an engine may take a short cut. That needs
            // trying too, so only the middle rows have those.
            const bool middle = 3 * down / soup.height == 1;
            const int states = marked && !middle ? kWallState : rule.states();
            Random random{static_cast<std::uint64_t>(down)};
            for (Coord x = 0; x < band.width; ++x) {
                const auto state = static_cast<State>(random.between(1, states - 1));
                if (cells.get({x, y}) != 0) cells.set({x, y}, state);
            }
        }
        VIDA_CHECK(engine.write(cells, band.corner()));
    }
    return {};
}

}  // namespace vida::life
