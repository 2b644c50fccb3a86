#include "ui/shell/command_palette.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr int kPaletteLines = 11;

std::string_view labelOf(PaletteItem::Kind kind) {
    constexpr std::array kLabels{translatable("Action"), translatable("Rule"),
                                 translatable("Pattern"), translatable("File")};
    return tr(kLabels[static_cast<std::size_t>(kind)]);
}

float paletteLineHeight() {
    return std::round(em(1.7F));
}

/// How far the keys move the choice down the list.
int linesMovedBy(std::span<const window::KeyPress> keys) {
    int lines = 0;
    for (const window::KeyPress& press : keys) {
        if (press.key == "Down") ++lines;
        if (press.key == "Up") --lines;
        if (press.key == "PageDown") lines += kPaletteLines;
        if (press.key == "PageUp") lines -= kPaletteLines;
    }
    return lines;
}

/// With the matched bytes in the accent colour. Returns where it ends.
float drawMarked(std::string_view title, std::span<const std::size_t> letters, ImVec2 at) {
    const ImVec2 corner = at;
    const auto marked = [&](std::size_t byte) { return std::ranges::binary_search(letters, byte); };
    for (std::size_t from = 0, to = 0; from < title.size(); from = to) {
        while (to < title.size() && marked(to) == marked(from)) ++to;
        const char* begin = title.data() + from;
        const char* end = title.data() + to;
        ImGui::GetWindowDrawList()->AddText(at, marked(from) ? colours::kAccent : colours::kText,
                                            begin, end);
        at.x += font(Font::Body)->CalcTextSizeA(em(), FLT_MAX, 0, begin, end).x;
    }
    noteWords(title, corner, {at.x, at.y + em()});
    return at.x;
}

}  // namespace

PaletteItem paletteItemOf(const Action& action, std::function<void(bool shift)> run) {
    PaletteItem item{.id = action.id,
                     .words = {action.label.shown(), action.listedKeys()},
                     .aside = action.listedKeys(),
                     .detail = action.detail.shown(),
                     .run = std::move(run)};
    // The English names work in every language, since the docs use them.
    if (!action.label.english().empty()) item.words.names.push_back(action.label.english());
    std::istringstream names{action.names.shown() + ',' + action.names.english()};
    for (std::string name; std::getline(names, name, ',');)
        if (!trimmed(name).empty()) item.words.names.emplace_back(trimmed(name));
    return item;
}

void CommandPalette::toggle() {
    open_ = appearing_ = !open_;
    typing_ = false;
    query_.clear();
    searched_.reset();
}

void CommandPalette::search() {
    searched_ = query_;
    items_ = source_(query_);
    std::vector<SearchCandidate> words;
    std::vector<std::string_view> ids;
    for (const PaletteItem& item : items_) {
        words.emplace_back(item.words).keywords += fmt::format(" {}", labelOf(item.kind));
        ids.push_back(item.id);
    }
    noteIds(std::move(ids));
    found_ = fuzzySearch(words, query_);
    chosen_ = 0;
}

std::function<void()> CommandPalette::draw(std::span<const window::KeyPress> keys, float middle) {
    // As a popup it keeps the pointer from the world, and a click beside it closes it.
    if (std::exchange(appearing_, false)) ImGui::OpenPopup("palette");
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::max(std::min(em(38), display.x - em()), em(8));
    ImGui::SetNextWindowPos({std::min(middle, display.x - width / 2 - em(0.5F)), em(3.6F)},
                            ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({width, 0});
    if (!ImGui::BeginPopup("palette", ImGuiWindowFlags_NoMove)) {
        open_ = false;
        return {};
    }

    bool picked = drawBox();
    const bool fresh = searched_ != query_;
    if (fresh) search();
    const int moved = linesMovedBy(keys);
    chosen_ = std::clamp(chosen_ + moved, 0, std::max(static_cast<int>(found_.size()) - 1, 0));
    picked = (drawLines(fresh || moved != 0) || picked) && !found_.empty() && itemAt(chosen_).run;
    drawFooter();
    if (picked || keyPressed(ImGuiKey_Escape)) open_ = false;
    if (!open_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!picked) return {};
    return std::bind_front(itemAt(chosen_).run, ImGui::GetIO().KeyShift);
}

bool CommandPalette::drawBox() {
    // The box takes a frame or two to get the keyboard, and quick fingers do not wait for that.
    if (!typing_) {
        ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
        for (const ImWchar letter : typed) {
            std::array<char, 5> bytes{};
            ImTextCharToUtf8(bytes.data(), letter);
            if (letter >= ' ') query_ += bytes.data();
        }
        typed.clear();
        if (!ImGui::IsAnyMouseDown()) focusNextBox();
    }
    const auto deselect = [](ImGuiInputTextCallbackData* box) {
        box->SelectionStart = box->SelectionEnd = box->CursorPos = box->BufTextLen;
        return 0;
    };
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered = textBox(
        "palette", query_, tr("Find an action, a rule or a pattern"),
        tr("A few letters of a name will do, or a rule such as B36/S23"), "Ctrl+K",
        ImGuiInputTextFlags_EnterReturnsTrue | (typing_ ? 0 : ImGuiInputTextFlags_CallbackAlways),
        deselect);
    typing_ = ImGui::IsItemActive();
    return entered || keyPressed(ImGuiKey_Enter);
}

bool CommandPalette::drawLines(bool followChoice) {
    const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorScreenPos().y - em(5.5F);
    const float line = paletteLineHeight();
    const float height = line * std::clamp<float>(std::floor(room / line), 1, kPaletteLines);
    bool picked = false;
    ImGui::BeginChild("lines", {0, height});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (const float top = line * static_cast<float>(chosen_); followChoice)
        ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top), top + line - height));
    if (found_.empty()) text(tr("Nothing matches."), colours::kDim);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(found_.size()), line);
    while (clipper.Step())
        for (int each = clipper.DisplayStart; each < clipper.DisplayEnd; ++each)
            picked = drawLine(each) || picked;
    ImGui::PopStyleVar();
    ImGui::EndChild();
    landmark("palette choice", found_.empty() ? "" : itemAt(chosen_).words.title);
    return picked;
}

bool CommandPalette::drawLine(int line) {
    const PaletteItem& item = itemAt(line);
    const std::string& title = item.words.title;
    const bool clicked = hotspot(("palette/" + item.id).c_str(), item.aside,
                                 {ImGui::GetContentRegionAvail().x, paletteLineHeight()},
                                 item.detail.empty() ? title : item.detail, "Enter");
    landmark("palette/" + title, item.aside);  // For a script that has just typed the title.
    // A pointer that only rests there must not fight the keys.
    const ImVec2 travel = ImGui::GetIO().MouseDelta;
    if (clicked || ((travel.x != 0 || travel.y != 0) &&
                    ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)))
        chosen_ = line;

    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const float y = std::floor((from.y + to.y - em()) / 2);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (line == chosen_)
        list.AddRectFilled(from, to, colours::faded(colours::kAccent, 0.16F),
                           ImGui::GetStyle().FrameRounding);
    const std::string_view kind = labelOf(item.kind);
    list.AddText(font(Font::Small), em(0.875F), {from.x + em(0.5F), y + em(0.1F)}, colours::kDim,
                 kind.data(), kind.data() + kind.size());
    const float end = drawMarked(title, found_[line].letters, {from.x + em(4), y});
    const std::string aside = printable(item.aside, 36);
    if (const float x = to.x - em(0.5F) - ImGui::CalcTextSize(aside.c_str()).x; x > end + em())
        list.AddText({x, y},
                     item.kind == PaletteItem::Kind::Action ? colours::kAccent : colours::kDim,
                     aside.c_str());
    return clicked;
}

void CommandPalette::drawFooter() const {
    const PaletteItem none;
    const PaletteItem& chosen = found_.empty() ? none : itemAt(chosen_);
    ImGui::Separator();
    if (!chosen.detail.empty()) wrappedText(printable(chosen.detail, 200), colours::kText);
    landmark("palette detail", chosen.detail);
    wrappedText(fmt::format("{}  ·  {}{}{}  ·  {}", tr("↑ ↓ choose"), tr("Enter picks"),
                            chosen.shifted.empty() ? "" : "  ·  ", chosen.shifted,
                            tr("Escape closes")));
}

}  // namespace vida::ui
