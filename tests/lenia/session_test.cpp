#include "lenia/session/session.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "lenia/fixtures.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/growth_map.hpp"
#include "support/scratch.hpp"

namespace vida::lenia {
namespace {

struct OrbiumSession {
    simulation::Notices notices;
    std::unique_ptr<Session> session =
        test::must(Session::create(test::must(openWorld({.size = Size{96, 80}})), notices));
};

}  // namespace

TEST_CASE_METHOD(OrbiumSession, "undo brings back the creature that a drag of mu killed") {
    test::must(session->step(5));
    const World alive = session->world();
    for (const char* mu : {"m=0.2", "m=0.3", "m=0.5"}) {
        REQUIRE(session->apply(SetRule{ruleWith({mu}), true}));
        test::must(session->step(10));
    }
    const World dead = session->world();
    CHECK(session->status().mass == 0);
    REQUIRE(session->apply(Undo{}));
    CHECK(*session->status().world == alive);
    CHECK_FALSE(session->status().canUndo);
    REQUIRE(session->apply(Redo{}));
    CHECK(session->world() == dead);
}

TEST_CASE_METHOD(OrbiumSession, "Lenia is painted, erased, stocked, reshaped, saved and opened") {
    REQUIRE(session->apply(Clear{}));
    REQUIRE(session->apply(Paint{{.from = {90, 5}, .to = {110, 5}, .radius = 4, .value = 0.5}}));
    CHECK(session->world().field.at(0, {10, 5}) == 0.5F);
    REQUIRE(session->apply(Paint{{.from = {90, 5}, .to = {110, 5}, .radius = 9, .value = 0}}));
    CHECK(session->world().field.empty());

    const Creature scutium = species("Scutium");
    REQUIRE(session->apply(Place{scutium, {30, 30}, 37}));
    CHECK(session->world().rule == scutium.rule);
    CHECK(session->status().mass == Approx(massOf(scutium.cells)).epsilon(0.01));
    REQUIRE(session->apply(Reshape{{130, 100}, Edges::Wall}));
    REQUIRE(session->apply(SetRule{manyKernelRule()}));
    REQUIRE(session->apply(Randomise{3}));

    const test::ScratchFolder folder;
    const World saved = session->world();
    REQUIRE(session->apply(Save{folder.file("a.lenia")}));
    REQUIRE(session->apply(Save{folder.file("a.json")}));
    REQUIRE(session->apply(Start{species("Orbium"), 12}));
    CHECK(session->status().mass == Approx(12 * 73.6).epsilon(0.02));
    REQUIRE(session->apply(Open{folder.file("a.json")}));
    CHECK(session->status().catalogue->creatures.at(0).rule == saved.rule);
    REQUIRE(session->apply(Open{folder.file("a.lenia")}));
    CHECK(session->world() == saved);
}

TEST_CASE_METHOD(OrbiumSession, "a wrong command leaves the Lenia world untouched") {
    const test::ScratchFolder folder;
    const auto before = session->status().world;
    Rule wrong;
    wrong.kernels[0].mu = std::nan("");
    for (const Command& command : std::vector<Command>{
             SetRule{wrong}, Paint{{.value = std::nan("")}}, Paint{{.to = {HUGE_VAL, 0}}},
             Paint{{.channel = 1}}, Place{species("Orbium"), {0, 0}, std::nan("")},
             Place{species("SmoothLife")}, Start{species("Orbium"), 1, 9}, Reshape{{5000, 10}},
             SetEngine{"compute"}, SetEngine{"hashlife"}, Undo{}, Redo{},
             Open{folder.write("a.json", "{")}, Open{folder.file("missing")}}) {
        CAPTURE(command.index());
        CHECK_FALSE(session->apply(command));
        CHECK(notices.take().size() == 1);
        CHECK(session->status().world == before);
        CHECK_FALSE(session->status().canUndo);
    }
}

TEST_CASE_METHOD(OrbiumSession, "a catalogue opens though its first entry cannot be run") {
    const test::ScratchFolder folder;
    const auto file = folder.write("a.json", R"([{"name":"Bad","params":{},"cells":"o!"},
        {"name":"Good","params":{"R":9,"T":10,"b":"1","m":0.2,"s":0.02},"cells":"o!"}])");
    REQUIRE(session->apply(Open{file}));
    CHECK(session->world().name == "Good");
    CHECK(session->status().catalogue->refusals.size() == 1);
    CHECK_FALSE(session->apply(Open{file, "Bad"}));
}

TEST_CASE_METHOD(OrbiumSession, "a followed creature is kept round the torus, until it dies") {
    REQUIRE(session->apply(Follow{glm::dvec2{3, 3}}));
    const glm::dvec2 start = session->status().followed.value().unwrapped;
    test::must(session->step(400));
    const Followed followed = session->status().followed.value();
    CHECK(glm::distance(followed.unwrapped, start) == Approx(400 * 0.62).epsilon(0.03));
    CHECK(glm::length(followed.velocity) == Approx(0.62).epsilon(0.05));
    CHECK(glm::length(wayBetween(session->world(), followed.centre, *centreOf(session->world()))) <
          0.5);
    REQUIRE(session->apply(Clear{}));
    CHECK_FALSE(session->status().followed);
}

TEST_CASE("the map of mu and sigma shows where Orbium lives, dies and explodes") {
    const Creature orbium = species("Orbium");
    simulation::Notices notices;
    GrowthMap map{notices};
    CHECK_FALSE(map.apply(StartMap{orbium.rule, {}}));
    REQUIRE(map.apply(StartMap{orbium.rule, orbium.cells, 0, 3, 3, 5}));
    for (int step = 0; step < 200; ++step) map.apply(simulation::StepOnce{});
    const MapStatus status = map.status();
    CHECK(status.tiles[4].mu == 0.15);
    CHECK(status.tiles[4].fate == Fate::Lives);
    CHECK(status.tiles[2].fate == Fate::Dies);
    CHECK(status.tiles[6].fate == Fate::Explodes);
    const Rect middle{status.side, status.side, status.side, status.side};
    CHECK(massOf(cutOut(*status.world, middle.grown(-status.side / 4))) == Approx(73.6).margin(1));
}

}  // namespace vida::lenia
