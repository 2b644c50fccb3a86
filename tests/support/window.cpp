#include "support/window.hpp"

#include <csignal>
#include <sstream>
#include <thread>

#include "base/files.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"

namespace vida::test {

Window::Window(Arguments arguments, const Arguments& settings, const ScratchFolder* home)
    : home_{home != nullptr ? home : &scratch_},
      server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
               "-noreset", "-fbdir", scratch_.path().string()}} {
    waitUntil("the X server to start", [this] { return server_.out().ends_with('\n'); });
    display_ = fmt::format("DISPLAY=:{}", trimmed(server_.out()));
    // With only ffmpeg on its PATH, it uses its own file browser whatever the machine has.
    std::filesystem::create_symlink(trimmed(run({"sh", "-c", "command -v ffmpeg"}).out),
                                    scratch_.file("ffmpeg"));
    Arguments all{display_, "VIDA_UI_MAP=" + scratch_.file("map"),
                  "PATH=" + scratch_.path().string()};
    all.insert(all.end(), settings.begin(), settings.end());
    arguments.emplace_back("--json");
    program_.emplace(vidaCommand(*home_, arguments, all));
    static_cast<void>(await("frame"));
    // With no window manager, nothing else gives it the keyboard.
    xdotool({"search", "--onlyvisible", "--class", "vida", "windowfocus", "--sync"});
}

Window::~Window() {
    program_.reset();
    server_.terminate();  // So that it removes its socket.
}

std::map<std::string, Window::Landmark> Window::landmarks() const {
    std::map<std::string, Landmark> all;
    std::istringstream lines{readFile(scratch_.file("map"), 1 << 22).value_or("")};
    for (std::string name; std::getline(lines, name, '\t');) {
        Landmark found;
        lines >> found.place.x >> found.place.y;
        std::getline(lines.ignore(), found.value);
        all.emplace(name, found);
    }
    return all;
}

std::optional<Window::Landmark> Window::find(const std::string& landmark) const {
    const auto all = landmarks();
    const auto found = all.find(landmark);
    return found == all.end() ? std::nullopt : std::optional{found->second};
}

void Window::waitUntil(const std::string& what, const std::function<bool()>& condition) const {
    for (const auto patience = Stop::after(kSanitized ? 120 : 20); !condition();) {
        if (patience.due())
            FAIL("gave up waiting for " << what << "\n"
                                        << (program_ ? program_->err() : server_.err())
                                        << readFile(scratch_.file("map"), 1 << 22).value_or(""));
        std::this_thread::sleep_for(std::chrono::milliseconds{4});
    }
}

Window::Landmark Window::await(const std::string& landmark) const {
    std::optional<Landmark> found;
    waitUntil("'" + landmark + "'", [&] { return (found = find(landmark)).has_value(); });
    return *found;
}

bool Window::shows(const std::string& landmark) const {
    return find(landmark).has_value();
}
std::string Window::value(const std::string& landmark) const {
    return await(landmark).value;
}
Point Window::place(const std::string& landmark) const {
    return await(landmark).place;
}

void Window::waitFor(const std::string& landmark, const std::string& expected) const {
    waitUntil(fmt::format("'{}' to be '{}'", landmark, expected),
              [&] { return value(landmark) == expected; });
    SUCCEED();
}

void Window::waitForPart(const std::string& landmark, const std::string& part) const {
    waitUntil(fmt::format("'{}' to hold '{}'", landmark, part),
              [&] { return value(landmark).find(part) != std::string::npos; });
    SUCCEED();
}

void Window::xdotool(const Arguments& arguments) const {
    Arguments command{"env", display_, "xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Finished finished = run(command);
    if (finished.status != 0) FAIL("xdotool " << arguments.front() << ": " << finished.err);
    // One frame may be under way, the next takes the input, and two more show the result. A
    // window with nothing more to draw goes to sleep instead.
    const auto before = std::stoull(value("frame"));
    const auto asleep = Stop::after(3);
    waitUntil("frames", [&] { return std::stoull(value("frame")) >= before + 4 || asleep.due(); });
    // A world on another thread may answer later than that.
    waitUntil("the world",
              [&] { return find("caught up").value_or(Landmark{}).value != "no" || asleep.due(); });
}

void Window::key(const std::string& keys) const {
    xdotool({"key", keys});
}

void Window::type(const std::string& text) const {
    const bool enter = text.ends_with('\n');
    xdotool({"type", "--delay", "30", "--", text.substr(0, text.size() - (enter ? 1 : 0))});
    if (enter) key("Return");
}

void Window::moveTo(Point pixel) const {
    xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
}

void Window::click(Point pixel, int button) const {
    drag(pixel, pixel, button);
}

void Window::click(const std::string& landmark) const {
    // A window that has just opened takes a frame or two to find its place.
    Point aimed;
    waitUntil("'" + landmark + "' to keep still", [&] {
        moveTo(aimed = place(landmark));
        return place(landmark) == aimed;
    });
    xdotool({"mousedown", "1"});
    xdotool({"mouseup", "1"});
}

void Window::drag(Point from, Point to, int button) const {
    moveTo(from);
    xdotool({"mousedown", std::to_string(button)});
    if (to != from) moveTo(to);
    xdotool({"mouseup", std::to_string(button)});
}

void Window::wheel(int notches) const {
    xdotool({"click", "--repeat", std::to_string(std::abs(notches)), "--delay", "5",
             notches > 0 ? "4" : "5"});
}

std::vector<std::uint32_t> Window::pixels(const Rect& region) const {
    // The server keeps its screen as an XWD file: big-endian header fields, a colour map, then
    // BGRX.
    const std::string screen = scratch_.read("Xvfb_screen0");
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return static_cast<unsigned char>(screen.at(at));
    };
    const auto field = [&](std::size_t index) {
        return byte(4 * index + 1) << 16 | byte(4 * index + 2) << 8 | byte(4 * index + 3);
    };
    const std::size_t start = field(0) + 12 * field(19);
    std::vector<std::uint32_t> colours;
    for (Coord y = region.y; y < region.bottom(); ++y) {
        for (Coord x = region.x; x < region.right(); ++x) {
            const std::size_t at = start + y * field(12) + 4 * x;
            colours.push_back(byte(at + 2) << 16 | byte(at + 1) << 8 | byte(at));
        }
    }
    return colours;
}

JsonFields Window::close() {
    if (const auto control = find("without a tip")) FAIL(control->value << " has no tooltip");
    if (const auto id = find("repeated id")) FAIL("two things have the id " << id->value);
    program_->signal(SIGINT);
    const Finished finished = program_->wait(30);
    if (finished.status != 0) FAIL("exit status " << finished.status << ": " << finished.err);
    return parseJson(finished.out);
}

}  // namespace vida::test
