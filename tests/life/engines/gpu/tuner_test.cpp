#include "life/engines/gpu/tuner.hpp"

#include <array>

#include "support/graphics.hpp"
#include "support/scratch.hpp"

namespace vida::life::gpu {

TEST_CASE("tuning ends with one of the candidates") {
    const test::Graphics graphics;
    Tuner tuner{graphics.device(), Kind::Fragment, SizeClass::Small};
    std::optional<Shape> best;
    while (!best) best = tuner.proceed(true);
    CHECK(std::ranges::count(
              candidateShapes(Kind::Fragment, graphics.device().capabilities(), SizeClass::Small),
              *best) == 1);
}

TEST_CASE("tuning tries no deeper kernel once depth has stopped helping") {
    const Shape deep{4, 1, 4};
    const auto stopsAfter = [&deep](double atOne, double atTwo, int words = 4) {
        const std::array<TimedShape, 2> timed{{{{words, 1, 1}, atOne}, {{words, 1, 2}, atTwo}}};
        CHECK_FALSE(depthStoppedHelping(timed[1].shape, timed));
        return depthStoppedHelping(deep, timed);
    };
    CHECK(stopsAfter(100, 90));
    CHECK_FALSE(stopsAfter(100, 150));
    CHECK_FALSE(stopsAfter(100, 0));
    CHECK_FALSE(stopsAfter(100, 90, 2));
}

TEST_CASE("a tuned shape is kept for each driver, engine and size of field") {
    const test::ScratchFolder folder;
    const std::string file = folder.file("new/tuning.txt");
    const gl::Capabilities first{.version = "4.6", .renderer = "First"};
    const gl::Capabilities second{.version = "4.6", .renderer = "Second"};
    constexpr SizeClass kSmall = SizeClass::Small;
    const std::vector<Shape> shapes = candidateShapes(Kind::Compute, first, kSmall);
    const Shape large = candidateShapes(Kind::Compute, first, SizeClass::Large)[1];
    CHECK_FALSE(loadTunedShape(file, first, Kind::Compute, kSmall));
    test::must(storeTunedShape(file, first, Kind::Compute, kSmall, shapes[1]));
    test::must(storeTunedShape(file, second, Kind::Compute, kSmall, shapes[2]));
    test::must(storeTunedShape(file, first, Kind::Compute, SizeClass::Large, large));
    test::must(storeTunedShape(file, first, Kind::Compute, kSmall, shapes[3]));
    CHECK(loadTunedShape(file, first, Kind::Compute, kSmall) == shapes[3]);
    CHECK(loadTunedShape(file, first, Kind::Compute, SizeClass::Large) == large);
    CHECK(loadTunedShape(file, second, Kind::Compute, kSmall) == shapes[2]);
    CHECK_FALSE(loadTunedShape(file, second, Kind::Compute, SizeClass::Large));
    CHECK_FALSE(loadTunedShape(file, first, Kind::Fragment, kSmall));
}

TEST_CASE("no shape for an Intel GPU holds more rows than its registers do") {
    const gl::Capabilities intel{.renderer = "Mesa Intel(R) Xe Graphics (TGL GT2)"};
    for (const Shape& shape :
         candidateShapes(Kind::Compute, intel, GENERATE(SizeClass::Small, SizeClass::Large)))
        CHECK((shape.tiled() ? shape.rows : shape.generations) <= 8);
}

TEST_CASE("a tuning file of version 1 opens, and a shape that was never tested is not believed") {
    const test::ScratchFolder folder;
    const gl::Capabilities driver{.version = "4.6", .renderer = "CPU", .software = true};
    const SizeClass size = GENERATE(SizeClass::Small, SizeClass::Large);
    CHECK(loadTunedShape(folder.write("a", "vida tuning 1\ncompute on CPU / 4.6: 4 256 8\n"),
                         driver, Kind::Compute, size) == Shape{4, 256, 8});
    CHECK_FALSE(loadTunedShape(folder.write("b", "vida tuning 1\ncompute on CPU / 4.6: 2 1 99\n"),
                               driver, Kind::Compute, size));
    // A GPU whose best was a strip is measured again, with tiles.
    CHECK_FALSE(loadTunedShape(folder.write("c", "vida tuning 1\ncompute on GPU / 4.6: 2 16 8\n"),
                               {.version = "4.6", .renderer = "GPU"}, Kind::Compute, size));
}

}  // namespace vida::life::gpu
