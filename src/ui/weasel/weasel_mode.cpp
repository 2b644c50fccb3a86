#include "ui/weasel/weasel_mode.hpp"

#include <glad/gl.h>
#include <algorithm>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

class WeaselMode final : public Mode {
public:
    explicit WeaselMode(simulation::Runner<weasel::Session> runner)
        : context_{.world = {std::move(runner), "generation"}} {}

    void addActions(std::vector<Action>& actions) override {
        context_.world.transport().addActions(actions);
        actions.push_back(
            {"advance", translatable("Advance the chosen number of generations"), {"G"}, [this] {
                 context_.send(weasel::Advance{context_.chosenGenerations});
             }});
        actions.push_back({"new race", translatable("A new race"), {"R"}, [this] {
                               context_.send(weasel::Restart{.newSeed = true});
                           }});
        actions.push_back({"replay", translatable("Back to generation 0"), {"C"}, [this] {
                               context_.send(weasel::Restart{});
                           }});
        actions.push_back({"sweep", translatable("The race or the sweep"), {"S"}, [this] {
                               context_.send(weasel::ShowSweep{!context_.status().sweepShown});
                           }});
        actions.push_back({"other lineage", translatable("List the other lineage"), {}, [this] {
                               using weasel::Selection;
                               context_.send(
                                   weasel::Inspect{context_.status().inspected == Selection::Fittest
                                                       ? Selection::Random
                                                       : Selection::Fittest});
                           }});
        actions.push_back(
            {"all ancestors", translatable("List all ancestors, or an overview"), {}, [this] {
                 context_.everyAncestor = !context_.everyAncestor;
             }});
    }

    void drawPanel() override { drawControls(context_); }

    void drawOverlays(const Frame& frame) override {
        if (frame.stage.empty()) return;
        ImGui::SetNextWindowPos(toPoint({frame.stage.x, frame.stage.y}));
        ImGui::SetNextWindowSize(toPoint({frame.stage.width, frame.stage.height}));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.75F), em(0.75F)});
        ImGui::Begin("weasel stage", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_NoBringToFrontOnFocus |
                         ImGuiWindowFlags_NoFocusOnAppearing);
        ImGui::PopStyleVar();
        if (frame.projecting)
            drawProjectedRace(context_);
        else
            drawDeskLayout();
        landmark("Generation", weasel::grouped(context_.status().race.selected.generation()));
        ImGui::End();
        if (frame.projecting && escapePressed()) context_.wantedAction = "projector";
    }

    /// The sweep keeps the side panel, since a click on it sets the values there.
    [[nodiscard]] bool fillsProjector() const override {
        return !context_.status().sweepShown && !context_.status().problem;
    }
    std::string takeWantedAction() override { return std::exchange(context_.wantedAction, {}); }

    void update(const Frame& /*frame*/) override {}

    void beginFrame(double elapsedSeconds) override {
        context_.world.beginFrame(elapsedSeconds);
        if (context_.world.runner().caughtUp()) context_.parameters = context_.status().parameters;
    }

    Status drawScene(const Frame&) override {
        const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(colours::kWell);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(colour.x, colour.y, colour.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return {};
    }

    [[nodiscard]] double idleSeconds() const override { return context_.world.idleSeconds(); }
    void setInFront(bool inFront) override { context_.world.runner().hold(!inFront); }
    [[nodiscard]] bool caughtUp() const override { return context_.world.caughtUp(); }
    [[nodiscard]] double stepsShown() const override {
        return static_cast<double>(context_.status().race.selected.generation());
    }

private:
    void drawDeskLayout() {
        drawViewSwitch();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + em(0.5F));
        if (context_.status().sweepShown)
            drawSweep(context_);
        else
            drawRace();
    }

    void drawViewSwitch() {
        if (button("show race", tr("The race"), tr("Both lineages, generation by generation"), "S",
                   0, !context_.status().sweepShown))
            context_.send(weasel::ShowSweep{false});
        ImGui::SameLine();
        if (button("show sweep", tr("Which values are quickest?"),
                   tr("Try many mutation rates and progeny sizes"), "S", 0,
                   context_.status().sweepShown))
            context_.send(weasel::ShowSweep{true});
        ImGui::SameLine();
        if (button("projector", ICON_PROJECTOR,
                   tr("Fill the window with the race, in large letters"), "F5",
                   Transport::buttonWidth()))
            context_.wantedAction = "projector";
        const std::string generation =
            weasel::grouped(context_.status().race.selected.generation());
        if (context_.status().problem) {
            ImGui::SameLine(0, em());
            text(tr("Held at the last good values"), colours::kBad);
        }
        if (context_.status().sweepShown || context_.status().problem) return;
        // The corner itself belongs to the buttons for screenshots and recording.
        ImVec2 at{ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x - em(5.6F),
                  ImGui::GetItemRectMin().y + ImGui::GetFrameHeight() / 2};
        label(at, {1, 0.5F}, generation, colours::kText, Font::Large);
        // By the count of digits, which differ in width, so that the caption keeps still.
        at.x -=
            em(0.75F) * static_cast<float>(std::max<std::size_t>(generation.size(), 3)) + em(0.4F);
        if (at.x > ImGui::GetItemRectMax().x + em(0.5F) + textWidth(tr("Generation")))
            label(at, {1, 0.45F}, tr("Generation"), colours::kDim, Font::Body);
    }

    /// In a window too small for two cards abreast they are stacked, and the stage scrolls.
    void drawRace() {
        drawLineagesCard(context_);
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
        const bool abreast = room.x >= em(48);
        const float height = std::max(room.y, em(19));
        const float lower = std::floor(std::max(em(11.6F), height * 0.36F));
        const ImVec2 list{shareOfLine(abreast ? 2 : 1),
                          std::floor(std::max(height - lower - gap.y, em(9)))};
        // The curves say most, so they stay in sight.
        if (!abreast) drawCurvesCard(context_, {room.x, lower});
        drawProgenyCard(context_, list);
        if (abreast) ImGui::SameLine();
        drawAncestorsCard(context_, list);
        if (abreast) {
            drawCurvesCard(context_, {room.x - em(19) - gap.x, lower});
            ImGui::SameLine();
        }
        drawOddsCard(context_, {0, lower});
    }

    WeaselContext context_;
};

}  // namespace

Result<std::unique_ptr<Mode>> openWeaselMode(const Shell& shell) {
    weasel::Parameters parameters;
    if (!shell.launch.weaselTarget.empty()) parameters.target = shell.launch.weaselTarget;
    parameters.alphabet += weasel::missingCharacters(parameters);
    VIDA_TRY(const weasel::SharedExperiment experiment, weasel::prepare(parameters));
    const auto make = [&](const simulation::Surroundings& /*around*/) {
        auto session = std::make_unique<weasel::Session>(experiment);
        if (shell.launch.speed) session->apply(simulation::SetSpeed{*shell.launch.speed});
        if (shell.launch.step) session->apply(simulation::SetStep{*shell.launch.step});
        session->apply(simulation::SetRunning{!shell.launch.paused});
        return session;
    };
    VIDA_TRY(auto runner, simulation::Runner<weasel::Session>::start(shell.runnerOptions(),
                                                                     shell.notices, make));
    return std::make_unique<WeaselMode>(std::move(runner));
}

}  // namespace vida::ui
