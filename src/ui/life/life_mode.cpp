#include "ui/life/life_mode.hpp"

#include <algorithm>

#include "ui/life/context.hpp"
#include "ui/life/first_world.hpp"
#include "ui/life/learn_panel.hpp"
#include "ui/life/palette_items.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

// clang-format off
constexpr std::unique_ptr<Panel> (*kPanels[])(LifeContext&) = {
    makeRunPanel,
    makeRulePanel,
    makeAtlasPanel,
    makeFieldPanel,
    makeViewPanel,
    makeEnginePanel,
    makeEditingGroup,
    makeLearnPanel,
    makeMinimap,
};
// clang-format on

class LifeMode final : public Mode {
public:
    LifeMode(const Shell& shell, life::World world, const life::Soup& soup)
        : life_{.shell = shell,
                .session = {std::move(world), shell.resources, shell.notices},
                .soup = soup},
          renderer_{shell.device} {
        const Launch& launch = shell.launch;
        life_.session.setPast(launch.past);
        life_.send(simulation::SetRunning{!launch.paused});
        if (launch.speed) life_.send(simulation::SetSpeed{*launch.speed});
        if (launch.view.theme)
            life_.style.theme = view::findTheme(*launch.view.theme).value_or(life_.style.theme);
        for (const auto make : kPanels) panels_.add(make(life_));
    }

    void addActions(std::vector<Action>& actions) override {
        panels_.addActions(actions);
        addNavigationActions(actions, life_.navigator, [this] { life_.fitView(); });
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        panels_.addPaletteItems(query, items);
    }

    void drawPanel() override { panels_.drawPanel(); }

    void drawOverlays(const Frame& frame) override {
        placeCamera(frame);
        if (Panel* alone = panels_.stageHolder()) return alone->drawOverlays(frame);
        navigateByPointer(life_.navigator);
        // Before the overlays, so that what they draw over the cells does not lag behind them. A
        // glide that starts after a sleep starts from its beginning.
        life_.navigator.update(std::min(frame.elapsedSeconds, 0.05));
        panels_.drawOverlays(frame);
    }

    void update(const Frame& frame) override {
        if (Panel* alone = panels_.stageHolder()) return alone->update(frame);
        life_.session.update(frame.elapsedSeconds, Stop::after(frame.budgetSeconds));
        panels_.update(frame);
    }

    Status drawScene(const Frame& frame) override {
        if (Panel* alone = panels_.stageHolder()) return alone->drawScene(frame);
        VIDA_CHECK(renderer_.draw(life_.session.engine(), life_.session.revision(),
                                  life_.navigator.camera(), life_.style, {}, life_.tinter));
        return panels_.drawScene(frame);
    }

    [[nodiscard]] double idleSeconds() const override {
        return std::min(life_.navigator.gliding() ? 0 : life_.session.idleSeconds(),
                        panels_.idleSeconds());
    }

    [[nodiscard]] double stepsShown() const override {
        return life_.session.engine().generation().toDouble();
    }

    void close() override {
        panels_.close();
        if (const auto& report = life_.shell.launch.reportWorld)
            report(life_.session.engine(), life_.session.steppingSeconds());
    }

private:
    void placeCamera(const Frame& frame) {
        if (frame.stage.empty()) return;
        view::Navigator& navigator = life_.navigator;
        const life::Engine& engine = life_.session.engine();
        navigator.setPicture(frame.picture, frame.stage, frame.scale);
        navigator.setWorld(engine.topology().area(), life::isHexagonal(engine.rule()));
        if (std::exchange(cameraPlaced_, true)) return;

        const life::ViewOptions& view = life_.shell.launch.view;
        life_.fitView();
        if (view.zoom || view.centre)
            navigator.flyTo(view.centre ? view::Position{*view.centre, {0.5, 0.5}}
                                        : view::Position::centreOf(life::cellsToFit(engine)),
                            view.zoom.value_or(0));
        navigator.arrive();
    }

    LifeContext life_;
    life::FieldRenderer renderer_;
    PanelGroup panels_;
    bool cameraPlaced_ = false;
};

}  // namespace

void LifeContext::fitView() {
    const life::Engine& engine = session.engine();
    navigator.fit(life::cellsToFit(engine));
    if (!engine.topology().bounded() && !engine.bounds())
        shell.notices.inform(
            "The view ends 2^61 cells from the origin, and the pattern goes further.");
}

Result<std::unique_ptr<Mode>> openLifeMode(const Shell& shell) {
    VIDA_TRY(FirstWorld first, openFirstWorld(shell));
    return std::make_unique<LifeMode>(shell, std::move(first.world), first.soup);
}

void previewLifePaletteItems(std::string_view query, std::vector<PaletteItem>& items) {
    static const std::vector<life::LibraryEntry> kBuiltIn = life::builtInLibrary();
    addRuleItems(query, items, {});
    addPatternItems(kBuiltIn, query, items, {});
}

}  // namespace vida::ui
