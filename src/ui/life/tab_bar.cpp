// The tabs of the open patterns. The bar shows only while there are several.
#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/life/editing.hpp"

namespace vida::ui {
namespace {

class TabBar final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        const auto add = [&](const char* id, const char* label, std::vector<std::string> keys,
                             bool needsOthers, const std::function<void()>& run) {
            actions.push_back(
                {.id = id,
                 .label = label,
                 .keys = std::move(keys),
                 .run =
                     [this, run] {
                         life_.showField();
                         run();
                     },
                 .applies = [this,
                             needsOthers] { return usable() && (!needsOthers || several()); }});
        };
        using life::Workspace;
        add("pattern/new", translatable("New tab"), {"Ctrl+T"}, false,
            [this] { life_.world.tell(&Workspace::newTab); });
        add("pattern/duplicate", translatable("Duplicate the tab"), {"Ctrl+D"}, false,
            [this] { life_.world.tell(&Workspace::duplicateTab); });
        add("pattern/open", translatable("Open a file in a new tab"), {"Ctrl+Shift+O"}, false,
            [this] { askToOpen(life_, true); });
        add("pattern/next", translatable("Next tab"), {"Ctrl+PageDown"}, true,
            [this] { life_.world.tell(&Workspace::showNeighbouringTab, true); });
        add("pattern/previous", translatable("Previous tab"), {"Ctrl+PageUp"}, true,
            [this] { life_.world.tell(&Workspace::showNeighbouringTab, false); });
        add("pattern/close", translatable("Close the tab"), {"Ctrl+W"}, true,
            [this] { closeTab(std::nullopt); });
        add("pattern/compare", translatable("Differences from another tab"), {"Ctrl+Shift+D"}, true,
            [this] { toggleComparison(); });
    }

    void drawOverlays(const Frame& frame) override {
        if (status_.frontTab != front_) before_ = std::exchange(front_, status_.frontTab);
        // Going to the tab that is compared with compares the other way round.
        if (life_.comparedTab == front_) life_.comparedTab = before_;
        if (find(life_.comparedTab) == nullptr) life_.comparedTab.reset();
        if (find(closing_) == nullptr || closing_ != front_) closing_.reset();
        if (closing_) askBeforeClosing(frame);
        if (!several() || !frame.panelsShown) return;

        life_.bars.begin("tabs");
        ImGui::BeginDisabled(!usable());
        for (std::size_t i = 0; i < status_.tabs.size(); ++i) drawTab(i);
        barGroup(2 * kIconStepEm, 0.4F);
        if (barIcon("new tab", ICON_EDITING_ADD, tr("New tab"), "Ctrl+T"))
            life_.world.tell(&life::Workspace::newTab);
        if (barIcon("compare", ICON_EDITING_COMPARE, tr("Differences from another tab"),
                    "Ctrl+Shift+D", life_.comparedTab.has_value()))
            toggleComparison();
        ImGui::EndDisabled();
        landmark("tabs", std::to_string(status_.tabs.size()));
        life_.bars.end();
    }

private:
    [[nodiscard]] bool several() const { return status_.tabs.size() > 1; }
    /// The tab that a file dialog was opened for must not be closed under it.
    [[nodiscard]] bool usable() const { return !life_.dialog.open(); }

    [[nodiscard]] const life::TabStatus* find(std::optional<life::TabId> id) const {
        const auto found = std::ranges::find(status_.tabs, id, &life::TabStatus::id);
        return found == status_.tabs.end() ? nullptr : &*found;
    }

    void toggleComparison() {
        if (std::exchange(life_.comparedTab, std::nullopt)) return;
        const life::TabId first = status_.tabs[status_.tabs[0].id == front_ ? 1 : 0].id;
        life_.comparedTab = find(before_) != nullptr ? before_ : first;
    }

    void drawTab(std::size_t index) {
        const life::TabStatus& tab = status_.tabs[index];
        const bool inFront = tab.id == front_;
        const std::size_t letters = status_.tabs.size() > 4 ? 14 : 24;
        const std::string label = (tab.unsaved ? "• " : "") + tabLabel(status_, tab.id, letters);
        const std::string id = fmt::format("pattern/{}", index + 1);
        if (index > 0) barGroup(widthInEm(label) + 3, 0.4F);
        if (button(id.c_str(), label,
                   tab.file.empty() ? tr("Show this pattern") : printable(tab.file.string(), 400),
                   "Ctrl+PageUp, Ctrl+PageDown", 0, inFront))
            life_.world.tell(&life::Workspace::showTab, tab.id);
        if (inFront) landmark("front tab", tabLabel(status_, tab.id, letters));
        ImGui::SameLine(0, 1);
        if (button((id + "/close").c_str(), ICON_EDITING_CLOSE, tr("Close the tab"), "Ctrl+W",
                   em(1.3F)))
            closeTab(tab.id);
    }

    /// With no id, the one in front. It waits for strokes that are still on their way.
    void closeTab(std::optional<life::TabId> wanted) {
        life_.world.afterwards([this, wanted] {
            const life::TabStatus* tab = find(wanted.value_or(status_.frontTab));
            if (tab == nullptr) return;
            const life::TabId id = tab->id;
            if (!tab->unsaved && !tab->ruleEdited)
                return life_.world.tell(&life::Workspace::closeTab, id);
            life_.world.tell(&life::Workspace::showTab, id);
            life_.world.afterwards([this, id] { closing_ = id; });
        });
    }

    void askBeforeClosing(const Frame& frame) {
        beginOffer(frame, "offer to save", tr("Unsaved drawing"));
        wrappedText(tr("{} has changes that are not saved.", tabLabel(status_, *closing_, 60)),
                    colours::kText, Font::Body);
        if (status_.ruleDocument.edited)
            wrappedText(tr("Its rule table has been edited. Save that from the table's window."));
        bool saves = false;
        if (status_.document.unsaved) {
            saves = button("save first", tr("Save"), tr("Save it, and leave the tab open"), "", 0,
                           true);
            ImGui::SameLine();
        }
        const bool closes =
            button("close anyway", tr("Close anyway"), tr("Close the tab, and lose the changes"));
        ImGui::SameLine();
        const bool stays =
            button("keep tab", tr("Cancel"), tr("Leave the tab open"), "Escape") || escapePressed();
        ImGui::End();
        if (saves) save(life_);
        if (closes) life_.world.tell(&life::Workspace::closeTab, *closing_);
        if (saves || closes || stays) closing_.reset();
    }

    /// The tab in front, and the one that was there before it.
    life::TabId front_ = 0;
    std::optional<life::TabId> before_;
    /// The tab that the question is about.
    std::optional<life::TabId> closing_;
};

std::string nameOfTab(const life::TabStatus& tab) {
    if (!tab.file.empty()) return tab.file.filename().string();
    return tab.name.empty() ? tr("Untitled") : tr(tab.name);
}

}  // namespace

std::string tabLabel(const life::WorldStatus& status, life::TabId id, std::size_t mostLetters) {
    const auto tab = std::ranges::find(status.tabs, id, &life::TabStatus::id);
    if (tab == status.tabs.end()) return {};
    const std::string name = nameOfTab(*tab);
    const auto namesakes =
        std::count_if(status.tabs.begin(), tab,
                      [&](const life::TabStatus& other) { return nameOfTab(other) == name; });
    return printable(name, mostLetters) +
           (namesakes > 0 ? fmt::format(" ({})", namesakes + 1) : "");
}

std::unique_ptr<Panel> makeTabBar(LifeContext& life) {
    return std::make_unique<TabBar>(life);
}

}  // namespace vida::ui
