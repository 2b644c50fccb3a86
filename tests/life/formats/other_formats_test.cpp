#include <png.h>

#include "life/formats/apgcode.hpp"
#include "reading.hpp"

namespace vida::test {
namespace {

std::string pngOf(Size size, png_uint_32 format, const std::vector<png_byte>& pixels) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size.width),
                    .height = static_cast<png_uint_32>(size.height),
                    .format = format};
    std::string bytes(1000, '\0');
    png_alloc_size_t length = bytes.size();
    REQUIRE(png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels.data(), 0, nullptr));
    return bytes.substr(0, length);
}

/// A glider with a margin of one pixel.
std::string gliderPng(png_uint_32 format, const std::vector<png_byte>& live,
                      const std::vector<png_byte>& dead) {
    std::vector<png_byte> pixels;
    for (const char c : std::string_view{".......o.....o..ooo......"})
        for (const png_byte channel : c == 'o' ? live : dead) pixels.push_back(channel);
    return pngOf({5, 5}, format, pixels);
}

}  // namespace

TEST_CASE("plaintext takes ragged rows and the usual signs for a live cell", "[plaintext]") {
    const std::string text =
        GENERATE(".O.\n..O\nOOO", "!Name: G\n.*\n..*\n***\n", "\n.o\n..o\nooo\n\n", ".X\n..X\nXXX",
                 ".O\n   ..O\n OOO", "# note\n.O\n! within\n..O\nOOO");
    CAPTURE(text);
    CHECK(cellsOf(read(text)) == glider());
}

TEST_CASE("an empty line of plaintext is an empty row", "[plaintext]") {
    const life::Pattern pattern = read("!Name: Two\n!Author: Me\n!Hello\nOO\n\nO\n");
    CHECK(cellsOf(pattern) == drawn("oo/../o."));
    CHECK(pattern.description == life::Description{"Two", "Me", {"Hello"}});
    CHECK_FALSE(pattern.rule);
}

TEST_CASE("Life 1.05 and 1.06 keep their positions, whichever first line they have", "[life]") {
    const std::string first = GENERATE("#Life 1.05\n", "#Life 1.06\n", "");
    const life::Pattern blocks =
        read(first + "#D Hi\n#R 23/36\n#P -2 -1\n.*\n\n..*\n#P -2 1\n***\n");
    CHECK(cellsOf(blocks) == glider({-2, -1}));
    CHECK(blocks.rule == rule("B36/S23"));
    CHECK(blocks.positioned);
    CHECK(cellsOf(read(first + "#N\n#P\n.*\n..*\n***")) == glider());
    CHECK(cellsOf(read(first + "0 1\n-1\t-1\n+0, 0\n−2 1\n-1;1\n0 1\n")) == glider({-2, -1}));
    CHECK(cellsOf(read(first + "0 0\n1000000000000 0\n")).bounds().width == 1'000'000'000'001);
}

TEST_CASE("a macrocell root lies one row down", "[macrocell]") {
    CHECK(cellsOf(read("[M2]\n.*$..*$***$\n4 0 0 0 1\n")) == glider({0, 1}));
    CHECK(cellsOf(read("[M2]\n.*$..*$***$\n")) == glider({-4, -3}));
    CHECK(cellsOf(read(".*$..*$***$\n4 1 0 0 0\n")) == glider({-8, -7}));
    CHECK(cellsOf(read("[M2]\n#R /2/4\n1 1 2 0 3\n")) == drawn("o2/.3", {-1, 0}));
    CHECK(cellsOf(read("[M2]\n#R /2/4\n1 1 2 0 3\n2 0 1 0 0\n")) == drawn("o2/.3", {0, -1}));
    CHECK(cellsOf(read("[M2]\n#R /2/4\n1 1 2 0 3\n2 0 1 0 0\n3 0 0 2 0\n4 0 0 0 3")) ==
          drawn("o2/.3", {2, 5}));
    CHECK(cellsOf(read("[M2] (golly 3.3)\n#R B3/S23\n")).empty());
    CHECK_THAT(warningsOf("[M2]\n*$\n**$\n4 0 0 0 2\n"), contains("cut short"));
}

TEST_CASE("a vast macrocell is counted without being expanded", "[macrocell]") {
    std::string text = "[M2]\n#G 12\n*$\n";
    for (int level = 4; level <= 103; ++level)
        text += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    const life::Pattern pattern = read(text);
    CHECK(life::populationOf(pattern.content) == Count{1} << 200);
    CHECK(pattern.generation == 12);
    CHECK_THAT(errorOf(life::toRle(pattern)), contains("macrocell"));
}

TEST_CASE("MCell files give their rule, board and place on it", "[mcell]") {
    const std::string head = "#MCell 4.20\n#GAME Generations\n#RULE 345/2/30\n#D Hi\n";
    const life::Pattern torus = read(head + "#BOARD 10x7\n#WRAP 1\n#L .B$2\n#L A$3.C");
    CHECK(cellsOf(torus) == drawn(".2../oo../...3", {-2, -1}));
    CHECK(torus.topology == grid("T10,7"));
    CHECK(torus.rule == rule("345/2/30"));
    CHECK(torus.description.comments == std::vector<std::string>{"Hi"});
    CHECK(read(head + "#BOARD 10x7\n#L A").topology == grid("P10,7"));
    CHECK(cellsOf(read(head + "#L aB")).get({0, 0}) == 26);
    CHECK(cellsOf(read("#MCell 2.0\n#GAME Life\n#RULE 23/3\n#L AC")) == drawn("oo"));
}

TEST_CASE("apgcodes decode", "[apgcode]") {
    CHECK(cellsOf(read("xq4_153\n")) == drawn("ooo/..o/.o."));
    CHECK(cellsOf(read("XS4_33")) == drawn("oo/oo"));
    CHECK(must(life::decodeApgcode("xp15_4r4z4r4")).bounds() == Rect{0, 0, 3, 10});
    CHECK(must(life::decodeApgcode("xp2_1w1x1y01yz1zzg")).bounds() == Rect{0, 0, 53, 15});
}

TEST_CASE("an apgcode of several states decodes under a rule that has them", "[apgcode]") {
    CHECK(cellsOf(read("xq1_55_33", {.rule = rule("345/2/4")})) == drawn("33/22/oo"));
    CHECK_THAT(refusal("xq1_55_33"), contains("state 3, but the rule has only 2 states"));
    Random random{5};
    for (const int states : {3, 9, 256}) {
        const life::Field field = randomCells({70, 12}, states, random);
        CHECK(must(life::decodeApgcode("xp2_" + life::wechsler(field))) == atOrigin({field, {}}));
    }
}

TEST_CASE("a dblife picture has counts, and may follow a command", "[formats]") {
    CHECK(cellsOf(read("! a glider\n1k1h@!\n.O\n..O\nOOO\n")) == glider());
    CHECK(cellsOf(read(".O\n2.O\n3O\n")) == glider());
    CHECK(cellsOf(read("!\n2O10.O\n.\n\nO\n")) == drawn("oo..........o/././o"));
    CHECK_THAT(refusal("1k@!\nO\n5j@!\nO\n"), contains("in:3:1: vida follows no dblife commands"));
    CHECK_THAT(refusal("1k@!\nO3\nO\n"), contains("in:2:1: expected a row"));
}

TEST_CASE("Wechsler text is as short as the census writes it, and decodes again", "[apgcode]") {
    CHECK(life::wechsler(picture("..../.ooo/...o/..o.")) == "153");
    CHECK(life::wechsler(picture("o.o..o...o....o")) == "101w1x1y01");
    CHECK(life::wechsler(picture("..")) == "0");
    CHECK(life::wechsler(picture("o2/o2")) == "3_03");
    Random random{2};
    for (int round = 0; round < 50; ++round) {
        life::Field field{{200, 30}};
        for (int i = 0; i < 12; ++i) field.set({random.below(200), random.below(30)}, 1);
        REQUIRE(must(life::decodeApgcode("xp2_" + life::wechsler(field))) == atOrigin({field, {}}));
    }
}

TEST_CASE("a PNG's ink is alive, whatever its colours", "[png]") {
    const life::Cells expected = glider({1, 1});
    CHECK(cellsOf(read(gliderPng(PNG_FORMAT_GRAY, {0}, {255}))) == expected);
    CHECK(cellsOf(read(gliderPng(PNG_FORMAT_GRAY, {170}, {250}))) == expected);
    CHECK(cellsOf(read(gliderPng(PNG_FORMAT_RGB, {0, 200, 90}, {10, 10, 30}))) == expected);
    CHECK(cellsOf(read(gliderPng(PNG_FORMAT_GA, {255, 255}, {0, 0}))) == expected);
    CHECK(cellsOf(read(pngOf({3, 3}, PNG_FORMAT_GRAY, {255, 0, 255, 255, 255, 0, 0, 0, 0}))) ==
          glider());
    CHECK_THAT(warningsOf(gliderPng(PNG_FORMAT_GRAY, {255}, {0})), contains("dark border"));
    CHECK_THAT(refusal(gliderPng(PNG_FORMAT_GRAY, {0}, {255}).substr(0, 60)), contains("damaged"));
}

TEST_CASE("broken files of the other formats are refused with place and cause", "[formats]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"!G\n.O\n.?O\n", "in:3:2: unexpected '?'"},
        {"..O?\nOOO\n", "in:1:4: unexpected '?'"},
        {".O\n..O\n#.#\n", "in:3:1: unexpected '#'"},
        {" O\n  O\nOOO\n", "in:2:3: the rows are indented unevenly"},
        {"OO\nAnd another one\nOO\n", "in:2:1: there is text in the middle"},
        {"#Life 1.06\n1 2\n3\n", "in:3:1: expected a cell as two whole numbers"},
        {"#Life 1.06\n1 2 3\n", "in:2:1: expected a cell as two whole numbers"},
        {"#Life 1.06\n0 9000000000000000000\n", "in:2:1: expected a cell"},
        {"#Life 1.05\n#P 0 0\n*\n#P\n*\n", "in:4:3: expected the block's position"},
        {"[M2]\n#R B3/S23\n*$\n4 1 0 0 3\n", "in:4:9: node 3 is not defined yet"},
        {"[M2]\n*$\n5 1 0 0 0\n", "in:3:3: node 1 has level 3"},
        {"[M2]\n*$\n4 1 0\n", "in:3:6: expected a node as five numbers"},
        {"[M2]\n*********$\n", "in:2:9: a leaf holds only 8 by 8"},
        {"[M2]\n1 0 2 0 0\n", "in:2:5: a cell is in state 2"},
        {"[M2]\n10001 0 0 0 0\n", "in:2:1: a node's level"},
        {"#MCell 4.20\n#GAME Rules table\n#RULE 1,0\n#L A\n", "in:2:7: MCell's game 'Rules table'"},
        {"#MCell 4.20\n#L A$\n2A\n", "in:3:1: expected '#L'"},
        {"xs4_3", "in:1:1: the apgcode names 4 cells but holds 2"},
        {"xq4_15y", "in:1:8: the apgcode ends after 'y'"},
        {"yl144_1_16", "in:1:1: only apgcodes that start with xs, xp or xq"},
        {"xs4_33\nxp2_7\n", "in:2:1: there is more than one apgcode"},
        {"Dear reader,\nhello.\n", "in:1:1: not in a recognised pattern format"},
        {"{1: [2]}", "in:1:1: not in a recognised pattern format"},
        {std::string{"\x01\x02\0\xff", 4}, "in: not in a recognised pattern format"},
        {"PK\3\4abc", "in: the zip archive is damaged or cut short"},
        {"", "in: the file is empty"},
        {"\xef\xbb\xbf \r\n", "in: the file is empty"},
    }));
    CHECK_THAT(refusal(text), Catch::StartsWith(message));
}

}  // namespace vida::test
