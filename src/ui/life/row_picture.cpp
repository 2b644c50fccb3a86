#include "ui/life/row_picture.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/analysis/explanation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

float rowCellStep() {
    return rowCellSide() + std::round(em(0.1F));
}

void drawVariable(const life::StateTable& table, const life::TableRow& row, life::TableEntry entry,
                  const StateSwatches& swatches, ImVec2 corner) {
    constexpr std::size_t kMostStripes = 12;
    const float side = rowCellSide();
    const life::OneOf states = statesAllowedBy(table, entry);
    const bool any = std::ssize(states) == table.states;
    const bool bound = std::ranges::count(row.inputs, entry) + (row.result == entry ? 1 : 0) > 1;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + side, corner.y + side}, colours::kLine, side / 8);

    const float top = any ? side : std::round(side * 0.68F);
    const std::size_t stripes = any ? 0 : std::min(states.size(), kMostStripes);
    const auto edge = [&](std::size_t stripe) {
        return std::round(corner.x +
                          side * static_cast<float>(stripe) / static_cast<float>(stripes));
    };
    auto state = states.begin();
    for (std::size_t i = 0; i < stripes; ++i)
        list.AddRectFilled({edge(i), corner.y + top}, {edge(i + 1), corner.y + side},
                           swatches.colour(*state++));
    drawCentredText(any && !bound ? "·" : printable(table.variables[entry.variable].name, 8),
                    corner, {side, top}, bound ? colours::kWarm : colours::kText);
}

}  // namespace

float rowCellSide() {
    return std::round(em(1.5F));
}

ImVec2 rowPictureSize(const life::StateTable& table) {
    const bool flat = table.neighbourhood == life::TableNeighbourhood::OneDimensional;
    return {std::round(3.8F * rowCellStep()) + rowCellSide(),
            (flat ? 0 : 2 * rowCellStep()) + rowCellSide()};
}

ImVec2 rowCellCorner(const life::StateTable& table, std::size_t place) {
    const std::span<const int> places = placesOf(table.neighbourhood);
    const ImVec2 size = rowPictureSize(table);
    const float middle = (size.y - rowCellSide()) / 2;
    if (place == places.size()) return {size.x - rowCellSide(), middle};
    const int down = places[place] / 3 - 1;
    // Hexagonal rows are shifted, as they are on the field.
    const float shift = table.neighbourhood == life::TableNeighbourhood::Hexagonal ? -0.5F : 0;
    const float across = static_cast<float>(places[place] % 3) + shift * static_cast<float>(down);
    return {std::floor(across * rowCellStep()), middle + static_cast<float>(down) * rowCellStep()};
}

void drawRowPicture(const life::StateTable& table, const life::TableRow& row,
                    const StateSwatches& swatches, ImVec2 corner) {
    for (std::size_t place = 0; place <= row.inputs.size(); ++place) {
        const life::TableEntry entry = place < row.inputs.size() ? row.inputs[place] : row.result;
        const ImVec2 within = rowCellCorner(table, place);
        const ImVec2 at{corner.x + within.x, corner.y + within.y};
        if (entry.isVariable())
            drawVariable(table, row, entry, swatches, at);
        else
            swatches.drawNumbered(entry.state, at, rowCellSide());
    }
    drawCentredText("→", {corner.x + 2 * rowCellStep() + rowCellSide(), corner.y},
                    {0.85F * rowCellStep(), rowPictureSize(table).y}, colours::kDim);
}

std::string describeStates(const life::StateTable& table, const life::OneOf& states) {
    if (std::ssize(states) == table.states) return tr("Any state");
    life::CountSet set;
    for (const int state : states) set.add(state, state);
    return tr("State {}", printable(life::inWords(set), 40));
}

}  // namespace vida::ui
