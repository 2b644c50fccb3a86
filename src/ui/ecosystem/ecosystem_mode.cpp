#include "ui/ecosystem/ecosystem_mode.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ecosystem/model/config.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/render/renderer.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

// clang-format off
constexpr std::unique_ptr<EcosystemPanel> (*kPanels[])(EcosystemContext&) = {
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
    EcosystemMode(const Shell& shell, ecosystem::World world, const Launch& launch)
        : context_{.shell = shell, .session = {std::move(world), shell.notices}},
          renderer_{shell.device},
          firstView_{launch.view} {
        context_.send(simulation::SetRunning{!launch.paused});
        if (launch.speed) context_.send(simulation::SetSpeed{*launch.speed});
        if (const auto& theme = shell.launch.view.theme)
            context_.style.theme = view::findTheme(*theme).value_or(context_.style.theme);
        for (const auto make : kPanels) panels_.add(make(context_));
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        addNavigationActions(actions, context_.navigator, [this] { context_.fitView(); });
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
        context_.session.update(frame.elapsedSeconds, Stop::after(frame.budgetSeconds));
        const auto& selection = context_.session.selection();
        if (context_.following && selection && !selection->death) context_.follow();
        context_.navigator.update(std::min(frame.elapsedSeconds, 0.05));
    }

    Status drawScene(const Frame& /*frame*/) override {
        return renderer_.draw(context_.session, context_.navigator.camera(), context_.style,
                              context_.colouring, {});
    }

    [[nodiscard]] double idleSeconds() const override {
        if (context_.navigator.gliding()) return 0;
        if (context_.session.turning()) return context_.session.secondsToNextLook();
        // Cells glide between turns, so a running world is never still.
        return context_.session.playback().running() ? 0 : context_.dialog.idleSeconds();
    }

    [[nodiscard]] float footEm() const override {
        return context_.chartsShown ? kChartsHeightEm + kGapEm : 0;
    }

    void close() override {
        if (const auto& report = context_.shell.launch.reportEcosystem)
            report(context_.session.world(), context_.session.steppingSeconds());
    }

private:
    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        Rect stage = frame.stage;
        const auto strip = static_cast<Coord>(toPixel({0, em(kChartsHeightEm + kGapEm)}).y);
        if (frame.panelsShown && context_.chartsShown && strip < stage.height / 2)
            stage.height -= strip;
        view::Navigator& navigator = context_.navigator;
        navigator.setPicture(frame.picture, stage, frame.scale);
        navigator.setWorld(context_.session.area());
        if (worldShown_ == context_.session.worldNumber()) return;
        worldShown_ = context_.session.worldNumber();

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
    VIDA_TRY(ecosystem::World world, firstWorld(launch));
    return std::make_unique<EcosystemMode>(shell, std::move(world), launch);
}

}  // namespace vida::ui
