// Undo, the clipboard and files: their keys, the file dialog and the window's title.
#include "ui/life/editing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class EditingKeys final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        const auto sends = [this](const life::Command& command) {
            return [this, command] { life_.send(command); };
        };
        actions.push_back({"undo", translatable("Undo"), {"Ctrl+Z"}, sends(life::Undo{}), true});
        actions.push_back(
            {"redo", translatable("Redo"), {"Ctrl+Shift+Z", "~Ctrl+Y"}, sends(life::Redo{}), true});
        actions.push_back(
            {"reset", translatable("Reset to the start"), {"Ctrl+R"}, sends(life::Reset{})});
        actions.push_back({"cut", translatable("Cut"), {"Ctrl+X"}, [this] { cut(life_); }});
        actions.push_back(
            {"copy", translatable("Copy as RLE"), {"Ctrl+C"}, [this] { copy(life_); }});
        actions.push_back({"paste", translatable("Paste"), {"Ctrl+V"}, [this] { paste(life_); }});
        actions.push_back(
            {"open clipboard", translatable("Open the clipboard"), {"Ctrl+Shift+V"}, [this] {
                 openClipboard(life_);
             }});
        actions.push_back(
            {"fill selection", translatable("Fill the selection at random"), {}, [this] {
                 fillSelection(life_);
             }});
        actions.push_back(
            {"open", translatable("Open a file"), {"Ctrl+O"}, [this] { askToOpen(life_); }});
        actions.push_back({"save", translatable("Save"), {"Ctrl+S"}, [this] { save(life_); }});
        actions.push_back(
            {"save as", translatable("Save as"), {"Ctrl+Shift+S"}, [this] { askToSave(life_); }});
    }

    void addPaletteItems(std::string_view /*query*/, std::vector<PaletteItem>& items) override {
        for (const std::string& file : status_.document.recent)
            items.push_back(
                {.id = "recent/" + file,
                 .words = {printable(std::filesystem::path{file}.filename().string(), 50),
                           tr("recent")},
                 .kind = PaletteItem::Kind::File,
                 .aside = tr("recent"),
                 .detail = printable(file, 400),
                 .run = [this, file](bool /*shift*/) {
                     life_.showField();
                     life_.world.tell(&life::Documents::openFile, file);
                 }});
    }

    void drawOverlays(const Frame& frame) override {
        // A pattern that comes with its rule finds that beside it.
        const auto files = frame.droppedFiles;
        const auto first = std::ranges::find_if_not(files, life::hasRuleExtension);
        if (!files.empty())
            life_.world.tell(&life::Documents::openFile, first != files.end() ? *first : files[0]);
        for (auto file = first; file != files.end(); ++file)
            if (file != first && !life::hasRuleExtension(*file))
                life_.world.tell(&life::Workspace::openInTab, *file);
        life_.dialog.draw(frame.stage);
    }

    void update(const Frame& /*frame*/) override {
        const life::DocumentStatus& document = status_.document;
        const std::string name = printable(
            document.file.empty() ? status_.description.name : document.file.filename().string());
        const std::string title =
            fmt::format("{}{}vida", document.unsaved ? "• " : "", name.empty() ? "" : name + " – ");
        if (std::exchange(title_, title) != title) life_.shell.window.setTitle(title);
    }

private:
    std::string title_ = "vida";
};

/// Returns what takes the name to start from, and then asks the user.
auto askingWhereToSave(LifeContext& life,
                       std::function<void(const std::filesystem::path&)> chosen) {
    return [&life, chosen = std::move(chosen)](std::filesystem::path start) {
        life.showField();
        life.dialog.ask({.purpose = FileDialog::Purpose::Save,
                         .title = tr("Save as .rle, .cells, .lif or .mc"),
                         .start = std::move(start),
                         .offers = life::hasPatternExtension,
                         .check = life::checkSavePath,
                         .chosen = chosen});
    };
}

auto askingWhereToSaveWorld(LifeContext& life) {
    return [&life](const life::SaveSubject& subject) {
        askingWhereToSave(life, savingAs(life, subject))(subject.suggestedFile);
    };
}

void copyOrCut(LifeContext& life, bool cuts) {
    life.uncopied.reset();
    ++life.copiesUnderWay;
    const auto take = [&life](const life::Copied& copied) {
        --life.copiesUnderWay;
        life.uncopied = copied.oversized;
        if (copied.oversized) life.showField();
        if (!copied.text) return;
        life.shell.window.setClipboard(*copied.text);
        life.shell.notices.succeed(copied.ofSelection ? tr("Copied the selection as RLE")
                                                      : tr("Copied the pattern as RLE"));
    };
    life.world.ask(take, &life::Workspace::copy, cuts);
}

/// Waits for a copy that is still on its way to the clipboard.
void useClipboard(LifeContext& life, void (life::Workspace::*use)(const std::string&)) {
    const auto read = [&life, use] { life.world.tell(use, life.shell.window.clipboard()); };
    if (life.copiesUnderWay > 0)
        life.world.afterwards(read);
    else
        read();
}

}  // namespace

std::function<void(const std::filesystem::path&)> savingAs(LifeContext& life,
                                                           const life::SaveSubject& subject) {
    return [&life, subject](const std::filesystem::path& file) {
        const auto tell = [&life](bool stillOpen) {
            if (!stillOpen) life.shell.notices.complain(tr(kReplacedBeforeSaving));
        };
        life.world.ask(tell, &life::Workspace::saveAs, subject, file);
    };
}

void askToOpen(LifeContext& life, bool inNewTab) {
    const auto ask = [&life, inNewTab](const std::filesystem::path& suggested) {
        life.showField();
        life.dialog.ask(
            {.title = tr("Open a pattern or a rule"),
             .start = suggested.parent_path(),
             .offers =
                 [](const std::filesystem::path& file) {
                     return life::hasPatternExtension(file) || life::hasRuleExtension(file);
                 },
             .chosen =
                 [&life, inNewTab, tab = life.status.frontTab](const std::filesystem::path& file) {
                     life.world.tell(&life::Workspace::showTab, tab);
                     if (inNewTab)
                         life.world.tell(&life::Workspace::openInTab, file);
                     else
                         life.world.tell(&life::Documents::openFile, file);
                 }});
    };
    life.world.ask(ask, &life::Documents::suggestedFile);
}

void save(LifeContext& life) {
    const auto goOn = [&life](const std::optional<life::SaveSubject>& unnamed) {
        if (unnamed) askingWhereToSaveWorld(life)(*unnamed);
        if (life.status.document.replacement) life.showField();
    };
    life.world.ask(goOn, &life::Workspace::saveInPlace);
}

void askToSave(LifeContext& life) {
    life.world.ask(askingWhereToSaveWorld(life), &life::Workspace::prepareSave, false);
}

void askToSaveCopy(LifeContext& life) {
    life.world.ask(askingWhereToSaveWorld(life), &life::Workspace::prepareSave, true);
}

void askToSaveUncopied(LifeContext& life) {
    const std::shared_ptr<const life::Pattern> pattern = std::exchange(life.uncopied, nullptr);
    if (!pattern) return;
    const auto write = [&life, pattern](const std::filesystem::path& file) {
        life.world.tell(&life::Workspace::saveOther, pattern, file);
    };
    // A tree may have far more cells than RLE could list.
    const bool tree = std::holds_alternative<life::QuadTree>(pattern->content);
    life.world.ask(askingWhereToSave(life, write), &life::Documents::unusedFile,
                   std::string_view{tree ? ".mc" : ".rle"});
}

void copy(LifeContext& life) {
    copyOrCut(life, false);
}

void cut(LifeContext& life) {
    copyOrCut(life, true);
}

void paste(LifeContext& life) {
    useClipboard(life, &life::Workspace::paste);
}

void openClipboard(LifeContext& life) {
    useClipboard(life, &life::Workspace::openText);
}

void fillSelection(LifeContext& life) {
    ++life.soup.seed;
    life.world.tell(&life::Editor::fillSelection, life.soup);
}

std::unique_ptr<Panel> makeEditingKeys(LifeContext& life) {
    return std::make_unique<EditingKeys>(life);
}

}  // namespace vida::ui
