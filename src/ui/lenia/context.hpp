#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "lenia/render/renderer.hpp"
#include "lenia/session/session.hpp"
#include "ui/shell/panel.hpp"
#include "ui/shell/runner_link.hpp"
#include "ui/shell/stage_layout.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "view/navigator.hpp"

namespace vida::ui {

/// What the panels of the Lenia mode share.
struct LeniaContext {
    const Shell& shell;
    RunnerLink<lenia::Session> link;
    lenia::Renderer renderer{shell.device};
    view::Navigator navigator;
    view::Style style;
    FileDialog dialog;
    /// The species that was last picked, which the tool for adding creatures adds.
    std::optional<lenia::Creature> species;
    /// Of several, the one that the editors and the map are about. See `kernelIndex`.
    std::size_t kernel = 0;
    /// Whether the camera keeps to the creature that the session follows.
    bool following = false;
    /// Whether the tool in hand is the one for following. The others want a view that keeps still.
    bool clickFollows = true;
    bool mapShown = false;
    /// Asked for while the map is shown, and not yet passed on to it.
    int mapStepsOwed = 0;

    [[nodiscard]] const lenia::SessionStatus& status() const { return link.status(); }
    [[nodiscard]] const lenia::World& world() const { return *status().world; }
    /// The rule may have lost kernels since one was chosen.
    [[nodiscard]] std::size_t kernelIndex(const lenia::Rule& rule) const {
        return kernel < rule.kernels.size() ? kernel : 0;
    }
    void send(lenia::Command command, std::function<void(bool)> then = {}) {
        link.send(std::move(command), std::move(then));
    }

    /// In cells from the field's corner.
    [[nodiscard]] glm::dvec2 placeAt(glm::dvec2 pixel) const;
    /// That of the followed creature, or else of the middle of the stage.
    [[nodiscard]] glm::dvec2 placeOfInterest() const;

    void start(const lenia::Creature& creature);
    /// Sends the camera after the creature nearest to a place, gliding or at once.
    void follow(glm::dvec2 place, bool atOnce = false);
    void letGo();
    void fitView();
};

/// One panel of the Lenia mode. Each is a file in this folder and a row of the table in
/// lenia_mode.cpp.
class LeniaPanel : public Panel {
public:
    explicit LeniaPanel(LeniaContext& context) : lenia_{context} {}

protected:
    LeniaContext& lenia_;
};

std::unique_ptr<LeniaPanel> makeLeniaRunPanel(LeniaContext& context);
std::unique_ptr<LeniaPanel> makeLeniaSpeciesPanel(LeniaContext& context);
std::unique_ptr<LeniaPanel> makeLeniaToolsPanel(LeniaContext& context);
std::unique_ptr<LeniaPanel> makeLeniaRulePanel(LeniaContext& context);
std::unique_ptr<LeniaPanel> makeLeniaMapPanel(LeniaContext& context);
std::unique_ptr<LeniaPanel> makeLeniaWorldPanel(LeniaContext& context);

}  // namespace vida::ui
