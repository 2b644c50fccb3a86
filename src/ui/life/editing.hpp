#pragma once

#include "life/session/documents.hpp"
#include "life/session/editor.hpp"
#include "life/session/undo_history.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_BENCH_OPEN "\uf07c"
#define ICON_BENCH_SAVE "\uf0c7"
#define ICON_BENCH_MORE "\uf0d7"
#define ICON_BENCH_LIBRARY "\uf02d"
#define ICON_BENCH_ABOUT "\uf05a"
#define ICON_BENCH_UNDO "\uf112"
#define ICON_BENCH_REDO "\uf064"
#define ICON_BENCH_RESET "\uf049"
#define ICON_BENCH_PENCIL "\uf040"
#define ICON_BENCH_ERASER "\uf12d"
#define ICON_BENCH_SPRAY "\uf0d0"
#define ICON_BENCH_SELECT "\uf125"
#define ICON_BENCH_CUT "\uf0c4"
#define ICON_BENCH_COPY "\uf0c5"
#define ICON_BENCH_DELETE "\uf1f8"
#define ICON_BENCH_CLOCKWISE "\uf01e"
#define ICON_BENCH_ANTICLOCKWISE "\uf0e2"
#define ICON_BENCH_ACROSS "\uf07e"
#define ICON_BENCH_UPRIGHT "\uf07d"
#define ICON_BENCH_CLOSE "\uf00d"
#define ICON_BENCH_UNSEEN "\uf128"
#define ICON_BENCH_ADD "\uf067"

namespace vida::ui {

/// What the parts that edit, open and save patterns share, and the deeds that both a key and a
/// button stand for.
struct Workbench {
    Life& life;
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

/// A panel that works at the workbench, which outlives it.
class WorkbenchPart : public LifePanel {
public:
    explicit WorkbenchPart(Workbench& bench) : LifePanel{bench.life}, bench_{bench} {}

protected:
    Workbench& bench_;
};

std::unique_ptr<Panel> makePreferences(Workbench& bench);
std::unique_ptr<Panel> makePencil(Workbench& bench);
std::unique_ptr<Panel> makeToolbar(Workbench& bench);
std::unique_ptr<Panel> makeLibraryWindow(Workbench& bench);
std::unique_ptr<Panel> makeAboutWindow(Workbench& bench);
std::unique_ptr<Panel> makeOffers(Workbench& bench);

/// `toScreen` takes a point counted in cells from the sketch's top-left corner.
void drawSketch(ImDrawList& list, const life::Sketch& sketch, ImU32 colour,
                const std::function<ImVec2(glm::dvec2)>& toScreen);
/// Fitted into a square of the current window.
void drawThumbnail(const life::Sketch& sketch, ImVec2 corner, float side);

}  // namespace vida::ui
