#include "ui/widgets/imgui_version.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace vida::ui {

// Keys. From 1.87 they reach Dear ImGui through a queue of events.
#if IMGUI_VERSION_NUM >= 18700

namespace {

#if IMGUI_VERSION_NUM >= 18900
constexpr std::array kModifiers{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super};
#else
constexpr std::array kModifiers{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt,
                                ImGuiKey_ModSuper};
#endif
constexpr ImGuiKey kControlModifier = kModifiers[0];

bool isModifier(ImGuiKey key) {
    return (key >= ImGuiKey_LeftCtrl && key <= ImGuiKey_RightSuper) ||
           std::ranges::count(kModifiers, key) > 0;
}

/// Drops Tab, and the keys that type a character. Dear ImGui takes one tap of a key in each frame,
/// so slow frames would fall behind a typist. Such a key is of use to it only in a shortcut, and
/// the character comes by itself.
void dropUnwantedKeys(ImVector<ImGuiInputEvent>& queue) {
    bool control = ImGui::GetIO().KeyCtrl;
    ImVector<ImGuiInputEvent> kept;
    for (const ImGuiInputEvent& event : queue) {
        if (event.Type == ImGuiInputEventType_Key) {
            const ImGuiKey key = event.Key.Key;
            if (key == kControlModifier) control = event.Key.Down;
            const bool types = key == ImGuiKey_Space || (key >= ImGuiKey_0 && key <= ImGuiKey_Z) ||
                               (key >= ImGuiKey_Apostrophe && key <= ImGuiKey_GraveAccent);
            if (key == ImGuiKey_Tab || (types && event.Key.Down && !control)) continue;
        }
        kept.push_back(event);
    }
    queue.swap(kept);
}

/// A frame has one state of the modifiers, so it must end before they change behind a key press.
int eventsForOneFrame(const ImVector<ImGuiInputEvent>& queue) {
    bool pressed = false;
    for (const ImGuiInputEvent& event : queue) {
        if (event.Type != ImGuiInputEventType_Key) continue;
        const bool modifier = isModifier(event.Key.Key);
        if (modifier && pressed) return queue.index_from_ptr(&event);
        if (!modifier && event.Key.Down) pressed = true;
    }
    return queue.size();
}

}  // namespace

void KeyFeed::beginFrame(const window::Events& /*events*/) {
    ImVector<ImGuiInputEvent>& queue = ImGui::GetCurrentContext()->InputEventsQueue;
    dropUnwantedKeys(queue);
    const int now = eventsForOneFrame(queue);
    for (int later = now; later < queue.size(); ++later) postponed_.push_back(queue[later]);
    queue.shrink(now);
}

void KeyFeed::endFrame() {
    for (const ImGuiInputEvent& event : postponed_)
        ImGui::GetCurrentContext()->InputEventsQueue.push_back(event);
    postponed_.clear();
}

bool KeyFeed::behind() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

bool keyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}

#else

void KeyFeed::beginFrame(const window::Events& events) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyMap[ImGuiKey_Tab] = -1;
    // It looks at keys once a frame, and would miss one that came and went in between.
    const auto hold = [this](bool& down) {
        if (!std::exchange(down, true)) tapped_.push_back(&down);
    };
    for (const int code : events.keyCodes) hold(io.KeysDown[code]);
    for (const window::KeyPress& press : events.keys) {
        if (press.command) hold(io.ConfigMacOSXBehaviors ? io.KeySuper : io.KeyCtrl);
        if (press.shift) hold(io.KeyShift);
    }
}

void KeyFeed::endFrame() {
    for (bool* down : std::exchange(tapped_, {})) *down = false;
}

bool KeyFeed::behind() {
    return false;
}

bool keyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

#endif

void focusNextBox() {
#if IMGUI_VERSION_NUM > 19000 && IMGUI_VERSION_NUM < 19020
    // 1.90.1, which Debian 13 has, passes over every box outside the scope that has the focus.
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.NavFocusScopeId = context.CurrentFocusScopeId;
#endif
    ImGui::SetKeyboardFocusHere();
}

// Fonts and colours. From 1.92 glyphs are drawn on demand, at any size.
#if IMGUI_VERSION_NUM >= 19200

void reloadFontTexture() {}  // The back end follows the atlas by itself.

void deriveNewerColours(ImGuiStyle& style) {
    style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
#if IMGUI_VERSION_NUM >= 19280
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

void setFontScale(float scale) {
    ImGui::GetStyle().FontScaleMain = scale;
}

float fontHeight(const ImFont& face) {
    return std::round(face.LegacySize * ImGui::GetStyle().FontScaleMain);
}

void excludeGlyphs(ImFontConfig& config, const ImWchar* ranges) {
    config.GlyphExcludeRanges = ranges;
}

bool hasGlyph(ImFont& face, ImWchar letter) {
    return face.IsGlyphInFont(letter);
}

const ImFontGlyph& glyphOf(ImFont& face, ImWchar letter) {
    return *face.GetFontBaked(face.LegacySize)->FindGlyph(letter);
}

#else

void reloadFontTexture() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void deriveNewerColours(ImGuiStyle& /*style*/) {}

void setFontScale(float scale) {
    ImGui::GetIO().FontGlobalScale = scale;
}

float fontHeight(const ImFont& face) {
    return face.FontSize * ImGui::GetIO().FontGlobalScale;
}

// A font supplies only the ranges that it was added with.
void excludeGlyphs(ImFontConfig& /*config*/, const ImWchar* /*ranges*/) {}

bool hasGlyph(ImFont& face, ImWchar letter) {
    return face.FindGlyphNoFallback(letter) != nullptr;
}

const ImFontGlyph& glyphOf(ImFont& face, ImWchar letter) {
    return *face.FindGlyph(letter);
}

#endif

ImTextureID textureId(unsigned name) {
#if IMGUI_VERSION_NUM >= 19140
    return name;
#else
    return reinterpret_cast<ImTextureID>(std::uintptr_t{name});
#endif
}

}  // namespace vida::ui
