#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {

TEST_CASE("after a reset of the graphics device, a new window has the world as last kept") {
    const ScratchFolder home;
    Window window{
        {"--pattern", "glider", "--size", "64x64", "--engine", "compute", "--paused", "--gpu", "0"},
        {"VIDA_GL_RESET=" + home.file("reset")},
        &home};
    window.click(Point{600, 200});
    window.waitFor("Population", "6");
    window.key("n");
    window.key("b");  // Back to the drawing, which the step has made a checkpoint of.
    window.waitFor("Generation", "0");

    static_cast<void>(home.write("reset", ""));
    window.waitForPart("notice", "The graphics device was reset");
    CHECK(window.value("running engine") == "compute");
    const JsonFields report = window.close();
    CHECK(report.at("generation") == "0");
    CHECK(report.at("population") == "6");
}

}  // namespace vida::test
