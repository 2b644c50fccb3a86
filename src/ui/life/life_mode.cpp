#include "ui/life/life_mode.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/system/emergency_save.hpp"
#include "base/translation.hpp"
#include "life/picture/viewports.hpp"
#include "life/render/nested_painter.hpp"
#include "life/session/view_options.hpp"
#include "ui/life/context.hpp"
#include "ui/life/opening.hpp"
#include "ui/life/palette_items.hpp"
#include "ui/shell/described_view.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

// clang-format off
constexpr struct {
    std::unique_ptr<Panel> (*make)(LifeContext&);
    ActionGroup group = ActionGroup::World;
} kPanels[] = {
    {makeOpening},
    // Before the run panel, since Enter puts a stamp down in place of running.
    {makePlacing, ActionGroup::Drawing},
    {makeRunPanel, ActionGroup::Running},
    {makeRulePanel, ActionGroup::Rules},
    {makeAtlasPanel, ActionGroup::Rules},
    {makeFieldPanel},
    {makeDepthPanel, ActionGroup::View},
    {makeViewPanel, ActionGroup::View},
    {makeEnginePanel},
    {makePreferences},
    {makeViewerScriptPanel},
    // From here to the forecast, each one's bar goes under the one before.
    {makeTabBar, ActionGroup::Editing},
    {makeToolbar, ActionGroup::Drawing},
    {makeDifferencesOverlay},
    {makeStampMaker, ActionGroup::Drawing},
    {makeSelectionBar},
    {makeForecastOverlay, ActionGroup::Drawing},
    {makePencil, ActionGroup::Drawing},
    {makeLibraryWindow, ActionGroup::Editing},
    {makeAboutWindow, ActionGroup::Editing},
    {makeOffers},
    {makeOutcomePanel, ActionGroup::Exploring},
    {makeTimelineBar, ActionGroup::Running},
    {makeCoordinatesPlate},
    {makeWhyOverlay, ActionGroup::Exploring},
    {makeEditingKeys, ActionGroup::Editing},
    {makeLearnPanel, ActionGroup::Exploring},
    {makeMinimap, ActionGroup::View},
    {makeScaleOverlay, ActionGroup::View},
};
// clang-format on

void showExtent(LifeContext& life, const life::Extent& extent) {
    life.navigator.fit(life.lastFitted = extent.fit);
    if (!extent.whole)
        life.shell.notices.inform(
            tr("The view ends 2^61 cells from the origin, and the pattern goes further."));
}

/// The part of the stage that the bars above and below it, and the legend, leave free. Their usual
/// heights count before they have first been drawn.
Rect areaBetweenBars(const Frame& frame, bool clearOfLegend) {
    if (!frame.panelsShown) return {};
    const float gap = em(0.3F);
    const float bar = em(1.45F) + ImGui::GetFrameHeight();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const auto toolbar = windowBox("toolbar");
    const auto legend = clearOfLegend ? windowBox("legend") : std::nullopt;
    const float side = em(1);
    const glm::dvec2 from = toPixel({side, std::max(bar, toolbar ? toolbar->to.y : 0) + gap});
    const glm::dvec2 to =
        toPixel({legend ? legend->from.x - gap : display.x - side, display.y - bar - gap});
    const Point corner{frame.stage.x + std::lround(from.x), std::lround(from.y)};
    const Rect area =
        Rect::at(corner, {std::lround(to.x) - corner.x, std::lround(to.y) - corner.y});
    // In a tiny window it is better to see the field under the bars than hardly at all.
    return 3 * area.width > frame.stage.width && 3 * area.height > frame.stage.height ? area
                                                                                      : Rect{};
}

life::WorkspaceOptions workspaceFor(const Launch& launch) {
    life::WorkspaceOptions options{
        .first = {.source = launch.source ? &*launch.source : nullptr,
                  .options = launch.world,
                  .file = launch.file,
                  .past = launch.past,
                  // A run that ends by itself has nobody to answer an offer.
                  .offersRoom = !launch.quitAfter},
        .resources = launch.resources};
    if (launch.settings != nullptr) {
        options.first.saved = launch.settings->values();
        if (!launch.settings->folder().empty())
            options.recoveryFolder = launch.settings->folder() / "recovery";
    }
    options.first.soup = life::soupFor(options.first);
    if (playsOpening(launch)) {
        options.first.soup.shape = life::SoupShape::Clouds;
        // Life dies where these are thickest as well as thinnest, which leaves rivers of fire.
        const life::Settings& saved = options.first.saved;
        if (saved.under(launch.world).rule.value_or(life::Rule{}) == life::Rule{})
            options.first.soup.density = saved.density.value_or(0.5);
    }
    return options;
}

class LifeMode final : public Mode {
public:
    LifeMode(const Shell& shell, std::unique_ptr<life::RunningWorld> world, const life::Soup& soup)
        : world_{std::move(world)}, life_{.shell = shell, .world = *world_, .soup = soup} {
        const Launch& launch = shell.launch;
        holdWorld();
        life_.send(simulation::SetRunning{!launch.paused});
        if (launch.speed) life_.send(simulation::SetSpeed{*launch.speed});
        if (launch.view.theme)
            life_.style.theme = view::findTheme(*launch.view.theme).value_or(life_.style.theme);
        life_.style.colouring = view::Colouring::Activity;
        life_.style.scaleBar = true;
        life_.style.tiled = launch.view.tiled;
        for (const auto& row : kPanels) panels_.add(row.make(life_), row.group);
        if (launch.step) life_.send(simulation::SetStep{*launch.step});
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        addNavigationActions(actions, life_.navigator, [this] { life_.fitView(); });
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        panels_.addPaletteItems(query, items);
    }

    void beginFrame(double elapsedSeconds) override {
        // The limit matters only where there was no thread for the world.
        constexpr double kLongestSlice = 0.01;
        world_->update(elapsedSeconds, Stop::after(kLongestSlice));
        if (const std::uint64_t number = life_.status.document.worldNumber;
            std::exchange(worldNumber_, number) != number)
            life_.shell.notices.withdrawShown();
        const bool competes = life_.shell.device.capabilities().software && worldIsBusy();
        setLightPanels(life_.style.theme->light());
        drawingRest_ = Stop::after(competes ? kBusySoftwareFrameSeconds : 0);
    }

    void drawPanel() override { panels_.drawPanel(); }
    [[nodiscard]] bool fillsProjector() const override { return panels_.takesWindow(); }

    void drawOverlays(const Frame& frame) override {
        placeCamera(frame);
        if (Panel* alone = panels_.stageHolder()) return alone->drawOverlays(frame);
        navigateByPointer(life_.navigator);
        // Before the overlays, so that what they draw over the cells does not lag behind them. A
        // glide that starts after a sleep starts from its beginning.
        life_.navigator.update(std::min(frame.elapsedSeconds, 0.05));
        if (life_.style.tiled) comeRoundTorus();
        life_.bars.restart(frame);
        panels_.drawOverlays(frame);
    }

    void update(const Frame& frame) override {
        if (Panel* alone = panels_.stageHolder())
            alone->update(frame);
        else
            panels_.update(frame);
        if (cameraPlaced_) askForPicture();
        // The window does not open on an empty stage, nor does the run start before it is seen.
        if (!std::exchange(started_, true)) {
            world_->wait();
            if (const auto* command = std::get_if<life::Command>(&life_.shell.launch.errand))
                life_.send(*command);
        }
        holdWorld();
    }

    Status drawScene(const Frame& frame) override {
        if (Panel* alone = panels_.stageHolder()) return alone->drawScene(frame);
        VIDA_CHECK(drawField(frame));
        return panels_.drawScene(frame);
    }

    [[nodiscard]] double idleSeconds() const override {
        const Panel* alone = panels_.stageHolder();
        if (alone != nullptr) return std::min(world_->idleSeconds(), alone->idleSeconds());
        if (life_.navigator.gliding() || life_.bars.unsettled()) return 0;
        return std::max(std::min(world_->idleSeconds(), panels_.idleSeconds()),
                        drawingRest_.secondsLeft(0));
    }

    std::string takeWantedAction() override { return std::exchange(life_.wantedAction, {}); }

    FileDialog* dialog() override { return &life_.dialog; }

    void setInFront(bool inFront) override {
        inFront_ = inFront;
        setLightPanels(inFront && life_.style.theme->light());
        holdWorld();
    }

    [[nodiscard]] bool caughtUp() const override {
        return world_->caughtUp() && panels_.caughtUp();
    }
    [[nodiscard]] double stepsShown() const override { return life_.status.generation.toDouble(); }

    [[nodiscard]] std::uint64_t picturesShown() const override { return picturesShown_; }

    void handOver(Launch& next) override {
        world_->ask(
            [&](std::optional<life::Workspace::Salvage> world) {
                if (!world)
                    return life_.shell.notices.inform(
                        tr("The field was too large to keep, so the first one is back."));
                next.source = std::move(world->pattern);
                next.past = nullptr;
                next.world = std::move(world->options);
                next.file = life_.status.document.file;
            },
            &life::Workspace::salvage);
        world_->wait();
        if (life_.status.tabs.size() > 1)
            life_.shell.notices.inform(
                tr("The other tabs have closed. Any unsaved drawing in them can be restored."));
        if (inFront_) next.view = presentView();
    }

    void describeView(Launch& view) override {
        world_->ask([&view](std::optional<life::Pattern> cells) { view.source = std::move(cells); },
                    &life::Workspace::wholeWorld);
        world_->wait();
        view.view = presentView();
        view.speed = describedSpeed(life_.status.playback, life_.shell);
    }

    void close() override {
        world_->tell(&life::Workspace::close, life_.shell.launch.reportWorld);
        world_->wait();
        panels_.close();
    }

private:
    [[nodiscard]] life::ViewOptions presentView() const {
        life::ViewOptions options = describedCamera(life_.navigator, *life_.style.theme);
        options.colour = nameOf(life_.style.colouring);
        options.tiled = life_.style.tiled;
        life::takeKindOfView(options, life_.navigator.dive());
        return options;
    }

    void holdWorld() { world_->hold(!started_ || !inFront_ || life_.stage != Stage::Field); }

    /// Whether it steps as fast as it can.
    [[nodiscard]] bool worldIsBusy() const {
        const simulation::Playback& playback = life_.status.playback;
        return life_.status.seek || (playback.running() && playback.step() == 0 &&
                                     life_.status.measuredSpeed < playback.speed() / 2);
    }

    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        view::Navigator& navigator = life_.navigator;
        const life::DocumentStatus& document = life_.status.document;
        // A pattern has a margin, and seldom reaches into the corner where the legend is.
        navigator.setFitArea(
            areaBetweenBars(frame, life_.lastFitted == life_.status.topology.area()));
        navigator.setPicture(frame.picture, frame.stage, frame.scale);
        const life::TabId left = std::exchange(tab_, life_.status.frontTab);
        if (left != tab_) viewsOfTabs_[left] = navigator.camera();
        navigator.setWorld(life_.status.topology.area(), life::isHexagonal(life_.status.rule));
        if (left != tab_) returnToTab();
        const bool first = !std::exchange(cameraPlaced_, true);
        if (std::exchange(openings_, document.openings) == document.openings && !first) return;

        showExtent(life_, document.opened);
        const life::ViewOptions& view = life_.shell.launch.view;
        if (first && (view.zoom || view.centre))
            navigator.flyTo(view.centre ? view::Position{*view.centre, {0.5, 0.5}}
                                        : view::Position::centreOf(document.opened.fit),
                            view.zoom.value_or(0));
        navigator.arrive();
    }

    /// Each tab keeps its view, except that two which are being compared are seen alike.
    void returnToTab() {
        std::erase_if(viewsOfTabs_, [this](const auto& kept) {
            return std::ranges::count(life_.status.tabs, kept.first, &life::TabStatus::id) == 0;
        });
        if (const auto kept = viewsOfTabs_.find(tab_);
            kept != viewsOfTabs_.end() && life_.comparedTab != tab_)
            life_.navigator.jumpTo(kept->second);
    }

    /// Takes the view from a copy of the field back to the field itself, which looks no different.
    /// So it can pan for ever.
    void comeRoundTorus() {
        view::Navigator& navigator = life_.navigator;
        const life::Topology& torus = life_.status.topology;
        const view::Camera& camera = navigator.camera();
        if (!life::canBeTiled(torus) || camera.tilted() || navigator.diving()) return;
        const Point middle =
            camera.positionAt(view::Position::centreOf(navigator.stage()).from({})).cell;
        for (const Point way : life::copiesSeen(torus, torus.area(), Rect::at(middle, {1, 1}), 1))
            if (way != Point{}) navigator.drag(camera.toPixels({way.x, way.y}));
    }

    /// A picture comes a frame or two after it is asked for, so it takes in more than the view.
    void askForPicture() {
        constexpr Coord kMarginAtRest = 32;
        constexpr Coord kMarginInMotion = 192;
        const view::Camera& camera = life_.navigator.camera();
        const bool moving = std::exchange(askedWith_, camera) != camera && started_;
        world_->look({camera, life_.style.colouring, moving ? kMarginInMotion : kMarginAtRest,
                      life_.style.tiled});
    }

    Status drawField(const Frame& frame) {
        const life::SharedPicture& picture = life_.status.picture;
        const view::Camera& camera = life_.navigator.camera();
        if (!picture) {
            view::clearPicture(frame.picture, life_.style.theme->outside, {});
            return {};
        }
        life_.fieldView.leaveOut(frame.hidden);
        const bool inside =
            life::NestedPainter::covers(life_.status.nested, life_.navigator.dive());
        const std::uint64_t serial = inside ? life_.status.nested->serial : picture->serial;
        if (std::exchange(shownSerial_, serial) != serial) ++picturesShown_;
        if (inside) return {};
        // Zooming across a soup swings its brightness too, and softening would only smear that.
        if (life_.navigator.gliding() && !life_.fieldView.softening())
            return life_.fieldView.draw(*picture, camera, life_.style);
        return life_.fieldView.drawFrame(*picture, camera, life_.style, 0, frame.elapsedSeconds);
    }

    std::unique_ptr<life::RunningWorld> world_;
    EmergencySave emergencySave_{[this] { world_->rescue(); }};
    LifeContext life_;
    PanelGroup panels_;
    view::Camera askedWith_;
    Stop drawingRest_ = Stop::after(0);
    life::TabId tab_ = 0;
    std::map<life::TabId, view::Camera> viewsOfTabs_;
    std::uint64_t worldNumber_ = 0;
    std::uint64_t openings_ = 0;
    std::uint64_t shownSerial_ = 0;
    std::uint64_t picturesShown_ = 0;
    bool cameraPlaced_ = false;
    bool started_ = false;
    bool inFront_ = true;
};

}  // namespace

void LifeContext::fitView() {
    world.ask(
        [this](const life::Extent& extent) {
            if (!extent.fit.empty()) showExtent(*this, extent);
        },
        &life::Workspace::measure);
}

Result<std::unique_ptr<Mode>> openLifeMode(const Shell& shell) {
    const life::WorkspaceOptions options = workspaceFor(shell.launch);
    VIDA_TRY(auto world,
             life::RunningWorld::open(options, shell.runnerOptions(true), shell.notices));
    return std::make_unique<LifeMode>(shell, std::move(world), options.first.soup);
}

void previewLifePaletteItems(std::string_view query, std::vector<PaletteItem>& items) {
    static const std::vector<life::LibraryEntry> kBuiltIn = life::builtInLibrary();
    addRuleItems(query, items, {});
    addPatternItems(kBuiltIn, query, items, {});
}

}  // namespace vida::ui
