#pragma once

#include <memory>

#include "life/render/field_renderer.hpp"
#include "life/session/session.hpp"
#include "ui/shell/panel.hpp"
#include "view/navigator.hpp"

namespace vida::ui {

/// What the panels of the Life mode share.
struct LifeContext {
    const Shell& shell;
    life::Session session;
    view::Navigator navigator;
    view::Style style;
    /// The last random fill, whose density the next one takes.
    life::Soup soup;
    /// What drawing paints under a rule of more than two states.
    life::State ink = 1;
    /// As canonical text.
    std::vector<std::string> favouriteRules;
    bool atlasShown = false;
    bool learnShown = false;
    /// Colours the main view, as the style asks.
    life::Tinter tinter;

    /// A command may replace the engine, so a panel must not use an older reference to it
    /// afterwards.
    bool send(const life::Command& command) { return session.apply(command); }
    void fitView();
    /// Closes whatever has taken the stage.
    void showField() { atlasShown = learnShown = false; }
};

/// One panel of the Life mode. Each is a file in this folder and a row of the table in
/// life_mode.cpp.
class LifePanel : public Panel {
public:
    explicit LifePanel(LifeContext& life) : life_{life} {}

protected:
    LifeContext& life_;
};

std::unique_ptr<Panel> makeRunPanel(LifeContext& life);
std::unique_ptr<Panel> makeRulePanel(LifeContext& life);
std::unique_ptr<Panel> makeFieldPanel(LifeContext& life);
std::unique_ptr<Panel> makeViewPanel(LifeContext& life);
std::unique_ptr<Panel> makeEnginePanel(LifeContext& life);
std::unique_ptr<Panel> makeAtlasPanel(LifeContext& life);
std::unique_ptr<Panel> makeEditingGroup(LifeContext& life);
std::unique_ptr<Panel> makeMinimap(LifeContext& life);

}  // namespace vida::ui
