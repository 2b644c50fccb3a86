#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gl/device.hpp"
#include "simulation/worker.hpp"
#include "ui/shell/command_palette.hpp"
#include "ui/shell/launch.hpp"
#include "ui/widgets/action.hpp"
#include "window/window.hpp"

namespace vida::ui {

class FileDialog;

/// A software driver draws on the cores that step, so a busy world is shown only this often.
inline constexpr double kBusySoftwareFrameSeconds = 1.0 / 30;

/// What the window lends to its modes. All of it outlives them.
struct Shell {
    window::Window& window;
    gl::Device& device;
    const life::EngineResources& resources;
    simulation::Notices& notices;
    const Launch& launch;

    /// For a world on a thread of its own, which wakes the window when it has news. The mode's
    /// `idleSeconds` must then take in the runner's.
    [[nodiscard]] simulation::RunnerOptions runnerOptions(bool needsDevice = false) const {
        return {.threaded = true,
                .device = needsDevice ? &device : nullptr,
                .wake = window::Window::wake,
                .frameSeconds = device.capabilities().software ? kBusySoftwareFrameSeconds
                                                               : window.frameSeconds()};
    }
};

struct Frame {
    /// The whole framebuffer, and the part of it that the side panel leaves free, in pixels.
    Size picture;
    Rect stage;
    /// Pixels for each nominal pixel.
    double scale = 1;
    double elapsedSeconds = 0;
    bool panelsShown = true;
    std::span<const std::filesystem::path> droppedFiles = {};
    /// Whether a key, a button or the wheel has been used since the last frame.
    bool touched = false;
    /// Pixels that need not be drawn, counted up from the framebuffer's bottom edge.
    Rect hidden;
    /// Whether the projector layout is on. See Mode::fillsProjector.
    bool projecting = false;
};

/// One kind of world in the window. Each frame calls `beginFrame`, `drawPanel` (unless panels are
/// hidden), `drawOverlays`, `update` and `drawScene`, in that order, on the mode in front only.
class Mode {
public:
    virtual ~Mode() = default;

    /// Called once. The actions may refer to the mode.
    virtual void addActions(std::vector<Action>& actions) = 0;
    /// What the palette offers besides the actions, whichever mode is in front. Picking one of
    /// these brings this mode to the front.
    virtual void addPaletteItems(std::string_view /*query*/, std::vector<PaletteItem>& /*items*/) {}
    /// Takes what is new of the world, before the keys act on it.
    virtual void beginFrame(double /*elapsedSeconds*/) {}
    /// The contents of the side panel, below the tabs.
    virtual void drawPanel() = 0;
    /// Other Dear ImGui windows, and what the pointer does over the world.
    virtual void drawOverlays(const Frame& frame) = 0;
    virtual void update(const Frame& frame) = 0;
    /// With OpenGL, over all of framebuffer 0. Leave blending and the scissor test off.
    virtual Status drawScene(const Frame& frame) = 0;
    /// How long the picture will stay as it is if nobody touches it.
    [[nodiscard]] virtual double idleSeconds() const = 0;
    /// How much of the bottom of the window it keeps for itself, in em. Notices go above that.
    [[nodiscard]] virtual float footEm() const { return 3; }
    /// Whether it now has a layout of its own for a projector. While that is on, the side panel is
    /// left out. Other modes keep theirs, and only get larger words.
    [[nodiscard]] virtual bool fillsProjector() const { return false; }
    /// The id of an action that one of its controls has asked for since the last call, if any.
    virtual std::string takeWantedAction() { return {}; }
    /// The window polls it, and brings the mode to the front with its answer. The mode draws it.
    virtual FileDialog* dialog() { return nullptr; }
    /// Called as another mode takes its place, and as it comes back. Its world waits meanwhile.
    virtual void setInFront(bool /*inFront*/) {}
    /// Whether all that the user has asked for shows by now. Tests wait for it.
    [[nodiscard]] virtual bool caughtUp() const { return true; }
    /// The generation or turn on show.
    [[nodiscard]] virtual double stepsShown() const { return 0; }
    /// How many different pictures of its world it has drawn.
    [[nodiscard]] virtual std::uint64_t picturesShown() const { return 0; }
    /// The graphics device has been reset, so another window will take this one's place. Puts its
    /// world in that one's launch. `close` follows.
    virtual void handOver(Launch& /*next*/) {}
    /// Puts its world, view and speed in a launch, to become a scene of a show. A mode whose
    /// `handOver` changes its world must have one of its own.
    virtual void describeView(Launch& view) { handOver(view); }
    /// Called on every mode that was opened, as the window closes.
    virtual void close() {}
};

struct ModeType {
    /// As `--mode` takes it.
    std::string_view name;
    /// These two are translatable().
    const char* title;
    const char* summary;
    Result<std::unique_ptr<Mode>> (*open)(const Shell&);
    /// Stands in for `addPaletteItems` until the mode is opened. What it gives is listed, but never
    /// run.
    void (*previewPaletteItems)(std::string_view query, std::vector<PaletteItem>& items) = nullptr;
};

/// In the order of their tabs. A mode is opened when first shown.
std::span<const ModeType> modeTypes();

}  // namespace vida::ui
