#include "ui/life/rule_box.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "simulation/notice_words.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

std::optional<life::RuleAndGrid> RuleBox::draw(const life::Rule& running) {
    constexpr double kPauseSeconds = 0.6;
    if (shown_ != running && !typing_) {
        shown_ = running;
        text_ = toString(running);
        problem_.clear();
    }
    ImGui::PushStyleColor(ImGuiCol_Text, problem_.empty() ? colours::kText : colours::kBad);
    if (textBox("rule text", text_, "",
                tr("B3/S23, 23/3, 345/2/4, B2-a/S12, R5,C0,M1,S34..58,B34..45,NM, or a name"),
                "Enter", ImGuiInputTextFlags_AutoSelectAll)) {
        const auto parsed = life::parseRuleAndGrid(text_);
        problem_ = parsed ? ""
                          : simulation::wordsForWindow(
                                {simulation::Notice::Kind::Information, parsed.error().message});
        pending_ = parsed ? std::optional{*parsed} : std::nullopt;
        // A grid half typed would cut the field down, so that waits for Enter too.
        const bool whole = parsed && !parsed->topology &&
                           text_.find_first_of("/,") != std::string::npos && isDigit(text_.back());
        pause_ = whole ? Stop::after(kPauseSeconds) : Stop{};
    }
    ImGui::PopStyleColor();
    typing_ = ImGui::IsItemActive();
    return !typing_ || pause_.due() ? std::exchange(pending_, std::nullopt) : std::nullopt;
}

}  // namespace vida::ui
