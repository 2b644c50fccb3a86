// Stamps that are made to order: words in live cells, and a picture that is scaled and dithered.
#include <cmath>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/text_cells.hpp"
#include "simulation/background_job.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {
namespace {

bool hasPictureExtension(const std::filesystem::path& file) {
    const std::string extension = lowered(file.extension().string());
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg";
}

/// All that the user has chosen. With a picture, the words are not used.
struct StampOrder {
    std::string words;
    int textHeight = life::kDefaultTextHeight;
    std::filesystem::path picture;
    /// Of the picture's longer side.
    int pictureCells = 200;
    bool dithersText = false;
    bool dithersPicture = true;

    [[nodiscard]] bool empty() const { return picture.empty() && trimmed(words).empty(); }
    [[nodiscard]] Result<life::Pattern> make() const {
        if (picture.empty()) return life::textAsCells(words, textHeight, dithersText);
        return life::loadPattern(picture,
                                 {.picture = {Size{pictureCells, pictureCells}, dithersPicture}});
    }

    friend bool operator==(const StampOrder&, const StampOrder&) = default;
};

class StampMaker final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({.id = "tool/text",
                           .label = translatable("Write in cells"),
                           .keys = {"8"},
                           .run = [this] { begin({}); },
                           .needsPanels = true,
                           .names = translatable("text"),
                           .openedBox = [] { return true; }});
        actions.push_back(
            {.id = "stamp picture",
             .label = translatable("Stamp a picture"),
             .run = [this] { askForPicture(); },
             .needsPanels = true,
             .detail = translatable("A PNG or a JPEG, scaled and dithered into cells")});
    }

    void drawOverlays(const Frame& frame) override {
        if (!open_ || !frame.panelsShown) return;
        life_.bars.begin("stamp maker");
        if (order_.picture.empty())
            drawTextControls();
        else
            drawPictureControls();
        // While there is a stamp, its own bar has this button.
        if (!inHand_) {
            barGroup(kIconStepEm);
            if (barIcon("close stamp maker", ICON_EDITING_CLOSE, tr("Drop it"), "Escape") ||
                escapePressed())
                open_ = false;
        }
        life_.bars.end();
    }

    void update(const Frame& /*frame*/) override {
        const auto& stamp = status_.editor.stamp;
        if (inHand_ && life_.world.caughtUp() && !(stamp && stamp->madeToOrder))
            open_ = inHand_ = false;
        if (job_ && job_->finished()) collect();
        if (!open_ || job_ || made_ == order_) return;
        made_ = order_;
        if (order_.empty()) return dropStamp();
        job_.emplace([order = order_](const auto* /*cancelled*/) { return order.make(); });
    }

    [[nodiscard]] double idleSeconds() const override { return job_ ? 0.02 : HUGE_VAL; }
    [[nodiscard]] bool caughtUp() const override { return !job_; }

private:
    void begin(const std::filesystem::path& picture) {
        life_.showField();
        life_.world.tell(&life::Editor::cancel);
        order_.picture = picture;
        made_.reset();
        open_ = wantsFocus_ = true;
        inHand_ = false;
    }

    void askForPicture() {
        const auto ask = [this](const std::filesystem::path& suggested) {
            life_.showField();
            life_.dialog.ask(
                {.title = tr("Stamp a picture"),
                 .start = suggested.parent_path(),
                 .offers = hasPictureExtension,
                 .chosen = [this](const std::filesystem::path& file) { begin(file); }});
        };
        life_.world.ask(ask, &life::Documents::suggestedFile);
    }

    void dropStamp() {
        if (std::exchange(inHand_, false)) life_.world.tell(&life::Editor::cancel);
    }

    void collect() {
        Result<life::Pattern> pattern = job_->take();
        job_.reset();
        if (!open_ || !made_) return;
        if (pattern && life::populationOf(pattern->content).isZero())
            pattern = fail("At this size it has no live cells.");
        if (life_.shell.notices.check(pattern)) {
            life_.world.tell(&life::Editor::takeMadeStamp, std::move(*pattern));
            inHand_ = true;
            return;
        }
        // A file that could not be read at all will not be at another size.
        if (!made_->picture.empty() && !inHand_) open_ = false;
        dropStamp();
    }

    static void drawSize(int& cells, int least, Tip tip, bool& dithers) {
        constexpr int kMostCells = 2048;
        constexpr float kSliderEm = 7;
        barGroup(kSliderEm);
        ImGui::SetNextItemWidth(em(kSliderEm));
        slider("stamp size", cells, least, kMostCells, tr("Size %d"), tip,
               ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
        barGroup(widthInEm(tr("Dither")) + 2);
        checkbox("dither", tr("Dither"), dithers,
                 tr("Scatter the cells, so that it dissolves and does not vanish"));
    }

    void drawTextControls() {
        if (std::exchange(wantsFocus_, false)) focusNextBox();
        ImGui::SetNextItemWidth(em(16));
        textBox("stamp text", order_.words, tr("Type, then click on the field"),
                tr("The words to write in live cells"));
        drawSize(order_.textHeight, life::kLeastTextHeight,
                 tr("The height of the line, in cells. Ctrl+click to type it."),
                 order_.dithersText);
    }

    void drawPictureControls() {
        constexpr int kLeastCells = 8;
        ImGui::AlignTextToFramePadding();
        text(" " + printable(order_.picture.filename().string(), 30));
        drawSize(order_.pictureCells, kLeastCells,
                 tr("The picture's longer side, in cells. Ctrl+click to type it."),
                 order_.dithersPicture);
    }

    StampOrder order_;
    /// What the newest job was given.
    std::optional<StampOrder> made_;
    std::optional<simulation::BackgroundJob<life::Pattern>> job_;
    bool open_ = false;
    bool wantsFocus_ = false;
    /// Whether the editor has been given a stamp. When it lets go of it, the bar closes.
    bool inHand_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeStampMaker(LifeContext& life) {
    return std::make_unique<StampMaker>(life);
}

}  // namespace vida::ui
