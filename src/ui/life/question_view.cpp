// Predict, then see: an experiment's question, its guesses, and how the guess came out.
#include <algorithm>

#include "ui/life/experiment_view.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

float paragraphHeight(const char* words, Font which) {
    ImGui::PushFont(font(which));
    const float height =
        ImGui::CalcTextSize(words, nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PopFont();
    return height;
}

/// The setting, and later the moral in its place. The worlds below keep still when it changes.
void drawSettingOrMoral(const simulation::Question& question, std::optional<std::size_t> answer,
                        PageStyle style) {
    const float height = std::max(paragraphHeight(tr(question.setting), style.words()),
                                  paragraphHeight(tr(question.moral), style.words()));
    const float below = ImGui::GetCursorPosY() + height + ImGui::GetStyle().ItemSpacing.y;
    if (!answer)
        wrappedText(tr(question.setting), colours::kDim, style.words());
    else if (*answer == question.usual.value_or(*answer))
        wrappedText(tr(question.moral), colours::kText, style.words());
    else
        wrappedText(tr("This time luck gave an unusual result. Try it again."), colours::kWarm,
                    style.words());
    ImGui::SetCursorPosY(below);
}

void drawVerdict(std::optional<std::size_t> guess, std::optional<std::size_t> answer,
                 PageStyle style) {
    if (!guess) {
        text(tr("What do you think? Make a guess, and it will run."), colours::kWarm,
             style.strong());
    } else if (!answer) {
        text(tr("Now watch, and see whether you were right."), colours::kDim, style.strong());
    } else if (guess == answer) {
        text(tr("You guessed right."), colours::kGood, style.strong());
    } else {
        text(tr("Not this time: the right answer has a green frame."), colours::kWarm,
             style.strong());
    }
    landmark("verdict", !guess            ? "waiting"
                        : !answer         ? "watching"
                        : guess == answer ? "right"
                                          : "wrong");
}

std::optional<std::size_t> drawGuesses(const simulation::Question& question,
                                       std::optional<std::size_t> guess,
                                       std::optional<std::size_t> answer, float height) {
    const auto guesses = question.guesses();
    const ImVec2 size{std::max(shareOfLine(static_cast<int>(guesses.size())), 1.0F), height};
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        const std::string key = std::to_string(i + 1);
        if (largeButton(("guess/" + key).c_str(), tr(guesses[i]), tr("Choose this as your guess"),
                        key, size, guess == i))
            pressed = i;
        if (answer != i) continue;
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            colours::kGood, ImGui::GetStyle().FrameRounding, 0,
                                            em(0.3F));
        landmark("answer", key);
    }
    return pressed;
}

}  // namespace

std::optional<std::size_t> drawQuestion(const simulation::Question& question,
                                        std::optional<std::size_t> guess,
                                        const ExperimentView& view, PageStyle style) {
    const std::optional<std::size_t> answer = guess ? view.answer() : std::nullopt;
    style.drawTitle(tr(question.asked));
    drawSettingOrMoral(question, answer, style);

    const float buttons = em(3.2F);
    const float foot =
        buttons + paragraphHeight("", style.strong()) + 2 * ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("worlds", {0, std::max(ImGui::GetContentRegionAvail().y - foot, em(11))});
    view.drawWorlds(style);
    ImGui::EndChild();

    drawVerdict(guess, answer, style);
    return drawGuesses(question, guess, answer, buttons);
}

}  // namespace vida::ui
