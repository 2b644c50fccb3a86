#pragma once

#include <imgui.h>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "ecosystem/render/colours.hpp"
#include "ecosystem/session/glide.hpp"
#include "ecosystem/session/session.hpp"
#include "ui/shell/panel.hpp"
#include "ui/shell/runner_link.hpp"
#include "ui/shell/stage_layout.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "ui/widgets/look.hpp"
#include "ui/widgets/navigation.hpp"
#include "view/navigator.hpp"
#include "view/style.hpp"

namespace vida::ui {

/// The charts' strip along the bottom. It is lower in a window that is short of height.
float chartsHeightEm();
inline constexpr float kInspectorWidthEm = 18;

/// What the panels of the ecosystem mode share.
struct EcosystemContext {
    const Shell& shell;
    RunnerLink<ecosystem::Session> world;
    ecosystem::Glide glide;
    view::Navigator navigator;
    view::Style style;
    ecosystem::CellColouring colouring;
    /// What the tool for dropping cells drops.
    ecosystem::Genome genome = ecosystem::purebred({2, 1, 1, 1, 1});
    /// Whether the camera keeps the selected cell in the middle.
    bool following = false;
    bool chartsShown = true;
    FileDialog dialog;

    [[nodiscard]] const ecosystem::SessionStatus& status() const { return world.status(); }
    [[nodiscard]] const ecosystem::Picture& picture() const { return *status().picture; }
    [[nodiscard]] const ecosystem::Figures& figures() const { return *status().figures; }
    [[nodiscard]] const ecosystem::Parameters& parameters() const { return picture().parameters; }
    /// The selected cell, if it lives.
    [[nodiscard]] std::optional<ecosystem::Body> selected() const {
        const auto& selection = status().selection;
        if (!selection || selection->death) return std::nullopt;
        return ecosystem::Body{selection->cell};
    }
    void send(ecosystem::Command command, std::function<void(bool)> then = {}) {
        world.send(std::move(command), std::move(then));
    }

    void fitView() {
        following = false;
        navigator.fit(picture().area());
    }
    /// Sends the camera after the selected cell, if it lives, at this zoom or the current one.
    void follow(double zoom = 0) {
        const auto body = selected();
        if (!body) return;
        following = true;
        // The cell goes in the middle of what the inspector leaves free.
        const double aside = 0.5 * toPixel({em(kInspectorWidthEm + kGapEm), 0}).x /
                             (zoom > 0 ? zoom : navigator.camera().pixelsPerCell);
        const glm::dvec2 place = picture().placeOf(*body, glide.lag()) + glm::dvec2{aside, 0};
        navigator.flyTo(view::Position{picture().area().corner()}.moved(place), zoom);
    }
};

/// One panel of the ecosystem mode. Each is a file in this folder and a row of the table in
/// ecosystem_mode.cpp.
class EcosystemPanel : public Panel {
public:
    explicit EcosystemPanel(EcosystemContext& context) : context_{context} {}

protected:
    EcosystemContext& context_;
};

std::unique_ptr<EcosystemPanel> makeEcosystemRunPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeColourPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeToolsPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeParametersPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeFilesPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeChartsPanel(EcosystemContext& context);
std::unique_ptr<EcosystemPanel> makeInspectorPanel(EcosystemContext& context);

}  // namespace vida::ui
