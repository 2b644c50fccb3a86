#include "ui/shell/text_size.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/translation.hpp"

namespace vida::ui {
namespace {

constexpr std::array kTextFactors{0.75, 0.875, 1.0, 1.125, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0};

/// In nominal pixels: the least that the panels need, and what the projector layouts are made for.
constexpr Size kLeastRoom{800, 450};
constexpr Size kProjectorRoom{960, 540};

double scaleThatGives(Size room, Size framebuffer) {
    return std::min(static_cast<double>(framebuffer.width) / static_cast<double>(room.width),
                    static_cast<double>(framebuffer.height) / static_cast<double>(room.height));
}

}  // namespace

TextSize::TextSize(life::SettingsFile* settings, simulation::Notices& notices)
    : settings_{settings}, notices_{notices} {
    if (settings != nullptr) factor_ = settings->values().textSize.value_or(1);
}

void TextSize::addActions(std::vector<Action>& actions) {
    actions.push_back({"text/larger",
                       translatable("Larger text"),
                       {"Ctrl++", "~Ctrl+=", "~Ctrl+Shift+=", "~Ctrl+Shift++"},
                       [this] { shift(1); }});
    actions.push_back(
        {"text/smaller", translatable("Smaller text"), {"Ctrl+-"}, [this] { shift(-1); }});
    actions.push_back(
        {"text/usual", translatable("Text of the usual size"), {"Ctrl+0"}, [this] { choose(1); }});
    actions.push_back(
        {.id = "projector",
         .label = translatable("Projector layout: on or off"),
         .keys = {"F5"},
         .run = [this] { projecting_ = !projecting_; },
         .detail = translatable("Large words for a classroom. Learn and the weasel fill the window "
                                "with the few things that matter.")});
}

float TextSize::scaleFor(float screenScale, Size framebuffer) {
    // It goes in steps, since each change builds the fonts again.
    constexpr double kSteps = 16;
    double base = screenScale;
    if (projecting_)
        base = std::max(std::floor(kSteps * scaleThatGives(kProjectorRoom, framebuffer)) / kSteps,
                        kTextFactors.front());
    mostFactor_ = 1;
    for (const double factor : kTextFactors)
        if (factor > 1 && base * factor <= scaleThatGives(kLeastRoom, framebuffer))
            mostFactor_ = factor;
    // The projector layout is as large as it can be already, whatever was chosen for a desk.
    return static_cast<float>(projecting_ ? base : base * std::min(factor_, mostFactor_));
}

void TextSize::shift(int rungs) {
    if (projecting_)
        return notices_.inform(tr("On a projector the text follows the size of the window."));
    const auto rung = std::ranges::lower_bound(kTextFactors, std::min(factor_, mostFactor_)) -
                      kTextFactors.begin();
    const double next =
        kTextFactors[std::clamp<std::ptrdiff_t>(rung + rungs, 0, std::ssize(kTextFactors) - 1)];
    if (next > mostFactor_)
        return notices_.inform(tr("Larger text needs a larger window. F11 fills the screen."));
    choose(next);
}

void TextSize::choose(double factor) {
    factor_ = factor;
    if (settings_ == nullptr) return;
    life::Settings changed = settings_->values();
    changed.textSize = factor;
    notices_.check(settings_->save(changed));
}

}  // namespace vida::ui
