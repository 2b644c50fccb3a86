#include "ui/ecosystem/ecosystem_mode.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/render/renderer.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/shell/described_view.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

// clang-format off
constexpr std::unique_ptr<EcosystemPanel> (*kEcosystemPanels[])(EcosystemContext&) = {
    makeEcosystemRunPanel,
    makeColourPanel,
    makeToolsPanel,
    makeParametersPanel,
    makeFilesPanel,
    makeChartsPanel,
    makeInspectorPanel,
};
// clang-format on

class EcosystemMode final : public Mode {
public:
    EcosystemMode(const Shell& shell, simulation::Runner<ecosystem::Session> runner,
                  const Launch& launch)
        : context_{.shell = shell, .world = {std::move(runner), "turn"}},
          renderer_{shell.device},
          firstView_{launch.view} {
        if (const auto& theme = shell.launch.view.theme)
            context_.style.theme = view::findTheme(*theme).value_or(context_.style.theme);
        for (const auto make : kEcosystemPanels) panels_.add(make(context_));
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        addNavigationActions(actions, context_.navigator, [this] { context_.fitView(); });
    }

    void beginFrame(double elapsedSeconds) override {
        context_.world.beginFrame(elapsedSeconds);
        context_.glide.update(context_.status(), elapsedSeconds);
    }

    void drawPanel() override { panels_.drawPanel(); }

    void drawOverlays(const Frame& frame) override {
        placeCamera(frame);
        navigateByPointer(context_.navigator);
        if (pointerOverWorld() && (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                                   ImGui::IsMouseDragging(ImGuiMouseButton_Middle)))
            context_.following = false;
        panels_.drawOverlays(frame);
    }

    void update(const Frame& frame) override {
        if (context_.following) context_.follow();
        context_.navigator.update(std::min(frame.elapsedSeconds, 0.05));
    }

    Status drawScene(const Frame& /*frame*/) override {
        return renderer_.draw({context_.status().picture, context_.colouring, context_.selected(),
                               context_.glide.lag()},
                              context_.navigator.camera(), context_.style, {});
    }

    [[nodiscard]] double idleSeconds() const override {
        if (context_.navigator.gliding() || context_.glide.lag() > 0) return 0;
        return context_.world.idleSeconds();
    }

    FileDialog* dialog() override { return &context_.dialog; }

    void setInFront(bool inFront) override {
        context_.world.runner().hold(!inFront);
        setLightPanels(inFront && context_.style.theme->light());
    }
    [[nodiscard]] bool caughtUp() const override { return context_.world.caughtUp(); }
    [[nodiscard]] double stepsShown() const override {
        return static_cast<double>(context_.status().turn);
    }

    [[nodiscard]] float footEm() const override {
        return showsCharts() ? chartsHeightEm() + kGapEm : 0;
    }

    void handOver(Launch& next) override {
        context_.world.runner().tell([&next](ecosystem::Session& session) {
            next.ecosystemSave = ecosystem::encodeSave(session.world().state());
        });
        context_.world.runner().wait();
    }

    void describeView(Launch& view) override {
        handOver(view);
        view.view = describedCamera(context_.navigator, *context_.style.theme);
        view.speed = describedSpeed(context_.status().playback, context_.shell);
    }

    void close() override {
        const auto& report = context_.shell.launch.reportEcosystem;
        if (!report) return;
        context_.world.runner().tell([report](ecosystem::Session& session) {
            report(session.world(), session.status().steppingSeconds);
        });
        context_.world.runner().wait();
    }

private:
    /// In a low window, the inspector needs their room.
    [[nodiscard]] bool showsCharts() const {
        return context_.chartsShown &&
               !(context_.status().selection && ImGui::GetIO().DisplaySize.y < em(40));
    }

    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        Rect stage = frame.stage;
        const auto strip = static_cast<Coord>(toPixel({0, em(chartsHeightEm() + kGapEm)}).y);
        if (frame.panelsShown && showsCharts() && strip < stage.height / 2) stage.height -= strip;
        view::Navigator& navigator = context_.navigator;
        navigator.setPicture(frame.picture, stage, frame.scale);
        navigator.setWorld(context_.picture().area());
        navigator.setFitArea(
            frame.panelsShown ? clearOfCapture(stage, context_.picture().area().size()) : Rect{});
        if (worldShown_ == context_.status().worldNumber) return;
        worldShown_ = context_.status().worldNumber;

        const auto suiting = ecosystem::CellColouring::suiting(context_.parameters());
        if (std::exchange(suited_, suiting) != suiting) context_.colouring = suiting;
        context_.fitView();
        if (const life::ViewOptions view = std::exchange(firstView_, {}); view.zoom || view.centre)
            navigator.flyTo(view::Position{view.centre.value_or(Point{}), {0.5, 0.5}},
                            view.zoom.value_or(0));
        navigator.arrive();
    }

    EcosystemContext context_;
    ecosystem::Renderer renderer_;
    PanelGroup panels_;
    life::ViewOptions firstView_;
    std::uint64_t worldShown_ = 0;
    /// A colouring that the user chose stays until a world comes that another suits better.
    ecosystem::CellColouring suited_;
};

Result<ecosystem::Parameters> withFlags(ecosystem::Parameters parameters, const Launch& launch) {
    if (const auto& size = launch.world.size) {
        // One past the limit is as wrong as any other, and fits an int.
        parameters.width = std::min<Coord>(size->width, ecosystem::kMaxSide + 1);
        parameters.height = std::min<Coord>(size->height, ecosystem::kMaxSide + 1);
    }
    if (const auto& edges = launch.world.edges) {
        if (*edges != life::Edges::Wrap && *edges != life::Edges::Wall)
            return fail("an ecosystem's edges are wrap or wall, not {}", nameOf(*edges));
        parameters.edges =
            *edges == life::Edges::Wrap ? ecosystem::Edges::Wrap : ecosystem::Edges::Wall;
    }
    if (const auto* soup = launch.source ? std::get_if<life::Soup>(&*launch.source) : nullptr)
        parameters.seed = soup->seed;
    return parameters;
}

Result<ecosystem::World> firstWorld(const Launch& launch) {
    const std::filesystem::path& file = launch.ecosystemFile;
    if (file.empty() || ecosystem::isConfig(file)) {
        VIDA_TRY(const auto given,
                 file.empty() ? ecosystem::Parameters{} : ecosystem::loadConfig(file));
        return withFlags(given, launch).and_then(ecosystem::World::create);
    }
    VIDA_TRY(ecosystem::World world, ecosystem::loadWorld(file));
    VIDA_TRY(const auto parameters, withFlags(world.parameters(), launch));
    VIDA_CHECK(world.setParameters(parameters));
    return world;
}

}  // namespace

Result<std::unique_ptr<Mode>> openEcosystemMode(const Shell& shell) {
    // Opened from its tab, it leaves alone the flags that were meant for another kind of world.
    const Launch none;
    const Launch& launch = shell.launch.mode == "ecosystem" ? shell.launch : none;
    const std::string& save = shell.launch.ecosystemSave;
    VIDA_TRY(ecosystem::World world,
             save.empty() ? firstWorld(launch) : ecosystem::decodeSave(save, tr("the ecosystem")));
    const auto make = [&](const simulation::Surroundings& around) {
        auto session = std::make_unique<ecosystem::Session>(std::move(world), around.notices);
        session->apply(simulation::SetRunning{!launch.paused});
        if (launch.speed) session->apply(simulation::SetSpeed{*launch.speed});
        if (launch.step) session->apply(simulation::SetStep{*launch.step});
        return session;
    };
    VIDA_TRY(auto runner, simulation::Runner<ecosystem::Session>::start(shell.runnerOptions(),
                                                                        shell.notices, make));
    return std::make_unique<EcosystemMode>(shell, std::move(runner), launch);
}

}  // namespace vida::ui
