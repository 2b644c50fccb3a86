#include <algorithm>

#include "show/script.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

Status anyShowTheme(std::string_view /*name*/) {
    return {};
}

/// Runs a circuit until it repeats, and tells whether gliders reach the eater that its "Result"
/// mark is on. Requires that the mark says the same.
bool outputOf(const show::Scene& scene) {
    const auto mark = std::ranges::find_if(scene.opening.labels, [](const show::Label& label) {
        return label.text.starts_with("Result");
    });
    REQUIRE(mark != scene.opening.labels.end());
    const Rect eater =
        Rect::at({static_cast<Coord>(mark->at->x), static_cast<Coord>(mark->at->y)}, {1, 1})
            .grown(5);
    const life::World world = must(show::openScene(scene, {.threads = 1}));
    life::Engine& engine = *world.engine;
    const life::Field idle = engine.read(eater);
    REQUIRE(idle.population() == 7);

    must(engine.advance(420));
    const life::Field settled = engine.read(engine.topology().area());
    bool fed = false;
    bool mended = false;
    for (int generation = 0; generation < 30; ++generation) {
        must(engine.advance(1));
        const life::Field now = engine.read(eater);
        fed = fed || now != idle;
        mended = mended || now.cropped(idle.bounds()) == idle.cropped(idle.bounds());
    }
    // So no glider escapes, and nothing is being wrecked.
    CHECK((mended && engine.read(engine.topology().area()) == settled));
    CHECK(mark->text == fmt::format("Result: {:d}", fed));
    return fed;
}

}  // namespace

TEST_CASE("the gates of the computer show follow their truth tables") {
    const std::vector<show::Scene> scenes = must(show::loadShow("computer", anyShowTheme));
    const auto result = [&](const std::string& sum) {
        const auto scene = std::ranges::find_if(scenes, [&](const show::Scene& each) {
            return each.opening.caption->title.starts_with(sum + " = ");
        });
        REQUIRE(scene != scenes.end());
        const bool output = outputOf(*scene);
        CHECK(scene->opening.caption->title == fmt::format("{} = {:d}", sum, output));
        return output;
    };
    for (const bool a : {false, true}) {
        CHECK(result(fmt::format("NOT {:d}", a)) == !a);
        for (const bool b : {false, true})
            CHECK(result(fmt::format("{:d} AND {:d}", a, b)) == (a && b));
    }
}

TEST_CASE("a scene's pattern may be put together from parts") {
    const auto scene = [](const std::string& parts) {
        return show::parseShow("version = 2\n[[scene]]\nduration = 1\npattern = [" + parts + "]",
                               "a.toml", anyShowTheme);
    };
    const auto scenes = must(
        scene("{name = 'block', at = [-2, 0]}, {name = 'glider', at = [1, 0], turn = 'flip-y'}"));
    const life::Cells cells =
        must(life::toCells(std::get<life::Pattern>(scenes[0].source).content));
    CHECK(cells.read({-2, 0, 6, 3}) == picture("oo.ooo/oo...o/....o."));
    CHECK_THAT(errorOf(scene("'block'")), contains("a.toml:4: pattern: write each part as"));
    CHECK_THAT(errorOf(scene("{name = 'block', at = [0, 0], turn = 'up'}")), contains("a turn is"));
}

}  // namespace vida::test
