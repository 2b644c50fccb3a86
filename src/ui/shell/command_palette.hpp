#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/fuzzy_search.hpp"
#include "ui/widgets/action.hpp"
#include "window/window.hpp"

namespace vida::ui {

/// A line of the command palette. These are made anew for each query, so their words are
/// translated already.
struct PaletteItem {
    enum class Kind { Action, Rule, Pattern, File };

    /// Unique among the lines for one query, and never shown.
    std::string id;
    SearchCandidate words;
    /// Its label is shown at the left of the line, and is also a keyword.
    Kind kind = Kind::Action;
    /// At the right of the line: an action's keys, a rule's text or a pattern's family.
    std::string aside;
    /// Below the list, while the line is chosen.
    std::string detail;
    /// "Shift+Enter stamps", if that differs from what Enter does.
    std::string_view shifted;
    /// Empty for a line that only explains.
    std::function<void(bool shift)> run;
};

/// The line for an action.
PaletteItem paletteItemOf(const Action& action, std::function<void(bool shift)> run);

/// A box that finds actions, rules and patterns as their names are typed.
class CommandPalette {
public:
    /// Gives whatever might match a query.
    using Source = std::function<std::vector<PaletteItem>(std::string_view query)>;
    explicit CommandPalette(Source source) : source_{std::move(source)} {}

    [[nodiscard]] bool open() const { return open_; }
    void toggle();
    /// Draw it after everything else. `middle` is where it is centred, across. Returns what was
    /// picked, if anything, to be run at the start of the next frame.
    std::function<void()> draw(std::span<const window::KeyPress> keys, float middle);

private:
    void search();
    /// Each returns whether the chosen line was picked.
    bool drawBox();
    bool drawLines(bool followChoice);
    bool drawLine(int line);
    void drawFooter() const;
    [[nodiscard]] const PaletteItem& itemAt(int line) const { return items_[found_[line].index]; }

    Source source_;
    bool open_ = false;
    bool appearing_ = false;
    bool typing_ = false;
    std::string query_;
    /// What `items_` and `found_` answer.
    std::optional<std::string> searched_;
    std::vector<PaletteItem> items_;
    std::vector<SearchMatch> found_;
    int chosen_ = 0;
};

}  // namespace vida::ui
