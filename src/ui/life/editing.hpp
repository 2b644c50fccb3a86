#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "life/session/clip.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_EDITING_OPEN "\uf07c"
#define ICON_EDITING_SAVE "\uf0c7"
#define ICON_EDITING_MORE "\uf0d7"
#define ICON_EDITING_LIBRARY "\uf02d"
#define ICON_EDITING_ABOUT "\uf05a"
#define ICON_EDITING_UNDO "\uf112"
#define ICON_EDITING_REDO "\uf064"
#define ICON_EDITING_RESET "\uf049"
#define ICON_EDITING_PENCIL "\uf040"
#define ICON_EDITING_ERASER "\uf12d"
#define ICON_EDITING_SPRAY "\uf0d0"
#define ICON_EDITING_SELECT "\uf125"
#define ICON_EDITING_CUT "\uf0c4"
#define ICON_EDITING_COPY "\uf0c5"
#define ICON_EDITING_DELETE "\uf1f8"
#define ICON_EDITING_CLOCKWISE "\uf01e"
#define ICON_EDITING_ANTICLOCKWISE "\uf0e2"
#define ICON_EDITING_ACROSS "\uf07e"
#define ICON_EDITING_UPRIGHT "\uf07d"
#define ICON_EDITING_CLOSE "\uf00d"
#define ICON_EDITING_UNSEEN "\uf128"
#define ICON_EDITING_ADD "\uf067"
#define ICON_EDITING_BACK "\uf048"
#define ICON_EDITING_FUTURE "\uf06e"
#define ICON_EDITING_COMPARE "\uf24d"
#define ICON_EDITING_TEXT "\uf031"

namespace vida::ui {

// What both a key and a button stand for.
void askToOpen(LifeContext& life, bool inNewTab = false);
void save(LifeContext& life);
void askToSave(LifeContext& life);
/// Under a new name, where the world's own file is to be left alone.
void askToSaveCopy(LifeContext& life);
void askToSaveUncopied(LifeContext& life);
void copy(LifeContext& life);
void cut(LifeContext& life);
void paste(LifeContext& life);
void openClipboard(LifeContext& life);
void fillSelection(LifeContext& life);

/// What a Save dialog for a world or a rule does with the name that it is given.
std::function<void(const std::filesystem::path&)> savingAs(LifeContext& life,
                                                           const life::SaveSubject& subject);

/// ImGui::Begin for a question in the middle of the stage.
void beginOffer(const Frame& frame, const char* id, const char* title);
/// Its file's name or else its pattern's, with a number if an earlier tab has the same.
std::string tabLabel(const life::WorldStatus& status, life::TabId id, std::size_t mostLetters);

/// `toScreen` takes a point counted in cells from the sketch's top-left corner. A square whose
/// state has one of `stateColours` takes that, with the opacity of `colour`. If there is a
/// `part`, only the squares that start in it are drawn.
void drawSketch(ImDrawList& list, const life::Sketch& sketch, ImU32 colour,
                const std::function<ImVec2(glm::dvec2)>& toScreen,
                std::span<const view::Colour> stateColours = {}, std::optional<Rect> part = {});
/// Over the cells, and under every window.
void drawOnField(const view::Camera& camera, const life::PlacedSketch& placed, ImU32 colour);
/// Fitted into a square of the current window.
void drawThumbnail(const life::Sketch& sketch, ImVec2 corner, float side,
                   const life::Rule& rule = {});

}  // namespace vida::ui
