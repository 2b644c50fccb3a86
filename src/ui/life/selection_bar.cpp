// The bar that suits a selection or a stamp, under the toolbar.
#include <array>
#include <optional>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/rule_text.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/icons.hpp"

namespace vida::ui {
namespace {

class SelectionBar final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        if (!frame.panelsShown || (!editor_.stamp && editor_.selection.empty())) return;
        life_.bars.begin("selection bar");
        if (editor_.stamp)
            drawStamp();
        else
            drawSelection();
        drawTurns();
        drawPhase();
        drawPasteMode();
        barGroup(2 * kIconStepEm, 0.15F);
        if (barIcon("preview", ICON_EDITING_FUTURE, tr("Show what will become of it there"), "U",
                    status_.forecast.enabled))
            life_.world.tell(&life::Forecaster::setEnabled, !status_.forecast.enabled);
        if (barIcon("deselect", ICON_EDITING_CLOSE, tr("Drop it"), "Escape"))
            life_.world.tell(&life::Editor::cancel);
        if (editor_.stamp) offerStampsRule();
        life_.bars.end();
    }

private:
    /// It keeps its width as the numbers change, so that the buttons after it stay put.
    static void drawPlace(const char* what, const Rect& place) {
        constexpr float kLeastEm = 8.5F;
        const std::string words =
            tr("{}×{} at {}", place.width, place.height, cellInWords(place.corner()));
        ImGui::AlignTextToFramePadding();
        text(" " + words);
        landmark(what, fmt::format("{}x{}", place.width, place.height));
        landmark(fmt::format("{} place", what), cellInWords(place.corner()));
        ImGui::SameLine(0, 0);
        ImGui::Dummy({em(std::max(kLeastEm - widthInEm(words), 0.0F)), 0});
    }

    void drawStamp() const {
        const Rect place = editor_.ghost(life_.aim.value_or(Point{}))->place;
        const std::vector<life::Landing> landings = life::landingsOf(place, editor_.field);
        drawPlace("stamp", landings.empty() ? place : place.moved(landings.front().way));
    }

    void drawSelection() {
        drawPlace("selection", editor_.selection);
        barGroup(4 * kIconStepEm, 0.3F);
        if (barIcon("cut", ICON_EDITING_CUT, tr("Cut"), "Ctrl+X")) cut(life_);
        if (barIcon("copy", ICON_EDITING_COPY, tr("Copy as RLE"), "Ctrl+C")) copy(life_);
        if (barIcon("delete", ICON_EDITING_DELETE, tr("Delete"), "Delete"))
            life_.world.tell(&life::Editor::deleteSelection);
        if (barIcon("fill selection", ICON_RANDOM, tr("Fill the selection at random"), ""))
            fillSelection(life_);
    }

    void drawTurns() {
        using life::Turn;
        barGroup(4 * kIconStepEm, 0.5F);
        if (barIcon("anticlockwise", ICON_EDITING_ANTICLOCKWISE, tr("Rotate anticlockwise"), "<"))
            life_.world.tell(&life::Editor::turn, Turn::Anticlockwise);
        if (barIcon("clockwise", ICON_EDITING_CLOCKWISE, tr("Rotate clockwise"), ">"))
            life_.world.tell(&life::Editor::turn, Turn::Clockwise);
        if (barIcon("flip across", ICON_EDITING_ACROSS, tr("Flip left and right"), "X"))
            life_.world.tell(&life::Editor::turn, Turn::FlipLeftRight);
        if (barIcon("flip upright", ICON_EDITING_UPRIGHT, tr("Flip top and bottom"), "Y"))
            life_.world.tell(&life::Editor::turn, Turn::FlipTopBottom);
    }

    void drawPhase() {
        constexpr float kWidthEm = 3.4F;
        barGroup(kIconStepEm + kWidthEm, 0.5F);
        if (barIcon("phase back", ICON_EDITING_BACK, tr("Take that advance back"), "Ctrl+P", false,
                    editor_.phase > 0))
            life_.world.tell(&life::Editor::shiftPhase, false);
        if (button("phase on", fmt::format(ICON_STEP " +{}", editor_.phase),
                   tr("Advance it alone by a generation, to set its phase"), "P", em(kWidthEm)))
            life_.world.tell(&life::Editor::shiftPhase, true);
        landmark("phase", std::to_string(editor_.phase));
    }

    void drawPasteMode() {
        constexpr float kWidthEm = 5;
        // In the order of life::PasteMode.
        const std::array<Option, 4> modes{
            {{"or", trc("paste mode", "Or"), tr("Its dead cells leave what is under them")},
             {"copy", trc("paste mode", "Copy"), tr("Its whole rectangle replaces what is there")},
             {"xor", trc("paste mode", "Xor"), tr("A cell that is alive in both dies")},
             {"and", trc("paste mode", "And"),
              tr("In its rectangle, only cells that are alive in both are kept")}}};
        barGroup(kWidthEm, 0.65F);
        ImGui::SetNextItemWidth(em(kWidthEm));
        const int picked =
            choice("paste mode", modes[static_cast<std::size_t>(editor_.pasteMode)].id, modes,
                   tr("How it meets the cells under it"), "J");
        if (picked >= 0)
            life_.world.tell(&life::Editor::setPasteMode, static_cast<life::PasteMode>(picked));
    }

    void offerStampsRule() {
        const std::optional<life::Rule> rule = editor_.stamp->rule;
        if (!rule || *rule == status_.rule) return;
        const std::string label = tr("Use its rule, {}", printable(toString(*rule), 24));
        barGroup(widthInEm(label) + 1);
        if (button("stamp rule", label,
                   tr("This pattern was made for another rule than the field's")))
            life_.send(life::SetRule{*rule});
    }

    const life::EditorState& editor_ = status_.editor;
};

}  // namespace

std::unique_ptr<Panel> makeSelectionBar(LifeContext& life) {
    return std::make_unique<SelectionBar>(life);
}

}  // namespace vida::ui
