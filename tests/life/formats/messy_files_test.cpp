#include "base/text.hpp"
#include "life/formats/gzip.hpp"
#include "reading.hpp"

namespace vida::test {
namespace {

std::string withLineEnds(std::string_view text, std::string_view end) {
    std::string result;
    for (const char c : text) result += c == '\n' ? std::string{end} : std::string{c};
    return result;
}

std::string widened(std::string_view text, std::size_t width, bool bigEndian) {
    std::string result;
    for (const char c : text) {
        result.append(width, '\0');
        result[result.size() - (bigEndian ? 1 : width)] = c;
    }
    return result;
}

std::string inCapitals(std::string text) {
    for (char& c : text) c = static_cast<char>(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
    return text;
}

}  // namespace

TEST_CASE("every text format survives editors, mail and forums", "[formats]") {
    const std::string clean = GENERATE(
        "#N G\n#CXRLE Pos=2,3\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n", "bo$2bo$\n3o!\n",
        "!Name: G\n.O\n\n..O\nOOO\n", ".O\n..O\nOOO\n", "#Life 1.05\n#R 23/36\n#P 1 2\n.*\n***\n",
        "#Life 1.06\n1 2\n-3 4\n", "[M2]\n#R B36/S23\n#G 4\n.*$..*$***$\n4 1 0 0 1\n", "xq4_153\n",
        "! G\n1k@!\n.O\n2.O\n3O\n",
        "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 9x9\n#L .A$2.A$\n#L 3A\n");
    const life::Pattern expected = read(clean);
    REQUIRE_FALSE(cellsOf(expected).empty());

    std::vector<std::string> variants{
        withLineEnds(clean, "\r\n"),
        withLineEnds(clean, "\r"),
        withLineEnds(clean, "\r\r\n"),
        withLineEnds(clean, " \t\n"),
        withLineEnds(clean, "\u00a0\u200b\n"),
        clean.substr(0, clean.size() - 1),
        clean + "\x1a",
        "\xef\xbb\xbf" + clean,
        "\xff\xfe" + widened(withLineEnds(clean, "\r\n"), 2, false),
        "\xfe\xff" + widened(clean, 2, true),
        widened(clean, 2, false),
        widened(clean, 2, true),
        std::string{"\xff\xfe\0\0", 4} + widened(clean, 4, false),
        inCapitals(clean),
        "\n\n\t" + withLineEnds(clean, "\n\t"),
        "> " + withLineEnds(clean, "\n> "),
        "```\n" + clean + "```\n",
        "Look what I found today:\n\n" + clean + "\nIsn't it nice?\n",
        must(life::gzip(clean)),
        must(life::gzip(clean.substr(0, 5))) + must(life::gzip(clean.substr(5))),
    };
    // MCell's states are capitals, and its small letters mean something else.
    if (!clean.starts_with("#MCell")) variants.push_back(lowered(clean));
    for (const std::string& variant : variants) {
        CAPTURE(variant);
        const life::Pattern pattern = read(variant);
        CHECK(cellsOf(pattern) == cellsOf(expected));
        CHECK(pattern.rule == expected.rule);
        CHECK(pattern.topology == expected.topology);
        CHECK(pattern.generation == expected.generation);
    }
}

TEST_CASE("names arrive as UTF-8 with no control characters", "[formats]") {
    CHECK(read("#N Caf\xe9 \x80\n3o!").description.name == "Café €");
    CHECK(read("#N Café\x1b\n3o!").description.name == "Café?");
    const std::string rocket{"\x3d\xd8\x80\xde", 4};
    CHECK(read("\xff\xfe" + widened("#N ", 2, false) + rocket + widened("\n3o!", 2, false))
              .description.name == "\U0001f680");
}

TEST_CASE("joiners and backslashes stay in words, and go from among cells", "[formats]") {
    const std::string scientist = "\U0001f469\u200d\U0001f52c";
    const life::Pattern pattern =
        read("#N a\u200db\n#C " + scientist + " \\$5\nbo\u200d$2bo\\$3o!\nBy " + scientist);
    CHECK(pattern.description ==
          life::Description{"a\u200db", "", {scientist + " \\$5", "By " + scientist}});
    CHECK(cellsOf(pattern) == glider());
    CHECK(cellsOf(read(".\\*\n..\\*\n\\*\\*\\*\n")) == glider());
    CHECK(cellsOf(read("xs4\\_33")) == drawn("oo/oo"));
}

TEST_CASE("damaged gzip data is refused", "[gzip]") {
    const std::string packed = must(life::gzip("bo$2bo$3o!"));
    std::string wrongCrc = packed;
    wrongCrc[packed.size() - 8] ^= 1;
    for (const std::string& bytes :
         {wrongCrc, packed.substr(0, packed.size() - 1), packed + "junk"})
        CHECK_THAT(refusal(bytes), Catch::StartsWith("in: its gzip data is damaged"));
}

TEST_CASE("gzip data inflates up to its limit and no further", "[gzip]") {
    const std::string megabyte = must(life::gzip(std::string(1 << 20, ' ')));
    std::string packed = must(life::gzip("bo$2bo$"));
    for (int i = 0; i < 20; ++i) packed += megabyte;
    CHECK(cellsOf(read(packed + must(life::gzip("3o!")))) == glider());
    for (int i = 0; i < 500; ++i) packed += megabyte;
    CHECK_THAT(refusal(packed), contains("inflates past the limit"));
}

}  // namespace vida::test
