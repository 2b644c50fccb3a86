#include "life/session/settings.hpp"

#include <future>

#include "simulation/playback.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

/// A file of version 1, which every later vida must read.
constexpr std::string_view kSettingsSample = R"(version = 1

[files]
library_folders = [ '/patterns' ]
recent = [ '/patterns/a.rle' ]

[life]
density = 0.25
edges = 'wall'
favourite_rules = [ 'B36/S23', 'B2/S' ]
rule = 'B36/S23'
size = '640x480'
speed = 'max'

[window]
color = 'heat'
flash_guard = false
full_screen = false
glow = true
grid = false
size = '1000x700'
theme = 'ember'
)";

life::Settings sampleSettings() {
    return {.size = Size{640, 480},
            .edges = life::Edges::Wall,
            .rule = rule("B36/S23"),
            .density = 0.25,
            .speed = simulation::kMaximumSpeed,
            .theme = "ember",
            .windowSize = Size{1000, 700},
            .fullScreen = false,
            .favouriteRules = {"B36/S23", "B2/S"},
            .recentFiles = {"/patterns/a.rle"},
            .libraryFolders = {"/patterns"},
            .colouring = view::Colouring::Heat,
            .gridLines = false,
            .glow = true,
            .flashGuard = false};
}

}  // namespace

TEST_CASE("settings of version 1 are read, and what is saved reads back") {
    const ScratchFolder folder;
    simulation::Notices notices;
    folder.write("settings.toml", kSettingsSample);
    CHECK(life::SettingsFile{folder.path(), notices}.values() == sampleSettings());
    must(life::SettingsFile{folder.path() / "new", notices}.save(sampleSettings()));
    CHECK(life::SettingsFile{folder.path() / "new", notices}.values() == sampleSettings());
    CHECK_THAT(folder.read("new/settings.toml"), contains("version = 1"));
    CHECK(notices.take().empty());
}

TEST_CASE("saving keeps unknown keys, a newer version and another window's changes") {
    const ScratchFolder folder;
    simulation::Notices notices;
    folder.write("settings.toml", "version = 7\nsound = true\n[life]\nglow = 3\n");
    life::SettingsFile first{folder.path(), notices};
    life::SettingsFile second{folder.path(), notices};
    must(first.save({.speed = 15}));
    must(second.save({.theme = "moss", .recentFiles = {"/not\xff-utf8", "/it's \"é\""}}));
    for (const char* part : {"version = 7", "sound = true", "glow = 3"})
        CHECK_THAT(folder.read("settings.toml"), contains(part));
    CHECK(life::SettingsFile{folder.path(), notices}.values() ==
          life::Settings{.speed = 15, .theme = "moss", .recentFiles = {"/it's \"é\""}});
}

TEST_CASE("damaged settings are set aside, and a wrong value spoils only itself") {
    const ScratchFolder folder;
    simulation::Notices notices;
    for (const char* aside : {"settings.toml.damaged", "settings.toml.damaged-2"}) {
        folder.write("settings.toml", "version = 1\n[life\n");
        CHECK(life::SettingsFile{folder.path(), notices}.values() == life::Settings{});
        CHECK_THAT(notices.take().at(0).text, contains(aside) && contains("settings.toml:2:"));
        CHECK(folder.read(aside) == "version = 1\n[life\n");
    }
    folder.write("settings.toml",
                 "[life]\ndensity = 7\nspeed = 30\nsize = [1]\n[window]\nglow = 'yes'\ntheme = []");
    CHECK(life::SettingsFile{folder.path(), notices}.values() == life::Settings{.speed = 30});
    CHECK(notices.take().size() == 4);
}

TEST_CASE("a key nested without end does not overflow the stack") {
    const ScratchFolder folder;
    simulation::Notices notices;
    std::string key;
    for (int depth = 0; depth < 120'000; ++depth) key += "a.";
    folder.write("settings.toml", key + "a = 1");
    CHECK(life::SettingsFile{folder.path(), notices}.values() == life::Settings{});
    CHECK_THAT(notices.take().at(0).text, contains("dots"));
}

TEST_CASE("two windows that save at the same moment both keep their changes") {
    const ScratchFolder folder;
    simulation::Notices notices;
    life::SettingsFile first{folder.path(), notices};
    life::SettingsFile second{folder.path(), notices};
    for (int round = 1; round <= 20; ++round) {
        auto other = std::async(std::launch::async, [&] { return first.save({.speed = round}); });
        must(second.save({.density = round / 32.0}));
        must(other.get());
        REQUIRE(life::SettingsFile{folder.path(), notices}.values() ==
                life::Settings{.density = round / 32.0, .speed = round});
    }
    CHECK(folder.names() == std::vector<std::string>{"settings.toml"});
}

TEST_CASE("flags beat the settings") {
    const life::Settings saved = sampleSettings();
    const life::WorldOptions bare = saved.under({});
    CHECK((bare.size == saved.size && bare.edges == saved.edges && bare.rule == saved.rule));
    const life::WorldOptions sized = saved.under({.rule = life::Rule{}, .size = Size{9, 9}});
    CHECK((sized.size == Size{9, 9} && !sized.edges && sized.rule == life::Rule{}));
    CHECK_FALSE(saved.under({.grid = grid("T5,5")}).size);
    CHECK_FALSE(saved.under({.edges = life::Edges::Sphere}).size);  // It is not square.
}

TEST_CASE("a version in quotes is told so, and the settings still count") {
    const ScratchFolder folder;
    simulation::Notices notices;
    folder.write("settings.toml", "version = \"1\"\n[life]\ndensity = 0.25\n");
    CHECK(life::SettingsFile{folder.path(), notices}.values().density == 0.25);
    CHECK_THAT(notices.take().at(0).text, contains("without quotes"));
}

}  // namespace vida::test
