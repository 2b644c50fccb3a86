// The library: families and folders at the left, thumbnails at the right, one pattern's facts
// below.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/golly_library.hpp"
#include "life/session/catalogue.hpp"
#include "ui/life/behaviour_words.hpp"
#include "ui/life/editing.hpp"
#include "ui/life/palette_items.hpp"
#include "ui/widgets/fitting.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {
namespace {

std::string capitalised(std::string words) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
    return words;
}

std::string shownTitleOf(const life::LibraryEntry& entry) {
    return entry.file.empty() ? tr(entry.title) : entry.title;
}

std::string factsOf(const life::LibraryEntry& entry) {
    const std::string size = fmt::format("{}×{}", entry.size.width, entry.size.height);
    std::string facts;
    for (const std::string& fact :
         {entry.discoverer, entry.year > 0 ? std::to_string(entry.year) : "",
          entry.size.width > 0 ? size : "", entry.rule, behaviourInWords(entry.behaviour)})
        if (!fact.empty()) facts += (facts.empty() ? "" : "  ·  ") + printable(fact, 80);
    return facts;
}

class LibraryWindow final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({.id = "library",
                           .label = translatable("The library of patterns"),
                           .keys = {"L"},
                           .run =
                               [this] {
                                   life_.showField();
                                   life_.libraryShown = !life_.libraryShown;
                               },
                           .openedBox = [this] { return life_.libraryShown; }});
        actions.push_back({"add folder", translatable("Add a folder to the library"), {}, [this] {
                               life_.showField();
                               refresh(false);
                               askForFolder();
                           }});
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        refresh(false);
        addPatternItems(catalogue_->entries(), query, items,
                        std::bind_front(&LibraryWindow::use, this));
    }

    void drawOverlays(const Frame& frame) override {
        const bool appearing = !std::exchange(shown_, life_.libraryShown);
        pending_ = false;
        if (!shown_) return;
        refresh(appearing);
        centreNextWindow(frame.stage, {53, 36});
        beginWindow("library", tr("Library"), life_.libraryShown, "Escape");
        if (ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows) && escapePressed())
            life_.libraryShown = false;
        drawSearch(appearing);
        const float height = std::max(ImGui::GetContentRegionAvail().y - em(5.2F), em());
        ImGui::BeginChild("shelves", {em(10.5F), height});
        drawShelves();
        ImGui::EndChild();
        ImGui::SameLine(0, em(0.8F));
        ImGui::BeginChild("patterns", {0, height});
        if (std::exchange(toTop_, false)) ImGui::SetScrollY(0);
        drawTiles();
        ImGui::EndChild();
        ImGui::Separator();
        if (chosen_) drawChosen(catalogue_->entries()[*chosen_]);
        ImGui::End();
    }

    [[nodiscard]] double idleSeconds() const override { return pending_ ? 0.02 : HUGE_VAL; }

private:
    using Shelf = life::Catalogue::Shelf;

    /// The folders are read again each time the window opens, since their files may have changed.
    void refresh(bool appearing) {
        if (!catalogue_) {
            catalogue_.emplace(life::gollyPatternFolder());
            search();
        }
        if (appearing && !life_.libraryFolders.empty()) catalogue_->markStale();
        catalogue_->setFolders(life_.libraryFolders);
        if (catalogue_->poll(life_.shell.notices)) {
            const auto& shelves = catalogue_->shelves();
            if (std::exchange(showNewest_, false) && !life_.libraryFolders.empty())
                shelf_ = std::ranges::find(shelves, life_.libraryFolders.back(), &Shelf::folder) -
                         shelves.begin();
            if (shelf_ && *shelf_ >= shelves.size()) shelf_.reset();
            const std::optional<std::size_t> chosen = chosen_;
            search();
            if (chosen && std::ranges::count(found_, *chosen) > 0) {
                chosen_ = chosen;
                toTop_ = false;
            }
        }
        pending_ = catalogue_->reading();
    }

    void search() {
        found_ = catalogue_->find(query_, shelf_);
        chosen_ = found_.empty() ? std::nullopt : std::optional{found_.front()};
        toTop_ = true;
    }

    void drawSearch(bool appearing) {
        if (appearing) focusNextBox();
        ImGui::SetNextItemWidth(-FLT_MIN);
        const std::string before = query_;
        const bool entered =
            textBox("search", query_,
                    tr("Search by name, discoverer or rule: glider, planeador, Gosper, period 3"),
                    tr("Enter opens the chosen pattern, and Shift+Enter stamps it"), "",
                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);

        if (query_ != before) {
            shelf_.reset();
            search();
        }
        if (entered && chosen_) use(catalogue_->entries()[*chosen_], ImGui::GetIO().KeyShift);
    }

    void drawShelf(const std::string& title, std::size_t count, std::optional<std::size_t> shelf) {
        if (listRow(
                shelf ? fmt::format("shelf/{}", *shelf) : "shelf/all", std::to_string(count), "",
                shelf_ == shelf,
                shelf ? tr("Show only these: {}", printable(title)) : tr("Show every pattern"))) {
            shelf_ = shelf;
            query_.clear();
            search();
        }

        const std::string figure = trNumber(count);
        ImGui::SameLine(em(0.4F));
        const float room = em(9.4F) - textWidth(figure);
        std::string shown = printable(title, 40);
        // The name of a user's folder may be of any length.
        if (textWidth(shown) > 1.3F * room) shown = printable(title, 15);
        paintFitted(shown, ImGui::GetCursorScreenPos(), room);
        ImGui::Dummy({room, em()});
        ImGui::SameLine(em(10.1F) - ImGui::CalcTextSize(figure.c_str()).x);
        text(figure, colours::kDim);
    }

    void drawShelves() {
        const auto& shelves = catalogue_->shelves();
        ImGui::Spacing();
        drawShelf(tr("All"), catalogue_->entries().size(), std::nullopt);
        for (std::size_t i = 0; i < shelves.size(); ++i)
            if (shelves[i].kind != Shelf::Kind::Folder)
                drawShelf(capitalised(tr(shelves[i].title)), shelves[i].count, i);
        ImGui::Separator();
        text(catalogue_->reading() ? tr(" Reading your folders…") : tr(" Your folders"),
             colours::kDim, Font::Small);
        for (std::size_t i = 0; i < shelves.size(); ++i)
            if (shelves[i].kind == Shelf::Kind::Folder)
                drawShelf(shelves[i].title, shelves[i].count, i);

        const float width = ImGui::GetContentRegionAvail().x;
        if (button("add folder", withIcon(ICON_EDITING_ADD, tr("Add a folder")),
                   tr("Its patterns, and those of the folders in it, join the library"), "", width))
            askForFolder();
        if (shelf_ && !shelves[*shelf_].folder.empty() &&
            button("remove folder", tr("Remove from the list"),
                   printable(shelves[*shelf_].folder, 300), "", width)) {
            std::erase(life_.libraryFolders, shelves[*shelf_].folder);
            shelf_.reset();
        }
    }

    void askForFolder() {
        life_.world.ask(
            [this](const std::filesystem::path& file) { askForFolder(file.parent_path()); },
            &life::Documents::suggestedFile);
    }

    void askForFolder(const std::filesystem::path& start) {
        life_.dialog.ask({.purpose = FileDialog::Purpose::Folder,
                          .title = tr("Add a folder to the library"),
                          .start = start,
                          .chosen = [this](const std::filesystem::path& folder) {
                              const std::string name = (folder / "").parent_path().string();
                              std::erase(life_.libraryFolders, name);
                              life_.libraryFolders.push_back(name);
                              catalogue_->markStale();
                              query_.clear();
                              showNewest_ = true;
                              life_.libraryShown = true;
                          }});
    }

    void drawTiles() {
        if (found_.empty()) text(tr("No pattern matches."), colours::kDim);
        const int columns =
            std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / em(6.4F)), 1);
        const float side = shareOfLine(columns);
        const Stop budget = Stop::after(0.01);
        const std::string* family = nullptr;
        int column = 0;
        for (const std::size_t index : found_) {
            const life::LibraryEntry& entry = catalogue_->entries()[index];
            if (query_.empty() && (family == nullptr || *family != entry.family)) {
                family = &entry.family;
                text(printable(capitalised(tr(*family))), colours::kText, Font::Strong);
                column = 0;
            }
            if (column++ % columns > 0) ImGui::SameLine();
            drawTile(index, side, budget);
        }
    }

    void drawTile(std::size_t index, float side, const Stop& budget) {
        const life::LibraryEntry& entry = catalogue_->entries()[index];
        ImGui::PushID(static_cast<int>(index));
        hotspot(("pattern/" + entry.name).c_str(), "", {side, side},
                tr("{}. Double-click to open it.", printable(shownTitleOf(entry))));
        ImGui::PopID();
        if (!ImGui::IsItemVisible()) return;

        const bool hovered = ImGui::IsItemHovered();
        if (ImGui::IsItemClicked()) chosen_ = index;
        if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) use(entry, false);

        const ImVec2 from = ImGui::GetItemRectMin();
        const ImVec2 to = ImGui::GetItemRectMax();
        const float rounding = ImGui::GetStyle().FrameRounding;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(from, to, hovered ? colours::kControl : colours::kWell, rounding);
        if (chosen_ == index) list.AddRect(from, to, colours::kAccent, rounding);
        const float label = em(1.4F);
        const life::Thumbnail* sketch = catalogue_->thumbnail(index, budget);
        if (sketch == nullptr)
            pending_ = true;
        else if (sketch->squares.empty())  // It is too large to preview, or cannot be read.
            list.AddText({from.x + side / 2 - em(0.35F), from.y + (side - label - em()) / 2},
                         colours::kDim, ICON_EDITING_UNSEEN);
        else
            drawThumbnail(*sketch, {from.x + label / 2, from.y + em(0.15F)}, side - label,
                          sketch->rule);

        ImGui::PushFont(font(Font::Small));
        std::string title = printable(shownTitleOf(entry), 40);
        // A title may shrink by a quarter before it is cut short.
        const float room = side - em(0.4F);
        for (std::size_t length = title.size();
             length > 1 && ImGui::CalcTextSize(title.c_str()).x > room / 0.75F;)
            title = printable(shownTitleOf(entry), --length);
        paintFitted(title, {from.x + em(0.2F), std::floor(to.y - label + em(0.15F))}, room,
                    {colours::kText, Font::Small, 0, 0.5F});
        ImGui::PopFont();
    }

    void drawChosen(const life::LibraryEntry& entry) {
        ImGui::BeginChild("facts", {-em(12), 0});
        text(printable(shownTitleOf(entry)), colours::kText, Font::Strong);
        landmark("chosen", entry.name);
        if (const std::string facts = factsOf(entry); !facts.empty()) wrappedText(facts);
        wrappedText(printable(tr(entry.description), 400), colours::kText);
        ImGui::EndChild();
        ImGui::SameLine();
        const float width = shareOfLine(2);
        if (button("use as stamp", trc("verb", "Stamp"), tr("Place it on the present field"),
                   "Shift+Enter", width))
            use(entry, true);
        ImGui::SameLine();
        if (button("open pattern", tr("Open"), tr("Open it by itself, under its own rule"), "Enter",
                   width, true))
            use(entry, false);
    }

    void use(const life::LibraryEntry& entry, bool asStamp) {
        const auto makeWay = [this](bool read) {
            if (!read) return;
            life_.showField();
            life_.libraryShown = false;
        };
        life_.world.ask(makeWay, &life::Workspace::useEntry, entry, asStamp);
    }

    std::optional<life::Catalogue> catalogue_;  // Read when first shown.
    std::string query_;
    std::optional<std::size_t> shelf_;
    std::vector<std::size_t> found_;
    std::optional<std::size_t> chosen_;
    bool shown_ = false;
    bool pending_ = false;
    bool toTop_ = false;
    bool showNewest_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeLibraryWindow(LifeContext& life) {
    return std::make_unique<LibraryWindow>(life);
}

}  // namespace vida::ui
