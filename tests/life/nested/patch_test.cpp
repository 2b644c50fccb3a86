#include "life/engines/hashlife/patch.hpp"

#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life::hashlife {

TEST_CASE("a patch of an endless tiling follows the torus, while its small store is collected") {
    const auto torus = test::must(reference::makeReferenceEngine(test::grid("T64,64"), {}));
    const Rect area = torus->topology().area();
    test::must(torus->fill({0.4, 1}, area));
    PatchStepper stepper{conwayTable(), 512 << 10};
    const Id tile = test::must(stepper.keep(torus->read(area)));
    const auto tileAt = [tile](Point /*place*/) { return tile; };

    const Rect cells{-64, 128, 64, 64};
    for (std::uint32_t generations = 0; generations < 300; generations += 7) {
        CAPTURE(generations);
        const Patch patch = test::must(stepper.advance(tileAt, 6, generations, cells));
        REQUIRE(stepper.read(patch, cells) == torus->read(area));
        test::must(torus->advance(7));
    }
    CHECK(stepper.collections() > 0);
}

}  // namespace vida::life::hashlife
