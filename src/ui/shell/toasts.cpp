#include "ui/shell/toasts.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <cmath>

#include "simulation/notice_words.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

using Kind = simulation::Notice::Kind;

void Toasts::draw(simulation::Notices& notices, float middle, float foot) {
    constexpr std::size_t kMostShown = 3;
    if (notices.takeWithdrawal()) shown_.clear();
    for (simulation::Notice& notice : notices.take()) {
        notice.text = simulation::wordsForWindow(notice);
        std::erase_if(shown_, [&](const Toast& toast) { return toast.notice.text == notice.text; });
        const double seconds =
            (notice.kind == Kind::Problem ? 8 : 3) + 0.04 * static_cast<double>(notice.text.size());
        shown_.push_back({std::move(notice), Stop::after(seconds)});
        if (shown_.size() > kMostShown) shown_.erase(shown_.begin());
    }
    std::erase_if(shown_, [](const Toast& toast) { return toast.expiry.due(); });
    if (shown_.empty()) return;

    ImGui::SetNextWindowPos({middle, ImGui::GetIO().DisplaySize.y - foot - em(0.6F)},
                            ImGuiCond_Always, {0.5F, 1});
    ImGui::Begin("toasts", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    std::string all;
    for (const Toast& toast : shown_) {
        all += (all.empty() ? "" : " | ") + toast.notice.text;
        if (toast.notice.kind == Kind::Problem)
            text(ICON_WARNING, colours::kBad);
        else if (toast.notice.kind == Kind::Success)
            text(ICON_CHECK, colours::kGood);
        else
            text(ICON_INFO, colours::kAccent);
        ImGui::SameLine(em(2.3F));
        ImGui::PushTextWrapPos(em(34));
        text(toast.notice.text);
        ImGui::PopTextWrapPos();
    }
    landmark("notice", all);
    if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) shown_.clear();
    ImGui::End();
}

double Toasts::idleSeconds() const {
    double seconds = HUGE_VAL;
    for (const Toast& toast : shown_) seconds = std::min(seconds, toast.expiry.secondsLeft(0));
    return seconds;
}

}  // namespace vida::ui
