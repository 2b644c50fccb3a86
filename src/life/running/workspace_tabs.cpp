// The Workspace's tabs.
#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "life/running/workspace.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

Tab* Workspace::findTab(TabId id) const {
    const auto found = std::ranges::find_if(
        tabs_, [id](const std::unique_ptr<Tab>& tab) { return tab->id == id; });
    return found == tabs_.end() ? nullptr : found->get();
}

bool Workspace::hasRoomForTab() {
    if (tabs_.size() < kMostTabs) return true;
    notices_.complain(tr("{} patterns are open already. Close one first.", kMostTabs));
    return false;
}

bool Workspace::addTab(Result<World> world) {
    if (!notices_.check(world)) return false;
    const simulation::Playback& pace = tab_->session.playback();
    Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(++lastTabId_, std::move(*world),
                                                         resources_, recoveryFolder_, notices_));
    tab.session.apply(simulation::SetRunning{false});
    tab.session.apply(simulation::SetSpeed{pace.speed()});
    if (pace.step() > 0) tab.session.apply(simulation::SetStep{pace.step()});
    showTab(tab.id);
    tab.opened = measure();
    return true;
}

bool Workspace::newTab() {
    if (!hasRoomForTab()) return false;
    const Pattern nothing{.rule = tab_->session.engine().rule()};
    // The engine that was asked for by name, or the rule, may need a bounded field.
    Result<World> world =
        openWorld(nothing, {.engine = tab_->session.world().engineChoice}, resources_, notices_);
    if (!world) world = openWorld(nothing, {}, resources_, notices_);
    if (!world) world = openWorld(Pattern{}, {}, resources_, notices_);
    if (!addTab(std::move(world))) return false;
    ++openings_;
    return true;
}

void Workspace::duplicateTab() {
    if (!hasRoomForTab()) return;
    const Session& original = tab_->session;
    const World& world = original.world();
    if (addTab(copyWorld(world, original.engine().topology(), world.engineChoice, resources_)) &&
        original.undoHistory().unsaved())
        tab_->session.undoHistory().noteUnsaved();
}

void Workspace::openInTab(const std::filesystem::path& file) {
    if (hasRuleExtension(file)) return static_cast<void>(tab_->documents.openFile(file));
    if (!hasRoomForTab()) return;
    std::optional<Pattern> pattern = tab_->documents.read(file);
    if (!pattern) return;
    const TabId before = tab_->id;
    if (!newTab() || tab_->documents.open(std::move(*pattern), file) || tab_->documents.oversized())
        return;
    closeTab(tab_->id);
    showTab(before);
}

void Workspace::showTab(TabId id) {
    Tab* next = findTab(id);
    if (next == nullptr || next == tab_) return;
    next->editor.takeToolsFrom(tab_->editor);
    next->documents.recent = tab_->documents.recent;
    next->recovery.takeOffersFrom(tab_->recovery);
    next->forecaster.setEnabled(tab_->forecaster.status().enabled);
    // That ends a stroke or a drag, and the stamp has gone along.
    tab_->editor.setTool(tab_->editor.tool());
    tab_->forecaster.aim(std::nullopt);
    tab_ = next;
    picture_ = nullptr;
}

void Workspace::showNeighbouringTab(bool next) {
    const auto count = std::ssize(tabs_);
    const Coord place = std::ranges::find(tabs_, tab_, &std::unique_ptr<Tab>::get) - tabs_.begin();
    showTab(tabs_[floorMod(place + (next ? 1 : -1), count)]->id);
}

void Workspace::closeTab(TabId id) {
    Tab* closing = findTab(id);
    if (closing == nullptr || tabs_.size() == 1) return;
    if (closing == tab_) showNeighbouringTab(tab_ != tabs_.back().get());
    closing->recovery.abandon();
    std::erase_if(tabs_, [closing](const auto& tab) { return tab.get() == closing; });
}

void Workspace::restoreDrawing() {
    // It would otherwise take the place of other unsaved drawing, and of that drawing's copy.
    const bool occupied =
        tab_->session.undoHistory().unsaved() || tab_->ruleDocument.status().edited;
    if (occupied && !newTab()) return;
    tab_->recovery.restore(tab_->documents);
}

std::vector<TabStatus> Workspace::tabStatuses() const {
    std::vector<TabStatus> statuses;
    statuses.reserve(tabs_.size());
    for (const std::unique_ptr<Tab>& tab : tabs_) {
        const UndoHistory& undo = tab->session.undoHistory();
        statuses.push_back({tab->id, tab->session.world().description.name, undo.file(),
                            undo.unsaved(), tab->ruleDocument.status().edited});
    }
    return statuses;
}

TabComparison Workspace::compareWith(TabId id, const Rect& inView, bool linesUp) const {
    const auto start = Clock::now();
    const Tab* other = findTab(id);
    if (other == nullptr) return {};
    Result<Differences> found =
        differencesBetween(tab_->session.engine(), other->session.engine(), inView, linesUp);
    if (!found) return {nullptr, found.error(), tab_->id, secondsSince(start)};
    return {std::make_shared<const Differences>(std::move(*found)), std::nullopt, tab_->id,
            secondsSince(start)};
}

}  // namespace vida::life
