#include "ui/window_parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/shielded.hpp"
#include "base/system/system.hpp"
#include "gl/failure.hpp"
#include "ui/app.hpp"

namespace vida::ui {
namespace {

window::WindowOptions windowOptionsFor(const Launch& launch, std::optional<std::uint64_t> parent) {
    window::WindowOptions options{.parent = parent};
    if (launch.settings != nullptr)
        options.size = launch.settings->values().windowSize.value_or(options.size);
    // A window that was left too small to use does not come back so.
    options.size = {std::max<Coord>(options.size.width, 640),
                    std::max<Coord>(options.size.height, 400)};
    if (launch.scale)
        options.size = {std::lround(1280 * *launch.scale), std::lround(720 * *launch.scale)};
    return options;
}

}  // namespace

Result<FrameFigures> withWindow(const Launch& launch, simulation::Notices& notices,
                                const WindowTask& task, std::optional<std::uint64_t> parent) {
    // A device that fails so soon, and so often, will not get any better.
    constexpr double kShortLifeSeconds = 10;
    constexpr int kMostShortLives = 3;
    std::optional<Launch> handedOver;
    Launch current = launch;
    WindowTask work = task;
    // Each stays until the next is open: an X server may restart when its last client leaves.
    std::unique_ptr<window::Window> window;
    for (int shortLives = 0; shortLives < kMostShortLives;) {
        current.reopen = [&handedOver](Launch next) { handedOver = std::move(next); };
        const auto opened = Clock::now();
        VIDA_TRY(window, window::Window::open(windowOptionsFor(current, parent)));
        VIDA_TRY(const auto device, gl::Device::open(*window));
        if (environmentVariable("VIDA_GL_DEBUG")) device->watchErrors();
        life::EngineResources resources = current.resources;
        resources.device = [&device]() -> Result<gl::Device*> { return device.get(); };

        Result<FrameFigures> figures = shielded([&] {
            const Shell shell{*window, *device, resources, notices, current};
            WindowParts parts{shell};
            Result<FrameFigures> done = work(shell, parts);
            // The modes have saved their drawings by now, which matters: a video can take long
            // enough to finish that the user gives up.
            parts.capture.stopRecording();
            return done;
        });
        if (!device->wasReset() || window->closeRequested()) return figures;

        // GLFW gives a new context only with a new window.
        shortLives = secondsSince(opened) < kShortLifeSeconds ? shortLives + 1 : 0;
        for (simulation::Notice& notice : notices.take())
            if (notice.kind != simulation::Notice::Kind::Problem)  // Everything failed meanwhile.
                notices.add(std::move(notice));
        if (!handedOver) continue;
        notices.complain(
            tr("The graphics device was reset. The world is paused, as it was last kept."));
        current = *std::exchange(handedOver, std::nullopt);
        work = [](const Shell& shell, WindowParts& parts) { return runModes(shell, parts); };
    }
    return fail("{} again and again; try --engine simd, or update the graphics driver",
                tr(gl::kDeviceWasReset));
}

}  // namespace vida::ui
