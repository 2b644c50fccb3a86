#include "life/engines/hashlife/patch.hpp"

#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life::hashlife {

TEST_CASE("a patch of an endless tiling follows the torus, while its small store is collected") {
    const auto torus = test::must(reference::makeReferenceEngine(test::grid("T64,64"), {}));
    const Rect area = torus->topology().area();
    PatchStepper stepper{conwayTable(), 512 << 10};
    const Rect cells{-64, 128, 64, 64};
    for (std::uint32_t generations = 0; generations < 130; generations += 3) {
        CAPTURE(generations);
        test::must(torus->fill({0.4, generations}, area));
        const Id tile = test::must(stepper.keep(torus->read(area)));
        const Patch patch = test::must(
            stepper.advance([tile](Point /*place*/) { return tile; }, 6, generations, cells));
        test::must(torus->advance(generations));
        REQUIRE(stepper.read(patch, cells) == torus->read(area));
    }
    CHECK(stepper.collections() > 0);
}

}  // namespace vida::life::hashlife
