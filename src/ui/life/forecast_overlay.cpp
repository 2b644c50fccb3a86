// The preview of the future: ghosts of what the stamp or floating selection will change, and the
// verdict in words.
#include <algorithm>
#include <string>

#include "base/translation.hpp"
#include "ui/life/editing.hpp"

namespace vida::ui {
namespace {

class ForecastOverlay final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({.id = "preview",
                           .label = translatable("Preview a stamp's future"),
                           .keys = {"U"},
                           .run = [this] {
                               life_.world.tell(&life::Forecaster::setEnabled,
                                                !status_.forecast.enabled);
                               if (!status_.editor.stamp && status_.editor.selection.empty())
                                   life_.shell.notices.inform(
                                       status_.forecast.enabled
                                           ? tr("Stamps no longer show their future.")
                                           : tr("A stamp shows its future while it hovers."));
                           }});
    }

    void drawOverlays(const Frame& frame) override {
        const life::ForecastStatus& state = status_.forecast;
        if (!state.place || life_.navigator.diving()) return;
        // The pointer is a frame or two ahead of the status.
        const bool current = !life_.aim || status_.editor.ghost(*life_.aim)->place == *state.place;
        const life::Forecast* forecast = current ? state.forecast.get() : nullptr;
        if (forecast != nullptr) {
            const view::Camera& camera = life_.navigator.camera();
            drawOnField(camera, forecast->trail, colours::faded(colours::kGood, 0.13F));
            drawOnField(camera, forecast->lost, colours::faded(colours::kBad, 0.6F));
            drawOnField(camera, forecast->gained, colours::faded(colours::kGood, 0.75F));
        }
        if (!frame.panelsShown) return;

        life_.bars.begin("forecast", ImGuiWindowFlags_NoInputs);
        ImGui::PushTextWrapPos(em(std::clamp(barRoomEm(), 12.0F, 30.0F)));
        if (forecast != nullptr)
            drawWords(*forecast);
        else if (state.failure)
            text(state.failure->message, colours::kDim);
        else
            text(tr("Looking ahead…"), colours::kDim);
        ImGui::PopTextWrapPos();
        life_.bars.end();
    }

private:
    void drawWords(const life::Forecast& forecast) const {
        const std::string verdict = life::verdictOf(forecast);
        text(verdict, colourOf(forecast), Font::Strong);
        landmark("verdict", verdict);
        for (const std::string& detail : life::detailsOf(forecast))
            text(detail, colours::kText, Font::Small);
        text(trn("After {} generation: green is new, red is gone.",
                 "After {} generations: green is new, red is gone.", forecast.horizon),
             colours::kDim, Font::Small);
        if (status_.playback.running())
            text(tr("As of generation {}. Pause to place it exactly.", formatCount(forecast.from)),
                 colours::kWarm, Font::Small);
    }

    static ImU32 colourOf(const life::Forecast& forecast) {
        using Effect = life::Forecast::Effect;
        switch (forecast.effect) {
            case Effect::Alone:
            case Effect::Apart: return colours::kText;
            case Effect::Replaces:
            case Effect::StopsGrowth:
            case Effect::Survives:
            case Effect::Reacts: return colours::kWarm;
            default: return colours::kGood;
        }
    }
};

}  // namespace

std::unique_ptr<Panel> makeForecastOverlay(LifeContext& life) {
    return std::make_unique<ForecastOverlay>(life);
}

}  // namespace vida::ui
