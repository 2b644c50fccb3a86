#include "life/engines/engines.hpp"

#include "gl/device.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("auto takes a GPU's best shader, and simd where OpenGL is software or missing") {
    const auto firstFor = [](const gl::Capabilities& driver) {
        return preferences(&driver).front().name;
    };
    CHECK(firstFor({.compute = true}) == "compute");
    CHECK(firstFor({.compute = false}) == "fragment");
    CHECK(firstFor({.compute = true, .software = true}) == "simd");
    CHECK(test::must(makeEngine(kAutoEngine, test::grid("T9,9"), {}, {})).engine->name() == "simd");
}

TEST_CASE("a named engine that cannot do the job is an error, never another engine") {
    CHECK_THAT(test::errorOf(makeEngine("compute", test::grid("T9,9"), {}, {})),
               test::contains("no OpenGL"));
    CHECK_FALSE(makeEngine("hashlife", test::grid("T9,9"), {}, {}));
}

}  // namespace vida::life
