#include "life/session/script_run.hpp"

#include <thread>

#include "editor_fixture.hpp"
#include "life/session/outcome_watch.hpp"
#include "life/session/timeline.hpp"

namespace vida::test {
namespace {

/// The blank rows and columns before the eater count for the places in the script.
constexpr std::string_view kEaterAfterBlanks = "x = 16, y = 16\n12$12b2o$12bobo$14bo$14b2o!\n";

struct ScriptedRun : EditorFixture {
    explicit ScriptedRun(const std::string& commands, std::string_view cells = kEaterAfterBlanks) {
        open(std::string{cells} + "#C [[ " + commands + " ]]");
    }
    void open(const std::string& text) {
        REQUIRE(documents.open(must(life::readPattern(text, "post.rle"))));
    }
    void goTo(std::uint64_t generation) {
        send(life::GoTo{generation});
        while (session.seek()) session.update(0, {});
    }
    /// The outcome after the watch has had this long to find one.
    bool knowsOutcomeWithin(double seconds) {
        for (const Stop end = Stop::after(seconds); !watch.outcome().known() && !end.due();) {
            session.update(0, {});
            watch.update();
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
        return watch.outcome().known();
    }

    life::OutcomeWatch watch{session, notices};
};

}  // namespace

TEST_CASE("an eater fed by PASTE eats, is not called still, and does so again when replayed") {
    ScriptedRun run{"PASTET EVERY 60 PASTE bo$2bo$3o! 0 0"};
    CHECK(run.engine().population() == 12);
    CHECK(run.box().size() == Size{16, 16});
    run.goTo(59);
    CHECK(run.holds("oo../o.o./..o./..oo"));
    CHECK_FALSE(run.knowsOutcomeWithin(0.5));
    run.goTo(610);
    const std::string later = run.everything();
    CHECK(run.engine().population() == 12);
    run.goTo(130);
    const std::string saved = run.everything();
    run.goTo(610);
    CHECK(run.everything() == later);

    // The saved file starts at another cell and generation than the post did.
    run.open(saved);
    run.goTo(610);
    CHECK(run.everything() == later);
    CHECK_FALSE(run.session.apply(life::Verify{}));
}

TEST_CASE("a pattern with a script opens in the same place as without it") {
    const std::string_view cells = GENERATE("x = 2, y = 1\n2o!\n", "x = 3, y = 3\nbo$2bo$3o!\n");
    CHECK(ScriptedRun{"PASTET 9 PASTE o! 5 5", cells}.box() == ScriptedRun{"", cells}.box());
}

TEST_CASE("pastes move with a pattern that is centred because it lies outside its field") {
    const std::string position = GENERATE("0,0", "500,-300");
    ScriptedRun run{"PASTET 1 PASTE 2o$2o! 4 0",
                    "#CXRLE Pos=" + position + "\nx = 2, y = 2, rule = B3/S23:T40,40\n2o$2o!\n"};
    run.goTo(1);
    CHECK(run.holds("oo..oo/oo..oo"));
}

TEST_CASE("the outcome is sought once the last PASTE has been made") {
    ScriptedRun run{"RLE g bo$2bo$3o! PASTET 20 100 PASTE g[4]"};
    run.goTo(119);
    CHECK(run.session.timeline().checkpointsOfEra().empty());
    run.goTo(300);
    REQUIRE(run.knowsOutcomeWithin(30));
    CHECK((run.watch.outcome().period == 1 && run.watch.outcome().since > 150));
    run.goTo(20);
    CHECK(run.box().size() == Size{15, 15});
}

TEST_CASE("PASTEMODE and PASTEDELTA say how and where each repeat falls") {
    const auto after = [](const std::string& mode) {
        ScriptedRun run{"PASTEMODE " + mode + " PASTE obo!", "x = 3, y = 1\n2o!\n"};
        return run.engine().read(run.box());
    };
    CHECK(after("OR") == picture("ooo"));
    CHECK(after("XOR") == picture("oo"));
    CHECK(after("AND") == picture("o"));
    CHECK(after("COPY") == picture("o.o"));

    ScriptedRun run{"PASTET EVERY 2 1 5 PASTEDELTA 4 0 PASTE 2o$2o!", "x = 0, y = 0\n!\n"};
    run.goTo(20);
    CHECK(run.holds("oo..oo..oo/oo..oo..oo"));
}

TEST_CASE("a run pauses at STOP and starts again at LOOP, however large its steps") {
    ScriptedRun run{"STOP 10 LOOP 25", "x = 3, y = 3\nbo$2bo$3o!\n"};
    const std::string start = run.everything();
    run.send(simulation::SetSpeed{6000});
    run.send(simulation::SetRunning{true});
    for (int frame = 0; frame < 3; ++frame) run.tick();
    CHECK((run.engine().generation() == 10 && !run.session.playback().running()));
    CHECK_THAT(run.said(), contains("Paused at generation 10"));
    run.send(simulation::SetRunning{true});
    while (run.engine().generation() == 10) run.tick();
    CHECK((run.everything() == start && run.session.playback().running()));
}

}  // namespace vida::test
