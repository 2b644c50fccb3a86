#include "ui/life/lessons.hpp"

#include <algorithm>
#include <cmath>

#include "life/rules/transition.hpp"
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
    ImGui::PushFont(font(Font::Large));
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
    std::string_view title;
    std::string_view words;
    colours::Ink colour;
    /// Three rows of three.
    std::string_view cells;
};

constexpr RulePicture kRulePictures[] = {
    {"Loneliness", "Loneliness", "A live cell with fewer than two live neighbours dies.",
     colours::kBad, "o...o...."},
    {"Survival", "Survival", "A live cell with two or three live neighbours lives on.",
     colours::kAccent, ".o..o.o.."},
    {"Overcrowding", "Overcrowding", "A live cell with more than three live neighbours dies.",
     colours::kBad, "o.o.oo.o."},
    {"Birth", "Birth", "A dead cell with exactly three live neighbours comes alive.",
     colours::kGood, ".o...oo.."},
};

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

void drawRulesLesson() {
    text("Four rules, and nothing else", colours::kText, Font::Large);
    wrappedText(
        "Each cell counts the live cells among the eight that touch it. Then all of them "
        "change at once, and that is one generation. Follow the cell in the middle.",
        colours::kDim, Font::Body);
    if (!ImGui::BeginTable("rules", 2)) return;
    const float size = std::floor(std::clamp(ImGui::GetWindowWidth() / 20, em(1.5F), em(2.8F)));
    for (const RulePicture& picture : kRulePictures) {
        ImGui::TableNextColumn();
        ImGui::Dummy({0, em(0.8F)});
        text(picture.title, picture.colour, Font::Strong);
        wrappedText(picture.words, colours::kText, Font::Body);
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

void drawBlinkerLesson() {
    text("A blinker, worked out by hand", colours::kText, Font::Large);
    wrappedText(
        "Write in each cell how many live neighbours it has, and apply the rules to every number.",
        colours::kDim, Font::Body);
    ImGui::Dummy({0, em(0.8F)});
    const float size = std::floor(
        std::clamp((ImGui::GetContentRegionAvail().x - em(4.8F)) / 15, em(1.2F), em(3.4F)));
    Field cells{{5, 5}};
    cells.fill({1, 2, 3, 1}, 1);
    for (int generation = 0; generation < 3; ++generation) {
        if (generation > 0) drawThenArrow(5 * size + em(2.5F));
        ImGui::BeginGroup();
        text(fmt::format("Generation {}", generation), colours::kText, Font::Strong);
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
    ImGui::Dummy({0, em(0.8F)});
    wrappedText("The two ends have one neighbour each, so they die.", colours::kBad, Font::Body);
    wrappedText("The middle has two, so it lives on.", colours::kAccent, Font::Body);
    wrappedText("The dead cells beside the middle have three, so they are born.", colours::kGood,
                Font::Body);
    wrappedText("After two generations the row is back as it began: the blinker has period 2.",
                colours::kText, Font::Body);
}

}  // namespace vida::ui
