#include "ui/widgets/ui_map.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <fstream>

#include "base/system/system.hpp"
#include "base/text.hpp"

namespace vida::ui {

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

void UiMap::endFrame() {
    if (file_.empty()) return;
    if (!withoutTip_.empty()) add("without a tip", withoutTip_);
    // Renamed into place so that a reader never sees half, but not synced: it changes each frame.
    const std::filesystem::path next = file_.string() + ".next";
    std::ofstream{next} << lines_ << "frame\t0\t0\t" << ImGui::GetFrameCount() << '\n';
    std::error_code ignored;
    std::filesystem::rename(next, file_, ignored);
    lines_.clear();
}

void landmark(std::string_view name, std::string_view value) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->add(name, value);
}

void noteMissingTip(std::string_view name) {
    if (auto* map = static_cast<UiMap*>(ImGui::GetIO().UserData)) map->noteMissingTip(name);
}

}  // namespace vida::ui
