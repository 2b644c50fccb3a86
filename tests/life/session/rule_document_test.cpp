#include "life/session/rule_document.hpp"

#include "editor_fixture.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "life/session/recovery.hpp"
#include "support/scratch.hpp"

namespace vida::test {
namespace {

/// A lone cell counts 1, 2, 3, and stays. The first two rows are in the form without commas.
constexpr std::string_view kCounterRule =
    "@RULE Counter\n"
    "@TABLE\n"
    "n_states:4\n"
    "neighborhood:vonNeumann\n"
    "symmetries:none\n"
    "100002  # one\n"
    "200003\n"
    "var a={1,2}\n"
    "3,a,0,0,0,a\n"
    "var a={3}\n"
    "0,a,a,a,a,1\n"
    "@COLORS\n"
    "1 1 2 3\n";

struct CounterFixture : EditorFixture {
    CounterFixture() {
        REQUIRE(documents.openFile(folder.write("Counter.rule", kCounterRule)));
        document.update();
        notices.take();
    }

    [[nodiscard]] const life::RuleFile& file() const { return *engine().rule().file(); }
    /// What the running rule makes of a cell with this neighbour to its north.
    [[nodiscard]] int next(life::State cell, life::State north = 0) const {
        return file().tree.next({0, north, 0, 0, cell, 0, 0, 0, 0});
    }
    void change(const life::TableEdit& edit) {
        if (!document.edit(edit)) FAIL(said());
    }
    void rewrite(std::string_view from, std::string_view to) {
        std::string text = folder.read("Counter.rule");
        folder.write("Counter.rule", text.replace(text.find(from), from.size(), to));
        document.reloadIfChanged();
    }

    ScratchFolder folder;
    life::RuleDocument& document = ruleDocument;
};

}  // namespace

TEST_CASE_METHOD(CounterFixture, "a table is edited, and put back, while the field runs on") {
    put("o", {});
    send(simulation::SetRunning{true});
    change(life::SetEntry{0, 5, life::TableEntry{3}});
    while (engine().generation().isZero()) tick();
    CHECK(holds("3"));
    CHECK(document.status().edited);
    CHECK_THAT(file().text, contains("# one"));
    CHECK(file().colours[1] == 0x010203);

    document.undo();
    CHECK(next(1) == 2);
    CHECK(holds("3"));
    CHECK(session.playback().running());
    CHECK_FALSE(document.status().edited);
    document.redo();
    CHECK(next(1) == 3);
    CHECK_FALSE(document.status().canRedo);
}

TEST_CASE_METHOD(CounterFixture, "rows are copied, reordered, added and removed") {
    change(life::CopyRow{0});
    change(life::SetEntry{0, 5, life::TableEntry{0}});
    CHECK(next(1) == 0);
    change(life::MoveRow{0, 1});
    CHECK(next(1) == 2);
    change(life::RemoveRow{0});
    CHECK(next(1) == 0);
    change(life::AddRow{0});
    change(life::SetEntry{0, 1, life::TableEntry{2}});
    change(life::SetEntry{0, 5, life::TableEntry{1}});
    CHECK(next(0, 2) == 1);
    CHECK_FALSE(document.edit(life::RemoveRow{5}));
}

TEST_CASE_METHOD(CounterFixture, "a row keeps its meaning wherever it is moved") {
    const life::StateTree before = file().tree;
    const std::size_t from = GENERATE(0U, 2U, 3U);
    const std::size_t to = GENERATE(0U, 3U);
    change(life::MoveRow{from, to});
    // No two of the rows match the same cells, so their order makes no difference.
    for (unsigned cells = 0; cells < 1024; ++cells) {
        life::NineStates block{};
        for (int i = 0; i < 5; ++i)
            block[placesOf(file().table->neighbourhood)[i]] = cells >> 2 * i & 3;
        REQUIRE(file().tree.next(block) == before.next(block));
    }
}

TEST_CASE_METHOD(CounterFixture, "any state is a variable of its own in each place") {
    const life::OneOf any{0, 1, 2, 3};
    change(life::SetEntry{0, 1, any});
    change(life::SetEntry{0, 2, any});
    CHECK(next(1, 3) == 2);
    CHECK(next(2) == 3);
    change(life::SetEntry{1, 1, any});
    CHECK(next(2, 1) == 3);
    CHECK(file().table->variables.size() == 4);
    change(life::SetEntry{1, 1, life::OneOf{0, 2}});
    CHECK(next(2, 1) == 2);
    CHECK(next(2, 2) == 3);
    CHECK(life::setsOfStatesIn(*file().table) == std::vector<life::OneOf>{any, {0, 2}, {1, 2}});

    CHECK_FALSE(document.edit(life::SetEntry{2, 1, life::TableEntry{1}}));
    CHECK_THAT(said(), contains("the result of row 3 repeats a"));
}

TEST_CASE_METHOD(CounterFixture, "a rule file is reloaded, and a wrong one leaves the rule be") {
    rewrite("100002", "1,0,0,0,0,3");
    CHECK(next(1) == 3);
    CHECK_THAT(said(), contains("Reloaded Counter.rule"));
    rewrite("200003", "2,0,0,x,0,3");
    CHECK_THAT(document.status().problem, contains("Counter.rule:7:7:"));
    CHECK(next(2) == 3);
    rewrite("x,0,3", "0,0,1 ");
    CHECK(document.status().problem.empty());
    CHECK(next(2) == 1);
    CHECK_FALSE(document.status().edited);
}

TEST_CASE_METHOD(CounterFixture, "a saved table takes its file's name, and is watched there") {
    change(life::SetEntry{0, 5, life::TableEntry{3}});
    CHECK_FALSE(document.save(folder.file("two words.rule")));
    REQUIRE(document.save(folder.file("Jumper.rule")));
    CHECK(toString(engine().rule()) == "Jumper");
    CHECK(must(life::loadRuleFile(folder.file("Jumper.rule"))) == engine().rule());
    CHECK_FALSE(document.status().edited);
    CHECK(document.suggestedFile() == folder.file("Jumper.rule"));
    CHECK(folder.read("Counter.rule") == kCounterRule);
}

TEST_CASE("an edited table and every state come back from recovery") {
    const ScratchFolder copies;
    std::string drawn;
    {
        CounterFixture fixture;
        life::Recovery recovery{copies.path(), fixture.session, fixture.ruleDocument,
                                fixture.notices};
        fixture.put("o23", {});
        fixture.change(life::SetEntry{0, 5, life::TableEntry{0}});
        drawn = fixture.everything();
        recovery.flush();
    }
    EditorFixture fixture;
    life::Recovery recovery{copies.path(), fixture.session, fixture.ruleDocument, fixture.notices};
    recovery.restore(fixture.documents);
    CHECK(fixture.everything() == drawn);
    REQUIRE(fixture.engine().rule().file() != nullptr);
    CHECK(fixture.engine().rule().file()->tree.next({0, 0, 0, 0, 1, 0, 0, 0, 0}) == 0);
}

TEST_CASE("the last of 256 states is drawn, turned, pasted, undone and travelled back to") {
    const ScratchFolder folder;
    EditorFixture fixture;
    REQUIRE(fixture.documents.openFile(folder.write(
        "Wide.rule",
        "@RULE Wide\n@TABLE\nn_states:256\nneighborhood:oneDimensional\nsymmetries:none\n"
        "255,0,0,128\n")));
    fixture.drag({0, 0}, {1, 0}, 255);
    fixture.editor.selectAll();
    fixture.editor.turn(life::Turn::Clockwise);
    const auto pasted = fixture.documents.readPasted(must(toRle(must(fixture.editor.copy()))));
    REQUIRE(fixture.editor.takeStamp(pasted.value(), false));
    fixture.drag({20, 20}, {20, 20});
    const auto stateAt = [&](Point cell) {
        return fixture.engine().read(Rect::at(cell, {1, 1})).get({});
    };
    CHECK(stateAt({20, 20}) == 255);
    const std::string drawn = fixture.everything();

    fixture.send(simulation::StepOnce{});
    CHECK(stateAt({20, 20}) == 128);
    fixture.send(life::StepBack{});
    while (fixture.session.seek()) fixture.tick();
    CHECK(fixture.everything() == drawn);
    while (stateAt({20, 20}) != 0) fixture.send(life::Undo{});
    fixture.send(life::Redo{});
    CHECK(fixture.everything() == drawn);
}

TEST_CASE("History is turned on and stripped in one step of undo each, and life goes on") {
    // The second is Life in negative, whose empty space is alive.
    const std::string base = GENERATE("B3/S23", "B0123478/S01234678");
    EditorFixture plain{"T24,24", base};
    EditorFixture marked{"T24,24", base};
    const auto bothStep = [&] {
        for (int i = 0; i < 6; ++i)
            for (EditorFixture* each : {&plain, &marked}) each->send(simulation::StepOnce{});
    };
    for (EditorFixture* each : {&plain, &marked}) each->put(kGliderRows, {});
    marked.send(life::SetRule{rule(base + "History")});
    bothStep();
    CHECK(marked.engine().population() > 5);
    const std::string withHistory = marked.everything();
    marked.send(life::SetRule{rule(base)});
    CHECK(marked.everything() == plain.everything());
    marked.send(life::Undo{});
    CHECK(marked.everything() == withHistory);
}

TEST_CASE("marked live cells stay alive in a field without marks") {
    EditorFixture fixture{"T24,24", "LifeHistory"};
    fixture.put("o23456", {});
    REQUIRE(fixture.editor.takeStamp(must(fixture.editor.copy()), false));
    fixture.send(life::SetRule{rule("HighLife")});
    CHECK(fixture.holds("o.o.o"));
    fixture.send(life::Clear{});
    fixture.drag({}, {});
    CHECK(fixture.holds("o.o.o"));
}

}  // namespace vida::test
