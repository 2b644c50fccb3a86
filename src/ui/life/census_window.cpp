#include "ui/life/census_window.hpp"

#include "base/plural.hpp"
#include "base/text.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {

void CensusWindow::open() {
    close();
    shown_ = awaitingCells_ = true;
    const auto count = [this, request = request_](std::optional<life::CensusSubject> subject) {
        if (request != request_) return;
        awaitingCells_ = false;
        if (!subject) return;
        revision_ = subject->revision;
        worldNumber_ = subject->worldNumber;
        taker_.start(std::move(subject->cells), subject->selection, subject->period);
    };
    life_.world.ask(count, &life::Workspace::prepareCensus);
}

void CensusWindow::close() {
    taker_ = {};
    thumbnails_.clear();
    visited_ = {};
    shown_ = awaitingCells_ = false;
    ++request_;
}

CensusWindow::Event CensusWindow::draw(const Frame& frame) {
    if (shown_ && !awaitingCells_ && worldNumber_ != life_.status.document.worldNumber) close();
    taker_.update(life_.shell.notices);
    if (shown_ && !awaitingCells_ && !taker_.busy() && !taker_.census()) close();
    if (!shown_ || !frame.panelsShown) return Event::Nothing;
    markVisited();

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - em(0.75F), em(4)}, ImGuiCond_Appearing, {1, 0});
    ImGui::SetNextWindowSize({em(19), std::max(em(12), display.y - em(16.5F))},
                             ImGuiCond_Appearing);
    bool open = true;
    Event event = Event::Nothing;
    if (beginWindow("census", "Census", open, "O")) {
        if (taker_.census())
            event = drawCensus(*taker_.census());
        else
            text("Counting the objects…", colours::kDim);
    }
    ImGui::End();
    if (!open) close();
    return event;
}

CensusWindow::Event CensusWindow::drawCensus(const life::Census& census) {
    Event event = Event::Nothing;
    const std::size_t objects = census.objects();
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} object{}", formatCount(objects), objects == 1 ? "" : "s"), colours::kText,
         Font::Strong);
    landmark("objects", std::to_string(objects));
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(6.5F));
    if (button("count again", "Count again", "Of the selection, or of the whole field as it is now",
               "", em(6.5F), revision_ != life_.status.revision))
        event = Event::AskedAgain;
    wrappedText(fmt::format("In the {} at generation {}.",
                            taker_.selection().empty() ? "field" : "selection",
                            formatCount(taker_.generation())));
    if (!census.otherCells.isZero())
        wrappedText(fmt::format("{} to nothing that is periodic yet.",
                                counted(formatCount(census.otherCells), "more cell belongs",
                                        "more cells belong")),
                    colours::kWarm);

    ImGui::BeginChild("entries");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(census.entries.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            if (!drawEntry(census.entries[index], index)) continue;
            flyTo(index);
            event = Event::Flew;
        }
    }
    ImGui::EndChild();
    return event;
}

bool CensusWindow::drawEntry(const life::CensusEntry& entry, std::size_t index) {
    const float side = em(2.7F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x - em(0.3F);
    const bool picked = listRow(
        "census/" + entry.apgcode, std::to_string(entry.places.size()), "", false,
        "Click to fly to the nearest, and again for the next. Right-click to copy the apgcode.", 0,
        side);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        ImGui::SetClipboardText(entry.apgcode.c_str());
        life_.shell.notices.succeed("Copied " + printable(entry.apgcode, 60));
    }

    const auto [thumbnail, fresh] = thumbnails_.try_emplace(index);
    if (fresh)
        thumbnail->second = life::sketchOf({{entry.picture, {}}, entry.picture.size()}, 1000, 40);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + side, corner.y + side}, colours::kWell,
                       ImGui::GetStyle().FrameRounding);
    drawThumbnail(thumbnail->second, corner, side);

    const auto put = [&](Font which, ImVec2 at, ImU32 colour, const std::string& words) {
        ImGui::PushFont(font(which));
        if (at.x == right) at.x -= ImGui::CalcTextSize(words.c_str()).x;
        list.AddText(at, colour, words.c_str());
        ImGui::PopFont();
    };
    const ImVec2 first{corner.x + side + em(0.6F), corner.y + em(0.25F)};
    const float second = first.y + em(1.25F);
    put(Font::Strong, first, entry.name.empty() ? colours::kDim : colours::kText,
        entry.name.empty() ? "Unnamed" : printable(entry.name, 20));
    put(Font::Strong, {right, first.y}, colours::kAccent, formatCount(entry.places.size()));
    put(Font::Small, {first.x, second}, colours::kDim, printable(entry.apgcode, 16));
    put(Font::Small, {right, second}, colours::kDim, entry.behaviour);
    return picked;
}

void CensusWindow::flyTo(std::size_t entry) {
    constexpr Coord kSurroundings = 20;
    view::Navigator& navigator = life_.navigator;
    visited_ = taker_.visit(entry, navigator.camera().centre.cell);
    navigator.fit(visited_.grown(kSurroundings));
}

void CensusWindow::markVisited() const {
    if (visited_.empty() || revision_ != life_.status.revision) return;
    const view::Camera& camera = life_.navigator.camera();
    const double cells = std::hypot(visited_.width, visited_.height) / 2 + 1;
    const float radius = toPoint({cells * camera.pixelsPerCell, 0}).x;
    ImGui::GetBackgroundDrawList()->AddCircle(
        toPoint(camera.pixelOf(view::Position::centreOf(visited_))), std::max(radius, em(0.8F)),
        colours::kWarm, 64, em(0.12F));
}

}  // namespace vida::ui
