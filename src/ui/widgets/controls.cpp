#include "ui/widgets/controls.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/typed_number.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr int kRevealFrames = 3;
template <class Number>
constexpr ImGuiDataType kDataType =
    std::is_same_v<Number, int> ? ImGuiDataType_S32 : ImGuiDataType_Double;

/// Dear ImGui hides a label from "##" on, and makes an ID of only what follows "###". It draws a
/// carriage return as nothing, so one after each '#' keeps the words whole.
std::string verbatim(std::string_view words) {
    std::string kept;
    for (const char letter : words) {
        kept += letter;
        if (letter == '#') kept += '\r';
    }
    return kept;
}

/// The control keeps its identity when the label changes.
std::string labelled(std::string_view label, std::string_view id) {
    return verbatim(label) + "###" + verbatim(id);
}

std::string unlabelled(std::string_view id) {
    return "##" + verbatim(id);
}

/// Follows every control.
void explain(std::string_view id, std::string_view value, Tip tip, std::string_view keys = {}) {
    landmark(id, value);
    noteControl(id, !tip.words.empty());
    tooltip(tip.words, keys);
}

/// On one line, in the middle of the height of the frame between these corners.
void paintInFrame(std::string_view words, ImVec2 from, ImVec2 to, float align,
                  Font which = Font::Body) {
    const ImU32 colour = ImGui::ColorConvertFloat4ToU32(ImGui::GetStyleColorVec4(ImGuiCol_Text));
    const float margin =
        std::min(em(0.2F), std::max(to.x - from.x - textWidth(words), 0.0F) / 2 + 1);
    paintFitted(words, {from.x + margin, std::floor((from.y + to.y - em()) / 2)},
                to.x - from.x - 2 * margin, {colour, which, 0, align});
}

/// Draws one of Dear ImGui's controls without its words, which it would clip and not shrink.
template <class Draw>
bool wordless(Draw draw) {
    ImGui::PushStyleColor(ImGuiCol_Text, 0);
    const bool used = draw();
    ImGui::PopStyleColor();
    return used;
}

/// Returns how many colours it pushed.
int pushButtonColours(bool lit) {
    if (!lit) return 0;
    ImGui::PushStyleColor(ImGuiCol_Button, colours::kAccent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colours::kAccentHovered);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, colours::kAccentHeld);
    ImGui::PushStyleColor(ImGuiCol_Text, colours::kOnAccent);
    return 4;
}

/// For an item that would like this width: it flows to the next line, and is no wider than that.
float widthOnLine(float wanted) {
    flowFor(wanted);
    const float room = ImGui::GetContentRegionAvail().x;
    return lineHasEnd() && wanted > room + em(0.25F) ? std::max(room, 1.0F) : wanted;
}

/// For a label that Dear ImGui has just drawn, from this far into its item.
void noteLabel(std::string_view label, float inset) {
    const ImVec2 from{ImGui::GetItemRectMin().x + inset,
                      (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - em()) / 2};
    noteWords(label, from, {from.x + textWidth(label), from.y + em()});
}

template <class Number>
std::string numberText(Number value) {
    if constexpr (std::is_floating_point_v<Number>)
        return fmt::format("{:g}", value);
    else
        return std::to_string(value);
}

/// With the language's decimal mark, unless the box could not read that back: 1,125 is ambiguous.
template <class Number>
std::string textToEdit(Number value) {
    std::string shown = trFigures(numberText(value));
    return parseTypedNumber<Number>(shown) ? shown : numberText(value);
}

/// Under the box that was just drawn.
void showRefusal(const std::string& why) {
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)});
    ImGui::BeginTooltip();
    text(why, colours::kBad);
    landmark("refused number", why);
    ImGui::EndTooltip();
}

/// Dear ImGui's own number box drops what it does not expect, so that 0,01 becomes 1. This one
/// reads all of the text, and while that is not a number it gives the value from before the typing.
template <class Number>
bool typeNumber(const std::string& label, Number& value) {
    static std::pair<ImGuiID, Number> beforeTyping;  // Only one box has the keyboard.
    const ImGuiID box = ImGui::GetID(label.c_str());
    const Number old = value;
    std::string typed = textToEdit(value);
    const bool edited = ImGui::InputText(label.c_str(), &typed, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActivated()) beforeTyping = {box, old};
    const Result<Number> read = parseTypedNumber<Number>(typed);
    if (edited) value = read ? *read : beforeTyping.first == box ? beforeTyping.second : old;
    if (!read && !typed.empty() && ImGui::IsItemActive()) showRefusal(read.error().message);
    return value != old;
}

/// Dear ImGui's knob would sit on the number, so this one rides on a rail along the bottom edge of
/// the slider that was just drawn.
template <class Number>
void drawKnob(Number value, Number least, Number most, const char* format, ImGuiSliderFlags flags) {
    const ImRect frame{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    ImRect knob;
    // With an id that is never active, this only works out where the knob belongs.
    ImGui::SliderBehavior(frame, ImGui::GetID("knob"), kDataType<Number>, &value, &least, &most,
                          format, flags, &knob);
    const float radius = em(ImGui::IsItemActive() || ImGui::IsItemHovered() ? 0.25F : 0.2F);
    const ImVec2 middle{knob.GetCenter().x, frame.Max.y - em(0.08F)};
    const auto railTo = [&](float right, ImU32 colour) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            {frame.Min.x + em(0.25F), frame.Max.y - em(0.16F)}, {right, frame.Max.y},
            ImGui::GetColorU32(colour));
    };
    railTo(frame.Max.x - em(0.25F), colours::kLine);
    railTo(middle.x, colours::kAccent);
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, radius,
                                                ImGui::GetColorU32(ImU32{colours::kAccent}));
}

/// A slider that Ctrl+click turns into a number box, unless the flags forbid that.
template <class Number>
bool slideOrType(const char* id, Number& value, Number least, Number most, const char* format,
                 ImGuiSliderFlags flags) {
    constexpr int kFramesToTakeKeyboard = 4;
    const std::string box = unlabelled(id) + " box";
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID boxId = ImGui::GetID(box.c_str());
    const Number old = value;
    if (const int framesLeft = storage.GetInt(boxId); framesLeft > 0) {
        if (framesLeft == kFramesToTakeKeyboard) focusNextBox();
        if (typeNumber(box, value) && (flags & ImGuiSliderFlags_AlwaysClamp) != 0)
            value = std::clamp(value, least, most);
        storage.SetInt(boxId, ImGui::IsItemActive() ? 1 : framesLeft - 1);
        return value != old;
    }
    const bool slid = wordless([&] {
        return ImGui::SliderScalar(unlabelled(id).c_str(), kDataType<Number>, &value, &least, &most,
                                   format, flags | ImGuiSliderFlags_NoInput);
    });
    std::array<char, 128> shown{};
    ImGui::DataTypeFormatString(shown.data(), shown.size(), kDataType<Number>, &value, format);
    // A format with no number in it is a label, which is in the language's way already.
    const bool real = std::is_floating_point_v<Number> && *ImParseFormatFindStart(format) == '%';
    paintInFrame(real ? trFigures(shown.data()) : shown.data(), ImGui::GetItemRectMin(),
                 ImGui::GetItemRectMax(), 0.5F);
    if (ImGui::IsItemVisible()) drawKnob(value, least, most, format, flags);
    if ((flags & ImGuiSliderFlags_NoInput) != 0 || !ImGui::IsItemActivated() ||
        !ImGui::GetIO().KeyCtrl)
        return slid;
    value = old;
    ImGui::ClearActiveID();
    storage.SetInt(boxId, kFramesToTakeKeyboard);
    return false;
}

/// Two controls that share the width of one, and count as one. Returns whether either changed.
template <class Draw>
bool sideBySide(std::array<int, 2>& values, Draw draw) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = std::max((ImGui::CalcItemWidth() - gap) / 2, 1.0F);
    bool changed = false;
    ImGui::BeginGroup();
    for (int i = 0; i < 2; ++i) {
        if (i > 0) ImGui::SameLine(0, gap);
        ImGui::PushID(i);
        ImGui::SetNextItemWidth(width);
        changed = draw(values[i]) || changed;
        ImGui::PopID();
    }
    ImGui::EndGroup();
    return changed;
}

}  // namespace

bool button(const char* id, const std::string& label, Tip tip, std::string_view keys, float width,
            bool lit) {
    const Font face = lit ? Font::Strong : Font::Body;
    const ImGuiStyle& style = ImGui::GetStyle();
    width = widthOnLine(width != 0 ? width : textWidth(label, face) + 2 * style.FramePadding.x);
    const int pushed = pushButtonColours(lit);
    const bool pressed = ImGui::Button(labelled("", id).c_str(), {width, ImGui::GetFrameHeight()});
    paintInFrame(label, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), style.ButtonTextAlign.x,
                 face);
    ImGui::PopStyleColor(pushed);
    explain(id, lit ? "on" : "off", tip, keys);
    return pressed;
}

bool largeButton(const char* id, std::string_view label, Tip tip, std::string_view keys,
                 ImVec2 size, bool lit) {
    const int pushed = pushButtonColours(lit);
    const bool pressed = ImGui::Button(labelled("", id).c_str(), size);
    ImGui::PopStyleColor(pushed);
    const float room = std::max(size.x - em(), em());
    const std::string words{label};
    const auto extentIn = [&](Font face) {
        return font(face)->CalcTextSizeA(fontHeight(*font(face)), FLT_MAX, room, words.c_str());
    };
    const Font face = extentIn(Font::Large).y <= size.y ? Font::Large : Font::Strong;
    const ImVec2 extent = extentIn(face);
    const ImVec2 from{std::floor(ImGui::GetItemRectMin().x + (size.x - extent.x) / 2),
                      std::floor(ImGui::GetItemRectMin().y + (size.y - extent.y) / 2)};
    ImGui::GetWindowDrawList()->AddText(font(face), fontHeight(*font(face)), from,
                                        lit ? colours::kOnAccent : colours::kText, words.c_str(),
                                        nullptr, room);
    if (extent.y > size.y) noteClipped(label);
    noteWords(label, from, {from.x + extent.x, from.y + extent.y});
    explain(id, lit ? "on" : "off", tip, keys);
    return pressed;
}

bool hotspot(const char* id, std::string_view value, ImVec2 size, Tip tip, std::string_view keys) {
    const bool pressed =
        ImGui::InvisibleButton(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    // What is scrolled out of sight cannot be clicked, and there may be thousands of them.
    if (ImGui::IsItemVisible()) explain(id, value, tip, keys);
    return pressed;
}

bool checkbox(const char* id, const char* label, bool& on, Tip tip) {
    const float box = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = widthOnLine(box + textWidth(label));
    const bool changed =
        wordless([&] { return ImGui::Checkbox(labelled(label, id).c_str(), &on); });
    const ImVec2 corner = ImGui::GetItemRectMin();
    paintFitted(label, {corner.x + box, corner.y + ImGui::GetStyle().FramePadding.y}, width - box,
                {ImGui::ColorConvertFloat4ToU32(ImGui::GetStyleColorVec4(ImGuiCol_Text))});
    explain(id, on ? "on" : "off", tip);
    return changed;
}

bool slider(const char* id, int& value, int least, int most, const char* format, Tip tip,
            ImGuiSliderFlags flags, std::string_view keys) {
    const bool slid = slideOrType(id, value, least, most, format, flags);
    explain(id, std::to_string(value), tip, keys);
    return slid;
}

bool slider(const char* id, double& value, double least, double most, const char* format, Tip tip,
            ImGuiSliderFlags flags) {
    const bool slid = slideOrType(id, value, least, most, format, flags);
    explain(id, fmt::format("{:g}", value), tip);
    return slid;
}

bool intervalSlider(const char* id, std::array<int, 2>& ends, int least, int most, Tip tip) {
    const bool slid = sideBySide(ends, [&](int& end) {
        return slideOrType(id, end, least, most, "%d", ImGuiSliderFlags_AlwaysClamp);
    });
    explain(id, fmt::format("{}..{}", ends[0], ends[1]), tip);
    return slid;
}

bool textBox(const char* id, std::string& words, const char* hint, Tip tip, std::string_view keys,
             ImGuiInputTextFlags flags, ImGuiInputTextCallback callback) {
    const bool changed =
        ImGui::InputTextWithHint(unlabelled(id).c_str(), hint, &words, flags, callback);
    const float room = ImGui::GetItemRectSize().x - ImGui::GetStyle().FramePadding.x;
    if (words.empty() && hint != nullptr && textWidth(hint) > room) noteClipped(hint);
    explain(id, words, tip, keys);
    return changed;
}

bool textArea(const char* id, std::string& words, Tip tip) {
    const bool changed =
        ImGui::InputTextMultiline(unlabelled(id).c_str(), &words, {-FLT_MIN, -FLT_MIN});
    explain(id, std::string_view{words}.substr(0, words.find('\n')), tip);
    return changed;
}

template <class Number>
bool numberBox(const char* id, Number& value, Tip tip) {
    const bool changed = typeNumber(unlabelled(id) + " box", value);
    explain(id, numberText(value), tip);
    return changed;
}

template bool numberBox(const char*, double&, Tip);
template bool numberBox(const char*, std::int64_t&, Tip);
template bool numberBox(const char*, std::uint64_t&, Tip);

bool numberBoxes(const char* id, std::array<int, 2>& values, Tip tip) {
    const bool changed =
        sideBySide(values, [&](int& value) { return typeNumber(unlabelled(id), value); });
    explain(id, numberText(values[0]), tip);
    return changed;
}

namespace {

bool beginListWithKeys(const char* id, std::string_view current, Tip tip, ImGuiComboFlags flags,
                       std::string_view keys) {
    // An open list is a window of its own, so Dear ImGui draws the words of the box itself then.
    const std::string name = unlabelled(id);
    const bool wasOpen = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    if (!ImGui::BeginCombo(name.c_str(), wasOpen ? verbatim(current).c_str() : "", flags)) {
        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        if (!wasOpen && (flags & ImGuiComboFlags_NoPreview) == 0)
            paintInFrame(current, {from.x + em(0.3F), from.y},
                         {to.x - ImGui::GetFrameHeight(), to.y}, 0);
        explain(id, current, tip, keys);
        return false;
    }
    if (keyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    return true;
}

}  // namespace

bool beginList(const char* id, std::string_view current, Tip tip, ImGuiComboFlags flags) {
    return beginListWithKeys(id, current, tip, flags, {});
}

int choice(const char* id, std::string_view current, std::span<const Option> options, Tip tip,
           std::string_view keys, std::string_view otherLabel) {
    const auto chosen = std::ranges::find(options, current, &Option::id);
    const std::string_view shown = chosen != options.end() ? chosen->label : otherLabel;
    int picked = -1;
    if (!beginListWithKeys(id, shown, tip, ImGuiComboFlags_HeightLarge, keys)) return picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Option& option = options[i];
        if (listRow(fmt::format("{}/{}", id, option.id), "", option.label, option.id == current,
                    option.tip.empty() ? tip : Tip{option.tip}))
            picked = static_cast<int>(i);
    }
    ImGui::EndCombo();
    return picked;
}

bool listRow(const std::string& id, std::string_view value, const std::string& label, bool selected,
             Tip tip, ImGuiSelectableFlags flags, float height) {
    const bool picked =
        ImGui::Selectable(labelled(label, id).c_str(), selected, flags, {0, height});
    noteLabel(label, ImGui::GetStyle().ItemSpacing.x / 2);
    explain(id, value, tip);
    return picked;
}

bool menuItem(const std::string& id, const std::string& label, Tip tip, const char* keys) {
    const bool picked = ImGui::MenuItem(labelled(label, id).c_str(),
                                        keys != nullptr ? translatedKeys(keys).c_str() : nullptr);
    noteLabel(label, ImGui::GetStyle().ItemSpacing.x / 2);
    explain(id, "", tip, keys != nullptr ? keys : "");
    return picked;
}

bool fold(const std::string& id, const std::string& label, Tip tip) {
    const bool open =
        ImGui::TreeNodeEx(labelled(label, id).c_str(),
                          ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    noteLabel(label, ImGui::GetTreeNodeToLabelSpacing());
    explain(id, open ? "open" : "closed", tip);
    return open;
}

std::string windowName(std::string_view id, std::string_view title) {
    return labelled(title, id);
}

bool beginWindow(const char* id, std::string_view title, bool& open, std::string_view closingKeys,
                 ImGuiWindowFlags flags) {
    const bool shown =
        ImGui::Begin(windowName(id, title).c_str(), &open, flags | ImGuiWindowFlags_NoCollapse);
    if (ImGui::GetCurrentContext()->HoveredId == ImGui::GetID("#CLOSE"))
        showTooltip(tr("Close"), closingKeys);
    return shown;
}

bool Section::draw(std::string_view summary) {
    ImGui::Separator();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::InvisibleButton(id_, {std::max(width, 1.0F), em(1.2F)})) {
        open_ = !open_;
        if (open_) revealing_ = kRevealFrames;
    }
    explain(id_, open_ ? "open" : "closed", tr(tip_.c_str()));
    if (revealing_ > 0) {
        --revealing_;
        // It scrolls no further than it takes to show the heading and a few lines below it.
        const float top = ImGui::GetWindowPos().y + em();
        const float lowest = std::max(ImGui::GetIO().DisplaySize.y - em(12), top);
        ImGui::SetScrollY(
            std::max(ImGui::GetScrollY() + corner.y - std::clamp(corner.y, top, lowest), 0.0F));
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 colour = ImGui::IsItemHovered() ? colours::kAccent : colours::kText;
    const float y = corner.y + em(0.1F);
    list.AddText(font(Font::Body), em(0.8F), {corner.x, y + em(0.12F)}, colours::kDim,
                 open_ ? ICON_DOWN : ICON_RIGHT);
    const char* title = tr(title_);
    paintFitted(title, {corner.x + em(1.1F), y}, width - em(1.1F), {colour, Font::Strong});
    const float taken = em(1.7F) + textWidth(title, Font::Strong);
    paintFitted(printable(summary, 34), {corner.x + taken, y}, width - taken,
                {.colour = colours::kDim, .align = 1});
    return open_;
}

Action Section::revealAction() {
    return {.id = fmt::format("section/{}", id_),
            .label = [this] { return tr("Show the {} section", tr(title_)); },
            .run =
                [this] {
                    open_ = true;
                    revealing_ = kRevealFrames;
                },
            .needsPanels = true,
            .detail = tip_};
}

bool escapePressed() {
    return keyPressed(ImGuiKey_Escape) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace vida::ui
