#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/formats/viewer_script.hpp"
#include "life/session/world.hpp"

namespace vida::life {

/// Makes a pattern ready for the window, if its LifeViewer script names cells or generations: it
/// gets the pastes of its first generation, its place in the world, and a note of that place.
/// Returns nothing if it needs none of that, or has had it.
std::optional<Pattern> withScriptStarted(const Pattern& pattern, const Rule& rule);

/// What the LifeViewer script in a world's description does to its run: PASTE, STOP and LOOP.
/// Pastes depend on nothing but the generation, so a replay repeats them.
class ScriptRun {
public:
    /// Reads the script again if the description or the rule has changed. Returns whether the
    /// pastes are now others.
    bool follow(const World& world);

    /// As Engine::advance, with the pastes that fall due on the way and at the end.
    Status advance(Engine& engine, const Count& generations, const Stop& stop) const;
    /// Whether any paste is still to come in a world at this generation.
    [[nodiscard]] bool feeds(const Count& generation) const {
        return !script_.pastes.empty() && (!lastPaste_ || generation < *lastPaste_);
    }
    /// The last generation with a paste; nothing if there are none, or if they never end.
    [[nodiscard]] const std::optional<Count>& lastPaste() const { return lastPaste_; }

    /// The generations in which a run pauses, and goes back to `start`.
    [[nodiscard]] std::optional<Count> stop() const { return inWorld(script_.stop); }
    [[nodiscard]] std::optional<Count> loop() const { return inWorld(script_.loop); }
    [[nodiscard]] const Count& start() const { return origin_.generation; }
    /// As many of the generations due as do not pass either.
    [[nodiscard]] std::uint64_t limit(const Count& now, std::uint64_t due) const;

private:
    [[nodiscard]] std::optional<Count> inWorld(std::optional<std::uint64_t> generation) const;
    /// The first generation after this one that has a paste.
    [[nodiscard]] std::optional<Count> nextPaste(const Count& generation) const;
    Status pasteInto(Engine& engine) const;

    std::vector<std::string> comments_;
    Rule rule_;
    /// Its pastes have been evolved.
    ViewerScript script_;
    ScriptOrigin origin_;
    std::optional<Count> lastPaste_;
};

}  // namespace vida::life
