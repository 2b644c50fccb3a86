#include "ui/widgets/transport.hpp"

#include <algorithm>
#include <span>

#include "base/translation.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

struct StepWords {
    std::string_view stepName;
    const char* one;
    const char* sameEachFrame;
    const char* howManyAFrame;
    const char* howManyASecond;
    const char* switchUnit;
};

constexpr StepWords kStepWords[] = {
    {"generation", translatable("One generation"),
     translatable(
         "The same number of generations in every frame, so that what repeats stands still"),
     translatable("How many generations from one picture to the next"),
     translatable("How many generations a second, whatever the frame rate"),
     translatable("Speed: generations a frame, or a second")},
    {"turn", translatable("One turn"),
     translatable("The same number of turns in every frame, so that what repeats stands still"),
     translatable("How many turns from one picture to the next"),
     translatable("How many turns a second, whatever the frame rate"),
     translatable("Speed: turns a frame, or a second")},
    {"step", translatable("One step"),
     translatable("The same number of steps in every frame, so that what repeats stands still"),
     translatable("How many steps from one picture to the next"),
     translatable("How many steps a second, whatever the frame rate"),
     translatable("Speed: steps a frame, or a second")},
};

const StepWords& wordsForStep(std::string_view stepName) {
    const auto* found = std::ranges::find(kStepWords, stepName, &StepWords::stepName);
    return found != std::end(kStepWords) ? *found : *std::rbegin(kStepWords);
}

}  // namespace

float Transport::buttonWidth() {
    return em(2.4F);
}

void Transport::drawButtons(int others) const {
    const float taken =
        static_cast<float>(others + 1) * (buttonWidth() + ImGui::GetStyle().ItemSpacing.x);
    const bool running = playback.running();
    if (button("run", running ? withIcon(ICON_PAUSE, tr("Pause")) : withIcon(ICON_PLAY, tr("Run")),
               tr("Run or pause"), "Space", ImGui::GetContentRegionAvail().x - taken, true))
        setRunning(!running);
    landmark("running", running ? "yes" : "no");
    ImGui::SameLine();
    if (button("step", ICON_STEP, tr(wordsForStep(stepName).one), "N", buttonWidth())) stepOnce();
}

void Transport::drawSpeed() const {
    const bool perFrame = playback.step() > 0;
    caption(tr("Speed"));
    if (setStep) ImGui::SetNextItemWidth(-em(4.4F));
    if (perFrame)
        drawPerFrame();
    else
        drawPerSecond();
    if (!setStep) return;
    ImGui::SameLine();
    if (button("speed unit", tr("Step"), tr(wordsForStep(stepName).sameEachFrame), "",
               ImGui::GetContentRegionAvail().x, perFrame))
        switchUnit();
}

void Transport::drawPerFrame() const {
    const std::span<const std::uint64_t> ladder = simulation::stepLadder(powersOfTwo());
    const std::string label = tr("{} a frame", formatCount(playback.step()));
    auto rung =
        static_cast<int>(std::ranges::upper_bound(ladder, playback.step()) - ladder.begin()) - 1;
    if (slider("speed rung", rung, 0, static_cast<int>(ladder.size()) - 1, label.c_str(),
               tr(wordsForStep(stepName).howManyAFrame), ImGuiSliderFlags_NoInput, "+ −"))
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
    const std::string label =
        speed == simulation::kMaximumSpeed ? tr("maximum") : tr("{} a second", formatAmount(speed));
    int rung = simulation::rungOf(speed);
    if (slider("speed rung", rung, 0, simulation::rungOf(simulation::kMaximumSpeed), label.c_str(),
               tr(wordsForStep(stepName).howManyASecond), ImGuiSliderFlags_NoInput, "+ −"))
        setSpeed(simulation::speedLadder()[rung]);
    landmark("speed", label);
}

void Transport::addActions(std::vector<Action>& actions) const {
    const std::size_t first = actions.size();
    actions.push_back({.id = "run",
                       .label = translatable("Run or pause"),
                       .keys = {"Space", "Enter"},
                       .run = [this] { setRunning(!playback.running()); },
                       .names = translatable("run, pause, play, stop")});
    actions.push_back({.id = "step",
                       .label = wordsForStep(stepName).one,
                       .keys = {"N"},
                       .run = stepOnce,
                       .repeats = true,
                       .names = translatable("step, one step, next")});
    actions.push_back(
        {"faster", translatable("Faster"), {"+", "~="}, [this] { shift(true); }, true});
    actions.push_back(
        {"slower", translatable("Slower"), {"-", "~_"}, [this] { shift(false); }, true});
    if (setStep)
        actions.push_back(
            {"speed unit", wordsForStep(stepName).switchUnit, {}, [this] { switchUnit(); }});
    groupActions(actions, first, ActionGroup::Running);
}

}  // namespace vida::ui
