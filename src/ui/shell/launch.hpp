#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "core/engine.hpp"
#include "model/moment.hpp"
#include "model/settings.hpp"
#include "model/view_options.hpp"
#include "model/world.hpp"

namespace vida::ecosystem {
class World;
}

namespace vida::ui {

/// What the command line asked of the window. What is unset takes its default.
struct Launch {
    std::string mode = "life";
    std::optional<model::Source> source;
    /// An earlier generation of the source, if it comes from a run.
    std::shared_ptr<const model::Moment> past;
    /// Where the source was read from, if from a file.
    std::filesystem::path file;
    model::WorldOptions world;
    model::ViewOptions view;
    bool paused = false;
    std::optional<double> speed;
    /// Beats the screen's own.
    std::optional<float> scale;
    std::optional<double> quitAfter;
    /// The window supplies the device.
    engines::Resources resources;
    /// Without them, the window keeps nothing between runs.
    model::SettingsFile* settings = nullptr;
    const std::atomic<bool>* interrupted = nullptr;
    /// Called with the Life world as the window closes, if there is one, and the time spent
    /// stepping it.
    std::function<void(const core::Engine&, double)> reportWorld;
    /// A save or a TOML file for the ecosystem to start from, and its own `reportWorld`.
    std::filesystem::path ecosystemFile;
    std::function<void(const ecosystem::World&, double)> reportEcosystem;
};

struct FrameFigures {
    std::uint64_t frames = 0;
    double medianMs = 0;
    double p99Ms = 0;
};

Status checkModeName(std::string_view name);

/// Opens the window, and returns when it closes.
Result<FrameFigures> runWindow(const Launch& launch, model::Notices& notices);

}  // namespace vida::ui
