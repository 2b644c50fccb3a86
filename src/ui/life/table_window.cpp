#include "ui/life/table_window.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "ui/life/editing.hpp"
#include "ui/life/row_picture.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

constexpr const char* kDraggedRow = "table row";

/// What else a row stands for.
std::string symmetryInWords(const life::TableSymmetry& symmetry) {
    if (symmetry.permutes) return tr("The neighbours may be in any order.");
    if (symmetry.rotations > 1)
        return symmetry.reflects
                   ? tr("A row also matches in its {} turns, and mirrored.", symmetry.rotations)
                   : tr("A row also matches in its {} turns.", symmetry.rotations);
    return symmetry.reflects ? tr("A row also matches mirrored.")
                             : tr("A row matches only as drawn.");
}

bool tableButton(const char* id, const char* glyph, Tip tip, bool enabled, float gapEm = 0.15F) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = button(id, glyph, tip, "", em(1.9F));
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(gapEm));
    return pressed;
}

}  // namespace

const life::StateTable* TableWindow::table() const {
    const life::RuleFile* file = life_.status.rule.file();
    return file != nullptr && file->table ? &*file->table : nullptr;
}

void TableWindow::draw(const Frame& frame) {
    constexpr float kWidthEm = 19.5F;
    shown_ = shown_ && table() != nullptr;
    // What was in the middle stays in the middle of what the window leaves free.
    if (std::exchange(madeRoom_, shown_) != shown_)
        life_.navigator.nudge(toPixel({em(shown_ ? kWidthEm : -kWidthEm) / 2, 0}));
    if (!shown_ || !frame.panelsShown) return;
    const life::Rule rule = life_.status.rule;  // Keeps the table alive, whatever is sent.
    const life::StateTable& rows = *rule.file()->table;
    swatches_.follow(rule, *life_.style.theme);
    chosen_ = std::min(chosen_, std::max<std::size_t>(rows.rows.size(), 1) - 1);
    if (std::exchange(lastFired_, life_.firedRow) != life_.firedRow && life_.firedRow)
        scrollTo_ = chosen_ = *life_.firedRow;

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImVec2 corner{toPoint({frame.stage.x, 0}).x + em(0.75F), em(3.5F)};
    ImGui::SetNextWindowPos(corner, ImGuiCond_Appearing);
    const float lines = std::floor(static_cast<float>(rows.rows.size()) / 2) + 1;
    const float height = em(8.5F) + lines * (rowPictureSize(rows).y + em(2));
    ImGui::SetNextWindowSize({em(kWidthEm), std::min(height, display.y - corner.y - em(4))},
                             ImGuiCond_Appearing);
    ImGui::SetNextWindowSizeConstraints({em(kWidthEm), em(12)}, {FLT_MAX, FLT_MAX});
    beginWindow("table",
                fmt::format("{}{}", life_.status.ruleDocument.edited ? "• " : "",
                            printable(rule.file()->name, 32)),
                shown_, "Escape");
    if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && escapePressed()) shown_ = false;
    drawButtons(rows);
    wrappedText(tr("The first row that matches decides. With none, a cell stays as it is. ") +
                symmetryInWords(rows.symmetry));
    landmark("rows", std::to_string(rows.rows.size()));
    ImGui::BeginChild("cards");
    drawCards(rows);
    ImGui::EndChild();

    if (std::exchange(opensChoices_, false)) ImGui::OpenPopup("entry");
    ImGui::SetNextWindowSizeConstraints({0, 0}, {display.x, display.y * 0.8F});
    if (ImGui::BeginPopup("entry")) {
        drawChoices(rows);
        ImGui::EndPopup();
    }
    ImGui::End();
}

void TableWindow::send(const life::TableEdit& edit, std::size_t chosen) {
    const auto choose = [this, chosen](bool made) {
        if (made) scrollTo_ = chosen_ = chosen;
    };
    life_.world.ask(choose, &life::RuleDocument::edit, edit);
}

void TableWindow::drawButtons(const life::StateTable& table) {
    const life::RuleDocumentStatus& document = life_.status.ruleDocument;
    const std::size_t rows = table.rows.size();
    if (tableButton("table/undo", ICON_EDITING_UNDO,
                    tr("Take back the last change to the table. The cells run on."),
                    document.canUndo))
        life_.world.tell(&life::RuleDocument::undo);
    if (tableButton("table/redo", ICON_EDITING_REDO, tr("Make that change again"), document.canRedo,
                    0.5F))
        life_.world.tell(&life::RuleDocument::redo);
    if (tableButton("table/add", ICON_EDITING_ADD, tr("A new row, before the chosen one"), true))
        send(life::AddRow{chosen_}, chosen_);
    if (tableButton("table/copy", ICON_EDITING_COPY, tr("A copy of the chosen row, before it"),
                    rows > 0))
        send(life::CopyRow{chosen_}, chosen_);
    if (tableButton("table/earlier", ICON_LEFT,
                    tr("Try the chosen row earlier, or drag its number"), chosen_ > 0))
        send(life::MoveRow{chosen_, chosen_ - 1}, chosen_ - 1);
    if (tableButton("table/later", ICON_RIGHT, tr("Try the chosen row later, or drag its number"),
                    chosen_ + 1 < rows))
        send(life::MoveRow{chosen_, chosen_ + 1}, chosen_ + 1);
    if (tableButton("table/remove", ICON_TRASH, tr("Remove the chosen row"), rows > 0, 0.5F))
        send(life::RemoveRow{chosen_}, chosen_);
    if (button("table/save", ICON_EDITING_SAVE, tr("Save the rule as a .rule file"), "", em(1.9F)))
        askToSave();
}

void TableWindow::askToSave() {
    const auto ask = [this](const life::SaveSubject& subject) {
        life_.showField();
        life_.dialog.ask({.purpose = FileDialog::Purpose::Save,
                          .title = tr("Save the rule"),
                          .start = subject.suggestedFile,
                          .offers = life::hasRuleExtension,
                          .check = life::checkRulePath,
                          .chosen = savingAs(life_, subject)});
    };
    life_.world.ask(ask, &life::Workspace::prepareRuleSave);
}

void TableWindow::drawCards(const life::StateTable& table) {
    if (table.rows.empty()) wrappedText(tr("There are no rows, so nothing changes."));
    const ImVec2 picture = rowPictureSize(table);
    const float gap = std::round(em(0.3F));
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float columns = std::max(std::floor(room / (picture.x + em(0.6F) + gap)), 1.0F);
    const ImVec2 step{std::floor(room / columns), picture.y + std::round(em(1.7F)) + gap};
    const auto across = static_cast<std::size_t>(columns);
    const auto topOf = [&](std::size_t index) {
        const std::size_t line = index / across;
        return step.y * static_cast<float>(line);
    };

    const float scroll = ImGui::GetScrollY();
    const float height = ImGui::GetWindowHeight();
    if (const auto wanted = std::exchange(scrollTo_, std::nullopt))
        ImGui::SetScrollY(
            std::min(std::max(scroll, topOf(*wanted) + step.y - height), topOf(*wanted)));

    const ImVec2 origin = ImGui::GetCursorScreenPos();
    for (std::size_t index = static_cast<std::size_t>(scroll / step.y) * across;
         index < table.rows.size() && topOf(index) < scroll + height; ++index)
        drawCard(table, index,
                 {origin.x + step.x * static_cast<float>(index % across), origin.y + topOf(index)},
                 {step.x - gap, step.y - gap});
    ImGui::SetCursorScreenPos(origin);
    ImGui::Dummy({0, topOf(table.rows.size() + across - 1)});
}

void TableWindow::drawCard(const life::StateTable& table, std::size_t index, ImVec2 corner,
                           ImVec2 size) {
    const life::TableRow& row = table.rows[index];
    const bool fired = life_.firedRow == index;
    const float heading = std::round(em(1.3F));
    const float rounding = ImGui::GetStyle().FrameRounding;
    const ImVec2 end{corner.x + size.x, corner.y + size.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, end, colours::kControl, rounding);
    if (fired || index == chosen_)
        list.AddRect(corner, end, fired ? colours::kWarm : colours::kAccent, rounding, 0,
                     em(0.12F));

    const std::string id = fmt::format("row/{}", index + 1);
    // The comments of the built-in tables have translations.
    const std::string comment = printable(tr(trimmed(row.comment)), 200);
    ImGui::SetCursorScreenPos(corner);
    hotspot(id.c_str(), toString(table, row), {size.x, heading},
            tr("Line {}: {}\n{}", row.line, printable(toString(table, row), 200),
               comment.empty() ? tr("Click to choose it, or drag it to its place.") : comment));
    if (fired) landmark("fired row", std::to_string(index + 1));
    if (ImGui::IsItemActivated()) chosen_ = index;
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kDraggedRow, &index, sizeof index);
        text(tr("Row {}", index + 1));
        ImGui::EndDragDropSource();
    }
    const ImVec4 clip{corner.x, corner.y, end.x - em(0.3F), end.y};
    list.AddText(font(Font::Small), font(Font::Small)->FontSize,
                 {corner.x + std::round(em(0.4F)), corner.y + std::round(em(0.25F))},
                 fired ? colours::kWarm : colours::kDim,
                 printable(fmt::format("{}  {}", index + 1, comment),
                           static_cast<std::size_t>(size.x / em(0.44F)))
                     .c_str(),
                 nullptr, 0, &clip);

    const ImVec2 inside{std::floor(corner.x + (size.x - rowPictureSize(table).x) / 2),
                        corner.y + heading};
    drawRowPicture(table, row, swatches_, inside);
    for (std::size_t place = 0; place <= row.inputs.size(); ++place) {
        const life::TableEntry entry = place < row.inputs.size() ? row.inputs[place] : row.result;
        const ImVec2 within = rowCellCorner(table, place);
        ImGui::SetCursorScreenPos({inside.x + within.x, inside.y + within.y});
        if (hotspot(fmt::format("{}/{}", id, place).c_str(), "", {rowCellSide(), rowCellSide()},
                    tr("{}. Click to change it.",
                       entry.isVariable() ? describeStates(table, statesAllowedBy(table, entry))
                                          : swatches_.label(entry.state)))) {
            editing_ = {chosen_ = index, place};
            opensChoices_ = true;
        }
        if (ImGui::IsItemHovered())
            list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colours::kText,
                         rowCellSide() / 8);
    }

    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* dropped = ImGui::AcceptDragDropPayload(kDraggedRow))
        send(life::MoveRow{*static_cast<const std::size_t*>(dropped->Data), index}, index);
    ImGui::EndDragDropTarget();
}

void TableWindow::drawChoices(const life::StateTable& table) {
    const std::size_t place = editing_.place;
    // The file may have been reloaded meanwhile.
    if (editing_.row >= table.rows.size() || place > table.rows[editing_.row].inputs.size())
        return ImGui::CloseCurrentPopup();
    const life::TableRow& row = table.rows[editing_.row];
    const bool isResult = place == row.inputs.size();
    const life::TableEntry now = isResult ? row.result : row.inputs[place];
    const auto pick = [&](decltype(life::SetEntry::entry) entry) {
        send(life::SetEntry{editing_.row, place, std::move(entry)}, editing_.row);
        if (isResult || !ImGui::GetIO().KeyShift) ImGui::CloseCurrentPopup();
    };

    text(isResult ? tr("The cell becomes") : tr("Shift+click allows several states"), colours::kDim,
         Font::Small);
    const life::OneOf allowed = statesAllowedBy(table, now);
    if (const auto state = swatches_.offer("entry", 0, allowed)) {
        life::OneOf states = !isResult && ImGui::GetIO().KeyShift ? allowed : life::OneOf{};
        if (states.erase(*state) == 0 || states.empty()) states.insert(*state);
        pick(std::move(states));
    }

    // A variable that occurs twice has one state in both places.
    const std::span<const int> places = placesOf(table.neighbourhood);
    const std::array names{trc("compass", "NW"), trc("compass", "N"), trc("compass", "NE"),
                           trc("compass", "W"),  tr("Cell"),          trc("compass", "E"),
                           trc("compass", "SW"), trc("compass", "S"), trc("compass", "SE")};
    bool first = true;
    for (std::size_t other = 0; other < row.inputs.size(); ++other) {
        if (other == place || !row.inputs[other].isVariable()) continue;
        if (std::exchange(first, false))
            text(tr("The same state as"), colours::kDim, Font::Small);
        else
            ImGui::SameLine(0, em(0.15F));
        if (button(fmt::format("entry/same as/{}", other).c_str(), names[places[other]],
                   tr("Whichever state that cell is in"), "", 0, row.inputs[other] == now))
            pick(row.inputs[other]);
    }
    if (isResult) return;
    ImGui::Separator();
    int number = 0;
    for (const life::OneOf& states : life::setsOfStatesIn(table))
        if (listRow(fmt::format("entry/set/{}", number++), "", describeStates(table, states),
                    states == allowed, tr("Any of these, whatever the other cells are in")))
            pick(states);
}

}  // namespace vida::ui
