#include "ui/widgets/ui_map.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <algorithm>
#include <fstream>
#include <utility>

#include "base/system/system.hpp"
#include "base/text.hpp"

namespace vida::ui {
namespace {

bool cutsOff(const ImGuiWindow& window, ImVec2 from, ImVec2 to) {
    constexpr float kSlack = 1.5F;
    bool scrollsAcross = false;
    bool scrollsDown = false;
    for (const ImGuiWindow* each = &window;; each = each->ParentWindow) {
        scrollsAcross = scrollsAcross || each->ScrollbarX;
        scrollsDown = scrollsDown || each->ScrollbarY;
        if ((each->Flags & ImGuiWindowFlags_ChildWindow) == 0) break;
    }
    // No scrolling brings back the part of a window that is off the screen.
    const ImRect outer = window.RootWindow->Rect();
    if (outer.Min.y < -kSlack || outer.Max.y > ImGui::GetIO().DisplaySize.y + kSlack)
        scrollsDown = false;
    const ImVec2 least = window.DrawList->GetClipRectMin();
    const ImVec2 most = window.DrawList->GetClipRectMax();
    return (!scrollsAcross && (from.x < least.x - kSlack || to.x > most.x + kSlack)) ||
           (!scrollsDown && (from.y < least.y - kSlack || to.y > most.y + kSlack));
}

}  // namespace

UiMap::UiMap() : file_{environmentVariable("VIDA_UI_MAP").value_or("")} {
    if (!file_.empty()) ImGui::GetIO().UserData = this;
}

UiMap::~UiMap() {
    ImGui::GetIO().UserData = nullptr;
}

void UiMap::add(std::string_view name, std::string_view value) {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    lines_ += fmt::format("{}\t{:.0f}\t{:.0f}\t{}\n", printable(name, 1000), (from.x + to.x) / 2,
                          (from.y + to.y) / 2, printable(value, 1000));
}

void UiMap::noteControl(std::string_view id, bool hasTip) {
    if (!hasTip) withoutTip_ = id;
    // In a window too small to show them, controls leave the last id as it was.
    if (ImGui::GetCurrentWindowRead()->SkipItems) return;
    const ImGuiID item = ImGui::GetItemID();  // A group of controls has none.
    if (item != 0 && !controls_.insert(item).second) repeatedId_ = id;
}

void UiMap::noteIds(std::vector<std::string_view> ids) {
    std::ranges::sort(ids);
    if (const auto twin = std::ranges::adjacent_find(ids); twin != ids.end()) repeatedId_ = *twin;
}

void UiMap::noteClipped(std::string_view words) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    if (window.SkipItems || window.Hidden || words.empty()) return;
    clipped_ += fmt::format("{}{}", clipped_.empty() ? "" : " | ", printable(words, 60));
}

void UiMap::endFrame() {
    if (file_.empty()) return;
    if (!withoutTip_.empty()) add("without a tip", withoutTip_);
    if (!repeatedId_.empty()) add("repeated id", repeatedId_);
    if (!clipped_.empty()) add("clipped", std::exchange(clipped_, {}));
    // Renamed into place so that a reader never sees half, but not synced: it changes each frame.
    const std::filesystem::path next = file_.string() + ".next";
    std::ofstream{next} << lines_ << "frame\t0\t0\t" << ImGui::GetFrameCount() << '\n';
    std::error_code ignored;
    std::filesystem::rename(next, file_, ignored);
    lines_.clear();
    controls_.clear();
}

void landmark(std::string_view name, std::string_view value) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->add(name, value);
}

void noteControl(std::string_view id, bool hasTip) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->noteControl(id, hasTip);
}

void noteIds(std::vector<std::string_view> ids) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->noteIds(std::move(ids));
}

void noteClipped(std::string_view words) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->noteClipped(words);
}

void noteWords(std::string_view words, ImVec2 from, ImVec2 to) {
    if (ImGui::GetIO().UserData != nullptr && cutsOff(*ImGui::GetCurrentWindowRead(), from, to))
        noteClipped(words);
}

}  // namespace vida::ui
