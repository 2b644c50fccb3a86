#include "life/cells/soup_shapes.hpp"

#include <cmath>

#include "life/engines/simd/simd.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

Field wholeFill(SoupShape shape, Size size, double density = 0.35, std::uint64_t seed = 5) {
    return shapedField({density, seed, shape}, size, Rect::at({}, size));
}

double shareAlive(const Field& cells, const Rect& part) {
    return static_cast<double>(cells.cropped(part).population()) /
           static_cast<double>(part.width * part.height);
}

/// How much the densities of neighbouring squares of this side differ, on average.
double roughness(const Field& cells, Coord side) {
    double sum = 0;
    double count = 0;
    for (Coord y = 0; y + side <= cells.height(); y += side)
        for (Coord x = 0; x + 2 * side <= cells.width(); x += side, ++count)
            sum += std::abs(shareAlive(cells, {x, y, side, side}) -
                            shareAlive(cells, {x + side, y, side, side}));
    return sum / count;
}

}  // namespace

TEST_CASE("clouds, islands and kaleidoscopes have structure at every scale") {
    const Field even = wholeFill(SoupShape::Even, {1024, 1024});
    CHECK(even == Soup{0.35, 5}.field(Size{1024, 1024}));
    for (const SoupShape shape : {SoupShape::Islands, SoupShape::Clouds, SoupShape::Symmetric}) {
        const Field cells = wholeFill(shape, {1024, 1024});
        for (const Coord side : {32, 64, 128, 256}) {
            CAPTURE(nameOf(shape), side);
            CHECK(roughness(cells, side) > 2 * roughness(even, side));
        }
    }
}

TEST_CASE("a gradient thickens to the right, about the density asked for") {
    const Field cells = wholeFill(SoupShape::Gradient, {800, 200});
    CHECK(shareAlive(cells, cells.area()) == Approx(0.35).margin(0.01));
    CHECK(shareAlive(cells, {0, 0, 80, 200}) == Approx(0.035).margin(0.01));
    CHECK(shareAlive(cells, {720, 0, 80, 200}) == Approx(0.665).margin(0.02));
    CHECK(densityAt({0.35, 5, SoupShape::Gradient}, {800, 200}, {600, 0}) ==
          Approx(0.525).margin(0.01));
}

TEST_CASE("a symmetric fill has every symmetry of the square, cell for cell") {
    const Coord side = GENERATE(120, 121);
    const Field cells = wholeFill(SoupShape::Symmetric, {side, side});
    REQUIRE_FALSE(cells.empty());
    int unlike = 0;
    for (Coord y = 0; y < side; ++y)
        for (Coord x = 0; x < side; ++x)
            for (const Point twin : {Point{y, x}, Point{side - 1 - x, y}})
                unlike += cells.get({x, y}) != cells.get(twin) ? 1 : 0;
    CHECK(unlike == 0);
}

TEST_CASE("a shaped fill is the same in parts, in an engine, and as it has always been") {
    const auto [shape, population] =
        GENERATE(std::pair{SoupShape::Islands, 12506U}, std::pair{SoupShape::Clouds, 34448U},
                 std::pair{SoupShape::Gradient, 34966U}, std::pair{SoupShape::Symmetric, 27264U});
    CAPTURE(nameOf(shape));
    const Soup soup{0.35, 5, shape};
    const Field whole = wholeFill(shape, {333, 301});
    CHECK(whole.population() == population);
    CHECK(shapedField(soup, {333, 301}, {77, 5, 201, 9}) == whole.cropped({77, 5, 201, 9}));
    const auto engine = test::must(simd::makeSimdEngine(test::grid("T333,301"), {}));
    test::must(engine->fill(soup, engine->topology().area()));
    CHECK(engine->read(engine->topology().area()) == whole);
    CHECK(wholeFill(shape, {1, 1}, 0).empty());
    CHECK(wholeFill(shape, {333, 301}, 0.35, 6) != whole);
}

}  // namespace vida::life
