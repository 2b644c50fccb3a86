#include "life/rules/named_rules.hpp"

#include "life/engines/engines.hpp"
#include "life/true_cells.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE(
    "every named rule is still changing a hundred generations after a fill at its own density") {
    const Topology field = test::grid("T512,512");
    for (const NamedRule& named : namedRules()) {
        CAPTURE(named.name);
        const auto engine =
            test::must(makeEngine("simd", field, test::rule(named.text), {})).engine;
        test::must(engine->fill({named.density}, field.area()));
        test::must(takeAsTrueCells(*engine, field.area()));
        test::must(engine->advance(100));
        const Field before = engine->read(field.area());
        test::must(engine->advance(1));
        CHECK(engine->read(field.area()) != before);
    }
}

}  // namespace vida::life
