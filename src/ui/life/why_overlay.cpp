// In a paused world, resting the pointer on a cell shows its neighbours and why it will live or
// die.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/analysis/explanation.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "ui/life/context.hpp"
#include "ui/life/repeated_request.hpp"
#include "ui/life/row_picture.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class WhyOverlay final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(
            {"explain", translatable("Explain cells when paused"), {"W"}, [this] {
                 enabled_ = !enabled_;
                 life_.shell.notices.inform(
                     enabled_
                         ? tr("Pause, zoom in and point at a cell to see why it lives or dies.")
                         : tr("Cells are no longer explained."));
             }});
    }

    void drawOverlays(const Frame& frame) override {
        constexpr double kSmallestCell = 5;
        constexpr double kRestSeconds = 0.5;

        life_.firedRow.reset();
        const view::Camera& camera = life_.navigator.camera();
        const bool wanted =
            enabled_ && frame.panelsShown && pointerOverWorld() && !life_.navigator.diving() &&
            !status_.playback.running() && !status_.seek && !status_.editor.stamp &&
            status_.editor.selection.empty() && camera.pixelsPerCell >= kSmallestCell * frame.scale;
        const Point cell = wanted ? camera.cellAt(toPixel(ImGui::GetIO().MousePos)) : cell_;
        const bool moved = std::exchange(cell_, cell) != cell;
        // It keeps out of the way of drawing. Once shown, it follows the pointer without delay.
        clicked_ = ImGui::IsAnyMouseDown() || (clicked_ && !moved);
        if (!wanted || clicked_ || !status_.topology.area().contains(cell)) shown_ = false;
        if (!shown_ && (moved || !wanted || clicked_)) rest_ = Stop::after(kRestSeconds);
        if (moved || !shown_) asking_.markStale();
        if (!shown_) why_.reset();
        shown_ = rest_.due() && status_.topology.area().contains(cell);
        if (!shown_) return;

        if (asking_.begin(status_.revision)) {
            const auto take = [this, cell](std::optional<life::Explanation> why) {
                asking_.noteAnswer(0);
                why_ = std::move(why);
                explained_ = cell;
            };
            life_.world.ask(take, &life::Workspace::explain, cell);
        }
        if (!why_) return;
        swatches_.follow(why_->rule, *life_.style.theme);
        if (why_->match && why_->rule == status_.rule) life_.firedRow = why_->match->row;
        markCells(*why_);
        placeCard(frame);
        drawCard(*why_);
    }

private:
    static ImU32 colourOf(const life::Explanation& why) {
        if (why.rule.file() != nullptr)
            return why.next != why.state ? colours::kWarm : colours::kDim;
        const auto alive = [&](int state) { return why.rule.stateInfo(state).alive; };
        const bool idle = why.rule.decays() ? why.state == 0 : !alive(why.state);
        return alive(why.next) ? colours::kGood : idle ? colours::kDim : colours::kBad;
    }

    void markCells(const life::Explanation& why) const {
        constexpr std::size_t kMostMarks = 2000;
        const view::Camera& camera = life_.navigator.camera();
        const float half = toPoint({camera.pixelsPerCell / 2, 0}).x;
        const auto middleOf = [&](Point offset) {
            return toPoint(camera.pixelOf({explained_ + offset, {0.5, 0.5}}));
        };
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        for (std::size_t i = 0; i < why.neighbours.size() && why.neighbours.size() <= kMostMarks;
             ++i) {
            const ImVec2 middle = middleOf(why.neighbours[i].offset);
            // A table counts nothing, and a dot would hide the state that it looks at.
            if (why.rule.file() != nullptr) {
                list.AddRect({middle.x - half, middle.y - half}, {middle.x + half, middle.y + half},
                             colours::faded(colours::kWarm, 0.6F), half * 0.2F);
            } else if (why.neighbours[i].alive) {
                list.AddCircleFilled(middle, half * 0.68F, colours::kWell);
                list.AddCircleFilled(middle, half * 0.48F, colours::kWarm);
            } else {
                list.AddCircle(middle, half * 0.4F, colours::faded(colours::kWarm, 0.6F));
            }
        }
        const ImVec2 middle = middleOf({});
        list.AddRect({middle.x - half, middle.y - half}, {middle.x + half, middle.y + half},
                     why.state == 0 && why.next == 0 ? colours::kText : colourOf(why), half * 0.2F,
                     0, em(0.15F));
    }

    /// In a corner above the timeline, where it hides none of the cells near the pointer. It goes
    /// to the far side if the pointer comes close.
    static void placeCard(const Frame& frame) {
        constexpr float kWidthEm = 17.5F;
        constexpr float kHeightEm = 9;
        constexpr float kClearEm = 5;
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const WindowBox foot =
            windowBox("timeline")
                .value_or(WindowBox{{toPoint({frame.stage.x, 0}).x, display.y}, display});
        float bottom = windowBox("coordinates").value_or(foot).from.y - em(0.3F);
        if (const auto toasts = windowBox("toasts");
            toasts && toasts->from.x < foot.from.x + em(kWidthEm))
            bottom = std::min(bottom, toasts->from.y - em(0.3F));
        const ImVec2 pointer = ImGui::GetIO().MousePos;
        const bool low = pointer.y > bottom - em(kHeightEm + kClearEm);
        const bool inTheWay = low && pointer.x < foot.from.x + em(kWidthEm + kClearEm);
        if (inTheWay)
            ImGui::SetNextWindowPos({display.x - em(0.75F), display.y / 2}, ImGuiCond_Always,
                                    {1, 1});
        else
            ImGui::SetNextWindowPos({foot.from.x, bottom}, ImGuiCond_Always, {0, 1});
    }

    void drawCard(const life::Explanation& why) const {
        const life::Rule& rule = why.rule;
        // Not a tooltip, which would lie over the library and the dialogs.
        ImGui::Begin("why card", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        text(why.title, colourOf(why), Font::Strong);
        landmark("why", why.title + ": " + why.reason);
        ImGui::PushTextWrapPos(em(16));
        text(why.reason);
        ImGui::PopTextWrapPos();
        if (why.match) {
            const life::StateTable& table = *rule.file()->table;
            ImGui::Dummy(rowPictureSize(table));
            drawRowPicture(table, table.rows[why.match->row], swatches_, ImGui::GetItemRectMin());
        }
        text(tr("Cell {}, {} under {}", explained_.x, explained_.y, printable(toString(rule), 24)),
             colours::kDim, Font::Small);
        ImGui::End();
    }

    /// The last answer, and the cell that it is about, which the pointer may just have left.
    std::optional<life::Explanation> why_;
    StateSwatches swatches_;
    Point explained_;
    Point cell_;
    RepeatedRequest asking_;
    bool shown_ = false;
    Stop rest_;
    bool clicked_ = false;
    bool enabled_ = true;
};

}  // namespace

std::unique_ptr<Panel> makeWhyOverlay(LifeContext& life) {
    return std::make_unique<WhyOverlay>(life);
}

}  // namespace vida::ui
