// The bar over the field: files, undo and the tools.
#include <cmath>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/life/editing.hpp"
#include "ui/life/state_swatches.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class Toolbar final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        if (!frame.panelsShown) return;
        life_.bars.begin("toolbar");
        drawFiles();
        drawHistory();
        drawTools();
        drawName();
        life_.bars.end();
    }

private:
    static constexpr float kSliderEm = 6;

    void drawFiles() {
        if (barIcon("library", ICON_EDITING_LIBRARY, tr("The library of patterns"), "L",
                    life_.libraryShown))
            life_.libraryShown = !life_.libraryShown;
        if (barIcon("open", ICON_EDITING_OPEN, tr("Open a file, or drop one on the window"),
                    "Ctrl+O"))
            askToOpen(life_);
        if (barIcon("save", ICON_EDITING_SAVE, tr("Save"), "Ctrl+S")) save(life_);
        if (button("files", ICON_EDITING_MORE, tr("Recent files, tabs, the clipboard and Save as"),
                   "", em(1.1F)))
            ImGui::OpenPopup("files");
        ImGui::SetNextWindowPos({ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y + em(0.65F)});
        if (ImGui::BeginPopup("files")) {
            drawFileMenu();
            ImGui::EndPopup();
        }
    }

    void drawFileMenu() {
        if (menuItem("files/save as", tr("Save as"), tr("Under another name, or in another format"),
                     "Ctrl+Shift+S"))
            askToSave(life_);
        if (menuItem("files/copy", tr("Copy as RLE"),
                     tr("The selection, or else the whole pattern"), "Ctrl+C"))
            copy(life_);
        if (menuItem("files/paste", tr("Paste"), tr("Take the clipboard's pattern as a stamp"),
                     "Ctrl+V"))
            paste(life_);
        if (menuItem("files/open clipboard", tr("Open the clipboard"),
                     tr("Its pattern replaces the field"), "Ctrl+Shift+V"))
            openClipboard(life_);
        if (menuItem("files/picture", tr("Stamp a picture"),
                     tr("A PNG or a JPEG, scaled and dithered into cells")))
            life_.wantedAction = "stamp picture";
        ImGui::Separator();
        if (menuItem("files/new tab", tr("New tab"), tr("An empty plane beside this pattern"),
                     "Ctrl+T"))
            life_.wantedAction = "pattern/new";
        if (menuItem("files/duplicate", tr("Duplicate the tab"), tr("A copy to try things on"),
                     "Ctrl+D"))
            life_.wantedAction = "pattern/duplicate";
        if (menuItem("files/open in tab", tr("Open a file in a new tab"),
                     tr("This pattern stays open"), "Ctrl+Shift+O"))
            life_.wantedAction = "pattern/open";
        ImGui::Separator();
        const std::vector<std::string>& recent = status_.document.recent;
        text(recent.empty() ? tr("No recent files") : tr("Recent files"), colours::kDim,
             Font::Small);
        for (const std::string& file : recent) {
            const std::string name = printable(std::filesystem::path{file}.filename().string(), 50);
            ImGui::PushID(file.c_str());
            if (menuItem("recent/" + name, name, printable(file, 400)))
                life_.world.tell(&life::Documents::openFile, file);
            ImGui::PopID();
        }
    }

    void drawHistory() {
        const life::DocumentStatus& document = status_.document;
        barGroup(3 * kIconStepEm);
        if (barIcon("undo", ICON_EDITING_UNDO, tr("Undo {}", tr(document.undoName)), "Ctrl+Z",
                    false, !document.undoName.empty()))
            life_.send(life::Undo{});
        if (barIcon("redo", ICON_EDITING_REDO, tr("Redo {}", tr(document.redoName)), "Ctrl+Shift+Z",
                    false, !document.redoName.empty()))
            life_.send(life::Redo{});
        if (barIcon("reset", ICON_EDITING_RESET, tr("Reset to the starting pattern"), "Ctrl+R",
                    false, !document.atStart))
            life_.send(life::Reset{});
    }

    void drawTools() {
        using life::Tool;
        const auto tool = [this](Tool which, const char* name, const char* glyph, const char* tip,
                                 const char* key) {
            if (barIcon(name, glyph, tip, key, editor_.tool == which && !editor_.stamp))
                life_.world.tell(&life::Editor::setTool, which);
        };
        barGroup(5 * kIconStepEm + kSliderEm);
        tool(Tool::Pencil, "pencil", ICON_EDITING_PENCIL,
             tr("Pencil: a click toggles, a drag paints"), "1");
        tool(Tool::Eraser, "eraser", ICON_EDITING_ERASER, tr("Eraser"), "2");
        tool(Tool::Spray, "spray", ICON_EDITING_SPRAY, tr("Spray"), "3");
        tool(Tool::Select, "select", ICON_EDITING_SELECT, tr("Select; drag a selection to move it"),
             "4");
        if (barIcon("text tool", ICON_EDITING_TEXT, tr("Write in cells"), "8",
                    editor_.stamp && editor_.stamp->madeToOrder))
            life_.wantedAction = "tool/text";

        ImGui::BeginDisabled(editor_.tool == Tool::Select);
        int size = editor_.brushSize;
        ImGui::SetNextItemWidth(em(kSliderEm));
        if (slider("brush", size, 1, life::Brush::kLargest, tr("Size %d"),
                   tr("The width of the brush, in cells. Ctrl+click to type it."),
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp))
            life_.world.tell(&life::Editor::setBrushSize, size);
        if (status_.rule.states() > 2) drawInk();
        ImGui::EndDisabled();
    }

    void drawInk() {
        constexpr float kWidthEm = 9;
        swatches_.follow(status_.rule, *life_.style.theme);
        const int ink = std::min<int>(life_.ink, swatches_.states() - 1);
        const float height = ImGui::GetFrameHeight();
        barGroup(kWidthEm, 0.15F);
        if (hotspot("ink", std::to_string(ink), {em(kWidthEm), height},
                    tr("The state to paint: {}. 7 takes the one under the pointer.",
                       swatches_.label(ink)),
                    "5, 6"))
            ImGui::OpenPopup("inks");
        const ImVec2 corner = ImGui::GetItemRectMin();
        const ImVec2 end = ImGui::GetItemRectMax();
        const float inset = std::round(em(0.2F));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(
            corner, end,
            ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_ButtonHovered : ImGuiCol_Button),
            ImGui::GetStyle().FrameRounding);
        swatches_.draw(ink, {corner.x + inset, corner.y + inset}, height - 2 * inset);
        list.PushClipRect(corner, {end.x - inset, end.y}, true);
        list.AddText({corner.x + height + inset, corner.y + ImGui::GetStyle().FramePadding.y},
                     ImGui::GetColorU32(ImGuiCol_Text),
                     printable(swatches_.label(ink), 17).c_str());
        list.PopClipRect();

        // Under the button, and towards the side that has more room for a wide list.
        const bool leftwards = corner.x + end.x > ImGui::GetIO().DisplaySize.x;
        ImGui::SetNextWindowPos({leftwards ? end.x : corner.x, end.y + em(0.65F)}, ImGuiCond_Always,
                                {leftwards ? 1.0F : 0.0F, 0});
        if (!ImGui::BeginPopup("inks")) return;
        if (const auto state = swatches_.offer("ink", 1, {ink})) {
            life_.ink = static_cast<life::State>(*state);
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    void drawName() {
        barGroup(kIconStepEm);
        const auto letters = static_cast<std::size_t>(std::clamp(2 * barRoomEm() - 7, 0.0F, 26.0F));
        const std::string& own = status_.description.name;
        const std::string known = own.empty() ? status_.document.file.filename().string() : tr(own);
        const std::string name = letters < 5 ? "" : printable(known, letters);
        if (button("about", name.empty() ? ICON_EDITING_ABOUT : ICON_EDITING_ABOUT "  " + name,
                   tr("The pattern's name, author and comments"), "I", name.empty() ? em(1.9F) : 0,
                   life_.aboutShown))
            life_.aboutShown = !life_.aboutShown;
        landmark("pattern", name);
    }

    const life::EditorState& editor_ = status_.editor;
    StateSwatches swatches_;
};

}  // namespace

std::unique_ptr<Panel> makeToolbar(LifeContext& life) {
    return std::make_unique<Toolbar>(life);
}

}  // namespace vida::ui
