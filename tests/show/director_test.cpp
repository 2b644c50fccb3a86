#include "show/director.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "life/cells/soup_shapes.hpp"
#include "life/rules/rule_text.hpp"
#include "show/interest.hpp"
#include "show/player.hpp"
#include "show/rehearsal.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

constexpr Size kJudgedField{320, 180};

show::Interest interestIn(const life::Field& now, const life::Field& earlier) {
    return show::Glimpse{now, earlier, Rect::centred(kJudgedField).corner(), life::Rule{},
                         view::Colouring::Plain}
        .interestOf({{0, 0}, kJudgedField.height});
}

const show::Act& actCalled(std::string_view title) {
    const auto acts = show::repertoire();
    const auto act =
        std::ranges::find_if(acts, [&](const show::Act& each) { return each.title == title; });
    REQUIRE(act != acts.end());
    return *act;
}

show::Scene fullTakeOf(std::string_view title, std::size_t moves = show::kMostMoves) {
    for (std::uint64_t seed = 1;; ++seed) {
        REQUIRE(seed < 8);
        show::Take take = must(show::rehearse(actCalled(title), seed));
        if (take.scene.moves.size() == moves) return take.scene;
    }
}

/// What tells one scene from another, as text.
std::string outlineOf(const show::Scene& scene) {
    std::string outline = scene.opening.caption->title + scene.theme + scene.generations.toString();
    for (const show::Shot& move : scene.moves)
        if (move.centre)
            outline += fmt::format(" {},{}", std::get<Point>(*move.centre).x,
                                   std::get<double>(move.view.value()));
    return outline;
}

}  // namespace

TEST_CASE("speckle, darkness, a lone glider, a slab and a still picture are dull") {
    const auto noise = [](std::uint64_t seed, life::SoupShape shape = life::SoupShape::Even) {
        return life::shapedField({0.4, seed, shape}, kJudgedField, Rect::at({}, kJudgedField));
    };
    const life::Field dark{kJudgedField};
    const auto darkBut = [&](const life::Field& cells, Point corner) {
        life::Field field = dark;
        field.copy(cells, corner);
        return field;
    };
    life::Field slab{{160, 180}};
    slab.fill(slab.area(), 1);
    life::Field patches = dark;
    for (const Point corner : {Point{10, 20}, {90, 110}, {140, 10}, {200, 90}, {260, 30}})
        patches.copy(life::Soup{0.4, 1}.field(Size{50, 50}), corner);

    CHECK(interestIn(life::Soup{0.4, 1}.field(kJudgedField), noise(2)).structure < 1);
    CHECK(interestIn(dark, dark).score() == 0);
    CHECK(interestIn(darkBut(picture(".o./..o/ooo"), {160, 90}), dark).detail < 1);
    CHECK(interestIn(darkBut(slab, {}), dark).detail < 1);
    CHECK(interestIn(patches, patches).motion < 1);
    CHECK_FALSE(interestIn(patches, dark).dull());
}

TEST_CASE("every act can be staged, and its words hold no rule string") {
    std::set<std::string> titles;
    Random random{1};
    for (const show::Act& act : show::repertoire()) {
        CAPTURE(act.title);
        for (int pick = 0; pick < 4; ++pick) REQUIRE(show::setStage(act, random));
        if (!act.sequel.rule.empty()) REQUIRE(life::parseRule(act.sequel.rule));
        CHECK((std::string{act.title} + act.note).find_first_of("/=") == std::string::npos);
        CHECK(titles.insert(act.title).second);
    }
}

TEST_CASE("the endless show finds a whole take of Lenia") {
    CHECK(fullTakeOf("Lenia").otherWorld.value().kind == "lenia");
}

TEST_CASE("a take ends before its cells die down") {
    show::Act act = actCalled("Time as depth");
    act.field = {320, 180};
    act.speed = 6;
    CHECK(must(show::rehearse(act, 1)).scene.moves.size() == show::kMostMoves);
    // The same soup, which is ash within a few thousand generations.
    act.speed = 600;
    CHECK(must(show::rehearse(act, 1)).scene.moves.size() <= 1);
}

TEST_CASE("a slow machine plays the very cells that were rehearsed") {
    const show::Scene scene = fullTakeOf("Maze");
    REQUIRE(scene.moves[2].rule);
    const Count goal = scene.moves[3].generation.value();
    const life::EngineResources resources{.threads = 1};
    const auto cellsAtGoal = [&](double frameSeconds, const Stop& stop) {
        show::Player player{[&] { return scene; }, resources};
        player.setFrugal(true);
        REQUIRE(must(player.advance(0, {64, 36})));
        while (player.world().engine->generation() < goal)
            REQUIRE(must(player.advance(frameSeconds, {64, 36}, stop)));
        REQUIRE(player.scenesOpened() == 1);
        life::Engine& engine = *player.world().engine;
        must(engine.advance(goal + 50 - engine.generation()));
        return engine.read(engine.topology().area());
    };
    CHECK(cellsAtGoal(0.05, {}) == cellsAtGoal(0.9, Stop::after(0)));
}

TEST_CASE("the ring that marks a spaceship is round a glider, in the picture") {
    const show::Scene scene = fullTakeOf("A spaceship", 2);
    const show::Label& ring = scene.moves[0].labels.at(0);
    const life::World world = must(show::openScene(scene, {.threads = 1}));
    must(world.engine->advance(scene.generations));
    for (const double flown : {0, 40, 80}) {
        const glm::dvec2 place = *ring.at + ring.drift * flown;
        const Point cell{std::lround(place.x - 0.5), std::lround(place.y - 0.5)};
        CHECK(world.engine->read(Rect::at(cell, {1, 1}).grown(2)).population() == 5);
        must(world.engine->advance(40));
    }
    const Point centre = std::get<Point>(*scene.opening.centre);
    CHECK(std::abs(ring.at->y - static_cast<double>(centre.y)) <
          std::get<double>(*scene.opening.view) / 2);
}

TEST_CASE("neighbouring seeds open with different acts") {
    std::set<std::string> titles;
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
        titles.insert(must(show::Director{seed}.next()).opening.caption->title);
    CHECK(titles.size() == 5);
}

TEST_CASE("ten minutes of the endless show repeat no act, and a seed repeats them") {
    show::Director director{5};
    const show::SceneSource rehearsedAhead = show::endlessShow(5);
    std::set<std::string> titles;
    std::string theme;
    for (double seconds = 0; seconds < 600;) {
        const show::Scene scene = must(director.next());
        CAPTURE(seconds, scene.opening.caption->title);
        CHECK(titles.insert(scene.opening.caption->title).second);
        CHECK(std::exchange(theme, scene.theme) != scene.theme);
        if (titles.size() <= 2) CHECK(outlineOf(rehearsedAhead().value()) == outlineOf(scene));
        seconds += scene.seconds;
    }
}

}  // namespace vida::test
