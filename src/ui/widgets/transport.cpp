#include "ui/widgets/transport.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

float Transport::buttonWidth() {
    return em(2.4F);
}

void Transport::drawButtons(int others) const {
    const float taken =
        static_cast<float>(others + 1) * (buttonWidth() + ImGui::GetStyle().ItemSpacing.x);
    const bool running = playback.running();
    if (button("run", running ? ICON_PAUSE "  Pause" : ICON_PLAY "  Run", "Run or pause", "Space",
               ImGui::GetContentRegionAvail().x - taken, true))
        setRunning(!running);
    landmark("running", running ? "yes" : "no");
    ImGui::SameLine();
    if (button("step", ICON_STEP, fmt::format("One {}", stepName), "N", buttonWidth())) stepOnce();
}

void Transport::drawSpeed() const {
    const double speed = playback.speed();
    const std::string label = speed == simulation::kMaximumSpeed
                                  ? "maximum"
                                  : fmt::format("{} a second", formatAmount(speed));
    int rung = simulation::rungOf(speed);
    caption("Speed");
    if (slider("speed rung", rung, 0, simulation::rungOf(simulation::kMaximumSpeed), label.c_str(),
               fmt::format("How many {}s a second, whatever the frame rate", stepName),
               ImGuiSliderFlags_NoInput, "+ −"))
        setSpeed(simulation::speedLadder()[rung]);
    landmark("speed", label);
}

void Transport::addActions(std::vector<Action>& actions) const {
    actions.push_back(
        {"run", "Run or pause", {"Space", "Enter"}, [this] { setRunning(!playback.running()); }});
    actions.push_back({"step", fmt::format("One {}", stepName), {"N"}, stepOnce, true});
    actions.push_back({"faster",
                       "Faster",
                       {"+", "~="},
                       [this] { setSpeed(simulation::shiftedSpeed(playback.speed(), 1)); },
                       true});
    actions.push_back({"slower",
                       "Slower",
                       {"-", "~_"},
                       [this] { setSpeed(simulation::shiftedSpeed(playback.speed(), -1)); },
                       true});
}

}  // namespace vida::ui
