#include <deque>

#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/world_view.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

/// As History::describeColumns defines it, from the generations themselves, newest first.
Column expectedColumn(const std::deque<Field>& past, const Rect& block, int level) {
    const int known = static_cast<int>(past.size());
    const bool whole = level <= kMostLevelsOfWholeColumns;
    constexpr Column kLastBit = Column{1} << (kColumnDepth - 1);
    Column column = 0;
    for (int ago = 0; ago < known; ++ago) {
        const Column bit = Column{1} << ago;
        for (Coord y = block.y; y < block.bottom(); ++y) {
            for (Coord x = block.x; x < block.right(); ++x) {
                if (past[ago].get({x, y}) == 0) continue;
                if (whole)
                    column |= bit;
                else if (past[comparedGeneration(ago, known)].get({x, y}) == 0)
                    column |= bit | kLastBit;
                else if (Point{x, y} == block.corner())
                    column |= bit & ~kLastBit;
            }
        }
    }
    return column;
}

float distanceFromGround(const view::Image& image, glm::dvec2 pixel) {
    const glm::vec3 way = view::toVector(image.at({std::lround(pixel.x), std::lround(pixel.y)})) -
                          view::toVector(view::themes().front().dead);
    return std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)});
}

}  // namespace

TEST_CASE("the depth view's columns are the last 64 generations, in memory and on the device") {
    const test::Graphics graphics;
    const bool onDevice = GENERATE(false, true);
    CAPTURE(onDevice);
    const Topology field = test::grid("T512,32");
    const auto engine =
        test::must(onDevice ? gpu::makeGpuEngine(graphics.device(), gpu::Kind::Fragment, field, {})
                            : simd::makeSimdEngine(field, {}));
    test::must(engine->fill({0.35, 7}, field.area()));
    test::must(engine->keepHistory({HistoryKind::Depth, {field.area().corner(), field.size}}));

    std::deque<Field> past{engine->read(field.area())};
    for (const int generations : {9, 70}) {
        for (int i = 0; i < generations; ++i) {
            test::must(engine->advance(1));
            past.push_front(engine->read(field.area()));
        }
        past.resize(std::min<std::size_t>(past.size(), kColumnDepth));
        for (const int level : {0, 1, 3}) {
            CAPTURE(generations, level);
            // Across the border between two tiles.
            const Point first{408, 8};
            const Viewport viewport{
                field.area().corner() + first, {80 >> level, 16 >> level}, level};
            std::vector<Column> columns(viewport.blocks.width * viewport.blocks.height);
            test::must(engine->history())->describeColumns(viewport, columns);
            std::vector<Column> expected;
            const Coord side = Coord{1} << level;
            for (Coord y = 0; y < 16; y += side)
                for (Coord x = 0; x < 80; x += side)
                    expected.push_back(
                        expectedColumn(past, Rect::at(first + Point{x, y}, {side, side}), level));
            CHECK((columns == expected));
        }
    }
}

TEST_CASE("in the depth view a still life is a column and a glider a slanting rope") {
    const test::Graphics graphics;
    const auto engine = test::must(simd::makeSimdEngine(test::grid("T128,128"), {}));
    test::must(engine->write(test::picture("oo/oo"), {-21, -1}));
    test::must(engine->write(test::picture(".o./..o/ooo"), {-1, -17}));
    const view::Camera camera = view::Camera{{}, 5, {320, 400}}.tiltedBy(60, 0);
    test::must(keepHistoryFor(*engine, {camera}));
    test::must(engine->advance(64));
    const view::Image image =
        test::must(paintStill(graphics.device(), *engine, camera, {.grid = false}));

    const auto seenAt = [&](glm::dvec2 cells, double ago) {
        const glm::dvec3 place{cells * camera.pixelsPerCell,
                               camera.pastDepth() * ago / kColumnDepth};
        return distanceFromGround(image, camera.middle() + camera.tilt.pixelOf(place));
    };
    // The present is brightest, and the past fades.
    CHECK(seenAt({-20.5, 0.5}, 0) > 0.8F);
    CHECK(seenAt({-20, 1}, 10) < 0.8F);
    CHECK(seenAt({-20, 1}, 10) > seenAt({-20, 1}, 40));
    CHECK(seenAt({-20, 1}, 40) > 0.1F);
    CHECK(seenAt({-26, 1}, 10) < 0.04F);
    // The glider's bottom row, now and 32 generations ago; nothing lies straight below it.
    CHECK(seenAt({16.5, 1.5}, 0) > 0.8F);
    CHECK(seenAt({8.5, -6.2}, 32.5) > 0.1F);
    CHECK(seenAt({16.5, 1.5}, 32) < 0.04F);
}

}  // namespace vida::life
