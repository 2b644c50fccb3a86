#pragma once

#include <memory>

#include "life/render/field_renderer.hpp"
#include "life/session/session.hpp"
#include "ui/shell/panel.hpp"
#include "view/navigator.hpp"

namespace vida::ui {

/// What the parts of the Life mode share.
struct Life {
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

/// One part of the Life mode. Each is a file in this folder and a row of the table in
/// life_mode.cpp.
class LifePanel : public Panel {
public:
    explicit LifePanel(Life& life) : life_{life} {}

protected:
    Life& life_;
};

std::unique_ptr<Panel> makeRunPanel(Life& life);
std::unique_ptr<Panel> makeRulePanel(Life& life);
std::unique_ptr<Panel> makeFieldPanel(Life& life);
std::unique_ptr<Panel> makeViewPanel(Life& life);
std::unique_ptr<Panel> makeEnginePanel(Life& life);
std::unique_ptr<Panel> makeAtlasPanel(Life& life);
std::unique_ptr<Panel> makeWorkbench(Life& life);
std::unique_ptr<Panel> makeMinimap(Life& life);

}  // namespace vida::ui
