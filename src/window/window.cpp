#include "window/window.hpp"

#include <GLFW/glfw3.h>
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "base/system/system.hpp"
#include "base/text.hpp"
#include "window/desktop.hpp"
#include "window/gpus.hpp"
#include "window/icon.hpp"
#include "window/wayland_pacer.hpp"

namespace vida::window {
namespace {

#ifdef __APPLE__
constexpr int kCommandModifier = GLFW_MOD_SUPER;
#else
constexpr int kCommandModifier = GLFW_MOD_CONTROL;
#endif

/// GLFW lives for as long as any does.
int& openWindows() {
    static int count = 0;
    return count;
}

std::string glfwReason() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : tr("no reason given");
}

/// Empty for keys that type a character.
std::string namedKey(int key) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    switch (key) {
        case GLFW_KEY_SPACE: return "Space";
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return "Enter";
        case GLFW_KEY_TAB: return "Tab";
        case GLFW_KEY_ESCAPE: return "Escape";
        case GLFW_KEY_DELETE: return "Delete";
        case GLFW_KEY_BACKSPACE: return "Backspace";
        case GLFW_KEY_LEFT: return "Left";
        case GLFW_KEY_RIGHT: return "Right";
        case GLFW_KEY_UP: return "Up";
        case GLFW_KEY_DOWN: return "Down";
        case GLFW_KEY_HOME: return "Home";
        case GLFW_KEY_PAGE_UP: return "PageUp";
        case GLFW_KEY_PAGE_DOWN: return "PageDown";
        default: return "";
    }
}

/// What the key types without Shift on the layout in use, as UTF-8. Empty if that is not known.
std::string_view typedBy(int key, int scancode) {
    const char* typed = glfwGetKeyName(key, scancode);
    return typed != nullptr ? typed : "";
}

/// As Russian, Greek, Hebrew and Arabic have.
bool layoutHasOtherAlphabet() {
    bool otherLetters = false;
    for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; ++key) {
        const std::string_view typed = typedBy(key, 0);
        if (typed.size() == 1 && isLetter(typed[0])) return false;
        otherLetters = otherLetters || typed.size() > 1;
    }
    return otherLetters;
}

/// On a layout with another alphabet, what a US keyboard types in the place of one of its letters.
/// Otherwise empty. GLFW's code for such a key is that character.
std::string keyByPlace(int key, int scancode, bool shift) {
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_GRAVE_ACCENT || !layoutHasOtherAlphabet())
        return "";
    const auto place = static_cast<char>(key);
    if (isLetter(place)) return {toLower(place)};
    if (typedBy(key, scancode).size() <= 1) return "";
    constexpr std::string_view kPlain = ",./-=[]";
    constexpr std::string_view kShifted = "<>?_+{}";
    const std::size_t sign = kPlain.find(place);
    return {shift && sign != std::string_view::npos ? kShifted[sign] : place};
}

/// Not every window manager keeps a window within the screen.
Size shrunkToScreen(Size size) {
    int width = 0;
    int height = 0;
    if (GLFWmonitor* screen = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(screen, nullptr, nullptr, &width, &height);
    if (width <= 0 || height <= 0) return size;
    return {std::min<Coord>(size.width, width), std::min<Coord>(size.height, height)};
}

/// The letter of a shortcut with Ctrl, which types no character.
std::string shortcutLetter(int key, int scancode) {
    // Some layouts type their digits with Shift.
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {static_cast<char>(key)};
    if (const std::string_view typed = typedBy(key, scancode); typed.size() == 1)
        return lowered(typed);
    if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return {static_cast<char>('a' + key - GLFW_KEY_A)};
    return "";
}

void setIcon(GLFWwindow* handle) {
    constexpr std::array kSides{16, 32, 48, 128};
    std::array<std::vector<std::uint8_t>, kSides.size()> pixels;
    std::array<GLFWimage, kSides.size()> images{};
    for (std::size_t i = 0; i < kSides.size(); ++i) {
        pixels[i] = drawIcon(kSides[i]);
        images[i] = {kSides[i], kSides[i], pixels[i].data()};
    }
    glfwSetWindowIcon(handle, static_cast<int>(images.size()), images.data());
    glfwGetError(
        nullptr);  // Wayland and macOS refuse, and take the desktop entry's or the bundle's.
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
#ifdef GLFW_PLATFORM_X11
    // From version 3.4 GLFW tries Wayland first, whose library complains aloud where there is none.
    if (!environmentVariable("WAYLAND_DISPLAY") && !environmentVariable("XDG_RUNTIME_DIR") &&
        glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE)
        return fail("cannot open a window ({}); without a display, use 'vida run' or 'vida render'",
                    glfwReason());
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // A full screen keeps showing while its user works on another.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, options.visible && !options.parent ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vida");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "vida");

#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "vida");
#endif
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);

    const Size size = options.visible ? shrunkToScreen(options.size) : options.size;
    GLFWwindow* handle = nullptr;
    for (const auto [major, hearsOfResets] : gl::kContextsToTry) {
        if (handle != nullptr) break;
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS,
                       hearsOfResets ? GLFW_LOSE_CONTEXT_ON_RESET : GLFW_NO_ROBUSTNESS);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        handle = glfwCreateWindow(static_cast<int>(size.width), static_cast<int>(size.height),
                                  "vida", nullptr, nullptr);
    }
    if (handle == nullptr) {
        const char* reason = nullptr;
        const bool tooOld = glfwGetError(&reason) == GLFW_VERSION_UNAVAILABLE;
        auto error =
            tooOld
                ? fail("{}", tr(kOpenGlTooOld))
                : fail("cannot open an OpenGL window ({}); install or update the graphics driver",
                       reason != nullptr ? reason : tr("no reason given"));
        if (openWindows() == 0) glfwTerminate();
        return error;
    }
    std::unique_ptr<Window> window{new Window{handle}};
    window->makeCurrent();
    if (const std::optional<Gpu>& chosen = chosenGpu();
        chosen && rendererOf(*window) != chosen->renderer)
        return fail(
            "this desktop opens windows on {}, not on {}; leave out --gpu, or use 'vida run' or "
            "'vida render'",
            printable(rendererOf(*window)), printable(chosen->renderer));
    if (options.visible) window->pacer_ = WaylandPacer::create(handle);
    window->setWaitsForScreen(true);
    window->listen();
    if (options.visible) setIcon(handle);
    if (options.parent) {
        window->parent_ = options.parent;
        VIDA_CHECK(window->fillParent());
        putInsideForeignWindow(handle, *options.parent);
    }
    return window;
}

Result<std::unique_ptr<Window>> Window::openBeside(Size size, const std::string& title) {
    // The other hints are still those that made this window.
    glfwWindowHint(GLFW_VISIBLE, GLFW_TRUE);
    GLFWwindow* handle =
        glfwCreateWindow(static_cast<int>(size.width), static_cast<int>(size.height), title.c_str(),
                         nullptr, handle_);
    if (handle == nullptr) return fail("cannot open a second window ({})", glfwReason());
    std::unique_ptr<Window> window{new Window{handle}};
    window->pacer_ = WaylandPacer::create(handle);
    window->makeCurrent();
    window->setWaitsForScreen(true);
    makeCurrent();
    window->listen();
    setIcon(handle);
    return window;
}

Window::Window(GLFWwindow* handle) : handle_{handle} {
    ++openWindows();
}

Window::~Window() {
    pacer_.reset();
    glfwDestroyWindow(handle_);
    if (--openWindows() == 0) glfwTerminate();
}

void Window::listen() {
    static constexpr auto kTouched = [](GLFWwindow* handle) -> Window& {
        auto& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
        window.events_.any = true;
        return window;
    };
    const auto touch = [](GLFWwindow* handle, auto... /*details*/) { kTouched(handle); };
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        kTouched(handle).events_.pointer = Point{static_cast<Coord>(x), static_cast<Coord>(y)};
    });
    glfwSetCursorEnterCallback(handle_, touch);
    glfwSetMouseButtonCallback(handle_,
                               [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
                                   Events& events = kTouched(handle).events_;
                                   if (action != GLFW_PRESS) return;
                                   events.pressed = true;
                                   events.clicks += button == GLFW_MOUSE_BUTTON_LEFT ? 1 : 0;
                               });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double /*across*/, double /*down*/) {
        kTouched(handle).events_.pressed = true;
    });
    glfwSetFramebufferSizeCallback(handle_, touch);
    glfwSetWindowContentScaleCallback(handle_, touch);
    glfwSetWindowRefreshCallback(handle_, touch);
    glfwSetWindowFocusCallback(handle_, touch);
    glfwSetWindowIconifyCallback(handle_, touch);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action,
                                   int modifiers) {
        Window& window = kTouched(handle);
        if (action == GLFW_RELEASE) return;
        window.keyRepeating_ = action == GLFW_REPEAT;
        if (key != GLFW_KEY_UNKNOWN) window.events_.keyCodes.push_back(key);
        // Windows reports AltGr, which types signs, as Ctrl+Alt.
        const bool command = (modifiers & kCommandModifier) != 0 && (modifiers & GLFW_MOD_ALT) == 0;
        const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
        const bool alt =
            (modifiers & GLFW_MOD_ALT) != 0 || glfwGetKey(handle, GLFW_KEY_RIGHT_ALT) == GLFW_PRESS;
        std::string name = alt ? "" : keyByPlace(key, scancode, shift && !command);
        window.keyNamedByPlace_ = !name.empty();
        if (name.empty()) name = namedKey(key);
        if (name.empty() && command) name = shortcutLetter(key, scancode);
        if (!name.empty())
            window.events_.keys.push_back({name, command,
                                           shift && (command || !window.keyNamedByPlace_),
                                           window.keyRepeating_});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        Window& window = kTouched(handle);
        if (character > ' ' && character < 0x7f && !window.keyNamedByPlace_)
            window.events_.keys.push_back(
                {.key = {toLower(static_cast<char>(character))}, .repeat = window.keyRepeating_});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        for (int i = 0; i < count; ++i)
            kTouched(handle).events_.droppedFiles.emplace_back(
                std::u8string{paths[i], paths[i] + std::strlen(paths[i])});
    });
}

Events Window::poll(double seconds) {
    const bool caughtUp = pacer_ && pacer_->catchUp();
    if (seconds > 0 && !events_.any && !caughtUp)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    return takeEvents();
}

Events Window::takeEvents() {
    if (pacer_) {
        pacer_->catchUp();
        const bool hidden = pacer_->hidden();
        if (std::exchange(hiddenAtLastPoll_, hidden) != hidden) events_.any = true;
    }
    return std::exchange(events_, {});
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::present() {
    if (pacer_) pacer_->awaitTurn();
    glfwSwapBuffers(handle_);
}

void Window::setWaitsForScreen(bool waits) {
    glfwSwapInterval(waits && !pacer_ ? 1 : 0);
}

bool Window::closeRequested() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

void Window::requestClose(bool wanted) {
    glfwSetWindowShouldClose(handle_, wanted ? GLFW_TRUE : GLFW_FALSE);
}

Size Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle_, &width, &height);
    return {width, height};
}

Size Window::framebufferSize() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    return {width, height};
}

float Window::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

bool Window::minimised() const {
    return hiddenAtLastPoll_ || glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
}

void Window::hidePointer() {
    glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
}

void Window::setTitle(const std::string& title) {
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

void Window::makeCurrent() {
    glfwMakeContextCurrent(handle_);
}

void Window::release() {
    glfwMakeContextCurrent(nullptr);
}

gl::Context::Function Window::function(const char* name) const {
    return glfwGetProcAddress(name);
}

std::unique_ptr<gl::Context> Window::share() {
    glfwWindowHint(GLFW_VISIBLE,
                   GLFW_FALSE);  // The other hints are still those that made this window.
    GLFWwindow* handle = glfwCreateWindow(1, 1, "shared context", nullptr, handle_);
    if (handle == nullptr) return nullptr;
    return std::unique_ptr<gl::Context>{new Window{handle}};
}

}  // namespace vida::window
