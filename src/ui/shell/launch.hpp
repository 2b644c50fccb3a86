#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "life/engine.hpp"
#include "life/session/commands.hpp"
#include "life/session/settings.hpp"
#include "life/session/view_options.hpp"
#include "life/session/world.hpp"
#include "life/session/world_snapshot.hpp"

namespace vida::ecosystem {
class World;
}

namespace vida::lenia {
struct OpenedWorld;
struct World;
}  // namespace vida::lenia

namespace vida::ui {

struct PerformAction {
    std::string id;
};
/// Something for the window to do by itself, as a user might: an action, a file dropped on it, or a
/// command to its Life world.
using Errand = std::variant<std::monostate, PerformAction, std::filesystem::path, life::Command>;

/// What the command line asked of the window. What is unset takes its default.
struct Launch {
    std::string mode = "life";
    std::optional<life::Source> source;
    /// An earlier generation of the source, if it comes from a run.
    std::shared_ptr<const life::WorldSnapshot> past;
    /// Where the source was read from, if from a file.
    std::filesystem::path file;
    life::WorldOptions world;
    life::ViewOptions view;
    bool paused = false;
    std::optional<double> speed;
    /// Generations a frame. It beats `speed`.
    std::optional<std::uint64_t> step;
    /// Beats the screen's own.
    std::optional<float> scale;
    std::optional<double> quitAfter;
    /// Begun after the first frame, for the benchmark to time the frames that follow.
    Errand errand;
    /// The window supplies the device.
    life::EngineResources resources;
    /// Without them, the window keeps nothing between runs.
    life::SettingsFile* settings = nullptr;
    const std::atomic<bool>* interrupted = nullptr;
    /// Called with the Life world as the window closes, if there is one, and the time spent
    /// stepping it. It runs on the world's thread, while the window's waits.
    std::function<void(const life::Engine&, double)> reportWorld;
    /// A save or a TOML file for the ecosystem to start from, and its own `reportWorld`.
    std::filesystem::path ecosystemFile;
    std::function<void(const ecosystem::World&, double)> reportEcosystem;
    /// The bytes of a save, which beat `ecosystemFile`.
    std::string ecosystemSave;
    /// The same three for Lenia. Its report is also told the engine's name.
    std::shared_ptr<const lenia::OpenedWorld> leniaWorld;
    std::function<void(const lenia::World&, const std::string&)> reportLenia;
    std::string leniaSave;
    /// In place of the weasel's usual one.
    std::string weaselTarget;
    /// The window sets this. After a reset of the graphics device, it is told what the window that
    /// takes this one's place should open.
    std::function<void(Launch)> reopen;

    /// Whether the theme of the flags, or else of the settings, is a light one.
    [[nodiscard]] bool startsLight() const;
};

struct FrameFigures {
    std::uint64_t frames = 0;
    double medianMs = 0;
    double p99Ms = 0;
    /// The longest that the panels had to wait, not counting the first frame.
    double longestMs = 0;
    /// On the window's thread, not counting the first frame: see gl::Traffic.
    std::uint64_t deviceWaits = 0;
    /// From the graphics device, by all threads, from the end of the first frame to that of the
    /// last.
    std::uint64_t bytesReadBack = 0;
    /// Over that same time, and the generations or turns that the world in front moved on in it.
    double seconds = 0;
    double steps = 0;
    /// The frames that showed a new picture of it.
    std::uint64_t pictures = 0;
};

Status checkModeName(std::string_view name);

/// Opens the window, and returns when it closes.
Result<FrameFigures> runWindow(const Launch& launch, simulation::Notices& notices);

}  // namespace vida::ui
