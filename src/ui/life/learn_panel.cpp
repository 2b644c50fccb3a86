// Two lessons and five experiments. They take the stage, and leave the user's own field alone.
#include <algorithm>
#include <optional>
#include <utility>

#include "life/running/experiment_run.hpp"
#include "simulation/runner.hpp"
#include "ui/life/context.hpp"
#include "ui/life/lessons.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_LEARN "\uf19d"
#define ICON_START_AGAIN "\uf0e2"

namespace vida::ui {
namespace {

struct Lesson {
    const char* id;
    const char* name;
    const char* tip;
    void (*draw)();
};
constexpr std::array kLessons{
    Lesson{"Rules", "The rules", "Birth, survival and death, in pictures", drawRulesLesson},
    Lesson{"Blinker", "A blinker", "The rules at work, cell by cell", drawBlinkerLesson}};

class LearnPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        // Before the field's own, which would act unseen.
        const auto experimenting = [this] { return showsExperiment(); };
        actions.insert(actions.begin(), {{.id = "experiment/run",
                                          .label = "Run or pause the experiment",
                                          .keys = {"~Space", "~Enter"},
                                          .run = [this] { setRunning(!running_); },
                                          .applies = experimenting},
                                         {.id = "experiment/step",
                                          .label = "One generation of the experiment",
                                          .keys = {"~N"},
                                          .run = [this] { stepAndPause(); },
                                          .repeats = true,
                                          .applies = experimenting},
                                         {.id = "experiment/restart",
                                          .label = "Start the experiment again",
                                          .keys = {"~R"},
                                          .run = [this] { startAgain(); },
                                          .applies = experimenting}});
        actions.push_back({"learn", "Learn the rules", {"F2"}, [this] { toggle(); }});
        for (std::size_t page = 0; page < pageCount(); ++page)
            actions.push_back({.id = pageId(page),
                               .label = "Learn: " + pageName(page),
                               .run =
                                   [this, page] {
                                       if (!takesStage()) toggle();
                                       turnTo(page);
                                   },
                               .detail = std::string{pageTip(page)}});
    }

    void drawPanel() override {
        if (button("learn", takesStage() ? "Back to the field" : ICON_LEARN "  Learn",
                   "The rules in pictures, and five experiments", "F2", shareOfLine(1),
                   takesStage()))
            toggle();
    }

    [[nodiscard]] bool takesStage() const override { return life_.stage == Stage::Learn; }

    void drawOverlays(const Frame& frame) override {
        if (!takesStage()) return;
        if (showsExperiment()) run_->update(frame.elapsedSeconds);
        const ImVec2 from = toPoint({frame.stage.x, 0});
        const ImVec2 to = ImGui::GetIO().DisplaySize;
        // Below the buttons in the window's corner.
        ImGui::SetNextWindowPos({from.x + em(0.75F), em(3.5F)});
        ImGui::SetNextWindowSize({to.x - from.x - em(1.5F), to.y - em(4.25F)});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.4F), em(1.1F)});
        ImGui::Begin(
            "learn", nullptr,
            ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
        ImGui::PopStyleVar();
        drawTabs();
        ImGui::Dummy({0, em(0.4F)});
        if (page_ < kLessons.size())
            kLessons[page_].draw();
        else
            drawExperiment();
        ImGui::End();
        if (escapePressed() && !ImGui::GetIO().WantTextInput) life_.showField();
    }

    Status drawScene(const Frame& /*frame*/) override {
        if (!takesStage()) return {};
        const glm::vec3 colour = view::toVector(life_.style.theme->outside);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(colour.r, colour.g, colour.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return {};
    }

    [[nodiscard]] double idleSeconds() const override {
        return showsExperiment() ? run_->idleSeconds() : HUGE_VAL;
    }

    [[nodiscard]] bool caughtUp() const override { return !showsExperiment() || run_->caughtUp(); }

private:
    using Runner = simulation::Runner<life::ExperimentRun>;

    [[nodiscard]] bool showsExperiment() const {
        return takesStage() && page_ >= kLessons.size() && run_;
    }

    [[nodiscard]] const life::ExperimentType& experiment() const {
        return life::experimentTypes()[page_ - kLessons.size()];
    }

    static std::size_t pageCount() { return kLessons.size() + life::experimentTypes().size(); }

    static std::string pageId(std::size_t page) {
        return fmt::format("learn/{}", page < kLessons.size()
                                           ? kLessons[page].id
                                           : life::experimentTypes()[page - kLessons.size()].id);
    }

    static std::string pageName(std::size_t page) {
        return std::string{page < kLessons.size()
                               ? kLessons[page].name
                               : life::experimentTypes()[page - kLessons.size()].name};
    }

    static std::string_view pageTip(std::size_t page) {
        return page < kLessons.size() ? kLessons[page].tip
                                      : life::experimentTypes()[page - kLessons.size()].question;
    }

    void toggle() { life_.toggleStage(Stage::Learn); }

    void turnTo(std::size_t page) {
        page_ = page;
        drawing_ = {};
        if (page >= kLessons.size()) setUp();
    }

    void drawTabs() {
        const float width = shareOfLine(static_cast<int>(pageCount()));
        for (std::size_t page = 0; page < pageCount(); ++page) {
            const std::string name = pageName(page);
            if (page > 0) ImGui::SameLine();
            if (button(pageId(page).c_str(),
                       page < kLessons.size()
                           ? name
                           : fmt::format("{}  {}", page - kLessons.size() + 1, name),
                       pageTip(page), {}, width, page == page_))
                turnTo(page);
        }
    }

    void setUp() {
        if (!run_) {
            Result<Runner> started =
                Runner::start(life_.shell.runnerOptions(), life_.shell.notices,
                              [](const simulation::Surroundings& around) {
                                  return std::make_unique<life::ExperimentRun>(around.notices);
                              });
            if (!life_.shell.notices.check(started)) return;
            run_ = std::move(*started);
        }
        startAgain();
        setRunning(true);
    }

    void setRunning(bool running) {
        running_ = running;
        run_->send(simulation::SetRunning{running});
    }

    void stepAndPause() {
        running_ = false;
        run_->send(simulation::StepOnce{});
    }

    void startAgain() { run_->send(life::StartExperiment{&experiment(), drawing_}); }

    void takeDrawingFromField() {
        const auto take = [this, page = page_](life::Field drawing) {
            if (drawing.empty())
                return life_.shell.notices.inform(fmt::format(
                    "First clear the field, and draw something of at most {0} by {0} cells.",
                    life::kLargestDrawing));
            if (page != page_) return;
            drawing_ = std::move(drawing);
            setUp();
        };
        life_.world.ask(take, &life::Workspace::smallDrawing, life::kLargestDrawing);
    }

    void drawControls() {
        const bool running = running_;
        if (button("learn/run", running ? ICON_PAUSE "  Pause" : ICON_PLAY "  Run",
                   "Run or pause the experiment", "Space", em(6)))
            setRunning(!running);
        landmark("learn/running", running ? "yes" : "no");
        ImGui::SameLine();
        if (button("learn/step", ICON_STEP "  Step", "One generation", "N", em(6))) stepAndPause();
        ImGui::SameLine();
        if (button("learn/again", ICON_START_AGAIN "  Again", "From generation 0", "R", em(6)))
            startAgain();
        if (!experiment().takesDrawing) return;
        ImGui::SameLine();
        if (button("learn/mine", "Use my own drawing", "The cells that are on your field now"))
            takeDrawingFromField();
    }

    void drawExperiment() {
        text(experiment().question, colours::kText, Font::Large);
        wrappedText(experiment().explanation, colours::kDim, Font::Body);
        if (!run_) return;
        drawControls();
        ImGui::Dummy({0, em(0.3F)});
        const float height = ImGui::GetContentRegionAvail().y - em(5.6F);
        const std::vector<life::TrialStatus>& trials = run_->status().trials;
        if (run_->status().type != &experiment() ||
            !ImGui::BeginTable("trials", static_cast<int>(trials.size())))
            return;
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const life::TrialStatus& trial = trials[i];
            ImGui::TableNextColumn();
            text(trial.title, colours::kText, Font::Strong);
            const float size =
                std::min(ImGui::GetContentRegionAvail().x / static_cast<float>(trial.cells.width()),
                         height / static_cast<float>(trial.cells.height()));
            drawBoard(trial.cells, size >= 2 ? std::floor(size) : std::max(size, 1.0F));
            text(fmt::format("Generation {}, population {}", formatCount(trial.generation),
                             formatCount(trial.population)),
                 colours::kDim);
            wrappedText(trial.reading.words, trial.reading.final ? colours::kGood : colours::kText,
                        Font::Strong);
            landmark(fmt::format("reading/{}", i), trial.reading.words);
        }
        ImGui::EndTable();
    }

    /// The lessons come first, then the experiments.
    std::size_t page_ = 0;
    /// Started with the first experiment.
    std::optional<Runner> run_;
    life::Field drawing_;
    bool running_ = true;
};

}  // namespace

std::unique_ptr<Panel> makeLearnPanel(LifeContext& life) {
    return std::make_unique<LearnPanel>(life);
}

}  // namespace vida::ui
