#include "life/analysis/mixed_states.hpp"

#include <set>

#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

TEST_CASE("a mixed soup has every state of its rule, in the places of the soup's cells") {
    const auto [name, states] = GENERATE(
        table<const char*, std::size_t>({{"LifeSuper", 26}, {"WireWorld", 4}, {"345/2/4", 2}}));
    const auto engine = must(life::reference::makeReferenceEngine(grid("T40,30"), rule(name)));
    const Rect area = engine->topology().area();
    must(engine->fill(life::Soup{}, area));
    const life::Field soup = engine->read(area);
    must(life::mixStates(*engine));

    const life::Field mixed = engine->read(area);
    std::set<life::State> seen;
    for (Coord y = 0; y < area.height; ++y) {
        CHECK(mixed.occupied(y, 0) == soup.occupied(y, 0));
        for (Coord x = 0; x < area.width; ++x) seen.insert(mixed.get({x, y}));
    }
    CHECK(seen.size() == states);
}

}  // namespace vida::test
