// The questions that the window asks: whether to grow the field, to replace a file that holds more
// than was read, to save what is too large to copy, and to restore a drawing.
#include "base/plural.hpp"
#include "base/text.hpp"
#include "life/formats/formats.hpp"
#include "life/session/catalogue.hpp"
#include "simulation/background_job.hpp"
#include "ui/life/editing.hpp"

namespace vida::ui {
namespace {

std::string fieldWords(const life::Topology& field) {
    const auto side = [](Coord length) { return length == 0 ? "∞" : std::to_string(length); };
    return side(field.size.width) + "×" + side(field.size.height);
}

std::string ageWords(const std::filesystem::path& file) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(file, error);
    const auto minutes = error ? 0
                               : std::chrono::duration_cast<std::chrono::minutes>(
                                     std::filesystem::file_time_type::clock::now() - written)
                                     .count();
    if (minutes < 2) return "a moment ago";
    if (minutes < 120) return fmt::format("{} minutes ago", minutes);
    if (minutes < 2880) return fmt::format("{} hours ago", minutes / 60);
    return fmt::format("{} days ago", minutes / 1440);
}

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
        sketch_ = sketching_->take().value_or(life::Sketch{});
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

    static void beginOffer(const Frame& frame, const char* id, const char* title) {
        centreNextWindow(frame.stage, {25, 0});
        ImGui::Begin(windowName(id, title).c_str(), nullptr,
                     ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
    }

    void offerToGrow(const Frame& frame, const life::RoomOffer& offer) {
        beginOffer(frame, "offer to grow", "The pattern does not fit");
        const std::string words = fmt::format("It is {} wide and {} high, and the field is {}.",
                                              counted(offer.size.width, "cell"), offer.size.height,
                                              fieldWords(offer.field));
        wrappedText(words, colours::kText, Font::Body);
        landmark("too big", words);
        const bool grow =
            button("grow",
                   offer.grown == life::Topology{} ? "Use the infinite plane"
                                                   : "Grow the field to " + fieldWords(offer.grown),
                   "Make room for the pattern", "", 0, true);
        ImGui::SameLine();
        const bool cancel =
            button("keep size", "Cancel", "Leave the field as it is", "Escape") || escapePressed();
        ImGui::End();
        if (cancel && offer.forStamp) life_.world.tell(&life::Editor::cancel);
        if (grow || cancel) answer(&life::Documents::answerOversized, grow);
    }

    void offerToReplace(const Frame& frame, const life::Replacement& offer) {
        beginOffer(frame, "offer to replace", "The file holds more than vida read");
        const std::string words = fmt::format(
            "Saving over {} loses {}.", printable(offer.file.filename().string()), offer.lost);
        wrappedText(words, colours::kText, Font::Body);
        landmark("would lose", words);
        const bool copy = button("save copy", "Save a copy",
                                 "Leave that file, and save under another name", "", 0, true);
        ImGui::SameLine();
        const bool replace = button("replace file", "Replace", "Write over that file");
        ImGui::SameLine();
        const bool cancel =
            button("keep file", "Cancel", "Save nothing", "Escape") || escapePressed();
        ImGui::End();
        if (copy || replace || cancel) answer(&life::Documents::answerReplacement, replace);
        if (copy) askToSaveCopy(life_);
    }

    void offerFileForCopy(const Frame& frame) {
        beginOffer(frame, "offer a file", "Too large for the clipboard");
        wrappedText("Nothing was copied. A file can hold these cells.", colours::kText, Font::Body);
        const bool save = button("copy to file", "Save to a file",
                                 "Choose a file for what you tried to copy", "", 0, true);
        ImGui::SameLine();
        const bool cancel =
            button("drop copy", "Cancel", "Save nothing", "Escape") || escapePressed();
        ImGui::End();
        if (save) askToSaveUncopied(life_);
        if (cancel) life_.uncopied.reset();
    }

    void offerToRestore(const Frame& frame) {
        const std::filesystem::path file = status_.document.leftDrawings.front();
        if (std::exchange(previewed_, file) != file) preview(file);
        beginOffer(frame, "offer to restore", "Unsaved drawing");
        ImGui::Dummy({em(5), em(5)});
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  colours::kWell, ImGui::GetStyle().FrameRounding);
        drawThumbnail(sketch_, ImGui::GetItemRectMin(), em(5));
        ImGui::SameLine(0, em(0.8F));
        ImGui::BeginGroup();
        wrappedText(fmt::format("You drew this {}, and did not save it.", age_), colours::kText,
                    Font::Body);
        if (const std::size_t older = status_.document.leftDrawings.size() - 1; older > 0)
            wrappedText(fmt::format("{} older to follow", older));
        if (button("restore", "Restore", "Open it in place of this field", "", 0, true))
            answer(&life::Workspace::restoreDrawing);
        ImGui::SameLine();
        if (button("discard", "Discard", "Delete it")) answer(&life::Recovery::discard);
        ImGui::SameLine();
        if (button("later", "Later", "Ask again at the next start"))
            answer(&life::Recovery::postpone);
        ImGui::EndGroup();
        ImGui::End();
    }

    void preview(const std::filesystem::path& file) {
        constexpr std::uintmax_t kLargestPreviewed = 16 << 20;
        age_ = ageWords(file);
        std::error_code error;
        sketch_ = {};
        sketching_.reset();
        if (std::filesystem::file_size(file, error) > kLargestPreviewed) return;
        sketching_.emplace([file](const auto* /*cancelled*/) -> Result<life::Sketch> {
            return life::thumbnailOf(life::loadPattern(file));
        });
    }

    bool answering_ = false;
    std::optional<simulation::BackgroundJob<life::Sketch>> sketching_;
    std::filesystem::path previewed_;
    life::Sketch sketch_;
    std::string age_;
};

}  // namespace

std::unique_ptr<Panel> makeOffers(LifeContext& life) {
    return std::make_unique<Offers>(life);
}

}  // namespace vida::ui
