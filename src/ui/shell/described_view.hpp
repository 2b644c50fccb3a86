#pragma once

#include <string>

#include "life/session/view_options.hpp"
#include "simulation/playback.hpp"
#include "ui/shell/mode.hpp"
#include "view/navigator.hpp"
#include "view/theme.hpp"

namespace vida::ui {

// The parts of Mode::describeView that all modes share.

/// Centred on the middle of the stage, which the side panel moves off that of the window.
inline life::ViewOptions describedCamera(const view::Navigator& navigator,
                                         const view::Theme& theme) {
    const view::Camera& camera = navigator.camera();
    return {.zoom = camera.pixelsPerCell,
            .centre = camera.positionAt(view::Position::centreOf(navigator.stage()).from({})).cell,
            .theme = std::string{theme.name}};
}

/// In steps a second, also where a step size sets the pace.
inline double describedSpeed(const simulation::Playback& playback, const Shell& shell) {
    if (playback.step() == 0) return playback.speed();
    return static_cast<double>(playback.step()) / shell.window.frameSeconds();
}

}  // namespace vida::ui
