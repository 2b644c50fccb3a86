// Run, step, undo and start from noise; the figures of the run; and the news of an empty world.
#include "ui/lenia/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class LeniaRunPanel final : public LeniaPanel {
public:
    explicit LeniaRunPanel(LeniaContext& lenia) : LeniaPanel{lenia} {
        transport_.stepOnce = [this, stepWorld = transport_.stepOnce] {
            if (!lenia_.mapShown) return stepWorld();
            lenia_.send(simulation::SetRunning{false});
            ++lenia_.mapStepsOwed;
        };
    }

    void addActions(std::vector<Action>& actions) override {
        transport_.addActions(actions);
        const std::size_t first = actions.size();
        actions.push_back(
            {"random", translatable("Fill the world at random"), {"R"}, [this] { randomise(); }});
        actions.push_back({"clear", translatable("Clear the world"), {"C"}, [this] {
                               lenia_.send(lenia::Clear{});
                           }});
        actions.push_back(
            {"undo", translatable("Undo"), {"Ctrl+Z"}, [this] { lenia_.send(lenia::Undo{}); }});
        actions.push_back({"redo", translatable("Redo"), {"Ctrl+Y", "~Ctrl+Shift+Z"}, [this] {
                               lenia_.send(lenia::Redo{});
                           }});
        groupActions(actions, first, ActionGroup::Editing);
    }

    void drawPanel() override {
        const float width = Transport::buttonWidth();
        transport_.drawButtons(3);
        ImGui::SameLine();
        if (button("random", ICON_RANDOM, tr("Fill the world at random"), "R", width)) randomise();
        ImGui::SameLine();
        ImGui::BeginDisabled(!lenia_.status().canUndo);
        if (button("undo", ICON_LEFT, tr("Go back to just before the last change"), "Ctrl+Z",
                   width))
            lenia_.send(lenia::Undo{});
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (button("fit", ICON_FIT, tr("Fit the view"), "F", width)) lenia_.fitView();
        transport_.drawSpeed();

        const float third = shareOfLine(3);
        statistic("Step", tr("Step"), formatCount(lenia_.world().step), third);
        ImGui::SameLine();
        statistic("Mass", tr("Mass"), formatAmount(lenia_.status().mass), third);
        tooltip(tr("The sum of all the cells, each of which is from 0 to 1"));
        ImGui::SameLine();
        statistic("measured speed", tr("Steps a second"),
                  formatAmount(lenia_.status().playback.measuredSpeed()), 0);
    }

    /// Matter that dissolved by itself is news; a world that the user cleared is not.
    void drawOverlays(const Frame& frame) override {
        const lenia::SessionStatus& status = lenia_.status();
        if (status.mass > 0) lastAlive_ = status.worldNumber;
        if (status.mass > 0 || lastAlive_ != status.worldNumber || !frame.panelsShown ||
            ImGui::IsMouseDragging(ImGuiMouseButton_Left))
            return;
        const ImVec2 top = toPoint({frame.stage.x + frame.stage.width / 2, frame.stage.y});
        ImGui::SetNextWindowPos({top.x, top.y + em(kCaptureHeightEm)}, ImGuiCond_Always, {0.5F, 0});
        ImGui::Begin("dissolved", nullptr, kFixedWindow | ImGuiWindowFlags_AlwaysAutoResize);
        text(tr("Nothing is left"), colours::kText, Font::Strong);
        landmark("dissolved", "yes");
        if (status.canUndo) {
            if (button("revive", tr("Undo"), tr("Go back to just before the last change"), "Ctrl+Z",
                       0, true))
                lenia_.send(lenia::Undo{});
            ImGui::SameLine();
        }
        if (button("refill", tr("Fill the world at random"),
                   tr("Keep the rule, and start from noise"), "R"))
            randomise();
        ImGui::End();
    }

private:
    void randomise() { lenia_.send(lenia::Randomise{++seed_}); }

    std::uint64_t seed_ = 1;
    /// The last world that was seen to hold matter.
    std::uint64_t lastAlive_ = 0;
    Transport transport_ = lenia_.link.transport();
};

}  // namespace

std::unique_ptr<LeniaPanel> makeLeniaRunPanel(LeniaContext& context) {
    return std::make_unique<LeniaRunPanel>(context);
}

}  // namespace vida::ui
