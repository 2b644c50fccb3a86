#pragma once

#include <imgui.h>
#include <memory>
#include <string>

#include "ecosystem/render/colours.hpp"
#include "ecosystem/session/session.hpp"
#include "ui/shell/panel.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "view/navigator.hpp"
#include "view/style.hpp"

namespace vida::ui {

/// What the panels of the ecosystem mode share.
struct EcosystemContext {
    const Shell& shell;
    ecosystem::Session session;
    view::Navigator navigator;
    view::Style style;
    ecosystem::CellColouring colouring;
    /// What the tool for dropping cells drops.
    ecosystem::Genome genome = ecosystem::purebred({2, 1, 1, 1, 1});
    /// Whether the camera keeps the selected cell in the middle.
    bool following = false;
    bool chartsShown = true;
    FileDialog dialog;

    /// A command may replace the world, so do not use an older reference into it afterwards.
    bool send(const ecosystem::Command& command) { return session.apply(command); }
    [[nodiscard]] const ecosystem::Parameters& parameters() const {
        return session.world().parameters();
    }
    void fitView() {
        following = false;
        navigator.fit(session.area());
    }
    /// Sends the camera after the selected cell, at this zoom or the current one.
    void follow(double zoom = 0) {
        following = true;
        navigator.flyTo(view::Position{session.area().corner()}.moved(
                            session.placeOf(session.selection()->cell)),
                        zoom);
    }
    /// A new world with the same parameters and the next seed.
    void restart() {
        ecosystem::Parameters next = parameters();
        ++next.seed;
        send(ecosystem::Restart{next});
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

/// The charts' strip along the bottom, the inspector at the right, and the gap round them.
inline constexpr float kChartsHeightEm = 9.6F;
inline constexpr float kInspectorWidthEm = 18;
inline constexpr float kGapEm = 0.75F;
inline constexpr ImGuiWindowFlags kFixedWindow =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
    ImGuiWindowFlags_NoFocusOnAppearing;

}  // namespace vida::ui
