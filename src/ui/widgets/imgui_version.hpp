#pragma once

// All that differs among the versions of Dear ImGui from 1.86 on.

#include <imgui.h>
#include <vector>

#include "window/window.hpp"

struct ImGuiInputEvent;

namespace vida::ui {

/// Gives Dear ImGui every key but Tab, which hides the panels and so must not also move between
/// text boxes.
class KeyFeed {
public:
    /// Just before ImGui::NewFrame, and just after ImGui::Render.
    void beginFrame(const window::Events& events);
    void endFrame();
    /// Whether input is queued for later frames. Ask after endFrame.
    [[nodiscard]] static bool behind();

private:
#if IMGUI_VERSION_NUM >= 18700
    /// Input that is kept out of the queue for this frame only.
    ImVector<ImGuiInputEvent> postponed_;
#else
    /// Flags of keys that are held down for this frame only.
    std::vector<bool*> tapped_;
#endif
};

/// Whether the key went down in this frame. Holding it does not count again.
bool keyPressed(ImGuiKey key);
/// Gives the keyboard to the text box that is drawn next, whichever window had it.
void focusNextBox();

/// Has the OpenGL back end take up fonts that were rebuilt between two frames.
void reloadFontTexture();
/// Sets the colours that 1.86 does not have, from those that it does.
void deriveNewerColours(ImGuiStyle& style);
/// Multiplies the size of every font. Call after the style is reset.
void setFontScale(float scale);
/// In the window's units.
float fontHeight(const ImFont& face);
/// Keeps a font from supplying the characters in these ranges, even if it has them.
void excludeGlyphs(ImFontConfig& config, const ImWchar* ranges);
bool hasGlyph(ImFont& face, ImWchar letter);
/// At the size that the font was added with; the fallback if it has no such letter.
const ImFontGlyph& glyphOf(ImFont& face, ImWchar letter);

ImTextureID textureId(unsigned name);

}  // namespace vida::ui
