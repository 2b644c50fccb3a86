#pragma once

#include <filesystem>
#include <vector>

#include "base/stop.hpp"
#include "ui/life/context.hpp"
#include "ui/life/state_swatches.hpp"
#include "ui/life/table_window.hpp"

namespace vida::ui {

/// What the Rule section has for History, Super and rule files, with their legend and the table's
/// window.
class StateRules {
public:
    explicit StateRules(LifeContext& life) : life_{life} {}

    void addActions(std::vector<Action>& actions);
    void addPaletteItems(std::vector<PaletteItem>& items);
    void drawOverlays(const Frame& frame);

    void drawHistoryButton(float width);
    /// In place of an editor, for a table or a tree.
    void drawFileSummary();
    /// Lines of the list of rules, one for each rule file that a name would find.
    void drawFileRows();

    /// With History or Super if the running rule has that; if it cannot take it, the user is told.
    life::Rule markedLikeRunning(const life::Rule& base);

private:
    void toggle(life::Marks marks);
    void open(const std::filesystem::path& file);
    /// Listed again now and then, while they are being shown.
    const std::vector<std::filesystem::path>& files();

    LifeContext& life_;
    TableWindow table_{life_};
    StateSwatches swatches_;
    std::vector<std::filesystem::path> files_;
    Stop filesFresh_ = Stop::after(0);
};

}  // namespace vida::ui
