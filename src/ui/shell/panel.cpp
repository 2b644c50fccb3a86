#include "ui/shell/panel.hpp"

#include <algorithm>

namespace vida::ui {

void PanelGroup::add(std::unique_ptr<Panel> panel, ActionGroup group) {
    panels_.push_back(std::move(panel));
    groups_.push_back(group);
}

bool PanelGroup::takesWindow() const {
    const Panel* holder = stageHolder();
    return holder != nullptr && holder->takesWindow();
}

Panel* PanelGroup::stageHolder() const {
    const auto found = std::ranges::find_if(panels_, &Panel::takesStage);
    return found == panels_.end() ? nullptr : found->get();
}

void PanelGroup::addActions(std::vector<Action>& actions) {
    for (std::size_t i = 0; i < panels_.size(); ++i) {
        const std::size_t first = actions.size();
        panels_[i]->addActions(actions);
        groupActions(actions, first, groups_[i]);
    }
}

void PanelGroup::addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) {
    for (const auto& panel : panels_) panel->addPaletteItems(query, items);
}

void PanelGroup::drawPanel() {
    if (takesWindow()) return stageHolder()->drawPanel();
    for (const auto& panel : panels_) panel->drawPanel();
}

void PanelGroup::drawOverlays(const Frame& frame) {
    for (const auto& panel : panels_) panel->drawOverlays(frame);
}

void PanelGroup::update(const Frame& frame) {
    for (const auto& panel : panels_) panel->update(frame);
}

Status PanelGroup::drawScene(const Frame& frame) {
    for (const auto& panel : panels_) VIDA_CHECK(panel->drawScene(frame));
    return {};
}

double PanelGroup::idleSeconds() const {
    double seconds = HUGE_VAL;
    for (const auto& panel : panels_) seconds = std::min(seconds, panel->idleSeconds());
    return seconds;
}

bool PanelGroup::caughtUp() const {
    return std::ranges::all_of(panels_, &Panel::caughtUp);
}

void PanelGroup::close() {
    for (const auto& panel : panels_) panel->close();
}

}  // namespace vida::ui
