#include "ui/life/object_list.hpp"

#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {

void ObjectList::show(std::vector<life::CensusLine> lines, const life::Rule& rule) {
    if (pointedAt_ && rule == rule_ && !lines.empty() && !lines_.empty()) {
        waiting_ = std::move(lines);
        return;
    }
    waiting_.reset();
    if (lines.empty()) thumbnails_.clear();
    rule_ = rule;
    lines_ = std::move(lines);
    shown_ = life::arrangeCensus(lines_, order_, only_);
}

std::optional<std::size_t> ObjectList::draw(const char* clickTip,
                                            const std::function<std::string()>& json) {
    if (waiting_ && !pointedAt_) show(std::move(*waiting_), rule_);
    drawControls(json);
    std::optional<std::size_t> picked;
    ImGui::BeginChild("entries");
    pointedAt_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (shown_.empty() && !lines_.empty()) wrappedText(tr("There is none of that kind."));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown_.size()));
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            if (drawLine(lines_[shown_[row]], clickTip)) picked = shown_[row];
    ImGui::EndChild();
    return picked;
}

void ObjectList::drawControls(const std::function<std::string()>& json) {
    // In the order of CensusOrder, and of ObjectKind after the first.
    const Option orders[] = {{"commonest", tr("Commonest first")},
                             {"rarest", tr("Rarest first")},
                             {"largest", tr("Largest first")},
                             {"period", tr("By period")},
                             {"name", tr("By name")}};
    const Option kinds[] = {{"all", tr("All kinds")},
                            {"still lifes", tr("Still lifes")},
                            {"oscillators", tr("Oscillators")},
                            {"spaceships", tr("Spaceships")}};
    const float exportWidth = ImGui::GetFrameHeight() * 1.2F;
    const float room =
        ImGui::GetContentRegionAvail().x - exportWidth - 2 * ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetNextItemWidth(room * 0.55F);
    const int order = choice((id_ + " order").c_str(), orders[static_cast<int>(order_)].id, orders,
                             tr("The order of the list"));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(room * 0.45F);
    const int kind =
        choice((id_ + " kind").c_str(), kinds[only_ ? static_cast<int>(*only_) + 1 : 0].id, kinds,
               tr("List only one kind of object"));
    if (order >= 0) order_ = static_cast<life::CensusOrder>(order);
    if (kind == 0) only_.reset();
    if (kind > 0) only_ = static_cast<life::ObjectKind>(kind - 1);
    if (order >= 0 || kind >= 0) shown_ = life::arrangeCensus(lines_, order_, only_);

    ImGui::SameLine();
    const char* tip = json ? tr("Export this list as .csv, or the whole search as .json")
                           : tr("Export this list as .csv");
    if (button((id_ + " export").c_str(), ICON_EDITING_SAVE, tip, "", exportWidth))
        askToExport(json ? json() : "");
}

void ObjectList::askToExport(std::string json) {
    using Path = std::filesystem::path;
    const auto has = [](const Path& file, std::string_view extension) {
        return lowered(file.extension().string()) == extension;
    };
    const auto offers = [has, takesJson = !json.empty()](const Path& file) {
        return has(file, ".csv") || (takesJson && has(file, ".json"));
    };
    const auto check = [offers, takesJson = !json.empty()](const Path& file) -> Status {
        if (offers(file)) return {};
        if (takesJson) return fail("The name must end in .csv or .json.");
        return fail("The name must end in .csv.");
    };
    const auto write = [has, &notices = life_.shell.notices, whole = std::move(json),
                        csv = life::censusCsv(lines_, shown_)](const Path& file) {
        if (notices.check(writeFile(file, has(file, ".json") ? whole : csv)))
            notices.succeed(tr("Exported the census to {}.", printable(file.filename().string())));
    };
    std::error_code error;
    life_.dialog.ask({FileDialog::Purpose::Save, tr("Export the census"),
                      std::filesystem::current_path(error) / (id_ + ".csv"), offers, check, write});
}

bool ObjectList::drawLine(const life::CensusLine& line, const char* clickTip) {
    const life::CensusEntry& object = *line.object;
    const float side = em(2.7F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x - em(0.3F);
    const bool picked = listRow(id_ + "/" + object.apgcode, std::to_string(line.count), "", false,
                                clickTip, 0, side);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        ImGui::SetClipboardText(object.apgcode.c_str());
        life_.shell.notices.succeed(tr("Copied {}", printable(object.apgcode, 60)));
    }

    const auto [thumbnail, fresh] = thumbnails_.try_emplace(object.apgcode);
    if (fresh)
        thumbnail->second = life::sketchOf({{object.picture, {}}, object.picture.size()}, 1000, 40);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + side, corner.y + side},
                                              colours::kWell, ImGui::GetStyle().FrameRounding);
    drawThumbnail(thumbnail->second, corner, side, rule_);

    // Each of its two lines has words at the right, and gives what is left to those at the left.
    const float left = corner.x + side + em(0.6F);
    const auto paint = [&](float y, Font which, const std::string& first, ImU32 firstColour,
                           const std::string& last, ImU32 lastColour) {
        const float taken = std::min(textWidth(last, which), (right - left) * 0.6F);
        paintFitted(first, {left, y}, right - left - taken - em(0.4F), {firstColour, which});
        paintFitted(last, {right - taken - 1, y}, taken + 1, {lastColour, which, 0, 1});
    };
    const bool named = !object.name.empty();
    const std::size_t cells = object.picture.population();
    paint(corner.y + em(0.25F), Font::Strong,
          named ? printable(tr(object.name), 32) : trn("{} cell", "{} cells", cells),
          named ? colours::kText : colours::kDim, formatCount(line.count), colours::kAccent);
    const bool still = life::objectKindOf(object.apgcode) == life::ObjectKind::StillLife;
    paint(corner.y + em(1.5F), Font::Small, printable(object.apgcode, 16), colours::kDim,
          object.behaviour, still ? colours::kDim : colours::kWarm);
    return picked;
}

void placeCensusWindow(float widthEm, float roomBelowEm) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float top = em(6.6F);  // Under the tabs and the toolbar.
    const auto search = windowBox(windowName("soup search", "").c_str());
    const float right = search ? search->from.x - em(0.4F) : display.x - em(0.75F);
    ImGui::SetNextWindowPos({std::max(right, em(widthEm)), top}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSize({em(widthEm), std::max(em(16), display.y - top - em(roomBelowEm))},
                             ImGuiCond_Appearing);
}

void ringCells(const LifeContext& life, const Rect& cells) {
    const view::Camera& camera = life.navigator.camera();
    const double across = std::hypot(cells.width, cells.height) / 2 + 1;
    const float radius = toPoint({across * camera.pixelsPerCell, 0}).x;
    ImGui::GetBackgroundDrawList()->AddCircle(
        toPoint(camera.pixelOf(view::Position::centreOf(cells))), std::max(radius, em(0.8F)),
        colours::kWarm, 64, em(0.12F));
}

}  // namespace vida::ui
