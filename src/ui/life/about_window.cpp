// The pattern's name, author and comments, which are saved with it.
#include <sstream>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/life/editing.hpp"

namespace vida::ui {
namespace {

class AboutWindow final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({.id = "about",
                           .label = translatable("Name, author and comments"),
                           .keys = {"I"},
                           .run =
                               [this] {
                                   life_.showField();
                                   life_.aboutShown = !life_.aboutShown;
                               },
                           .needsPanels = true});
    }

    void drawOverlays(const Frame& frame) override {
        if (!life_.aboutShown || !frame.panelsShown) return;
        centreNextWindow(frame.stage, {42, 20});
        beginWindow("about", tr("About this pattern"), life_.aboutShown, "Escape");
        // In a text box, Escape takes back what was typed.
        if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && !ImGui::IsAnyItemActive() &&
            escapePressed())
            life_.aboutShown = false;
        life::Description description = status_.description;
        if (!ImGui::IsAnyItemActive()) typing_ = false;

        bool changed = drawLine("Name", tr("Name"), description.name,
                                tr("What it is called. This is saved with it."));
        changed =
            drawLine("Author", tr("Author"), description.author, tr("Who found or drew it")) ||
            changed;
        caption(tr("File"));
        const std::string file = status_.document.file.string();
        text(file.empty() ? tr("Not saved") : printable(file, 200), colours::kDim);
        changed = drawComments(description.comments) || changed;
        if (changed) life_.send(life::Describe{description, std::exchange(typing_, true)});
        ImGui::End();
    }

private:
    static bool drawLine(const char* id, const char* title, std::string& line, Tip tip) {
        caption(title);
        return textBox(id, line, "", tip);
    }

    static bool drawComments(std::vector<std::string>& comments) {
        std::string all;
        for (const std::string& comment : comments) all += comment + '\n';
        if (!all.empty()) all.pop_back();
        text(tr("Comments"), colours::kDim);
        if (!textArea("Comments", all, tr("Any notes. They are saved with the pattern.")))
            return false;
        comments.clear();
        std::istringstream lines{all};
        for (std::string line; std::getline(lines, line);) comments.push_back(line);
        return true;
    }

    bool typing_ = false;  // All that is typed into one box is undone together.
};

}  // namespace

std::unique_ptr<Panel> makeAboutWindow(LifeContext& life) {
    return std::make_unique<AboutWindow>(life);
}

}  // namespace vida::ui
