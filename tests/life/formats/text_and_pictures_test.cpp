#include <stb_image_write.h>
#include <functional>

#include "life/formats/text_cells.hpp"
#include "reading.hpp"

namespace vida::test {
namespace {

std::string jpegOf(Size size, const std::function<int(Coord x, Coord y)>& greyAt) {
    std::vector<std::uint8_t> pixels;
    for (Coord y = 0; y < size.height; ++y)
        for (Coord x = 0; x < size.width; ++x)
            pixels.push_back(static_cast<std::uint8_t>(greyAt(x, y)));
    std::string bytes;
    const auto append = [](void* to, void* data, int length) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), length);
    };
    REQUIRE(stbi_write_jpg_to_func(append, &bytes, static_cast<int>(size.width),
                                   static_cast<int>(size.height), 1, pixels.data(), 90));
    return bytes;
}

/// A black bar of 80x40 pixels, off the middle of a white page of 160x120.
std::string barOnPaper() {
    return jpegOf({160, 120}, [](Coord x, Coord y) {
        return Rect{16, 8, 80, 40}.contains(Point{x, y}) ? 0 : 255;
    });
}

std::string withOrientation(std::string jpeg, char orientation) {
    using namespace std::string_literals;
    return jpeg.insert(2, "\xff\xe1\0\x22"s +
                              "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
                              orientation + std::string(7, '\0'));
}

/// How many cells of `region` are alive one generation of Life later.
int aliveNextIn(const life::Cells& cells, const Rect& region) {
    int alive = 0;
    for (Coord i = 0; i < region.width * region.height; ++i) {
        const Point cell = region.corner() + Point{i % region.width, i / region.width};
        const auto block = cells.read(Rect::at(cell, {1, 1}).grown(1)).population();
        alive += block == 3 || (block == 4 && cells.get(cell) != 0) ? 1 : 0;
    }
    return alive;
}

life::Cells written(std::string_view text, Coord height) {
    return cellsOf(must(life::textAsCells(text, height)));
}

}  // namespace

TEST_CASE("a JPEG opens the way up that its camera noted", "[pictures]") {
    CHECK(cellsOf(read(barOnPaper())).population() == 80 * 40);
    const auto [orientation, box] = GENERATE(table<int, Rect>({{1, {16, 8, 80, 40}},
                                                               {2, {64, 8, 80, 40}},
                                                               {3, {64, 72, 80, 40}},
                                                               {4, {16, 72, 80, 40}},
                                                               {5, {8, 16, 40, 80}},
                                                               {6, {72, 16, 40, 80}},
                                                               {7, {72, 64, 40, 80}},
                                                               {8, {8, 64, 40, 80}}}));
    CAPTURE(orientation);
    CHECK(cellsOf(read(withOrientation(barOnPaper(), static_cast<char>(orientation)))).bounds() ==
          box);
}

TEST_CASE("a picture is scaled in its own shape", "[pictures]") {
    const auto boxWithin = [](Size room) {
        return cellsOf(read(barOnPaper(), {.picture = {.fit = room}})).bounds();
    };
    CHECK(boxWithin({40, 1000}) == Rect{4, 2, 20, 10});
    CHECK(boxWithin({1000, 360}) == Rect{48, 24, 240, 120});
    CHECK_THAT(refusal(barOnPaper(), {.picture = {.fit = Size{1 << 30, 1 << 30}}}),
               contains("too large"));
    CHECK_THAT(refusal("bo$2bo$3o!", {.picture = {.dither = true}}),
               contains("only a PNG or JPEG"));
    CHECK_THAT(refusal(barOnPaper().substr(0, 100)), contains("damaged"));
}

TEST_CASE("a dithered shape dissolves, where a solid one vanishes", "[pictures]") {
    const Rect inside = Rect{16, 8, 80, 40}.grown(-2);
    CHECK(aliveNextIn(cellsOf(read(barOnPaper())), inside) == 0);
    const life::Cells dithered = cellsOf(read(barOnPaper(), {.picture = {.dither = true}}));
    CHECK(inside.grown(4).contains(dithered.bounds()));
    CHECK(aliveNextIn(dithered, inside) > inside.width * inside.height / 4);
}

TEST_CASE("a dithered photograph is no negative", "[pictures]") {
    const std::string ramp = jpegOf({256, 64}, [](Coord x, Coord) { return static_cast<int>(x); });
    const life::Cells cells = cellsOf(read(ramp, {.picture = {.dither = true}}));
    for (const Coord x : {64, 128, 192})
        CHECK(static_cast<double>(cells.read({x, 0, 64, 64}).population()) / 4096 ==
              Approx(0.42 * static_cast<double>(x + 32) / 255).margin(0.02));
}

TEST_CASE("text is as high as was asked, with its accents", "[text]") {
    const Coord height = GENERATE(12, 32, 300);
    CHECK(written("HELL", height).bounds().height == height);
    CHECK(std::abs(written("Ñandú ça", height).bounds().height - height) <= 1);
    CHECK(written("Hn\u0303", height) == written("Hñ", height));
    CHECK(written("Hñ", height) != written("Hn", height));
    CHECK(written("H\r\nH\n", height).population() == 2 * written("H", height).population());
}

TEST_CASE("text that cannot be written is refused with the cause", "[text]") {
    CHECK_THAT(errorOf(life::textAsCells("a生")), contains("has no '生'"));
    CHECK_THAT(errorOf(life::textAsCells("a\xff")), contains("not UTF-8"));
    CHECK_THAT(errorOf(life::textAsCells(" \n")), contains("nothing in it"));
    CHECK_THAT(errorOf(life::textAsCells(".", 5)), contains("make it larger"));
    CHECK_THAT(errorOf(life::textAsCells("a", 2)), contains("from 5 to 8192"));
    CHECK_THAT(errorOf(life::textAsCells("far too wide", 8192)), contains("make it smaller"));
}

}  // namespace vida::test
