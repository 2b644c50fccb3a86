#include "ui/widgets/look.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/font_file.hpp"
#include "ui/widgets/font_files.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {

bool addFontFile(ImFontAtlas& atlas, std::string_view name, float pixels, const ImWchar* ranges,
                 ImFontConfig config) {
    const std::string_view file = fontFile(name);
    if (file.empty()) return false;
    config.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                               pixels, &config, ranges);
    return true;
}

namespace {

bool& lightPanelsSwitch() {
    static bool light = false;
    return light;
}

void addFont(std::string_view name, float pixels, bool withIcons) {
    // Latin, Greek, Cyrillic, punctuation, superscripts, arrows and mathematical signs.
    static constexpr std::array<ImWchar, 13> kLetters{
        0x20, 0x17f, 0x391, 0x3c9, 0x400, 0x45f, 0x2010, 0x207f, 0x2190, 0x2195, 0x2212, 0x2265, 0};
    static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf2ff, 0};
    ImFontConfig config;
    config.OversampleH = 2;
    config.SizePixels = pixels = std::round(pixels);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    excludeGlyphs(config, kIcons.data());
    if (!addFontFile(atlas, name, pixels, kLetters.data(), config)) atlas.AddFontDefault(&config);
    excludeGlyphs(config, nullptr);
    config.MergeMode = true;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (withIcons)
        addFontFile(atlas, "forkawesome-webfont.ttf", std::round(pixels * 0.8F), kIcons.data(),
                    config);
}

/// With few letters, since each takes much of the atlas.
void addHugeFont(float pixels) {
    static constexpr std::array<ImWchar, 9> kLetters{0x20,   0x7e,   0xa0,   0xff, 0x2013,
                                                     0x2026, 0x202f, 0x202f, 0};
    ImFontConfig config;
    config.OversampleH = 1;
    config.SizePixels = pixels = std::round(pixels);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (!addFontFile(atlas, "Inter-SemiBold.otf", pixels, kLetters.data(), config))
        atlas.AddFontDefault(&config);
}

void applyColours(ImGuiStyle& style) {
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    using namespace colours;
    set(kText, {ImGuiCol_Text});
    set(kDim, {ImGuiCol_TextDisabled});
    set(kPanel, {ImGuiCol_WindowBg});
    set(Ink{0x181f2e, 0xfdfdfe}, {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                                  ImGuiCol_TitleBgCollapsed, ImGuiCol_TableHeaderBg});
    set(kLine, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab,
                ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong, ImGuiCol_ResizeGrip});
    set(kControl, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab});
    set(Ink{0x2f3b54, 0xd0d8e5},
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered});
    set(Ink{0x384868, 0xbfcadc},
        {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
         ImGuiCol_ScrollbarGrabActive});
    set(faded(kAccent, 0.22F), {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
    set(0, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});  // controls.cpp draws its own.
    set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
    set(0, {ImGuiCol_ScrollbarBg});
    set(IM_COL32(0, 0, 0, 130), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

bool lightPanels() {
    return lightPanelsSwitch();
}

void setLightPanels(bool light) {
    if (std::exchange(lightPanelsSwitch(), light) == light) return;
    applyColours(ImGui::GetStyle());
    deriveNewerColours(ImGui::GetStyle());
}

void applyLook(float scale, float pixelsPerUnit) {
    ImGui::GetIO().Fonts->Clear();
    addFont("Inter-Regular.otf", 16 * scale, true);  // In the order of Font.
    addFont("Inter-SemiBold.otf", 16 * scale, true);
    addFont("Inter-Regular.otf", 14 * scale, false);
    addFont("Inter-SemiBold.otf", 22 * scale, false);
    addHugeFont(34 * scale);

    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle{};
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.WindowRounding = 10;
    style.PopupRounding = style.ChildRounding = 7;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 5;
    style.ScrollbarSize = 9;
    style.ScaleAllSizes(scale / pixelsPerUnit);
    setFontScale(1 / pixelsPerUnit);
    applyColours(style);
    deriveNewerColours(style);
}

void pushPanelSpacing() {
    const ImGuiStyle& style = ImGui::GetStyle();
    const bool low = ImGui::GetIO().DisplaySize.y < em(40);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        {style.ItemSpacing.x, low ? std::round(em(0.19F)) : style.ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {style.FramePadding.x, low ? std::round(em(0.25F)) : style.FramePadding.y});
}

void popPanelSpacing() {
    ImGui::PopStyleVar(2);
}

ImFont* font(Font which) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)];
}

float em(float lines) {
    return lines * fontHeight(*font(Font::Body));
}

}  // namespace vida::ui
