// Editing, files and the library as one panel of the Life mode, with their keys.
#include "ui/life/editing.hpp"

#include "base/text.hpp"
#include "life/formats/formats.hpp"
#include "ui/life/analysis_panels.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class EditingGroup final : public LifePanel {
public:
    explicit EditingGroup(LifeContext& life) : LifePanel{life}, editing_{life} {
        for (const auto make :
             {makePreferences, makePencil, makeToolbar, makeLibraryWindow, makeAboutWindow,
              makeOffers, makeOutcomePanel, makeTimelineBar, makeWhyOverlay})
            panels_.add(make(editing_));
        adoptLaunch(life.shell.launch);
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        const auto sends = [this](const life::Command& command) {
            return [this, command] { life_.send(command); };
        };
        actions.push_back({"undo", "Undo", {"Ctrl+Z"}, sends(life::Undo{}), true});
        actions.push_back({"redo", "Redo", {"Ctrl+Shift+Z", "~Ctrl+Y"}, sends(life::Redo{}), true});
        actions.push_back({"reset", "Reset to the start", {"Ctrl+R"}, sends(life::Reset{})});
        actions.push_back({"cut", "Cut", {"Ctrl+X"}, [this] { editing_.cut(); }});
        actions.push_back({"copy", "Copy as RLE", {"Ctrl+C"}, [this] { editing_.copy(); }});
        actions.push_back({"paste", "Paste", {"Ctrl+V"}, [this] { editing_.paste(); }});
        actions.push_back({"open clipboard", "Open the clipboard", {"Ctrl+Shift+V"}, [this] {
                               editing_.openClipboard();
                           }});
        actions.push_back({"fill selection", "Fill the selection at random", {}, [this] {
                               editing_.fillSelection();
                           }});
        actions.push_back({"open", "Open a file", {"Ctrl+O"}, [this] { editing_.askToOpen(); }});
        actions.push_back({"save", "Save", {"Ctrl+S"}, [this] { editing_.save(); }});
        actions.push_back(
            {"save as", "Save as", {"Ctrl+Shift+S"}, [this] { editing_.askToSave(); }});
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        panels_.addPaletteItems(query, items);
        for (const std::string& file : editing_.documents.recent)
            items.push_back(
                {.id = "recent/" + file,
                 .words = {printable(std::filesystem::path{file}.filename().string(), 50),
                           "recent"},
                 .kind = PaletteItem::Kind::File,
                 .aside = "recent",
                 .detail = printable(file, 400),
                 .run = [this, file](bool /*shift*/) {
                     life_.showField();
                     editing_.documents.openFile(file);
                 }});
    }

    void drawPanel() override { panels_.drawPanel(); }

    void drawOverlays(const Frame& frame) override {
        if (!frame.droppedFiles.empty()) editing_.documents.openFile(frame.droppedFiles.front());
        if (frame.droppedFiles.size() > 1)
            life_.shell.notices.inform("vida shows one pattern at a time, so it took the first.");
        panels_.drawOverlays(frame);
        editing_.dialog.draw(frame.stage);
    }

    void update(const Frame& frame) override {
        const std::uint64_t openings = editing_.documents.openings();
        if (std::exchange(openings_, openings) != openings) showOpened();
        panels_.update(frame);
        showTitle();
    }

    [[nodiscard]] double idleSeconds() const override {
        return std::min(editing_.dialog.idleSeconds(), panels_.idleSeconds());
    }

    void close() override { panels_.close(); }

private:
    void adoptLaunch(const Launch& launch) {
        const life::Topology field = life_.session.engine().topology();
        if (launch.world.size || launch.world.edges || launch.world.grid)
            editing_.documents.defaultField = field;
        const auto* given = launch.source ? std::get_if<life::Pattern>(&*launch.source) : nullptr;
        if (given == nullptr) return;
        const Size size = life::boundsOf(given->content).value_or(Rect{}).size();
        if (!life::fitsIn(size, field.area())) {
            life::Pattern pattern = *given;
            pattern.rule = life_.session.engine().rule();  // A flag may have beaten its own.
            editing_.documents.checkRoom(size, field, &pattern, launch.file);
        } else if (!launch.file.empty()) {
            editing_.documents.noteFile(launch.file);
        }
    }

    void showOpened() {
        const life::Engine& engine = life_.session.engine();
        editing_.editor.setTool(editing_.editor.tool());
        editing_.editor.select({});
        life_.navigator.setWorld(engine.topology().area(), life::isHexagonal(engine.rule()));
        life_.fitView();
        life_.navigator.arrive();
    }

    void showTitle() {
        const life::UndoHistory& undoHistory = life_.session.undoHistory();
        const std::string name =
            printable(undoHistory.file().empty() ? life_.session.world().description.name
                                                 : undoHistory.file().filename().string());
        const std::string title = fmt::format("{}{}vida", undoHistory.unsaved() ? "• " : "",
                                              name.empty() ? "" : name + " – ");
        if (std::exchange(title_, title) != title) life_.shell.window.setTitle(title);
    }

    EditingContext editing_;
    PanelGroup panels_;
    std::uint64_t openings_ = 0;
    std::string title_ = "vida";
};

void askWhereToSave(EditingContext& editing, std::filesystem::path start,
                    std::function<void(const std::filesystem::path&)> save) {
    editing.life.showField();
    editing.dialog.ask({.purpose = FileDialog::Purpose::Save,
                        .title = "Save as .rle, .cells, .lif or .mc",
                        .start = std::move(start),
                        .offers = life::hasPatternExtension,
                        .check = life::checkSavePath,
                        .chosen = std::move(save)});
}

}  // namespace

void EditingContext::askToOpen() {
    life.showField();
    dialog.ask({.title = "Open a pattern",
                .start = documents.suggestedFile().parent_path(),
                .offers = life::hasPatternExtension,
                .chosen = [this](const std::filesystem::path& file) { documents.openFile(file); }});
}

void EditingContext::save() {
    if (!documents.savesInPlace()) return askToSave();
    documents.save(std::filesystem::path{life.session.undoHistory().file()});
    if (documents.replacement() != nullptr) life.showField();
}

void EditingContext::askToSave() {
    askWhereToSave(*this, documents.suggestedFile(),
                   [this](const auto& file) { documents.save(file); });
}

void EditingContext::askToSaveCopy() {
    askWhereToSave(*this, documents.unusedFile(".rle"),
                   [this](const auto& file) { documents.save(file); });
}

void EditingContext::askToSaveUncopied() {
    if (!uncopied) return;
    // A tree may have far more cells than RLE could list.
    const bool tree = std::holds_alternative<life::QuadTree>(uncopied->content);
    askWhereToSave(*this, documents.unusedFile(tree ? ".mc" : ".rle"),
                   [this, pattern = std::move(*uncopied)](const auto& file) {
                       documents.write(pattern, file);
                   });
    uncopied.reset();
}

bool EditingContext::copy() {
    uncopied.reset();
    Result<life::Pattern> pattern = editor.copy();
    if (!life.shell.notices.check(pattern)) return false;
    const std::optional<std::string> text = life::clipboardTextOf(*pattern);
    if (!text) {
        uncopied = std::move(*pattern);
        life.showField();
        return false;
    }
    life.shell.window.setClipboard(*text);
    life.shell.notices.succeed(editor.selection().empty() ? "Copied the pattern as RLE"
                                                          : "Copied the selection as RLE");
    return true;
}

void EditingContext::cut() {
    if (!editor.selection().empty() && copy()) editor.deleteSelection();
}

void EditingContext::paste() {
    if (const auto pattern = documents.readPasted(life.shell.window.clipboard()))
        takeStamp(*pattern, false);
}

void EditingContext::openClipboard() {
    const std::string clipboard = life.shell.window.clipboard();
    if (auto pattern = documents.readPasted(clipboard))
        documents.open(std::move(*pattern), life::fileNamedBy(clipboard).value_or(""));
}

void EditingContext::fillSelection() {
    ++life.soup.seed;
    editor.fillSelection(life.soup);
}

void EditingContext::takeStamp(const life::Pattern& pattern, bool stays) {
    if (editor.takeStamp(pattern, stays))
        documents.checkRoom(editor.stamp()->clip.size, life.session.engine().topology());
}

std::unique_ptr<Panel> makeEditingGroup(LifeContext& life) {
    return std::make_unique<EditingGroup>(life);
}

}  // namespace vida::ui
