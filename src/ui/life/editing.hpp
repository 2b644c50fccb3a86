#pragma once

#include "life/session/documents.hpp"
#include "life/session/editor.hpp"
#include "life/session/undo_history.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/file_dialog.hpp"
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

namespace vida::ui {

/// What the panels that edit, open and save patterns share, and the operations that both a key and
/// a button stand for.
struct EditingContext {
    LifeContext& life;
    life::Editor editor{life.session, life.shell.notices};
    life::Documents documents{life.session, life.shell.notices};
    FileDialog dialog;
    std::vector<std::string> libraryFolders;
    bool libraryShown = false;
    bool aboutShown = false;
    /// A copy that was too large for the clipboard, while a file is on offer instead.
    std::optional<life::Pattern> uncopied;

    void askToOpen();
    void save();
    void askToSave();
    /// Under a new name, where the world's own file is to be left alone.
    void askToSaveCopy();
    void askToSaveUncopied();
    bool copy();
    void cut();
    void paste();
    void openClipboard();
    void fillSelection();
    void takeStamp(const life::Pattern& pattern, bool stays);
};

/// A panel that edits, opens or saves. The EditingContext outlives it.
class EditingPanel : public LifePanel {
public:
    explicit EditingPanel(EditingContext& editing) : LifePanel{editing.life}, editing_{editing} {}

protected:
    EditingContext& editing_;
};

std::unique_ptr<Panel> makePreferences(EditingContext& editing);
std::unique_ptr<Panel> makePencil(EditingContext& editing);
std::unique_ptr<Panel> makeToolbar(EditingContext& editing);
std::unique_ptr<Panel> makeLibraryWindow(EditingContext& editing);
std::unique_ptr<Panel> makeAboutWindow(EditingContext& editing);
std::unique_ptr<Panel> makeOffers(EditingContext& editing);

/// `toScreen` takes a point counted in cells from the sketch's top-left corner.
void drawSketch(ImDrawList& list, const life::Sketch& sketch, ImU32 colour,
                const std::function<ImVec2(glm::dvec2)>& toScreen);
/// Fitted into a square of the current window.
void drawThumbnail(const life::Sketch& sketch, ImVec2 corner, float side);

}  // namespace vida::ui
