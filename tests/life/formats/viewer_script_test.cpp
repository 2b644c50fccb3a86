#include "life/formats/viewer_script.hpp"

#include "base/random.hpp"
#include "life/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

using CommandNames = std::vector<std::string>;

life::ViewerScript viewerScript(const std::string& commands, int states = 2) {
    return life::readViewerScript({.comments = {"[[ " + commands + " ]]"}}, states);
}

}  // namespace

TEST_CASE("a LifeViewer script is read from above and below the cells, and over several lines") {
    const life::Pattern pattern = must(life::readPattern(
        "\xef\xbb\xbf#C STOP 5 is no command here [[ ZOOM -4 X -3\r\n#C Y 2.5 ]]\r\n"
        "x = 1, y = 1\r\no!\r\n[[ GPS 20 STEP 3 AUTOSTART THEME Inverse TRACKLOOP 8 -1/4 0.5 ]]\r\n"
        "#C [[ STOP 90 LABELT 5 50 2 LABEL 4 -2 8 \"Two\\n\\\"lines\\\" STOP 1\" ]]\r\n",
        "post.rle"));
    const life::ViewerScript script = life::readViewerScript(pattern.description, 2);
    CHECK((script.zoom == 0.25 && script.centre->x == -3 && script.centre->y == 2.5));
    CHECK((script.speed == 60 && script.autoStart && script.theme == "light"));
    CHECK((script.stop == 90 && script.loop == 8));
    CHECK((script.track->x == -0.25 && script.track->y == 0.5));
    REQUIRE(script.labels.size() == 1);
    const life::ScriptedLabel& label = script.labels[0];
    CHECK(label.text == "Two\n\"lines\" STOP 1");
    CHECK((label.place.x == 4 && label.zoom == 8 && label.from == 5 && label.until == 50));
    CHECK((script.unsupported.empty() && script.malformed.empty()));
    CHECK(viewerScript("STEP 4 THEME 2").speed == 240);
    CHECK(viewerScript("STEP 4 THEME 2").theme == "ember");
}

TEST_CASE("LifeViewer commands that are not followed are named, and change nothing") {
    const life::ViewerScript script = viewerScript(
        "GRID OFF ZOOM 8 COLOR LABEL Red COLOR ALIVE 0 0 0 LOOP soon GPS 0 WIDTH 600 GRID "
        "T 100 LINEAR ZOOM ZOOM 2 X 40 \"Watch\" STOP 300");
    CHECK(script.unsupported == CommandNames{"GRID", "COLOR", "WIDTH", "T", "LINEAR", "\"…\""});
    CHECK(script.malformed == CommandNames{"LOOP", "GPS"});
    CHECK((script.zoom == 8 && !script.centre && !script.loop && script.stop == 300));
}

TEST_CASE("PASTE takes named or written cells, a place, a turn, times and a mode") {
    const life::ViewerScript script = viewerScript(
        "RLE g bo$2bo$ 3o! PASTE g PASTET 10 5 7 PASTEMODE XOR PASTE g 10 20 RCW "
        "PASTET EVERY 30 4 70 PASTEDELTA 2 -1 PASTEMODE COPY PASTE g[3] PASTE 2b2o! -5 -6");
    REQUIRE(script.pastes.size() == 4);
    CHECK((script.unsupported.empty() && script.malformed.empty()));
    const std::vector<life::ScriptedPaste>& pastes = script.pastes;
    constexpr std::uint64_t kNever = life::ScriptedPaste::kNever;
    CHECK(pastes[0].cells == picture(".o./..o/ooo"));
    CHECK((pastes[0].nextFrom(0) == 0 && pastes[0].nextFrom(1) == kNever));
    CHECK(pastes[1].cells == picture("o../o.o/oo."));
    CHECK((pastes[1].corner == Point{8, 20} && pastes[1].mode == 0b0110));
    CHECK(pastes[1].generations == std::vector<std::uint64_t>{10, 15, 22});
    CHECK((pastes[2].evolution == 3 && pastes[2].shift == Point{2, -1} && pastes[2].mode == 3));
    CHECK((pastes[2].nextFrom(5) == 34 && pastes[2].nextFrom(64) == 64));
    CHECK(pastes[2].nextFrom(65) == kNever);
    CHECK((pastes[3].cells == picture("oo") && pastes[3].corner == Point{-3, -6}));
    CHECK(viewerScript("PASTE .AB! 1 1", 3).pastes.at(0).cells == picture("o2"));
}

TEST_CASE("a PASTE that cannot be read adds no cells") {
    for (const char* commands :
         {"PASTE glider 1 1", "PASTE boost", "PASTE 4000000000o!", "PASTE RANDCELLS 9 9", "PASTE",
          "PASTET 0 salvo PASTE o!", "PASTET EVERY 0 PASTE o!", "PASTEMODE 16 PASTE o!",
          "RLE g o! PASTE g[1e9]", "PASTE 9999o9999o9999$9999$o!"}) {
        CAPTURE(commands);
        const life::ViewerScript script = viewerScript(commands);
        CHECK((script.pastes.empty() && script.mentionsPaste));
        CHECK(script.malformed.back() == "PASTE");
    }
}

TEST_CASE("any jumble of LifeViewer's words can be read") {
    const char* words[] = {"PASTE", "PASTET", "EVERY", "RLE",   "g",  "g[", "g[]", "3o!", "\"",
                           "LABEL", "1/0",    "-1e12", "THEME", "]]", "[[", "0",   "7",   "RCW"};
    Random random{3};
    for (int round = 0; round < 300; ++round) {
        std::string commands;
        for (int word = 0; word < 12; ++word)
            commands.append(words[random.below(std::size(words))]) += ' ';
        for (const life::ScriptedPaste& paste : viewerScript(commands).pastes)
            REQUIRE((!paste.cells.empty() && paste.nextFrom(0) == paste.generations.front()));
    }
}

}  // namespace vida::test
