#include <cmath>
#include <thread>

#include "show/load_shedder.hpp"
#include "show/player.hpp"
#include "show/script.hpp"
#include "show/session.hpp"
#include "simulation/runner.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

Status onlyNight(std::string_view theme) {
    if (theme == "night") return {};
    return fail("not a theme");
}

/// Plays a script on the CPU, at ten frames a second.
class ShowFixture {
public:
    explicit ShowFixture(const std::string& scenes)
        : scenes_{must(show::parseShow("version = 1\n" + scenes, "a.toml", onlyNight))} {
        REQUIRE(play(0.1));
    }

    bool play(double seconds) {
        for (long frame = std::lround(seconds * 10); frame > 0; --frame)
            if (!must(player.advance(0.1, {320, 180}))) return false;
        return true;
    }
    [[nodiscard]] life::Field around(int reach) const {
        return player.world().engine->read(
            Rect::at(player.camera().centre.cell, {1, 1}).grown(reach));
    }

private:
    life::EngineResources resources_;
    std::vector<show::Scene> scenes_;
    std::size_t next_ = 0;

public:
    show::Player player{[this]() -> std::optional<show::Scene> {
                            if (next_ == scenes_.size()) return std::nullopt;
                            return scenes_[next_++];
                        },
                        resources_};
};

}  // namespace

TEST_CASE("a show of version 1 reads, with every key") {
    const ScratchFolder folder;
    folder.write("row.rle", "x = 3, y = 1\n3o!");
    const auto scenes = must(show::loadShow(folder.write("a.toml", R"(version = 1
[[scene]]
random = 0.4
seed = 9
islands = 2
radius = 10
rule = "HighLife"
size = "96x64"
edges = "wall"
generations = 5
theme = "night"
glow = false
grid = true
view = "field"
center = "action"
speed = 12.5
color = "heat"
caption = "One"
note = "Two"
duration = 9
[[scene.move]]
duration = 2
view = 40
center = [3, -4]
drift = [0.25, 0]
rule = "B2/S"
[[scene]]
file = "row.rle"
view = "fit"
duration = 1
)"),
                                            onlyNight));
    REQUIRE(scenes.size() == 2);
    const show::Scene& scene = scenes[0];
    CHECK(std::get<life::Soup>(scene.source) == life::Soup{0.4, 9});
    CHECK((scene.islands == 2 && scene.islandRadius == 10 && !scene.glow && scene.grid));
    CHECK((scene.world.rule == rule("B36/S23") && scene.world.edges == life::Edges::Wall));
    CHECK((scene.world.size == Size{96, 64} && scene.generations == 5 && scene.seconds == 9));
    CHECK((scene.opening.speed == 12.5 && scene.opening.colouring == view::Colouring::Heat));
    CHECK(scene.opening.caption == show::Caption{"One", "Two"});
    const show::Shot& move = scene.moves.at(0);
    CHECK(std::get<Point>(move.centre.value()) == Point{3, -4});
    CHECK((std::get<double>(move.view.value()) == 40 && move.drift == glm::dvec2{0.25, 0}));
    CHECK(move.rule == rule("B2/S"));
    CHECK(life::populationOf(std::get<life::Pattern>(scenes[1].source).content) == 3);
}

TEST_CASE("a show tilts and orbits, and a dive slows the field down") {
    ShowFixture show{R"(
[[scene]]
pattern = "pulsar"
view = 20
speed = 10
[[scene.move]]
duration = 1
tilt = 40
orbit = -20
[[scene.move]]
duration = 1
tilt = 0
orbit = 0
[[scene.move]]
duration = 1
dive = 2
[[scene.move]]
duration = 9
)"};
    const show::Player& player = show.player;
    CHECK(!player.camera().tilted());
    show.play(1);
    CHECK(std::abs(player.camera().tilt.angle - 40) + std::abs(player.camera().tilt.orbit + 20) <
          1e-6);
    CHECK(player.world().engine->historyRequest().kind == life::HistoryKind::Depth);
    show.play(2.1);
    CHECK(!player.camera().tilted());
    REQUIRE(player.dive().level() == 2);
    const Count generation = player.world().engine->generation();
    const life::SharedNestedPicture before = must(show.player.nestedPicture());
    show.play(2);
    CHECK(must(show.player.nestedPicture())->generations.back() != before->generations.back());
    CHECK(player.world().engine->generation() == generation);

    const std::string scene =
        "version = 1\n[[scene]]\npattern = 'pulsar'\nduration = 2\ndive = 1\n";
    for (const auto& [line, cause] : {std::pair{"tilt = 3", "a.toml:2: a dive needs the flat view"},
                                      {"rule = '345/2/4'", "a.toml:2: Life in Life needs a rule"}})
        CHECK_THAT(show::parseShow(scene + line, "a.toml", onlyNight).error().message,
                   contains(cause));
}

TEST_CASE("a mistake in a show is reported with its line") {
    const std::string scene = "version = 1\n[[scene]]\npattern = 'pulsar'\nduration = 2\n";
    const std::pair<std::string, std::string> mistakes[] = {
        {"", "a.toml:1: a show starts with 'version = 1'"},
        {"\nversion = 3", "a.toml:2: version"},
        {"version = \"1\"", "a.toml:1: version: it is a number, so write it without quotes"},
        {"version = 1", "at least one [[scene]]"},
        {"version = 1\n[scene]", "a.toml:2: start each scene with [[scene]]"},
        {"version = 1\n[[scene]]\nduration = 1", "a.toml:2: a scene needs exactly one of"},
        {"version = 1\n[[scene]]\npattern = 'glidder'", "a.toml:3: pattern:"},
        {"version = 1\n[[scene]]\nfile = 'none.rle'", "a.toml:3: file:"},
        {"version = 1\n[[scene]]\npattern = 'glider'", "a.toml:2: a scene needs a duration"},
        {scene + "speed = ", "a.toml:5:"},
        {scene + "sped = 3", "a.toml:5: sped: there is no such key"},
        {scene + "speed = nan", "a.toml:5: speed: expected a number"},
        {scene + "theme = 'plaid'", "a.toml:5: theme: not a theme"},
        {scene + "color = 'red'", "a.toml:5: color:"},
        {scene + "rule = 'B9'", "a.toml:5: rule:"},
        {scene + "center = [1]", "a.toml:5: center: expected two numbers"},
        {scene + "seed = 1", "a.toml:5: seed goes with random"},
        {scene + "size = '9x9'", "a.toml:2: the pattern is 13x13"},
        {scene + "[[scene.move]]\nview = 9", "a.toml:5: a move needs a duration"},
        {scene + "[[scene.move]]\nduration = 3", "a.toml:4: duration: the scene's moves take 3"}};
    for (const auto& [text, message] : mistakes)
        CHECK_THAT(errorOf(show::parseShow(text, "a.toml", onlyNight)), contains(message));
}

TEST_CASE("a show moves the camera, changes rule with a caption, fades and ends") {
    ShowFixture show{R"([[scene]]
pattern = "block"
size = "512x512"
view = 20
speed = 10
duration = 6
[[scene.move]]
duration = 2
view = 180
center = [40, -30]
[[scene.move]]
duration = 2
rule = "Maze"
caption = "Maze"
)"};
    const show::Player& player = show.player;
    CHECK((player.brightness() == 0 && player.camera().pixelsPerCell == 9));
    show.play(1);
    CHECK(player.camera().pixelsPerCell == Approx(3));
    CHECK((player.brightness() == 1 && player.captionOpacity() == 0));
    CHECK(player.world().engine->generation() == 10);
    show.play(2);
    CHECK(player.camera().centre.cell == Point{40, -30});
    CHECK(player.world().engine->rule() == rule("B3/S12345"));
    CHECK((player.caption().title == "Maze" && player.captionOpacity() == 1));
    CHECK(show.play(2.9));
    CHECK(player.brightness() < 0.1);
    CHECK_FALSE(show.play(0.1));
}

TEST_CASE("the camera finds a glider in the debris and stays with it") {
    ShowFixture show{
        "[[scene]]\nrandom = 0.35\nsize = '1024x1024'\ngenerations = 1000\nview = 20\n"
        "center = 'glider'\nspeed = 40\ncaption = 'Found'\nduration = 20"};
    CHECK(show.player.caption().title == "Found");
    const Point start = show.player.camera().centre.cell;
    const life::Field shape = show.around(2);
    CHECK(shape.population() == 5);
    show.play(5.4);
    CHECK(std::abs(show.player.camera().centre.cell.x - start.x) == 54);
    CHECK(show.around(2) == shape);
}

TEST_CASE("the camera finds the action") {
    ShowFixture show{
        "[[scene]]\npattern = 'glider'\nsize = '512x512'\ngenerations = 400\nview = 20\n"
        "center = [-50, 0]\nspeed = 0\n[[scene.move]]\nduration = 1\ncenter = 'action'\n"
        "[[scene.move]]\nduration = 1"};
    CHECK(show.around(10).empty());
    show.play(1.5);
    CHECK(show.around(10).population() == 5);
}

TEST_CASE("a show on a runner makes one frame for each that is shown, and then ends") {
    const bool threaded = GENERATE(false, true);
    const auto scenes =
        must(show::parseShow("version = 1\n[[scene]]\npattern = 'glider'\nsize = '64x64'\ncolor = "
                             "'heat'\nspeed = 100\nduration = 0.3",
                             "a.toml", onlyNight));
    simulation::Notices notices;
    auto runner = must(
        simulation::Runner<show::Session>::start({.threaded = threaded}, notices, [&](const auto&) {
            return std::make_unique<show::Session>(
                [next = std::optional{scenes[0]}]() mutable {
                    return std::exchange(next, std::nullopt);
                },
                life::EngineResources{}, show::SessionOptions{{64, 36}, true, 0.05});
        }));
    std::uint64_t frames = 0;
    for (const Stop patience = Stop::after(60); !runner.status().over && !patience.due();) {
        const show::SessionStatus& frame = runner.status();
        REQUIRE_FALSE(frame.failure);
        REQUIRE(frame.frame - frames <= 1);
        frames = frame.frame;
        if (frames > 0) REQUIRE(frame.picture->colouring == view::Colouring::Heat);
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
        runner.update(1);
    }
    REQUIRE(runner.status().over);
    // No frame may cover more than 0.05 s, however long it took.
    CHECK(frames >= 6);
    CHECK(runner.status().picture->generation >= 24);
}

TEST_CASE("effects are shed while frames are slow, and come back") {
    show::LoadShedder shedder;
    const auto frames = [&](int count, double seconds) {
        for (int frame = 0; frame < count; ++frame) shedder.note(seconds);
        return int{shedder.allowsGlow()} + int{shedder.allowsColour()};
    };
    CHECK(frames(96, 0.03) == 2);
    CHECK(frames(24, 0.04) == 1);
    CHECK(frames(24, 0.04) == 0);
    CHECK(frames(960, 0.03) == 0);
    CHECK(frames(960, 0.01) == 2);
}

TEST_CASE("a scene's apgcode is read under the scene's rule") {
    CHECK(show::parseShow(
        "version = 1\n[[scene]]\npattern = 'xq1_55_33'\nrule = '345/2/4'\nduration = 1", "a.toml",
        onlyNight));
}

}  // namespace vida::test
