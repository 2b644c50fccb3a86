#include "life/formats/library.hpp"
#include "life/running/workspace.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kTinyRule =
    "@RULE Tiny\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n"
    "0,1,0,0,0,1\n1,0,0,0,0,0  # lonely\n";

struct TabbedWorkspace {
    explicit TabbedWorkspace(const std::filesystem::path& recovery)
        : workspace{test::must(Workspace::open({.first = {.source = &glider},
                                                .resources = {.threads = 1},
                                                .recoveryFolder = recovery},
                                               {notices, nullptr}))} {}

    Workspace* operator->() const { return workspace.get(); }
    void draw(Coord cells) const {
        REQUIRE(workspace->apply(DrawLine{{0, 30}, {cells - 1, 30}, 1}));
    }

    Source glider = test::must(findPattern("glider"));
    simulation::Notices notices;
    std::unique_ptr<Workspace> workspace;
};

}  // namespace

TEST_CASE("each tab has its own cells, undo and file, and the stamp goes from one to the next") {
    const test::ScratchFolder folder;
    TabbedWorkspace tabs{{}};
    tabs.draw(3);
    const WorldStatus first = tabs->status();
    tabs->paste(tabs->copy(false).text.value());
    tabs->openInTab(folder.write("bad.rle", "x = 1, y = 1\n%!"));
    CHECK(tabs->status().tabs.size() == 1);
    REQUIRE(tabs->newTab());
    tabs->part<Editor>().putStamp({});
    const WorldStatus second = tabs->status();
    CHECK(second.population == 8);
    CHECK(second.revision != first.revision);
    CHECK(second.document.worldNumber != first.document.worldNumber);

    tabs->openInTab(folder.write("row.rle", "x = 4, y = 1\n4o!"));
    CHECK(tabs->status().tabs.at(2).file.filename() == "row.rle");
    tabs->duplicateTab();
    tabs.draw(2);
    const TabComparison comparison = tabs->compareWith(2, {}, false);
    CHECK(comparison.differences->onlyHere == 2);
    CHECK(comparison.differences->onlyThere == 0);

    tabs->showNeighbouringTab(true);
    tabs->apply(Undo{});
    CHECK(tabs->status().population == 5);
    CHECK(tabs->status().document.recent.size() == 1);
    tabs->closeTab(first.frontTab);
    CHECK(tabs->status().frontTab == second.frontTab);
    CHECK(tabs->status().population == 8);
    while (tabs->newTab()) continue;
    CHECK(tabs->status().tabs.size() == Workspace::kMostTabs);
}

TEST_CASE("a tab behind another still tells that its rule's table is not saved") {
    const test::ScratchFolder folder;
    TabbedWorkspace tabs{{}};
    REQUIRE(tabs->part<Documents>().openFile(folder.write("Tiny.rule", kTinyRule)));
    CHECK_FALSE(tabs->status().tabs.at(0).ruleEdited);
    REQUIRE(tabs->part<RuleDocument>().edit(RemoveRow{0}));
    REQUIRE(tabs->newTab());
    CHECK(tabs->status().tabs.at(0).ruleEdited);
}

TEST_CASE("a pattern opens paused, even over a selection for which the run was waiting") {
    TabbedWorkspace tabs{{}};
    tabs->apply(simulation::SetRunning{true});
    tabs->part<Editor>().selectAll();
    tabs->part<Editor>().nudgeSelection({1, 0});
    tabs->openText("3o!");
    CHECK_FALSE(tabs->status().playback.running());
}

TEST_CASE("the drawing of every open tab is kept, and each comes back in a tab of its own") {
    const test::ScratchFolder folder;
    {
        TabbedWorkspace tabs{folder.path()};
        tabs.draw(3);
        for (const Coord cells : {10, 20}) {
            REQUIRE(tabs->newTab());
            tabs.draw(cells);
        }
        tabs->part<Recovery>().flush();
        tabs->closeTab(tabs->status().frontTab);
        tabs->close({});
    }
    TabbedWorkspace tabs{folder.path()};
    REQUIRE(tabs->status().document.leftDrawings.size() == 2);
    Count restored;
    for (int i = 0; i < 2; ++i) {
        tabs->restoreDrawing();
        restored += tabs->status().population;
    }
    CHECK(restored == 8 + 10);
    CHECK(tabs->status().tabs.size() == 2);
    CHECK(tabs->status().document.leftDrawings.empty());
}

TEST_CASE("a save is of the pattern or rule that it was asked for, whatever is in front by then") {
    const test::ScratchFolder folder;
    TabbedWorkspace tabs{{}};
    REQUIRE(tabs->part<Documents>().openFile(folder.write("Tiny.rule", kTinyRule)));
    const SaveSubject pattern = tabs->saveInPlace().value();
    const SaveSubject rule = tabs->prepareRuleSave();
    tabs->openInTab(folder.write("row.rle", "x = 4, y = 1\n4o!"));
    CHECK(tabs->saveAs(pattern, folder.file("a.rle")));
    CHECK_THAT(folder.read("a.rle"), test::contains("3o!"));
    CHECK(tabs->status().frontTab == pattern.tab);
    tabs->showNeighbouringTab(true);
    CHECK(tabs->saveAs(rule, folder.file("Tiny.rule")));
    CHECK(tabs->status().frontTab == rule.tab);

    tabs->openText("x = 2, y = 1, rule = WireWorld\n2C!");
    CHECK_FALSE(tabs->saveAs(pattern, folder.file("b.rle")));
    CHECK_FALSE(tabs->saveAs(rule, folder.file("B.rule")));
    CHECK(folder.names().size() == 3);
}

TEST_CASE("an edited table is kept whatever becomes of the cells, until a file holds it") {
    const test::ScratchFolder folder;
    const test::ScratchFolder copies;
    const int after = GENERATE(0, 1, 2);
    {
        TabbedWorkspace tabs{copies.path()};
        REQUIRE(tabs->part<Documents>().openFile(folder.write("Tiny.rule", kTinyRule)));
        RuleDocument& table = tabs->part<RuleDocument>();
        if (after == 0) tabs->apply(Clear{});
        REQUIRE(table.edit(RemoveRow{0}));
        if (after == 1) tabs->apply(Clear{});
        if (after == 2) {
            REQUIRE(table.edit(RemoveRow{0}));
            tabs->apply(simulation::StepOnce{});
            tabs->part<Recovery>().flush();
            table.undo();
        }
        tabs->close({});
    }
    // It is still not saved once it has been restored.
    for (const bool saves : {false, true}) {
        TabbedWorkspace tabs{copies.path()};
        REQUIRE(tabs->status().document.leftDrawings.size() == 1);
        tabs->restoreDrawing();
        const WorldStatus status = tabs->status();
        CHECK(status.ruleDocument.edited);
        CHECK(status.rule.file()->table->rows.size() == 1);
        CHECK_THAT(status.rule.file()->text, test::contains("# lonely"));
        if (saves) REQUIRE(tabs->part<Documents>().save(folder.file("a.rle")));
        tabs->apply(Clear{});
        tabs->close({});
    }
    CHECK(copies.names().empty());
}

}  // namespace vida::life
