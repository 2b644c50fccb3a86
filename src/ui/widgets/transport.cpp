#include "ui/widgets/transport.hpp"

#include <algorithm>
#include <span>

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
    const bool perFrame = playback.step() > 0;
    caption("Speed");
    if (setStep) ImGui::SetNextItemWidth(-em(4.4F));
    if (perFrame)
        drawPerFrame();
    else
        drawPerSecond();
    if (!setStep) return;
    ImGui::SameLine();
    if (button(
            "speed unit", "Step",
            fmt::format("The same number of {}s in every frame, so that what repeats stands still",
                        stepName),
            "", ImGui::GetContentRegionAvail().x, perFrame))
        switchUnit();
}

void Transport::drawPerFrame() const {
    const std::span<const std::uint64_t> ladder = simulation::stepLadder(powersOfTwo());
    const std::string label = formatCount(playback.step()) + " a frame";
    auto rung =
        static_cast<int>(std::ranges::upper_bound(ladder, playback.step()) - ladder.begin()) - 1;
    if (slider("speed rung", rung, 0, static_cast<int>(ladder.size()) - 1, label.c_str(),
               fmt::format("How many {}s from one picture to the next", stepName),
               ImGuiSliderFlags_NoInput, "+ −"))
        setStep(ladder[rung]);
    landmark("speed", label);
}

void Transport::shift(bool faster) const {
    if (playback.step() > 0)
        setStep(simulation::shiftedStep(playback.step(), faster, powersOfTwo()));
    else
        setSpeed(simulation::shiftedSpeed(playback.speed(), faster ? 1 : -1));
}

void Transport::switchUnit() const {
    if (playback.step() > 0)
        setSpeed(playback.speed());
    else
        setStep(1);
}

void Transport::drawPerSecond() const {
    const double speed = playback.speed();
    const std::string label = speed == simulation::kMaximumSpeed
                                  ? "maximum"
                                  : fmt::format("{} a second", formatAmount(speed));
    int rung = simulation::rungOf(speed);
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
    actions.push_back({"faster", "Faster", {"+", "~="}, [this] { shift(true); }, true});
    actions.push_back({"slower", "Slower", {"-", "~_"}, [this] { shift(false); }, true});
    if (setStep)
        actions.push_back(
            {"speed unit", fmt::format("Speed: {}s a frame, or a second", stepName), {}, [this] {
                 switchUnit();
             }});
}

}  // namespace vida::ui
