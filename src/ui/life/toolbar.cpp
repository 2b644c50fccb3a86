// The bar over the field: files, undo and the tools, and under it what suits a selection or a
// stamp.
#include <cmath>

#include "base/text.hpp"
#include "life/rules/rule_text.hpp"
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
        const ImVec2 corner{toPoint({frame.stage.x, 0}).x + em(0.75F), em(0.75F)};
        beginBar("toolbar", corner);
        drawFiles();
        drawHistory();
        drawTools();
        drawName();
        const float below = corner.y + ImGui::GetWindowHeight() + em(0.3F);
        ImGui::End();

        if (!editor_.stamp && editor_.selection.empty()) return;
        beginBar("selection bar", {corner.x, below});
        if (editor_.stamp)
            drawStamp();
        else
            drawSelection();
        group(kIconStepEm);
        if (icon("deselect", ICON_EDITING_CLOSE, "Drop it", "Escape"))
            life_.world.tell(&life::Editor::cancel);
        ImGui::End();
    }

private:
    static constexpr float kIconStepEm = 2.05F;
    static constexpr float kSliderEm = 6;

    static void beginBar(const char* name, ImVec2 corner) {
        ImGui::SetNextWindowPos(corner);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.35F)});
        ImGui::Begin(name, nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar();
    }

    static bool icon(const char* name, const char* glyph, Tip tip, std::string_view keys,
                     bool lit = false, bool enabled = true) {
        ImGui::BeginDisabled(!enabled);
        const bool pressed = button(name, glyph, tip, keys, em(1.9F), lit);
        ImGui::EndDisabled();
        ImGui::SameLine(0, em(0.15F));
        return pressed;
    }

    /// What is left of the line, short of the buttons in the top right corner.
    static float roomEm() {
        return (ImGui::GetIO().DisplaySize.x - ImGui::GetCursorScreenPos().x) / em() - 6;
    }

    /// Starts a group of controls, on a new line if it would not fit this one.
    static void group(float widthEm, float gapEm = 0.75F) {
        ImGui::SameLine(0, em(gapEm));
        if (roomEm() < widthEm) ImGui::NewLine();
    }

    void drawFiles() {
        if (icon("library", ICON_EDITING_LIBRARY, "The library of patterns", "L",
                 life_.libraryShown))
            life_.libraryShown = !life_.libraryShown;
        if (icon("open", ICON_EDITING_OPEN, "Open a file, or drop one on the window", "Ctrl+O"))
            askToOpen(life_);
        if (icon("save", ICON_EDITING_SAVE, "Save", "Ctrl+S")) save(life_);
        if (button("files", ICON_EDITING_MORE, "Recent files, the clipboard and Save as", "",
                   em(1.1F)))
            ImGui::OpenPopup("files");
        ImGui::SetNextWindowPos({ImGui::GetWindowPos().x, ImGui::GetItemRectMax().y + em(0.65F)});
        if (ImGui::BeginPopup("files")) {
            drawFileMenu();
            ImGui::EndPopup();
        }
    }

    void drawFileMenu() {
        if (menuItem("files/save as", "Save as", "Under another name, or in another format",
                     "Ctrl+Shift+S"))
            askToSave(life_);
        if (menuItem("files/copy", "Copy as RLE", "The selection, or else the whole pattern",
                     "Ctrl+C"))
            copy(life_);
        if (menuItem("files/paste", "Paste", "Take the clipboard's pattern as a stamp", "Ctrl+V"))
            paste(life_);
        if (menuItem("files/open clipboard", "Open the clipboard", "Its pattern replaces the field",
                     "Ctrl+Shift+V"))
            openClipboard(life_);
        ImGui::Separator();
        const std::vector<std::string>& recent = status_.document.recent;
        text(recent.empty() ? "No recent files" : "Recent files", colours::kDim, Font::Small);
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
        group(3 * kIconStepEm);
        if (icon("undo", ICON_EDITING_UNDO, fmt::format("Undo {}", document.undoName), "Ctrl+Z",
                 false, !document.undoName.empty()))
            life_.send(life::Undo{});
        if (icon("redo", ICON_EDITING_REDO, fmt::format("Redo {}", document.redoName),
                 "Ctrl+Shift+Z", false, !document.redoName.empty()))
            life_.send(life::Redo{});
        if (icon("reset", ICON_EDITING_RESET, "Reset to the starting pattern", "Ctrl+R", false,
                 !document.atStart))
            life_.send(life::Reset{});
    }

    void drawTools() {
        using life::Tool;
        const auto tool = [this](Tool which, const char* name, const char* glyph, const char* tip,
                                 const char* key) {
            if (icon(name, glyph, tip, key, editor_.tool == which && !editor_.stamp))
                life_.world.tell(&life::Editor::setTool, which);
        };
        group(4 * kIconStepEm + kSliderEm);
        tool(Tool::Pencil, "pencil", ICON_EDITING_PENCIL, "Pencil: a click toggles, a drag paints",
             "1");
        tool(Tool::Eraser, "eraser", ICON_EDITING_ERASER, "Eraser", "2");
        tool(Tool::Spray, "spray", ICON_EDITING_SPRAY, "Spray", "3");
        tool(Tool::Select, "select", ICON_EDITING_SELECT, "Select; drag a selection to move it",
             "4");

        ImGui::BeginDisabled(editor_.tool == Tool::Select);
        int size = editor_.brushSize;
        ImGui::SetNextItemWidth(em(kSliderEm));
        if (slider("brush", size, 1, life::Brush::kLargest, "Size %d",
                   "The width of the brush, in cells. Ctrl+click to type it.",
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
        group(kWidthEm, 0.15F);
        if (hotspot("ink", std::to_string(ink), {em(kWidthEm), height},
                    "The state to paint: " + swatches_.label(ink) +
                        ". 7 takes the one under the pointer.",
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
        group(kIconStepEm);
        const auto letters = static_cast<std::size_t>(std::clamp(2 * roomEm() - 7, 0.0F, 26.0F));
        const std::string name = letters < 5 ? "" : printable(status_.description.name, letters);
        if (button("about", name.empty() ? ICON_EDITING_ABOUT : ICON_EDITING_ABOUT "  " + name,
                   "The pattern's name, author and comments", "I", name.empty() ? em(1.9F) : 0,
                   life_.aboutShown))
            life_.aboutShown = !life_.aboutShown;
        landmark("pattern", name);
    }

    static void drawSize(const char* what, Size size) {
        ImGui::AlignTextToFramePadding();
        text(fmt::format(" {}×{}", size.width, size.height), colours::kDim);
        landmark(what, fmt::format("{}x{}", size.width, size.height));
    }

    void drawTurns() {
        using life::Turn;
        group(4 * kIconStepEm);
        if (icon("anticlockwise", ICON_EDITING_ANTICLOCKWISE, "Rotate anticlockwise", "<"))
            life_.world.tell(&life::Editor::turn, Turn::Anticlockwise);
        if (icon("clockwise", ICON_EDITING_CLOCKWISE, "Rotate clockwise", ">"))
            life_.world.tell(&life::Editor::turn, Turn::Clockwise);
        if (icon("flip across", ICON_EDITING_ACROSS, "Flip left and right", "X"))
            life_.world.tell(&life::Editor::turn, Turn::FlipLeftRight);
        if (icon("flip upright", ICON_EDITING_UPRIGHT, "Flip top and bottom", "Y"))
            life_.world.tell(&life::Editor::turn, Turn::FlipTopBottom);
    }

    void drawSelection() {
        drawSize("selection", editor_.selection.size());
        group(4 * kIconStepEm);
        if (icon("cut", ICON_EDITING_CUT, "Cut", "Ctrl+X")) cut(life_);
        if (icon("copy", ICON_EDITING_COPY, "Copy as RLE", "Ctrl+C")) copy(life_);
        if (icon("delete", ICON_EDITING_DELETE, "Delete", "Delete"))
            life_.world.tell(&life::Editor::deleteSelection);
        if (icon("fill selection", ICON_RANDOM, "Fill the selection at random", ""))
            fillSelection(life_);
        drawTurns();
    }

    void drawStamp() {
        drawSize("stamp", editor_.stamp->clip.size);
        group(7);
        text("Click to place it");
        drawTurns();
        const std::optional<life::Rule> rule = editor_.stamp->rule;
        if (!rule || *rule == status_.rule) return;
        const std::string label = "Use its rule, " + printable(toString(*rule), 24);
        group(ImGui::CalcTextSize(label.c_str()).x / em() + 1);
        if (button("stamp rule", label, "This pattern was made for another rule than the field's"))
            life_.send(life::SetRule{*rule});
    }

    const life::EditorState& editor_ = status_.editor;
    StateSwatches swatches_;
};

}  // namespace

std::unique_ptr<Panel> makeToolbar(LifeContext& life) {
    return std::make_unique<Toolbar>(life);
}

}  // namespace vida::ui
