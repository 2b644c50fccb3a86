#pragma once

#include "formats/formats.hpp"
#include "model/documents.hpp"
#include "model/editor.hpp"
#include "model/journal.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

/// A paused, empty session with its editor and documents.
struct Desk {
    explicit Desk(std::string_view field = "T100,80", std::string_view ruleText = "B3/S23")
        : session{must(model::openWorld(
                      core::Soup{0},
                      {.rule = rule(ruleText), .grid = grid(field), .engine = "reference"},
                      resources, notices)),
                  resources, notices} {
        send(model::SetRunning{false});
    }

    void send(const model::Command& command) {
        if (!session.apply(command)) FAIL(said());
    }
    /// Rows as `picture` takes them.
    void put(std::string_view rows, core::Point corner) {
        send(model::PlaceCells{core::Cells{picture(rows), {}}, corner});
    }
    void drag(core::Point from, core::Point to, core::State ink = 1) {
        editor.press(from, ink);
        editor.dragTo(to);
        editor.release();
    }
    /// Lets a running session take one generation.
    void tick() { session.update(1.0 / 60, {}); }

    [[nodiscard]] const core::Engine& engine() const { return session.engine(); }
    [[nodiscard]] core::Rect box() const { return must(engine().bounds()); }
    [[nodiscard]] bool holds(std::string_view rows) const {
        return engine().read(box()) == picture(rows);
    }
    /// Cells, rule, field, generation and description, as text.
    [[nodiscard]] std::string everything() const {
        return must(formats::toRle(model::toPattern(session.world())));
    }
    /// The notices since the last call.
    std::string said() {
        std::string all;
        for (const model::Notice& notice : notices.take()) all += notice.text + '\n';
        return all;
    }

    engines::Resources resources;
    model::Notices notices;
    model::Session session;
    model::Editor editor{session, notices};
    model::Documents documents{session, notices};
};

inline constexpr std::string_view kGliderRows = ".o./..o/ooo";

}  // namespace vida::test
