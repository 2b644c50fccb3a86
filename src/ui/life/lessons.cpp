#include "ui/life/lessons.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "life/rules/transition.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Field;

constexpr colours::Ink kBoardCell{0xbeecf8, 0x1d3557};

int neighboursOf(const Field& cells, Point cell) {
    return static_cast<int>(cells.cropped(Rect::at(cell, {1, 1}).grown(1)).population()) -
           cells.get(cell);
}

bool livesNext(const Field& cells, Point cell) {
    static const life::RangeCounts kConway{.birth = {3}, .survival = {2, 3}};
    return kConway.nextAlive(cells.get(cell) != 0, neighboursOf(cells, cell));
}

ImVec2 boardPoint(ImVec2 corner, Point cell, float size, float inset = 0) {
    return {corner.x + size * static_cast<float>(cell.x) + inset,
            corner.y + size * static_cast<float>(cell.y) + inset};
}

/// Writes a cell's count of neighbours in it, and rings it in the colour of its fate.
void markCell(const Field& cells, Point cell, ImVec2 corner, float size) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool alive = cells.get(cell) != 0;
    const bool next = livesNext(cells, cell);
    if (alive || next)
        list.AddRect(boardPoint(corner, cell, size, 1),
                     boardPoint(corner, cell + Point{1, 1}, size, -1),
                     !next   ? colours::kBad
                     : alive ? colours::kAccent
                             : colours::kGood,
                     size * 0.2F, 0, size * 0.09F);
    const std::string count = std::to_string(neighboursOf(cells, cell));
    ImGui::PushFont(font(size >= em(2.8F) ? Font::Huge : Font::Large));
    const ImVec2 extent = ImGui::CalcTextSize(count.c_str());
    const ImVec2 middle = boardPoint(corner, cell, size, size / 2);
    list.AddText({middle.x - extent.x / 2, middle.y - extent.y / 2},
                 alive  ? colours::kOnAccent
                 : next ? colours::kGood
                        : colours::kDim,
                 count.c_str());
    ImGui::PopFont();
}

/// After an item of this height, on its line.
void drawThenArrow(float height) {
    ImGui::SameLine(0, 0);
    ImGui::Dummy({em(2.4F), height});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText(font(Font::Large), em(1.375F),
                                        {corner.x + em(0.6F), corner.y + height / 2 - em(0.7F)},
                                        colours::kDim, "→");
    ImGui::SameLine(0, 0);
}

struct RulePicture {
    std::string_view id;
    const char* title;
    const char* words;
    colours::Ink colour;
    /// Three rows of three.
    std::string_view cells;
};

std::array<RulePicture, 4> rulePictures() {
    return {
        {{"Loneliness", tr("Loneliness"),
          tr("A live cell with fewer than two live neighbours dies."), colours::kBad, "o...o...."},
         {"Survival", tr("Survival"), tr("A live cell with two or three live neighbours lives on."),
          colours::kAccent, ".o..o.o.."},
         {"Overcrowding", tr("Overcrowding"),
          tr("A live cell with more than three live neighbours dies."), colours::kBad, "o.o.oo.o."},
         {"Birth", tr("Birth"), tr("A dead cell with exactly three live neighbours comes alive."),
          colours::kGood, ".o...oo.."}}};
}

}  // namespace

ImVec2 drawBoard(const Field& cells, float cellSize) {
    ImGui::Dummy({cellSize * static_cast<float>(cells.width()),
                  cellSize * static_cast<float>(cells.height())});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(), colours::kWell);
    const bool roomy = cellSize >= 8;
    const ImU32 line = colours::faded(colours::kLine, 0.5F);
    for (Coord x = 1; roomy && x < cells.width(); ++x)
        list.AddLine(boardPoint(corner, {x, 0}, cellSize, -0.5F),
                     boardPoint(corner, {x, cells.height()}, cellSize, -0.5F), line);
    for (Coord y = 1; roomy && y < cells.height(); ++y)
        list.AddLine(boardPoint(corner, {0, y}, cellSize, -0.5F),
                     boardPoint(corner, {cells.width(), y}, cellSize, -0.5F), line);
    const float gap = roomy ? std::ceil(cellSize * 0.05F) : 0;
    for (Coord y = 0; y < cells.height(); ++y)
        for (Coord x = 0; x < cells.width(); ++x)
            if (cells.get({x, y}) != 0)
                list.AddRectFilled(boardPoint(corner, {x, y}, cellSize, gap),
                                   boardPoint(corner, {x + 1, y + 1}, cellSize, -gap), kBoardCell,
                                   roomy ? cellSize * 0.18F : 0);
    list.AddRect(boardPoint(corner, {}, 0, -1),
                 boardPoint(corner, {cells.width(), cells.height()}, cellSize, 1), colours::kLine);
    return corner;
}

void PageStyle::drawTitle(std::string_view title) const {
    if (!projected) return wrappedText(title, colours::kText, Font::Large);
    paintFitted(title, ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x,
                {colours::kText, Font::Huge});
    ImGui::Dummy({1, fontHeight(*font(Font::Huge))});
}

void drawRulesLesson(PageStyle style) {
    style.drawTitle(tr("Four rules, and nothing else"));
    wrappedText(
        tr("Each cell counts the live cells among the eight that touch it. Then all of them "
           "change at once, and that is one generation. Follow the cell in the middle."),
        colours::kDim, style.words());
    // Each of the two rows has a title, up to two lines of words, and three cells.
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float words = 3 * fontHeight(*font(style.words())) + em(1.6F);
    const float size = std::floor(
        std::max(std::min((room.x / 2 - em(3.5F)) / 6, (room.y / 2 - words) / 3), em(1.5F)));
    if (!ImGui::BeginTable("rules", 2)) return;
    for (const RulePicture& picture : rulePictures()) {
        ImGui::TableNextColumn();
        ImGui::Dummy({0, 0});
        text(picture.title, picture.colour, style.strong());
        wrappedText(picture.words, colours::kText, style.words());
        Field cells{{3, 3}};
        for (Coord i = 0; i < 9; ++i) cells.set({i % 3, i / 3}, picture.cells[i] == 'o' ? 1 : 0);
        markCell(cells, {1, 1}, drawBoard(cells, size), size);
        drawThenArrow(3 * size);
        // The fate of the others depends on cells that the picture does not show.
        Field next{{3, 3}};
        next.set({1, 1}, livesNext(cells, {1, 1}) ? 1 : 0);
        const ImVec2 corner = drawBoard(next, size);
        ImGui::GetWindowDrawList()->AddRect(boardPoint(corner, {1, 1}, size, 1),
                                            boardPoint(corner, {2, 2}, size, -1), picture.colour,
                                            size * 0.2F, 0, size * 0.04F);
        landmark(picture.id, next.empty() ? "dead" : "alive");
    }
    ImGui::EndTable();
}

void drawBlinkerLesson(PageStyle style) {
    style.drawTitle(tr("A blinker, worked out by hand"));
    wrappedText(tr("Write in each cell how many live neighbours it has, and apply the rules to "
                   "every number."),
                colours::kDim, style.words());
    ImGui::Dummy({0, 0});
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float words = 6 * fontHeight(*font(style.words())) + em(2.6F);
    const float size =
        std::floor(std::max(std::min((room.x - em(4.8F)) / 15, (room.y - words) / 5), em(1.2F)));
    Field cells{{5, 5}};
    cells.fill({1, 2, 3, 1}, 1);
    for (int generation = 0; generation < 3; ++generation) {
        if (generation > 0) drawThenArrow(5 * size + em(2.5F));
        ImGui::BeginGroup();
        text(tr("Generation {}", generation), colours::kText, style.strong());
        const ImVec2 corner = drawBoard(cells, size);
        ImGui::EndGroup();
        Field next{cells.size()};
        for (Coord i = 0; i < 25; ++i) {
            const Point cell{i % 5, i / 5};
            markCell(cells, cell, corner, size);
            next.set(cell, livesNext(cells, cell) ? 1 : 0);
        }
        cells = next;
    }
    ImGui::Dummy({0, 0});
    wrappedText(tr("The two ends have one neighbour each, so they die."), colours::kBad,
                style.words());
    wrappedText(tr("The middle has two, so it lives on."), colours::kAccent, style.words());
    wrappedText(tr("The dead cells beside the middle have three, so they are born."),
                colours::kGood, style.words());
    wrappedText(tr("After two generations the row is back as it began: the blinker has period 2."),
                colours::kText, style.words());
}

}  // namespace vida::ui
