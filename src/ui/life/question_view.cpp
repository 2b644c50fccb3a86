// Predict, then see: an experiment's question, its guesses, and how the guess came out.
#include <algorithm>
#include <string>
#include <vector>

#include "ui/life/experiment_view.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

float paragraphHeight(const char* words, Font which,
                      float width = ImGui::GetContentRegionAvail().x) {
    ImGui::PushFont(font(which));
    const float height = ImGui::CalcTextSize(words, nullptr, false, std::max(width, em())).y;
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

/// Large buttons on one line if their words fit those, or else usual ones on two lines.
std::optional<std::size_t> drawGuesses(const simulation::Question& question,
                                       std::optional<std::size_t> guess,
                                       std::optional<std::size_t> answer, float height) {
    std::vector<std::string> labels;
    for (const char* words : question.guesses())
        labels.push_back(fmt::format("{})  {}", keyOfGuess(labels.size()), tr(words)));
    const ImVec2 size{std::max(shareOfLine(static_cast<int>(labels.size())), 1.0F), height};
    const float half = std::max(shareOfLine(2), 1.0F);
    const bool large = std::ranges::all_of(labels, [&](const std::string& label) {
        return paragraphHeight(label.c_str(), Font::Large, size.x - em()) <= height;
    });
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (large ? i > 0 : i % 2 == 1) ImGui::SameLine();
        const std::string key = keyOfGuess(i);
        const std::string id = "guess/" + key;
        const char* tip = tr("Choose this as your guess");
        if (large ? largeButton(id.c_str(), labels[i], tip, key, size, guess == i)
                  : button(id.c_str(), labels[i], tip, key, half, guess == i))
            pressed = i;
        if (answer != i) continue;
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            colours::kGood, ImGui::GetStyle().FrameRounding, 0,
                                            em(large ? 0.3F : 0.2F));
        landmark("answer", key);
    }
    return pressed;
}

}  // namespace

std::string keyOfGuess(std::size_t guess) {
    return {static_cast<char>('A' + guess)};
}

std::optional<std::size_t> drawQuestion(const simulation::Question& question,
                                        std::optional<std::size_t> guess,
                                        const ExperimentView& view, PageStyle style) {
    const std::optional<std::size_t> answer = guess ? view.answer() : std::nullopt;
    style.drawTitle(tr(question.asked));
    drawSettingOrMoral(question, answer, style);

    const float buttons = 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.y;
    const float foot =
        buttons + paragraphHeight("", style.strong()) + 2 * ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("worlds", {0, std::max(ImGui::GetContentRegionAvail().y - foot, em(11))});
    view.drawWorlds(style);
    ImGui::EndChild();

    drawVerdict(guess, answer, style);
    return drawGuesses(question, guess, answer, buttons);
}

}  // namespace vida::ui
