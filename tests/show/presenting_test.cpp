#include <any>
#include <cmath>

#include "life/formats/library.hpp"
#include "show/ecosystem_scene.hpp"
#include "show/playground.hpp"
#include "show/scene_writer.hpp"
#include "show/script.hpp"
#include "show/session.hpp"
#include "show/weasel_scene.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

Status anyKnownTheme(std::string_view name) {
    VIDA_CHECK(view::findTheme(name));
    return {};
}

std::vector<show::Scene> sampleShow(int version) {
    return must(show::loadShow(fmt::format("{}/version-{}.toml", VIDA_SHOW_SAMPLES, version),
                               anyKnownTheme));
}

/// Plays scenes at ten frames a second.
struct Talk {
    Talk(show::Playlist playlist, bool presented)
        : session{std::move(playlist), {}, {.pictureSize = {320, 180}, .presented = presented}} {
        play(0.1);
    }

    const show::SessionStatus& play(double seconds) {
        for (long count = std::lround(seconds * 10); count > 0; --count) {
            session.advance(0.1, {});
            session.noteShown();
        }
        frame = session.status();
        REQUIRE_FALSE(frame.failure);
        return frame;
    }
    /// With time for the fade out.
    const show::SessionStatus& send(const show::Command& command) {
        session.apply(command);
        return play(0.3);
    }
    [[nodiscard]] Count steps() const { return session.player().steps(); }

    show::Session session;
    show::SessionStatus frame;
};

}  // namespace

TEST_CASE("the sample of each version of script plays to its end with nobody there to click") {
    for (const auto& [version, scenes] : {std::pair{1, 1U}, {2, 5U}}) {
        Talk talk{{sampleShow(version), false}, false};
        CHECK(talk.play(17).over);
        CHECK(talk.frame.scenesOpened == scenes);
    }
}

TEST_CASE(
    "a show has its own colours, a logo, timed captions, and words that stand still at first") {
    Talk talk{{sampleShow(2), false}, false};
    const show::SessionStatus& frame = talk.play(1);
    CHECK((frame.style.theme->dead == 0x200000 && frame.style.theme->alive == 0x00ff00));
    CHECK_FALSE(frame.style.theme->light());
    CHECK(frame.textColour == 0xffff00);
    CHECK((frame.logo->size == Size{32, 16} && frame.logo->place == show::Place::TopLeft));
    CHECK((frame.captionOpacity == 1 && frame.caption.place == show::Place::Top));
    CHECK(talk.play(0.8).captionOpacity == 0);
    CHECK(talk.steps() == 0);
    CHECK(talk.session.player().world().engine->population() > 100);
    talk.play(0.7);
    CHECK(talk.steps() > 10);

    // A scene's own theme beats the show's colours, and the picture is scaled.
    talk.play(0.7);
    CHECK((frame.style.theme->name == "light" && frame.textColour == frame.style.theme->alive));
    const Rect box = must(talk.session.player().world().engine->bounds());
    CHECK((box.width >= 18 && box.width <= 21 && box.height >= 18 && box.height <= 20));
}

TEST_CASE("a label stays with its place, or with the object that it follows") {
    Talk talk{{sampleShow(2), false}, true};
    talk.send(show::GoTo{2});
    const show::SessionStatus& frame = talk.play(6);
    REQUIRE(frame.labels.size() == 2);
    CHECK(frame.camera.cellAt(frame.labels[0].pixel) == Point{0, 0});
    const show::ShownLabel& ring = frame.labels[1];
    CHECK((ring.text == "A glider" && ring.colour == 0xff00ffU && ring.radiusPixels == Approx(18)));
    const Point ringed = frame.camera.cellAt(ring.pixel);
    CHECK(std::abs(ringed.x) > 10);
    CHECK(talk.session.player()
              .world()
              .engine->read(Rect::at(ringed, {1, 1}).grown(3))
              .population() == 5);

    // The ring goes with its move, which was waiting for this click.
    CHECK(frame.waiting);
    talk.send(show::GoOn{});
    talk.play(0.5);
    CHECK((frame.sceneNumber == 2 && !frame.waiting && frame.labels.size() == 1));
}

TEST_CASE("a drifting mark starts on its cell, whatever the scene's colouring") {
    const std::string text = fmt::format(
        "version = 2\n[[scene]]\npattern = 'block'\nsize = '64x64'\nview = 'field'\nduration = 9\n"
        "generations = 40\nspeed = 0\ncolor = '{}'\n"
        "[[scene.mark]]\nat = [3, 4]\ndrift = [0.25, 0.25]\nradius = 2",
        GENERATE("plain", "trails", "activity"));
    Talk talk{{must(show::parseShow(text, "a.toml", anyKnownTheme)), false}, false};
    const show::SessionStatus& frame = talk.play(1);
    REQUIRE(frame.labels.size() == 1);
    CHECK(frame.camera.cellAt(frame.labels[0].pixel) == Point{3, 4});
}

TEST_CASE("clicks move through a show, which waits, pauses, and does not end on one too many") {
    Talk talk{{sampleShow(2), false}, true};
    const show::SessionStatus& frame = talk.frame;
    CHECK(talk.send(show::GoBack{}).sceneNumber == 0);
    CHECK(talk.send(show::GoOn{}).sceneNumber == 1);
    talk.play(20);
    CHECK((frame.sceneNumber == 1 && frame.waiting && frame.brightness == 1));
    const Count waited = talk.steps();
    CHECK(waited > 500);
    talk.send(show::SetPaused{true});
    CHECK((frame.paused && talk.steps() == waited));

    // A click that comes early goes to the move that was to wait for it, and skips nothing else.
    CHECK((talk.send(show::GoOn{}).sceneNumber == 2 && !frame.paused));
    CHECK(talk.send(show::GoOn{}).sceneNumber == 2);
    CHECK(talk.play(2).sceneNumber == 3);

    // Clicks count even while the picture fades.
    talk.session.apply(show::GoBack{});
    CHECK(talk.send(show::GoBack{}).sceneNumber == 1);
    for (int click = 0; click < 9; ++click) talk.session.apply(show::GoOn{});
    talk.play(20);
    CHECK((frame.pastEnd && !frame.over && frame.brightness == 0));
    CHECK((talk.send(show::GoBack{}).sceneNumber == 4 && !frame.pastEnd));
    talk.send(show::GoOn{});
    CHECK(talk.send(show::GoOn{}).pastEnd);
    CHECK(talk.send(show::GoBack{}).sceneNumber == 4);
}

TEST_CASE("an endless show can go back a few scenes, and keeps no more") {
    show::Playlist playlist{[made = 0]() mutable -> std::optional<show::Scene> {
        return show::Scene{.islands = made++};
    }};
    for (int number = 0; number < 20; ++number) REQUIRE(playlist.take(number)->islands == number);
    CHECK(playlist.take(17)->islands == 17);
    CHECK(playlist.nearest(0) == 12);
    CHECK(playlist.nearest(99) == 20);
}

TEST_CASE("a scene can be the ecosystem or the weasel") {
    Talk talk{{sampleShow(2), false}, true};
    talk.send(show::GoTo{3});
    const show::SessionStatus& frame = talk.play(0.5);
    CHECK((frame.otherKind == "ecosystem" && !frame.picture && talk.steps() >= 5));
    CHECK(frame.camera.pixelsPerCell == Approx(5));
    CHECK(std::any_cast<show::EcosystemFrame>(frame.otherPicture).picture != nullptr);
    talk.play(3);
    const auto weasel = std::any_cast<show::WeaselFrame>(frame.otherPicture);
    CHECK(weasel.selected.back().letters == U"Mostela àgil");
    CHECK(weasel.unselected.letters != U"Mostela àgil");
}

TEST_CASE("a mistake in the keys of version 2 is reported with its line") {
    const std::string start = "version = 2\n[[scene]]\nduration = 2\n";
    const std::string scene = start + "pattern = 'block'\nsize = '32x32'\n";
    const std::pair<std::string, std::string> mistakes[] = {
        {scene + "text = 'a'", "a.toml:2: a scene needs exactly one of"},
        {scene + "text_size = 9", "a.toml:6: text_size goes with text"},
        {start + "text = ''", "a.toml:4: text:"},
        {scene + "caption_place = 'left'", "a.toml:6: caption_place: expected one of"},
        {scene + "caption_duration = 'long'", "a.toml:6: caption_duration: expected seconds"},
        {scene + "[[scene.mark]]\nat = [1, 2]", "a.toml:6: a mark needs a label or a radius"},
        {scene + "[[scene.mark]]\ntext = 'a'",
         "a.toml:7: text: there is no such key here; a mark's"},
        {scene + "[colors]\ncells = '#12345'", "a.toml:7: cells: expected a colour"},
        {scene + "[colors]\ncells = '#-12345'", "a.toml:7: cells: expected a colour"},
        {scene + "[logo]\nheight = 0.1", "a.toml:6: a logo needs a file"},
        {scene + "[logo]\nfile = 'none.png'", "a.toml:7: file:"},
        {"logo = 'a.png'\n" + scene, "a.toml:1: logo: its keys go under a line [logo]"},
        {start + "world = 'mars'", "a.toml:4: world: 'mars' is not a kind of world"},
        {start + "world = 'ecosystem'\nscenario = 'none'", "a.toml:5: scenario:"},
        {start + "world = 'ecosystem'\nset = ['world.width=0']", "a.toml:5: set:"},
        {start + "world = 'weasel'\nrule = 'Maze'", "a.toml:5: rule: only a scene of Life"},
        {start + "world = 'weasel'\n[[scene.move]]\nduration = 1\ndive = 1",
         "a.toml:7: dive: only"},
        {start + "world = 'weasel'\nprogeny = 'many'", "a.toml:5: progeny: expected a whole"}};
    for (const auto& [text, message] : mistakes)
        CHECK_THAT(errorOf(show::parseShow(text, "a.toml", anyKnownTheme)), contains(message));
}

TEST_CASE("a view that is appended to a show plays as it was seen") {
    const ScratchFolder folder;
    const std::string typed =
        "\xef\xbb\xbf# Mine\r\nversion = 1\r\n[[scene]]\r\nrandom = 0\r\nsize = '8x8'\r\nduration "
        "= 1";
    const std::string script = folder.write("the \"talk\".toml", typed);
    life::Pattern glider = must(life::findPattern("glider"));
    glider.content = life::moved(glider.content, {90'000, -20});
    glider.positioned = true;
    glider.generation = 77;
    glider.rule = rule("B36/S23");
    show::ViewOfWorld world{
        .pattern = glider,
        .view = {.zoom = 18, .centre = Point{90'001, -19}, .theme = "moss", .colour = "age"},
        .speed = 0};
    CHECK(must(show::appendScene(script, false, world, anyKnownTheme)) == 2);
    const std::string written = folder.read("the \"talk\".toml");
    CHECK(written.starts_with(typed + "\r\n\r\n[[scene]]\r\n"));

    Talk talk{{must(show::loadShow(script, anyKnownTheme)), false}, true};
    const show::SessionStatus& frame = talk.send(show::GoOn{});
    CHECK((frame.camera.centre.cell == Point{90'001, -19} && frame.camera.pixelsPerCell == 4.5));
    CHECK((frame.style.theme->name == "moss" && frame.style.colouring == view::Colouring::Age));
    const life::Engine& engine = *talk.session.player().world().engine;
    CHECK((engine.rule() == rule("B36/S23") && engine.generation() == 77));
    CHECK(engine.topology() == life::Topology{});
    CHECK(must(engine.bounds()) == must(life::boundsOf(glider.content)));

    // A scene that would not play, or a file that is no show, leaves everything as it was.
    world.view.theme = "plaid";
    CHECK_FALSE(show::appendScene(script, false, world, anyKnownTheme));
    CHECK_FALSE(
        show::appendScene(folder.write("other.toml", "[world]"), false, world, anyKnownTheme));
    CHECK(folder.read("the \"talk\".toml") == written);
    CHECK(folder.names().size() == 3);
}

TEST_CASE("a visitor can draw, drop every creature and try every rule") {
    show::Playground ground = must(show::Playground::open({}));
    show::SessionStatus frame;
    REQUIRE(ground.playFrame(1, false, {320, 180}, frame));
    REQUIRE(ground.draw({10, 90}, {300, 90}));
    const Count drawn = ground.population();
    CHECK(drawn > 100);
    REQUIRE(ground.playFrame(1, true, {320, 180}, frame));
    CHECK(ground.population() == drawn);
    for (std::size_t each = 0; each < show::playgroundCreatures().size(); ++each) {
        ground.clear();
        REQUIRE(ground.setRule(each % show::playgroundRules().size()));
        REQUIRE(ground.drop(each, {160, 90}));
        CHECK(ground.rule() == 0);
        CHECK(ground.population() ==
              life::populationOf(
                  must(life::findPattern(show::playgroundCreatures()[each].pattern)).content));
    }
    ground.zoom(-99);
    ground.pan({1e6, 1e6});
    REQUIRE(ground.draw({-1e6, -1e6}, {1e6, 1e6}));
    REQUIRE(ground.playFrame(5, false, {320, 180}, frame));
    CHECK(frame.camera.pixelsPerCell == Approx(180.0 / 270));
    CHECK(std::abs(frame.camera.centre.cell.x) <= 1);
}

}  // namespace vida::test
