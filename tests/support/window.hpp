#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "support/program.hpp"

namespace vida::test {

/// The real window on an X server of its own, driven by xdotool. Controls are found, and state is
/// read, by the landmarks of src/ui/widgets/ui_map.hpp. Whatever waits fails the test after a
/// while.
class Window {
public:
    /// Returns once the first frame is drawn. Pass a `home` to keep the user's folders between
    /// runs.
    explicit Window(Arguments arguments, const Arguments& settings = {},
                    const ScratchFolder* home = nullptr);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] const ScratchFolder& home() const { return *home_; }
    [[nodiscard]] const Process& process() const { return *program_; }
    [[nodiscard]] const Process& server() const { return server_; }
    /// "DISPLAY=:N", for running other X programs beside it.
    [[nodiscard]] const std::string& display() const { return display_; }

    struct Landmark {
        Point place;
        std::string value;
    };
    /// All those of one frame.
    [[nodiscard]] std::map<std::string, Landmark> landmarks() const;
    [[nodiscard]] bool shows(const std::string& landmark) const;
    /// These wait for the landmark to appear.
    [[nodiscard]] std::string value(const std::string& landmark) const;
    [[nodiscard]] Point place(const std::string& landmark) const;
    void waitFor(const std::string& landmark, const std::string& expected) const;
    void waitForPart(const std::string& landmark, const std::string& part) const;
    void waitUntil(const std::string& what, const std::function<bool()>& condition) const;

    // Each of these returns once the window has drawn frames since.
    /// In xdotool's names: "space", "ctrl+s", "bracketright".
    void key(const std::string& keys) const;
    void type(const std::string& text) const;
    void moveTo(Point pixel) const;
    void click(Point pixel, int button = 1) const;
    void click(const std::string& landmark) const;
    void drag(Point from, Point to, int button = 1) const;
    /// Towards zooming in, if positive.
    void wheel(int notches) const;
    void xdotool(const Arguments& arguments) const;

    /// As 0xRRGGBB, in reading order.
    [[nodiscard]] std::vector<std::uint32_t> pixels(const Rect& region) const;

    /// Closes it as Ctrl+C would, requires success, and a tip and an id of its own on every control
    /// that was shown, and returns its --json report.
    JsonFields close();

private:
    [[nodiscard]] std::optional<Landmark> find(const std::string& landmark) const;
    [[nodiscard]] Landmark await(const std::string& landmark) const;

    ScratchFolder scratch_;
    const ScratchFolder* home_;
    Process server_;
    std::string display_;
    std::optional<Process> program_;
};

}  // namespace vida::test
