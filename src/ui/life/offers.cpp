// The questions that the window asks: whether to grow the field, to replace a file that holds more
// than was read, to save what is too large to copy, and to restore a drawing.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/rule_text.hpp"
#include "life/session/catalogue.hpp"
#include "simulation/background_job.hpp"
#include "ui/life/editing.hpp"

namespace vida::ui {
namespace {

std::string ageWords(const std::filesystem::path& file) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(file, error);
    const auto minutes = error ? 0
                               : std::chrono::duration_cast<std::chrono::minutes>(
                                     std::filesystem::file_time_type::clock::now() - written)
                                     .count();
    if (minutes < 2) return tr("You drew this a moment ago, and did not save it.");
    if (minutes < 120)
        return trn("You drew this {} minute ago, and did not save it.",
                   "You drew this {} minutes ago, and did not save it.", minutes);
    if (minutes < 2880)
        return trn("You drew this {} hour ago, and did not save it.",
                   "You drew this {} hours ago, and did not save it.", minutes / 60);
    return trn("You drew this {} day ago, and did not save it.",
               "You drew this {} days ago, and did not save it.", minutes / 1440);
}

struct CopyPreview {
    life::Sketch sketch;
    /// The name of its rule, if that is an edited table.
    std::string table;
};

class Offers final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        const life::DocumentStatus& document = status_.document;
        if (answering_) return;
        if (document.roomOffer)
            offerToGrow(frame, *document.roomOffer);
        else if (document.replacement)
            offerToReplace(frame, *document.replacement);
        else if (life_.uncopied)
            offerFileForCopy(frame);
        else if (!document.leftDrawings.empty() && frame.panelsShown)
            offerToRestore(frame);
    }

    void update(const Frame& /*frame*/) override {
        if (!sketching_ || !sketching_->finished()) return;
        preview_ = sketching_->take().value_or(CopyPreview{});
        sketching_.reset();
    }

    [[nodiscard]] double idleSeconds() const override { return sketching_ ? 0.05 : HUGE_VAL; }

private:
    /// The question goes at once, or a second click would answer the next one unseen.
    template <class Function, class... Arguments>
    void answer(Function function, Arguments... arguments) {
        life_.world.tell(function, arguments...);
        answering_ = true;
        life_.world.afterwards([this] { answering_ = false; });
    }

    void offerToGrow(const Frame& frame, const life::RoomOffer& offer) {
        using life::RoomAnswer;
        beginOffer(frame, "offer to grow", tr("The pattern does not fit"));
        const std::string words =
            trn("It is {} cell wide and {} high, and the field is {}.",
                "It is {} cells wide and {} high, and the field is {}.", offer.size.width,
                trNumber(offer.size.height), life::sizeInWords(offer.field));
        wrappedText(words, colours::kText, Font::Body);
        landmark("too big", words);
        const float width = shareOfLine(1);
        std::optional<RoomAnswer> chosen;
        if (button("use plane", tr("Use the infinite plane"),
                   tr("No edges, so the pattern has all the room that it needs"), "", width, true))
            chosen = RoomAnswer::InfinitePlane;
        if (offer.grown != life::Topology{} &&
            button("grow", tr("Grow the field to {}", life::sizeInWords(offer.grown)),
                   tr("Keep these edges, and make room for the pattern"), "", width))
            chosen = RoomAnswer::Grow;
        if (button("keep size", tr("Cancel"), tr("Leave the field as it is"), "Escape", width) ||
            escapePressed())
            chosen = RoomAnswer::Cancel;
        ImGui::End();
        if (chosen == RoomAnswer::Cancel && offer.forStamp) life_.world.tell(&life::Editor::cancel);
        if (chosen) answer(&life::Documents::answerOversized, *chosen);
    }

    void offerToReplace(const Frame& frame, const life::Replacement& offer) {
        beginOffer(frame, "offer to replace", tr("The file holds more than vida read"));
        const std::string words =
            tr("Saving over {} loses {}.", printable(offer.file.filename().string()), offer.lost);
        wrappedText(words, colours::kText, Font::Body);
        landmark("would lose", words);
        const bool copy = button("save copy", tr("Save a copy"),
                                 tr("Leave that file, and save under another name"), "", 0, true);
        ImGui::SameLine();
        const bool replace = button("replace file", tr("Replace"), tr("Write over that file"));
        ImGui::SameLine();
        const bool cancel =
            button("keep file", tr("Cancel"), tr("Save nothing"), "Escape") || escapePressed();
        ImGui::End();
        if (copy || replace || cancel) answer(&life::Documents::answerReplacement, replace);
        if (copy) askToSaveCopy(life_);
    }

    void offerFileForCopy(const Frame& frame) {
        beginOffer(frame, "offer a file", tr("Too large for the clipboard"));
        wrappedText(tr("Nothing was copied. A file can hold these cells."), colours::kText,
                    Font::Body);
        const bool save = button("copy to file", tr("Save to a file"),
                                 tr("Choose a file for what you tried to copy"), "", 0, true);
        ImGui::SameLine();
        const bool cancel =
            button("drop copy", tr("Cancel"), tr("Save nothing"), "Escape") || escapePressed();
        ImGui::End();
        if (save) askToSaveUncopied(life_);
        if (cancel) life_.uncopied.reset();
    }

    void offerToRestore(const Frame& frame) {
        const std::filesystem::path file = status_.document.leftDrawings.front();
        if (std::exchange(previewed_, file) != file) preview(file);
        beginOffer(frame, "offer to restore", tr("Unsaved drawing"));
        ImGui::Dummy({em(5), em(5)});
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  colours::kWell, ImGui::GetStyle().FrameRounding);
        drawThumbnail(preview_.sketch, ImGui::GetItemRectMin(), em(5));
        ImGui::SameLine(0, em(0.8F));
        ImGui::BeginGroup();
        wrappedText(ageWords(file), colours::kText, Font::Body);
        if (!preview_.table.empty())
            wrappedText(tr("It has your changes to the table of {}.", printable(preview_.table)));
        if (const std::size_t older = status_.document.leftDrawings.size() - 1; older > 0)
            wrappedText(trn("{} older one to follow", "{} older ones to follow", older));
        if (button("restore", tr("Restore"),
                   tr("Open it in place of this field, or in a new tab if this one is not saved"),
                   "", 0, true))
            answer(&life::Workspace::restoreDrawing);
        ImGui::SameLine();
        if (button("discard", tr("Discard"), tr("Delete it"))) answer(&life::Recovery::discard);
        ImGui::SameLine();
        if (button("later", tr("Later"), tr("Ask again at the next start")))
            answer(&life::Recovery::postpone);
        ImGui::EndGroup();
        ImGui::End();
    }

    void preview(const std::filesystem::path& file) {
        constexpr std::uintmax_t kLargestPreviewed = 16 << 20;
        std::error_code error;
        preview_ = {};
        sketching_.reset();
        if (std::filesystem::file_size(file, error) > kLargestPreviewed) return;
        sketching_.emplace([file](const auto* /*cancelled*/) -> Result<CopyPreview> {
            const Result<life::Pattern> copy = life::loadPattern(file);
            return CopyPreview{life::thumbnailOf(copy),
                               copy && life::holdsUnsavedTable(*copy) ? toString(*copy->rule) : ""};
        });
    }

    bool answering_ = false;
    std::optional<simulation::BackgroundJob<CopyPreview>> sketching_;
    std::filesystem::path previewed_;
    CopyPreview preview_;
};

}  // namespace

void beginOffer(const Frame& frame, const char* id, const char* title) {
    centreNextWindow(frame.stage, {25, 0});
    ImGui::Begin(windowName(id, title).c_str(), nullptr,
                 ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
}

std::unique_ptr<Panel> makeOffers(LifeContext& life) {
    return std::make_unique<Offers>(life);
}

}  // namespace vida::ui
