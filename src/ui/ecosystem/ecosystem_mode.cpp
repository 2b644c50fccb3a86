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
constexpr std::unique_ptr<Part> (*kParts[])(Habitat&) = {
    makeRunPart,
    makeColourPart,
    makeToolsPart,
    makeParametersPart,
    makeFilesPart,
    makeChartsPart,
    makeInspectorPart,
};
// clang-format on

class EcosystemMode final : public Mode {
public:
    EcosystemMode(const Shell& shell, ecosystem::World world, const Launch& launch)
        : habitat_{.shell = shell, .session = {std::move(world), shell.notices}},
          renderer_{shell.device},
          firstView_{launch.view} {
        habitat_.send(simulation::SetRunning{!launch.paused});
        if (launch.speed) habitat_.send(simulation::SetSpeed{*launch.speed});
        if (const auto& theme = shell.launch.view.theme)
            habitat_.style.theme = view::findTheme(*theme).value_or(habitat_.style.theme);
        for (const auto make : kParts) parts_.add(make(habitat_));
    }

    void addActions(std::vector<Action>& actions) override {
        parts_.addActions(actions);
        addNavigationActions(actions, habitat_.navigator, [this] { habitat_.fitView(); });
    }

    void drawPanel() override { parts_.drawPanel(); }

    void drawOverlays(const Frame& frame) override {
        placeCamera(frame);
        navigateByPointer(habitat_.navigator);
        if (pointerOverWorld() && (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                                   ImGui::IsMouseDragging(ImGuiMouseButton_Middle)))
            habitat_.following = false;
        parts_.drawOverlays(frame);
    }

    void update(const Frame& frame) override {
        habitat_.session.update(frame.elapsedSeconds, Stop::after(frame.budgetSeconds));
        const auto& selection = habitat_.session.selection();
        if (habitat_.following && selection && !selection->death) habitat_.follow();
        habitat_.navigator.update(std::min(frame.elapsedSeconds, 0.05));
    }

    Status drawScene(const Frame& /*frame*/) override {
        return renderer_.draw(habitat_.session, habitat_.navigator.camera(), habitat_.style,
                              habitat_.colouring, {});
    }

    [[nodiscard]] double idleSeconds() const override {
        if (habitat_.navigator.gliding()) return 0;
        if (habitat_.session.turning()) return habitat_.session.secondsToNextLook();
        // Cells glide between turns, so a running world is never still.
        return habitat_.session.playback().running() ? 0 : habitat_.dialog.idleSeconds();
    }

    [[nodiscard]] float footEm() const override {
        return habitat_.chartsShown ? kChartsHeightEm + kGapEm : 0;
    }

    void close() override {
        if (const auto& report = habitat_.shell.launch.reportEcosystem)
            report(habitat_.session.world(), habitat_.session.steppingSeconds());
    }

private:
    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        Rect stage = frame.stage;
        const auto strip = static_cast<Coord>(toPixel({0, em(kChartsHeightEm + kGapEm)}).y);
        if (frame.panelsShown && habitat_.chartsShown && strip < stage.height / 2)
            stage.height -= strip;
        view::Navigator& navigator = habitat_.navigator;
        navigator.setPicture(frame.picture, stage, frame.scale);
        navigator.setWorld(habitat_.session.area());
        if (worldShown_ == habitat_.session.worldNumber()) return;
        worldShown_ = habitat_.session.worldNumber();

        const auto suiting = ecosystem::CellColouring::suiting(habitat_.parameters());
        if (std::exchange(suited_, suiting) != suiting) habitat_.colouring = suiting;
        habitat_.fitView();
        if (const life::ViewOptions view = std::exchange(firstView_, {}); view.zoom || view.centre)
            navigator.flyTo(view::Position{view.centre.value_or(Point{}), {0.5, 0.5}},
                            view.zoom.value_or(0));
        navigator.arrive();
    }

    Habitat habitat_;
    ecosystem::EcosystemRenderer renderer_;
    PanelGroup parts_;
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
