#pragma once

#include "life/formats/formats.hpp"
#include "life/session/documents.hpp"
#include "life/session/editor.hpp"
#include "life/session/rule_document.hpp"
#include "life/session/undo_history.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

/// A paused, empty session with its editor and documents.
struct EditorFixture {
    explicit EditorFixture(std::string_view field = "T100,80", std::string_view ruleText = "B3/S23")
        : session{must(life::openWorld(
                      life::Soup{0},
                      {.rule = rule(ruleText), .grid = grid(field), .engine = "reference"},
                      resources, notices)),
                  resources, notices} {
        send(simulation::SetRunning{false});
    }

    void send(const life::Command& command) {
        if (!session.apply(command)) FAIL(said());
    }
    /// Rows as `picture` takes them.
    void put(std::string_view rows, Point corner) {
        send(life::PlaceCells{life::Cells{picture(rows), {}}, corner});
    }
    void drag(Point from, Point to, life::State ink = 1) {
        editor.press(from, ink);
        editor.dragTo(to);
        editor.release();
    }
    /// Lets a running session take one generation.
    void tick() { session.update(1.0 / 60, {}); }

    [[nodiscard]] const life::Engine& engine() const { return session.engine(); }
    [[nodiscard]] Rect box() const { return must(engine().bounds()); }
    [[nodiscard]] bool holds(std::string_view rows) const {
        return engine().read(box()) == picture(rows);
    }
    /// Cells, rule, field, generation and description, as text.
    [[nodiscard]] std::string everything() const {
        return must(life::toRle(life::toPattern(session.world())));
    }
    /// The notices since the last call.
    std::string said() {
        std::string all;
        for (const simulation::Notice& notice : notices.take()) all += notice.text + '\n';
        return all;
    }

    life::EngineResources resources;
    simulation::Notices notices;
    life::Session session;
    life::Editor editor{session, notices};
    life::Documents documents{session, notices};
    life::RuleDocument ruleDocument{session, notices};
};

inline constexpr std::string_view kGliderRows = ".o./..o/ooo";

}  // namespace vida::test
