// What becomes of the pattern, the way to its census, and a camera that keeps up with it.
#include <array>

#include "base/translation.hpp"
#include "life/session/follower.hpp"
#include "ui/life/census_window.hpp"
#include "ui/life/repeated_request.hpp"
#include "ui/life/search_window.hpp"
#include "ui/life/translated_options.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class OutcomePanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({.id = "census",
                           .label = translatable("Census of the objects"),
                           .keys = {"O"},
                           .run =
                               [this] {
                                   life_.showField();
                                   toggleCensus();
                               },
                           .needsPanels = true});
        actions.push_back({.id = "soup search",
                           .label = translatable("Soup search"),
                           .run =
                               [this] {
                                   life_.showField();
                                   if (!search_.shown()) toggleSearch();
                               },
                           .needsPanels = true,
                           .detail = kSearchTip,
                           .names = translatable("apgsearch, search soups")});
        actions.push_back(
            {"next camera", translatable("Camera: fit, follow or free"), {"T"}, [this] {
                 const auto next = (static_cast<int>(follower_.mode()) + 2) % 3;
                 setCamera(static_cast<Camera>(next));
                 life_.shell.notices.inform(tr("Camera: {}", tr(cameras_[next].label)));
             }});
        actions.push_back({.id = "pause at outcome",
                           .label = translatable("Pause at the outcome: on or off"),
                           .run =
                               [this] {
                                   const bool pauses = !status_.pausesAtOutcome;
                                   life_.world.tell(&life::OutcomeWatch::setPauses, pauses);
                                   life_.shell.notices.inform(
                                       pauses ? tr("Pause at the outcome: on")
                                              : tr("Pause at the outcome: off"));
                               },
                           .detail = kPauseTip});
        actions.push_back(
            {"go to outcome", translatable("Go to where the outcome begins"), {}, [this] {
                 if (status_.outcome.known())
                     life_.send(life::GoTo{status_.outcome.since});
                 else
                     life_.shell.notices.inform(tr("The outcome is not known yet."));
             }});
        actions.push_back(section_.revealAction());
    }

    void drawPanel() override {
        const life::Outcome& outcome = status_.outcome;
        const bool open = section_.draw(status_.outcomeReached ? headline(outcome) : "");
        landmark("outcome", status_.outcomeReached ? describe(outcome) : "unknown");
        if (!open) return;

        drawVerdict();
        bool pauses = status_.pausesAtOutcome;
        if (checkbox("pause there", tr("Pause there"), pauses, tr(kPauseTip)))
            life_.world.tell(&life::OutcomeWatch::setPauses, pauses);
        ImGui::SameLine();
        ImGui::BeginDisabled(!outcome.known());
        if (button("go there", tr("Go there"), tr("Go to the generation in which it begins"), "",
                   shareOfLine(1)))
            life_.send(life::GoTo{outcome.since});
        ImGui::EndDisabled();
        const float width = shareOfLine(2);
        if (button("census", tr("Census"),
                   tr("Count the objects in the selection, or in the whole field"), "O", width,
                   census_.shown()))
            toggleCensus();
        ImGui::SameLine();
        if (button("soup search", tr("Soup search"), tr(kSearchTip), "", width, search_.shown()))
            toggleSearch();

        caption(tr("Camera"));
        if (const int picked =
                choice("camera", cameras_[static_cast<std::size_t>(follower_.mode())].id,
                       translated(cameras_),
                       tr("How the view keeps up with a pattern that moves or grows"), "T");
            picked >= 0)
            setCamera(static_cast<Camera>(picked));
    }

    void drawOverlays(const Frame& frame) override {
        // Whoever takes hold of the camera means to keep it.
        const bool grabbed = pointerOverWorld() &&
                             (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                              ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                              (follower_.mode() == Camera::Fit && ImGui::GetIO().MouseWheel != 0));
        const CensusWindow::Event event = census_.draw(frame);
        const bool flew = search_.draw(frame) || event == CensusWindow::Event::Flew;
        if (grabbed || flew) follower_.setMode(Camera::Free);
        if (event == CensusWindow::Event::AskedAgain) census_.open();
    }

    void update(const Frame& /*frame*/) override {
        constexpr double kRestPerSecondOfMeasuring = 20;
        if (!following() || !measuring_.begin(status_.revision)) return;
        const auto follow = [this](const life::Extent& extent) {
            measuring_.noteAnswer(kRestPerSecondOfMeasuring * extent.seconds);
            follower_.follow(life_.navigator, extent.box, status_.topology.area());
        };
        life_.world.askInPassing(follow, &life::Workspace::measure);
    }

    [[nodiscard]] double idleSeconds() const override {
        return std::min(following() ? measuring_.idleSeconds(status_.revision) : HUGE_VAL,
                        std::min(census_.idleSeconds(), search_.idleSeconds()));
    }

private:
    using Camera = life::Follower::Mode;
    static constexpr const char* kPauseTip =
        translatable("Stop the run in the generation in which its final behaviour begins");
    static constexpr const char* kSearchTip =
        translatable("Run thousands of random soups, and see what rare things they leave");

    void drawVerdict() const {
        const life::Outcome& outcome = status_.outcome;
        if (status_.outcomeReached) {
            wrappedText(describe(outcome) + ".", colours::kText, Font::Body);
            wrappedText(outcome.proved()
                            ? tr("Proved on the cells.")
                            : tr("Inferred from the population, and checked as it runs."));
        } else if (outcome.known()) {
            wrappedText(
                tr("Its final behaviour begins at generation {}.", formatCount(outcome.since)),
                colours::kText, Font::Body);
        } else if (!status_.timeline.kept) {
            wrappedText(tr("This world is too large to be watched."));
        } else {
            wrappedText(
                tr("Watching for it to die, freeze, repeat, travel, settle or grow steadily."));
        }
    }

    void toggleCensus() {
        if (census_.shown())
            census_.close();
        else
            census_.open();
    }

    void toggleSearch() {
        if (search_.shown()) return search_.close();
        census_.close();  // It has the same place.
        search_.open();
    }

    [[nodiscard]] bool following() const {
        return follower_.mode() != Camera::Free && !status_.editor.pressed;
    }

    void setCamera(Camera camera) {
        follower_.setMode(camera);
        measuring_.hurry();
    }

    /// In the order of Camera.
    std::array<Option, 3> cameras_{
        {{"free", translatable("Free"), translatable("It stays where you put it")},
         {"follow", translatable("Follow"),
          translatable("It keeps the pattern in the middle, at the zoom you pick")},
         {"fit", translatable("Keep fitted"),
          translatable("It zooms to keep the whole pattern in view")}}};
    Section section_{"Outcome", translatable("Outcome"),
                     translatable("What becomes of the pattern, and a census of what is left"),
                     false};
    RepeatedRequest measuring_;
    life::Follower follower_;
    CensusWindow census_{life_};
    SearchWindow search_{life_};
};

}  // namespace

std::unique_ptr<Panel> makeOutcomePanel(LifeContext& life) {
    return std::make_unique<OutcomePanel>(life);
}

}  // namespace vida::ui
