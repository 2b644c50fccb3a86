#include "life/render/state_colours.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/world_view.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

float coloursApart(view::Colour a, view::Colour b) {
    return glm::distance(view::toVector(a), view::toVector(b));
}

struct StatesScene {
    test::Graphics graphics;
    const view::Theme& theme = view::themes().front();

    /// With the top-left corner of cell (0, 0) at pixel (32, 32).
    view::Image paint(Engine& engine, double zoom, view::Style style = {}) const {
        style.glow = false;
        return test::must(paintStill(graphics.device(), engine, {{}, zoom, {64, 64}}, style));
    }
};

}  // namespace

TEST_CASE("a rule's own colours stand out from the background of every theme") {
    const Rule rule = test::rule(GENERATE("LifeSuper", "WireWorld", "JvN29"));
    for (const view::Theme& theme : view::themes()) {
        const std::vector<view::Colour> colours = coloursOfStates(rule, theme);
        CHECK(colours[0] == theme.dead);
        for (int state = 1; state < rule.states(); ++state) {
            CAPTURE(theme.name, state);
            CHECK(coloursApart(colours[state], theme.dead) > 0.2F);
        }
    }
    CHECK(coloursOfStates(test::rule("LifeHistory"), view::themes().front())[4] == 0xff0000);
}

TEST_CASE_METHOD(StatesScene, "from afar, live cells show on the places where they have been") {
    const auto engine = test::must(simd::makeSimdEngine({}, test::rule("LifeHistory"), 1));
    Field cells{{256, 256}};
    cells.fill(cells.area(), 2);
    cells.fill({128, 128, 2, 2}, 1);
    test::must(engine->write(cells, {-128, -128}));
    const view::Image image = paint(*engine, 0.25);
    const glm::vec3 live = view::toVector(image.at({32, 32}));
    const glm::vec3 past = view::toVector(image.at({16, 16}));
    CHECK(live.g > 0.5F);
    CHECK(past.b > 0.35F);
    CHECK(past.g < 0.1F);
}

TEST_CASE_METHOD(StatesScene, "a colouring follows the live cells under History, on any engine") {
    const Rule rule = test::rule("LifeHistory");
    const Topology field = test::grid("T16,16");
    const auto engine =
        GENERATE(false, true)
            ? test::must(gpu::makeGpuEngine(graphics.device(), gpu::Kind::Fragment, field, rule))
            : test::must(simd::makeSimdEngine(field, rule, 1));
    test::must(engine->write(test::picture("o3..2/5o..."), {-4, 0}));
    test::must(keepHistoryFor(*engine, {{{}, 8, {64, 64}}, view::Colouring::Age}));
    const view::Image image = paint(*engine, 8, {.colouring = view::Colouring::Age});
    for (const Point middle : {Point{4, 36}, Point{12, 36}, Point{4, 44}})
        CHECK(coloursApart(image.at(middle), theme.ages[0]) < 0.02F);
    const float mark = coloursApart(image.at({36, 36}), theme.dead);
    CHECK(mark > 0.05F);
    CHECK(mark < 0.3F);
}

TEST_CASE_METHOD(StatesScene, "a state shows its icon when close, and its colour further off") {
    std::string text =
        "@RULE Flag\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n"
        "@COLORS\n1 255 128 0\n@ICONS\nXPM\n\"7 7 2 1\"\n\". c #000000\"\n\"o c #FFFFFF\"\n";
    for (int row = 0; row < 7; ++row) text += row < 3 ? "\"ooo....\"\n" : "\".......\"\n";
    const auto engine =
        test::must(simd::makeSimdEngine({}, test::must(readRuleText(text, "Flag.rule")), 1));
    test::must(engine->write(test::picture("o"), {}));
    const view::Image close = paint(*engine, 28);
    CHECK(coloursApart(close.at({38, 38}), 0xff8000) < 0.02F);
    CHECK(coloursApart(close.at({52, 38}), theme.dead) < 0.02F);
    CHECK(coloursApart(close.at({38, 52}), theme.dead) < 0.02F);
    CHECK(coloursApart(paint(*engine, 6).at({35, 35}), 0xff8000) < 0.02F);
}

}  // namespace vida::life
