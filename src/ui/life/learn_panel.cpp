// Learn: the rules in pictures, experiments with Life, and lessons on selection. Its pages take the
// stage and the side panel, and leave the user's own field alone.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "learn/study.hpp"
#include "life/session/experiment.hpp"
#include "ui/life/context.hpp"
#include "ui/life/experiment_view.hpp"
#include "ui/life/lessons.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_LEARN "\uf19d"
#define ICON_START_AGAIN "\uf0e2"

namespace vida::ui {
namespace {

struct LearnPage {
    enum Kind { kPictures, kLife, kSelection };

    Kind kind;
    std::string id;
    /// These two are translatable().
    const char* name;
    const char* tip;
    /// For pictures.
    void (*draw)(PageStyle) = nullptr;
    /// For an experiment, with its place in the table of its kind.
    const simulation::Question* question = nullptr;
    std::size_t index = 0;
};

std::vector<LearnPage> learnPages() {
    std::vector<LearnPage> pages{
        {LearnPage::kPictures, "learn/Rules", translatable("The rules"),
         translatable("Birth, survival and death, in pictures"), drawRulesLesson},
        {LearnPage::kPictures, "learn/Blinker", translatable("A blinker"),
         translatable("The rules at work, cell by cell"), drawBlinkerLesson}};
    const auto add = [&](LearnPage::Kind kind, auto table) {
        for (std::size_t i = 0; i < table.size(); ++i)
            pages.push_back({kind, fmt::format("learn/{}", table[i].id), table[i].name,
                             table[i].question.asked, nullptr, &table[i].question, i});
    };
    add(LearnPage::kLife, life::experimentTypes());
    add(LearnPage::kSelection, learn::selectionLessons());
    return pages;
}

class LearnPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"learn", translatable("Learn the rules"), {"F2"}, [this] { toggle(); }});
        for (std::size_t i = 0; i < pages_.size(); ++i)
            actions.push_back(
                {.id = pages_[i].id,
                 .label = [name = pages_[i].name] { return tr("Learn: {}", tr(name)); },
                 .run =
                     [this, i] {
                         if (!takesStage()) toggle();
                         turnTo(i);
                     },
                 .detail = pages_[i].tip});
        // Before the field's own, which would act unseen.
        const std::vector<Action> own = pageActions();
        actions.insert(actions.begin(), own.begin(), own.end());
    }

    void drawPanel() override {
        if (!takesStage()) {
            if (button("learn", withIcon(ICON_LEARN, tr("Learn")),
                       tr("The rules in pictures, experiments, and lessons on selection"), "F2",
                       shareOfLine(1)))
                toggle();
            return;
        }
        if (button("learn", tr("Back to the field"), tr("Leave the lessons"), "F2", shareOfLine(2)))
            toggle();
        ImGui::SameLine();
        if (button("projector", withIcon(ICON_PROJECTOR, tr("Projector")),
                   tr("Fill the window with this page, in large words"), "F5", shareOfLine(1)))
            life_.wantedAction = "projector";
        drawContents();
        if (!experimenting()) return;
        ImGui::Separator();
        transport_->drawButtons(1);
        ImGui::SameLine();
        drawAgainButton();
        transport_->drawSpeed();
        shown().drawButtons([this] { askAgain(); });
    }

    [[nodiscard]] bool takesStage() const override { return life_.stage == Stage::Learn; }
    [[nodiscard]] bool takesWindow() const override { return true; }

    void drawOverlays(const Frame& frame) override {
        if (!takesStage()) return;
        // The weasel's sentence is in the language that it was set up in. A run is left alone.
        if (std::exchange(language_, currentLanguage().code) != currentLanguage().code && !guess_)
            ask();
        if (experimenting()) shown().beginFrame(frame.elapsedSeconds);
        beginPage(frame);
        if (frame.projecting || !frame.panelsShown) drawPageBar(frame.projecting);
        const PageStyle style{frame.projecting};
        if (page().draw != nullptr) {
            page().draw(style);
        } else if (experimenting()) {
            if (const auto pressed = drawQuestion(*page().question, guess_, shown(), style))
                makeGuess(*pressed);
            landmark("learn/running", transport_->playback.running() ? "yes" : "no");
        }
        landmark("learn/page", page().id);
        landmark("learn/fit", ImGui::GetScrollMaxY() > 0 ? "scrolls" : "fits");
        ImGui::End();
        if (!escapePressed() || ImGui::GetIO().WantTextInput) return;
        if (frame.projecting)
            life_.wantedAction = "projector";
        else
            life_.showField();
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
        return experimenting() ? shown().idleSeconds() : HUGE_VAL;
    }

    [[nodiscard]] bool caughtUp() const override { return !experimenting() || shown().caughtUp(); }

private:
    [[nodiscard]] const LearnPage& page() const { return pages_[page_]; }
    [[nodiscard]] bool experimenting() const { return takesStage() && transport_.has_value(); }
    [[nodiscard]] ExperimentView& shown() const { return *views_[page().kind]; }

    std::vector<Action> pageActions() {
        std::vector<Action> actions;
        const auto add = [&](std::string id, LiveText label, std::vector<std::string> keys,
                             std::function<void()> run, std::function<bool()> applies) {
            actions.push_back({.id = std::move(id),
                               .label = std::move(label),
                               .keys = std::move(keys),
                               .run = std::move(run),
                               .applies = std::move(applies),
                               .group = ActionGroup::Exploring});
        };
        const auto learning = [this] { return takesStage(); };
        const auto trying = [this] { return experimenting(); };
        const auto shiftSpeed = [this](int rungs) {
            return [this, rungs] {
                transport_->setSpeed(simulation::shiftedSpeed(transport_->playback.speed(), rungs));
            };
        };
        add(
            "experiment/run", translatable("Run or pause the experiment"), {"~Space", "~Enter"},
            [this] { transport_->setRunning(!transport_->playback.running()); }, trying);
        actions.back().names = translatable("run, pause, play, stop");
        add(
            "experiment/step", translatable("One step of the experiment"), {"~N"},
            [this] { transport_->stepOnce(); }, trying);
        actions.back().repeats = true;
        actions.back().names = translatable("step, one step, next");
        add(
            "experiment/restart", translatable("Start the experiment again"), {"~R"},
            [this] { askAgain(); }, trying);
        add("experiment/faster", translatable("Run the experiment faster"), {"~+", "~="},
            shiftSpeed(1), trying);
        add("experiment/slower", translatable("Run the experiment more slowly"), {"~-", "~_"},
            shiftSpeed(-1), trying);
        // A presenter's remote control sends PageUp and PageDown.
        add(
            "learn/next", translatable("The next lesson"), {"~Right", "~PageDown"},
            [this] { turnBy(1); }, learning);
        add(
            "learn/previous", translatable("The lesson before"), {"~Left", "~PageUp"},
            [this] { turnBy(-1); }, learning);
        for (std::size_t i = 0; i < simulation::Question{}.guessWords.size(); ++i)
            add(
                fmt::format("experiment/guess {}", i + 1),
                [i] { return tr("Guess answer {}", keyOfGuess(i)); }, {"~" + keyOfGuess(i)},
                [this, i] { makeGuess(i); }, trying);
        return actions;
    }

    void toggle() { life_.toggleStage(Stage::Learn); }

    void turnBy(std::ptrdiff_t pages) {
        const std::size_t next = page_ + pages;
        if (next < pages_.size()) turnTo(next);
    }

    void turnTo(std::size_t index) {
        if (transport_) shown().transport().setRunning(false);
        transport_.reset();
        page_ = index;
        attempt_ = 1;
        if (page().question == nullptr) return;
        if (!views_[page().kind]) {
            auto opened = page().kind == LearnPage::kLife ? openLifeExperiments(life_)
                                                          : openSelectionLessons(life_);
            if (!life_.shell.notices.check(opened)) return;
            views_[page().kind] = std::move(*opened);
        }
        const Transport& own = shown().transport();
        transport_.emplace(Transport{.playback = own.playback,
                                     .setRunning =
                                         [this, &own](bool running) {
                                             if (!running || mayRun()) own.setRunning(running);
                                         },
                                     .setSpeed = own.setSpeed,
                                     .stepOnce =
                                         [this, &own] {
                                             if (mayRun()) own.stepOnce();
                                         },
                                     .stepName = own.stepName});
        ask();
    }

    /// Says why, if not.
    bool mayRun() {
        if (!guess_)
            life_.shell.notices.inform(tr("Make a guess first: click one of the answers."));
        else if (shown().over())
            life_.shell.notices.inform(
                tr("The experiment is over. R runs it again, with other luck."));
        return guess_ && !shown().over();
    }

    void ask() {
        guess_.reset();
        if (transport_) shown().start(page().index, attempt_);
    }

    void askAgain() {
        ++attempt_;
        ask();
    }

    /// A guess stands once it is made.
    void makeGuess(std::size_t guess) {
        if (guess_ || guess >= page().question->guesses().size()) return;
        guess_ = guess;
        transport_->setRunning(true);
    }

    void drawContents() {
        constexpr std::array kHeadings{translatable("The Game of Life"),
                                       translatable("Experiments"),
                                       translatable("Natural selection")};
        for (std::size_t i = 0; i < pages_.size(); ++i) {
            const LearnPage& each = pages_[i];
            if (i == 0 || each.kind != pages_[i - 1].kind) {
                ImGui::Separator();
                text(tr(kHeadings[each.kind]), colours::kDim, Font::Small);
            }
            if (listRow(each.id, i == page_ ? "on" : "off", tr(each.name), i == page_,
                        tr(each.tip)))
                turnTo(i);
        }
    }

    void drawAgainButton() {
        if (button("learn/again", ICON_START_AGAIN, tr("Ask the question again"), "R",
                   Transport::buttonWidth()))
            askAgain();
    }

    static void beginPage(const Frame& frame) {
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const float margin = frame.projecting ? 0 : em(0.75F);
        // Below the buttons in the window's corner.
        const float top = frame.projecting || !frame.panelsShown ? margin : em(3.3F);
        const ImVec2 from{toPoint({frame.stage.x, 0}).x + margin, top};
        ImGui::SetNextWindowPos(from);
        ImGui::SetNextWindowSize({display.x - from.x - margin, display.y - top - margin});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em(0.7F)});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, frame.projecting ? 0 : em(0.6F));
        ImGui::Begin("learn", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar(2);
    }

    /// What the side panel would offer, where there is none.
    void drawPageBar(bool projecting) {
        const float width = Transport::buttonWidth();
        if (button("learn/previous", ICON_LEFT, tr("The lesson before"), "Left", width)) turnBy(-1);
        ImGui::SameLine();
        if (button("learn/next", ICON_RIGHT, tr("The next lesson"), "Right", width)) turnBy(1);
        ImGui::SameLine(0, em(0.8F));
        text(fmt::format("{} / {}   {}", page_ + 1, pages_.size(), tr(page().name)), colours::kDim);
        const float end = ImGui::GetWindowContentRegionMax().x;
        if (experimenting()) {
            ImGui::SameLine(std::max(end - em(17), 1.0F));
            transport_->drawButtons(2);
            ImGui::SameLine();
            drawAgainButton();
        }
        if (!projecting) return;
        ImGui::SameLine();
        ImGui::SetCursorPosX(end - width);
        if (button("projector", ICON_CLOSE, tr("Leave the projector layout"), "F5", width))
            life_.wantedAction = "projector";
    }

    const std::vector<LearnPage> pages_ = learnPages();
    std::size_t page_ = 0;
    /// By the kind of page. Each is opened with its first experiment.
    std::array<std::unique_ptr<ExperimentView>, 3> views_;
    /// That of the experiment in front, which refuses to run until there is a guess.
    std::optional<Transport> transport_;
    std::optional<std::size_t> guess_;
    std::uint64_t attempt_ = 1;
    std::string language_ = currentLanguage().code;
};

}  // namespace

std::unique_ptr<Panel> makeLearnPanel(LifeContext& life) {
    return std::make_unique<LearnPanel>(life);
}

}  // namespace vida::ui
