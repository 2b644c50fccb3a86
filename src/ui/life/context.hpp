#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "life/render/world_view.hpp"
#include "life/running/running_world.hpp"
#include "ui/life/bars.hpp"
#include "ui/shell/panel.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "view/navigator.hpp"

namespace vida::ui {

/// What has the part of the window that the side panel leaves free. The field waits behind the
/// others.
enum class Stage { Field, Atlas, Learn };

/// What the panels of the Life mode share. They read `status`, and ask the rest of `world`.
struct LifeContext {
    const Shell& shell;
    life::RunningWorld& world;
    /// The last random fill, whose density the next one takes.
    life::Soup soup;
    const life::WorldStatus& status = world.status();
    life::WorldView fieldView{shell.device, view::Pace::Live};
    view::Navigator navigator;
    /// The cells that the view was last fitted to.
    Rect lastFitted;
    view::Style style;
    /// For the View section: the controls of depth_panel.cpp.
    std::function<void()> drawViewChoice;
    Stage stage = Stage::Field;
    /// What drawing paints under a rule of more than two states.
    life::State ink = 1;
    BarStack bars;
    /// While there is a stamp: the cell that it hovers over, which the arrows can take from under
    /// the pointer.
    std::optional<Point> aim;
    /// While a tool is being dragged: the cell where it was pressed.
    std::optional<Point> dragFrom;
    /// The tab whose differences from the one in front are shown.
    std::optional<life::TabId> comparedTab;
    /// The row of the rule's table that decides the cell being explained.
    std::optional<std::size_t> firedRow;
    /// What patterns' scripts have set, which is not to be kept as the user's own choice.
    const view::Theme* scriptTheme = nullptr;
    std::vector<double> scriptSpeeds;
    /// As canonical text.
    std::vector<std::string> favouriteRules;
    std::vector<std::string> libraryFolders;
    FileDialog dialog;
    bool libraryShown = false;
    bool aboutShown = false;
    /// A copy that was too large for the clipboard, while a file is on offer instead.
    std::shared_ptr<const life::Pattern> uncopied;
    /// Those that have yet to reach the clipboard.
    int copiesUnderWay = 0;
    /// As Mode::takeWantedAction.
    std::string wantedAction;

    void send(const life::Command& command, std::function<void(bool)> then = {}) {
        world.send(command, std::move(then));
    }
    void fitView();
    void showField() { stage = Stage::Field; }
    void toggleStage(Stage other) { stage = stage == other ? Stage::Field : other; }
};

/// One panel of the Life mode. Each is a file in this folder and a row of the table in
/// life_mode.cpp.
class LifePanel : public Panel {
public:
    explicit LifePanel(LifeContext& life) : life_{life} {}

protected:
    LifeContext& life_;
    const life::WorldStatus& status_ = life_.status;
};

std::unique_ptr<Panel> makeAboutWindow(LifeContext& life);
std::unique_ptr<Panel> makeAtlasPanel(LifeContext& life);
std::unique_ptr<Panel> makeCoordinatesPlate(LifeContext& life);
std::unique_ptr<Panel> makeDepthPanel(LifeContext& life);
std::unique_ptr<Panel> makeDifferencesOverlay(LifeContext& life);
std::unique_ptr<Panel> makeEditingKeys(LifeContext& life);
std::unique_ptr<Panel> makeEnginePanel(LifeContext& life);
std::unique_ptr<Panel> makeFieldPanel(LifeContext& life);
std::unique_ptr<Panel> makeForecastOverlay(LifeContext& life);
std::unique_ptr<Panel> makeLearnPanel(LifeContext& life);
std::unique_ptr<Panel> makeLibraryWindow(LifeContext& life);
std::unique_ptr<Panel> makeMinimap(LifeContext& life);
std::unique_ptr<Panel> makeOffers(LifeContext& life);
std::unique_ptr<Panel> makeOpening(LifeContext& life);
std::unique_ptr<Panel> makeOutcomePanel(LifeContext& life);
std::unique_ptr<Panel> makePencil(LifeContext& life);
std::unique_ptr<Panel> makePlacing(LifeContext& life);
std::unique_ptr<Panel> makePreferences(LifeContext& life);
std::unique_ptr<Panel> makeRulePanel(LifeContext& life);
std::unique_ptr<Panel> makeRunPanel(LifeContext& life);
std::unique_ptr<Panel> makeScaleOverlay(LifeContext& life);
std::unique_ptr<Panel> makeSelectionBar(LifeContext& life);
std::unique_ptr<Panel> makeStampMaker(LifeContext& life);
std::unique_ptr<Panel> makeTabBar(LifeContext& life);
std::unique_ptr<Panel> makeTimelineBar(LifeContext& life);
std::unique_ptr<Panel> makeToolbar(LifeContext& life);
std::unique_ptr<Panel> makeViewPanel(LifeContext& life);
std::unique_ptr<Panel> makeViewerScriptPanel(LifeContext& life);
std::unique_ptr<Panel> makeWhyOverlay(LifeContext& life);

}  // namespace vida::ui
