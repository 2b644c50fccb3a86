#include <filesystem>
#include <regex>
#include <string>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("no Life panel names an engine, or anything that holds one") {
    const std::regex holder{
        R"(life::(Engine|EnginePointer|World|Session|Timeline|UndoHistory|Trial|)"
        R"(PictureMaker|makeEngine|openWorld|Atlas::open)\b|Atlas::(open|Tile)\b|)"
        R"([.>]engine\b)"};
    REQUIRE(std::regex_search("const life::Engine& engine", holder));
    int files = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{std::filesystem::path{VIDA_UI_SOURCES} / "life"}) {
        ++files;
        const std::string source = must(readFile(file.path(), 1 << 20));
        std::smatch found;
        if (std::regex_search(source, found, holder))
            FAIL_CHECK(file.path().string() << " has " << found.str());
    }
    CHECK(files > 20);
}

TEST_CASE("with --step a gun strobes, and the transport goes between the two kinds of speed") {
    Window window{{"--pattern", "gosper-gun", "--step", "30", "--engine", "hashlife"}};
    CHECK(window.value("speed") == "30 a frame");
    std::uint64_t generation = 0;
    window.waitUntil("the gun to fire", [&] {
        std::string digits = window.value("Generation");
        std::erase(digits, ',');
        generation = std::stoull(digits);
        if (generation % 30 != 0) FAIL("generation " << generation << " was shown");
        return generation >= 600;
    });
    window.key("plus");
    window.waitFor("speed", "32 a frame");
    window.click("speed unit");
    window.waitFor("speed", "60 a second");
    window.close();
}

TEST_CASE("the field waits while another tab or the atlas is in front") {
    Window window{{"--pattern", "glider", "--size", "64x64", "--speed", "max"}};
    window.key("a");
    window.waitUntil("a verdict", [&] { return window.value("atlas/B3/S23") != "…"; });
    const std::string held = window.value("Generation");
    window.key("ctrl+3");
    window.key("ctrl+1");
    CHECK(window.value("Generation") == held);
    window.key("a");
    window.waitUntil("it to go on", [&] { return window.value("Generation") != held; });
    window.close();
}

}  // namespace vida::test
