#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/pattern.hpp"

// The commands between [[ and ]] in a pattern's comments, which Chris Rowett's LifeViewer acts on
// when it shows a forum post. See docs/lifeviewer.md.
namespace vida::life {

/// Cells that a script adds to the world as it runs.
struct ScriptedPaste {
    static constexpr unsigned kOr = 0b0111;
    static constexpr std::uint64_t kNever = UINT64_MAX;

    Field cells;
    Point corner;
    /// Generations that the cells run alone before they are pasted.
    std::uint64_t evolution = 0;
    /// A truth table. From the highest bit down: whether the result is alive where neither is,
    /// where only the world's cell is, where only the pasted one is, and where both are.
    unsigned mode = kOr;
    /// In rising order, and never empty.
    std::vector<std::uint64_t> generations{0};
    /// Above 0, the first of `generations` repeats at this interval up to `until`, each time
    /// `shift` further on.
    std::uint64_t every = 0;
    std::uint64_t until = kNever;
    Point shift;

    /// The first generation from this one on in which it is pasted, or kNever.
    [[nodiscard]] std::uint64_t nextFrom(std::uint64_t generation) const;

    friend bool operator==(const ScriptedPaste&, const ScriptedPaste&) = default;
};

/// Cells, or cells a generation.
struct ScriptVector {
    double x = 0;
    double y = 0;
};

struct ScriptedLabel {
    /// It may have several lines.
    std::string text;
    ScriptVector place;
    /// Its letters are `size` pixels high at this zoom, and at any zoom if `fixedSize`.
    double zoom = 1;
    double size = 18;
    bool fixedSize = false;
    double opacity = 1;
    /// The generations in which it shows.
    std::uint64_t from = 0;
    std::uint64_t until = UINT64_MAX;
    ScriptVector drift;
};

/// The cell and the generation of the world that a script calls (0, 0) and 0.
struct ScriptOrigin {
    Point cell;
    Count generation;

    friend bool operator==(const ScriptOrigin&, const ScriptOrigin&) = default;
};

struct ViewerScript {
    /// Pixels a cell.
    std::optional<double> zoom;
    /// Of the view, from the middle of the pattern.
    std::optional<ScriptVector> centre;
    std::optional<ScriptVector> track;
    /// GPS times STEP, in generations a second.
    std::optional<double> speed;
    bool autoStart = false;
    std::optional<std::uint64_t> stop;
    std::optional<std::uint64_t> loop;
    /// The name of the nearest of vida's themes.
    std::optional<std::string> theme;
    std::vector<ScriptedLabel> labels;
    std::vector<ScriptedPaste> pastes;
    /// Whether there is a PASTE, even one that could not be read.
    bool mentionsPaste = false;

    /// Set once the pattern has been opened in the window: see `originNote`.
    std::optional<ScriptOrigin> origin;

    /// Commands that vida does not follow, and those whose values could not be read. Each once.
    std::vector<std::string> unsupported;
    std::vector<std::string> malformed;
};

/// Never fails: what cannot be followed is named in the result. `states` is that of the rule.
ViewerScript readViewerScript(const Description& description, int states);

/// A comment that ties a script to the world. A script counts from the first cell and generation
/// of its file, and those are others once the world has run and been saved.
std::string originNote(const ScriptOrigin& origin);
/// Keeps that comment, if there is one, true of cells that are moved.
void moveOriginNote(Description& description, Point offset);

}  // namespace vida::life
