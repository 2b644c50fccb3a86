#include "ui/lenia/lenia_mode.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "lenia/formats/files.hpp"
#include "lenia/model/measures.hpp"
#include "ui/lenia/context.hpp"
#include "ui/shell/described_view.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

// clang-format off
constexpr std::pair<std::unique_ptr<LeniaPanel> (*)(LeniaContext&), ActionGroup> kLeniaPanels[] = {
    {makeLeniaRunPanel, ActionGroup::Running},
    {makeLeniaSpeciesPanel, ActionGroup::World},
    {makeLeniaToolsPanel, ActionGroup::Drawing},
    {makeLeniaRulePanel, ActionGroup::Rules},
    {makeLeniaMapPanel, ActionGroup::Exploring},
    {makeLeniaWorldPanel, ActionGroup::World},
};
// clang-format on

/// Steps a second at which a creature swims gracefully.
constexpr double kUsualLeniaSpeed = 30;

class LeniaMode final : public Mode {
public:
    LeniaMode(const Shell& shell, simulation::Runner<lenia::Session> runner, const Launch& launch)
        : lenia_{.shell = shell, .link = {std::move(runner), "step"}}, firstView_{launch.view} {
        std::optional<std::string> theme = shell.launch.view.theme;
        if (!theme && shell.launch.settings != nullptr)
            theme = shell.launch.settings->values().theme;
        if (theme) lenia_.style.theme = view::findTheme(*theme).value_or(lenia_.style.theme);
        lenia_.style.tiled = launch.view.tiled;
        for (const auto& [make, group] : kLeniaPanels) panels_.add(make(lenia_), group);
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        addNavigationActions(actions, lenia_.navigator, [this] { lenia_.fitView(); });
    }
    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        panels_.addPaletteItems(query, items);
    }

    void beginFrame(double elapsedSeconds) override { lenia_.link.beginFrame(elapsedSeconds); }
    void drawPanel() override { panels_.drawPanel(); }

    void drawOverlays(const Frame& frame) override {
        placeCamera(frame);
        if (!frame.droppedFiles.empty()) lenia_.send(lenia::Open{frame.droppedFiles.front()});
        lenia_.dialog.draw(frame.stage);
        if (Panel* holder = panels_.stageHolder()) return holder->drawOverlays(frame);
        navigateByPointer(lenia_.navigator);
        if (pointerOverWorld() && (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                                   ImGui::IsMouseDragging(ImGuiMouseButton_Middle)))
            lenia_.letGo();
        panels_.drawOverlays(frame);
    }

    void update(const Frame& frame) override {
        panels_.update(frame);
        if (std::exchange(held_, lenia_.mapShown) != lenia_.mapShown)
            lenia_.link.runner().hold(held_);
        keepUpWithCreature();
        lenia_.navigator.update(std::min(frame.elapsedSeconds, 0.1));
    }

    Status drawScene(const Frame& frame) override {
        if (Panel* holder = panels_.stageHolder()) return holder->drawScene(frame);
        if (std::exchange(drawn_, lenia_.status().world) != lenia_.status().world) ++pictures_;
        view::Style style = lenia_.style;
        // A followed creature swims on across the edge of a torus.
        style.tiled = style.tiled || lenia_.following;
        return lenia_.renderer.draw(drawn_, lenia_.navigator.camera(), style, {});
    }

    [[nodiscard]] double idleSeconds() const override {
        if (lenia_.navigator.gliding()) return 0;
        return std::min(lenia_.link.idleSeconds(), panels_.idleSeconds());
    }

    FileDialog* dialog() override { return &lenia_.dialog; }

    void setInFront(bool inFront) override {
        if (!inFront) lenia_.mapShown = false;
        panels_.update({});
        held_ = !inFront;
        lenia_.link.runner().hold(held_);
        setLightPanels(inFront && lenia_.style.theme->light());
    }
    [[nodiscard]] bool caughtUp() const override {
        return lenia_.link.caughtUp() && panels_.caughtUp();
    }
    [[nodiscard]] double stepsShown() const override {
        return static_cast<double>(lenia_.world().step);
    }
    [[nodiscard]] std::uint64_t picturesShown() const override { return pictures_; }

    /// The status has the whole world, so this needs nothing of a device that was reset.
    void handOver(Launch& next) override { next.leniaSave = lenia::encodeSave(lenia_.world()); }

    void describeView(Launch& view) override {
        handOver(view);
        view.view = describedCamera(lenia_.navigator, *lenia_.style.theme);
        view.speed = describedSpeed(lenia_.status().playback, lenia_.shell);
    }

    void close() override {
        lenia_.link.runner().wait();
        if (const auto& report = lenia_.shell.launch.reportLenia)
            report(lenia_.world(), lenia_.status().engine);
    }

private:
    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        const Rect area = lenia::areaOf(lenia_.world());
        view::Navigator& navigator = lenia_.navigator;
        navigator.setPicture(frame.picture, frame.stage, frame.scale);
        navigator.setWorld(area);
        navigator.setFitArea(frame.panelsShown ? clearOfCapture(frame.stage, area.size()) : Rect{});
        if (std::exchange(worldShown_, lenia_.status().worldNumber) == lenia_.status().worldNumber)
            return;

        lenia_.fitView();
        const life::ViewOptions view = std::exchange(firstView_, {});
        if (view.zoom || view.centre)
            navigator.flyTo(view::Position{view.centre.value_or(Point{}), {0.5, 0.5}},
                            view.zoom.value_or(0));
        navigator.arrive();
        // A creature that is alone in its world is best seen from close by.
        const Rect matter = lenia::extentOf(lenia_.world());
        const bool alone =
            !matter.empty() && static_cast<double>(std::max(matter.width, matter.height)) <
                                   5 * lenia_.world().rule.radius;
        if (alone && lenia_.clickFollows && !view.zoom && !view.centre)
            lenia_.follow({matter.x + matter.width / 2, matter.y + matter.height / 2}, true);
    }

    void keepUpWithCreature() {
        const auto& followed = lenia_.status().followed;
        if (!followed && lenia_.following) lenia_.fitView();
        if (!lenia_.following) return;
        view::Navigator& navigator = lenia_.navigator;
        const Rect area = lenia::areaOf(lenia_.world());
        const view::Position creature = view::Position{area.corner()}.moved(followed->centre);
        if (lenia_.world().edges == lenia::Edges::Wrap) {
            // As the creature comes round, the camera jumps to the same view of another copy.
            const glm::dvec2 size{area.width, area.height};
            view::Camera camera = navigator.camera();
            const glm::dvec2 middle = view::Position::centreOf(navigator.stage()).from({});
            const glm::dvec2 laps = glm::round(creature.from(camera.positionAt(middle)) / size);
            camera.centre = camera.centre.moved(laps * size);
            if (laps != glm::dvec2{0}) navigator.jumpTo(camera);
        }
        navigator.flyTo(creature);
    }

    LeniaContext lenia_;
    PanelGroup panels_;
    life::ViewOptions firstView_;
    std::uint64_t worldShown_ = 0;
    bool held_ = false;
    std::shared_ptr<const lenia::World> drawn_;
    std::uint64_t pictures_ = 0;
};

Result<lenia::OpenedWorld> firstLeniaWorld(const Launch& launch) {
    if (!launch.leniaSave.empty()) {
        VIDA_TRY(lenia::FileContent saved, lenia::decodeFile(launch.leniaSave, "Lenia"));
        return lenia::OpenedWorld{std::move(std::get<lenia::World>(saved))};
    }
    if (launch.leniaWorld) return *launch.leniaWorld;
    return lenia::openWorld({.usualSize = lenia::kWatchingSize});
}

}  // namespace

Result<std::unique_ptr<Mode>> openLeniaMode(const Shell& shell) {
    // Opened from its tab, it leaves alone the flags that were meant for another kind of world.
    const Launch none;
    const Launch& launch = shell.launch.mode == "lenia" ? shell.launch : none;
    VIDA_TRY(lenia::OpenedWorld opened, firstLeniaWorld(shell.launch));
    const auto make =
        [&](const simulation::Surroundings& around) -> Result<std::unique_ptr<lenia::Session>> {
        VIDA_TRY(auto session, lenia::Session::create(
                                   std::move(opened), around.notices,
                                   {launch.world.engine, shell.resources.threads, around.device}));
        session->apply(simulation::SetRunning{!launch.paused});
        session->apply(simulation::SetSpeed{launch.speed.value_or(kUsualLeniaSpeed)});
        if (launch.step) session->apply(simulation::SetStep{*launch.step});
        return session;
    };
    VIDA_TRY(auto runner, simulation::Runner<lenia::Session>::start(shell.runnerOptions(true),
                                                                    shell.notices, make));
    return std::make_unique<LeniaMode>(shell, std::move(runner), launch);
}

}  // namespace vida::ui
