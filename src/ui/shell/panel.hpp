#pragma once

#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "ui/shell/mode.hpp"

namespace vida::ui {

/// One part of a mode: a section of the side panel, an overlay, a tool, or several of these.
class Panel {
public:
    virtual ~Panel() = default;

    // These are called as Mode's are.
    virtual void addActions(std::vector<Action>& /*actions*/) {}
    virtual void addPaletteItems(std::string_view /*query*/, std::vector<PaletteItem>& /*items*/) {}
    virtual void drawPanel() {}
    virtual void drawOverlays(const Frame& /*frame*/) {}

    virtual void update(const Frame& /*frame*/) {}
    /// After the world is drawn.
    virtual Status drawScene(const Frame& /*frame*/) { return {}; }
    [[nodiscard]] virtual double idleSeconds() const { return HUGE_VAL; }
    [[nodiscard]] virtual bool caughtUp() const { return true; }
    virtual void close() {}

    /// While a panel has the stage to itself, only its overlays, update and scene run, and the
    /// world waits.
    [[nodiscard]] virtual bool takesStage() const { return false; }
    /// Whether, while it takes the stage, it also has the side panel and a projector to itself.
    [[nodiscard]] virtual bool takesWindow() const { return false; }
};

/// Panels that are called as one, in the order in which they were added.
class PanelGroup : public Panel {
public:
    /// `group` is for those of its actions that choose none.
    void add(std::unique_ptr<Panel> panel, ActionGroup group = ActionGroup::World);
    /// Null if none takes the stage.
    [[nodiscard]] Panel* stageHolder() const;

    void addActions(std::vector<Action>& actions) override;
    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override;
    void drawPanel() override;
    void drawOverlays(const Frame& frame) override;
    void update(const Frame& frame) override;
    Status drawScene(const Frame& frame) override;
    [[nodiscard]] double idleSeconds() const override;
    [[nodiscard]] bool caughtUp() const override;
    void close() override;
    [[nodiscard]] bool takesWindow() const override;

private:
    std::vector<std::unique_ptr<Panel>> panels_;
    std::vector<ActionGroup> groups_;
};

}  // namespace vida::ui
