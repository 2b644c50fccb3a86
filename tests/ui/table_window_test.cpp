#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("a state is drawn, its row is found and edited, and a wrong file is shown by line") {
    const ScratchFolder home;
    const std::string text =
        "@RULE Counter\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n"
        "1,0,0,0,0,2\n2,0,0,0,0,3\n";
    Window window{{home.write("Counter.rule", text), "--paused", "--zoom", "20"}, {}, &home};
    window.click("ink");
    window.click("ink/2");
    window.click("edit table");
    // The view slides aside for the table, and a click on a moving field draws more than one cell.
    window.waitUntil("the view to rest", [&] { return window.value("zoom") != "gliding"; });
    const Point cell{window.place("table/save").x + 300, 400};
    window.click(cell);
    window.moveTo(cell + Point{40, 0});
    window.moveTo(cell);
    window.waitFor("fired row", "2");
    window.click("row/2/5");
    window.click("entry/1");
    window.waitFor("row/2", "2,0,0,0,0,1");

    home.write("Counter.rule", text + "3,0,0,9,0,1\n");
    window.waitForPart("rule problem", "Counter.rule:8:7");
    window.key("n");
    CHECK(window.close().at("states/1") == "1");
}

}  // namespace vida::test
