#include "life/cells/cells.hpp"

#include "life/cells/quad_tree.hpp"
#include "life/cells/shading.hpp"
#include "life/cells/soup.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("copying between fields at any offset moves exactly the cells that overlap") {
    Random random{31};
    for (int i = 0; i < 60; ++i) {
        const Field before =
            test::randomCells({random.between(1, 200), 5}, i % 2 == 0 ? 2 : 7, random);
        const Field from =
            test::randomCells({random.between(1, 200), 3}, i % 3 == 0 ? 2 : 20, random);
        const Point corner{i % 5 == 0 ? 64 : random.between(-100, 150), random.between(-2, 4)};
        Field after = before;
        after.copy(from, corner);
        Field expected{before.size()};
        for (Coord y = 0; y < before.height(); ++y)
            for (Coord x = 0; x < before.width(); ++x)
                expected.set({x, y}, from.area().contains(Point{x, y} - corner)
                                         ? from.get(Point{x, y} - corner)
                                         : before.get({x, y}));
        REQUIRE(after == expected);
    }
}

TEST_CASE("a field counts, bounds, inverts and drops states") {
    Field field = test::picture("...../.o.5./..3..");
    CHECK(field.population() == 3);
    CHECK(field.bounds() == Rect{1, 1, 3, 2});
    field.limitStates(4);
    CHECK(field == test::picture("...../.o.../..3.."));
    field.limitStates(2);
    field.invert();
    CHECK(field.population() == 14);
}

TEST_CASE("sparse cells keep what is written anywhere, and store no empty tile") {
    Random random{32};
    const Field field = test::randomCells({150, 70}, 5, random);
    const Point corner{-(Coord{1} << 50) - 7, -33};
    Cells cells{field, corner};
    CHECK(cells.read(field.area().moved(corner)) == field);
    CHECK(cells.bounds() == field.bounds().moved(corner));
    CHECK(cells.moved({9, 1}).population() == field.population());
    cells.write(Field{field.size()}, corner);
    CHECK(cells.empty());
}

TEST_CASE("a quadtree holds the same cells about any centre") {
    Random random{33};
    Cells cells{test::randomCells({90, 130}, 3, random), {-20, 40}};
    cells.set({Coord{1} << 40, -5}, 1);
    const QuadTree tree = QuadTree::fromCells(cells, GENERATE(Point{}, Point{0, 1}));
    CHECK(tree.population() == cells.population());
    CHECK(test::must(tree.bounds()) == cells.bounds());
    CHECK(test::must(tree.expand(1 << 20)) == cells);
    CHECK_THAT(test::errorOf(tree.expand(1000)), test::contains("too large"));
}

TEST_CASE("a soup has its density, and any part of it is the same by itself") {
    for (const double density : {0.0, 0.01, 0.37, 0.5, 1.0}) {
        const Soup soup{density, 9};
        const Field whole = soup.field(Size{1000, 1000});
        CHECK(static_cast<double>(whole.population()) / 1e6 == Approx(density).margin(0.002));
        CHECK(soup.field(Rect{77, 500, 301, 9}) == whole.cropped({77, 500, 301, 9}));
    }
    CHECK(Soup{0.5, 1}.field(Size{64, 1}) != Soup{0.5, 2}.field(Size{64, 1}));
}

TEST_CASE("a seed keeps the field that it has always had") {
    CHECK(Soup{0.5, 1}.field(Size{4096, 256}).population() == 523998);
    CHECK(*Soup{0.35, 42}.field(Size{64, 3}).row(2) == 0x26e42109e0c080a0U);
}

TEST_CASE("a shade is the share of a block's cells, rounded up") {
    Random random{34};
    const Field cells = test::randomCells({203, 150}, 4, random);
    for (int level = 0; level <= 8; ++level) {
        const Coord side = Coord{1} << level;
        const Size blocks{ceilDiv(cells.width(), side), ceilDiv(cells.height(), side)};
        std::vector<Shade> shades(blocks.width * blocks.height);
        shadeField(cells, level, blocks.width, shades);
        std::vector<Shade> expected;
        for (Coord i = 0; i < std::ssize(shades); ++i) {
            const Field block =
                cells.cropped({i % blocks.width * side, i / blocks.width * side, side, side});
            expected.push_back(
                level == 0 ? block.get({})
                           : ceilDiv(static_cast<Coord>(block.population()) * 255, side * side));
        }
        CAPTURE(level);
        REQUIRE((shades == expected));
    }
    CHECK(shadeOf(1, 40) == 1);
}

}  // namespace vida::life
