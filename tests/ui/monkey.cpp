#include "monkey.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace vida::test {
namespace {

constexpr const char* kMonkeyKeys[] = {
    "space",  "Return",       "Escape",      "Delete",       "BackSpace", "Tab",     "Left",
    "Right",  "Up",           "Down",        "Home",         "End",       "Prior",   "Next",
    "plus",   "minus",        "bracketleft", "bracketright", "less",      "greater", "comma",
    "period", "question",     "F1",          "F2",           "F3",        "F4",      "F9",
    "F11",    "F12",          "ctrl+z",      "ctrl+shift+z", "ctrl+a",    "ctrl+c",  "ctrl+x",
    "ctrl+v", "ctrl+shift+v", "ctrl+r",      "ctrl+s",       "ctrl+o",    "ctrl+t",  "ctrl+d",
    "ctrl+w", "ctrl+shift+d", "ctrl+Next",   "ctrl+p"};
constexpr std::string_view kMonkeyLetters = "abcdefghijklmnopqrstuvwxyz0123456789";

constexpr const char* kMonkeyTexts[] = {"0",
                                        "1",
                                        "-1",
                                        "7",
                                        "64",
                                        "333",
                                        "0.5",
                                        "1e9",
                                        "2^70",
                                        "nan",
                                        "99999999999999999999",
                                        "1x1",
                                        "65x3",
                                        "300x300",
                                        "999999x999999",
                                        "B36/S23",
                                        "B0/S8",
                                        "B2/S34H",
                                        "B2-a/S12",
                                        "345/2/4",
                                        "/2/255",
                                        "B3/S23:K40*,30",
                                        "R5,C0,M1,S34..58,B34..45,NM",
                                        "glider",
                                        "gun",
                                        "%s%n",
                                        "a##b",
                                        "é"};

constexpr const char* kMonkeyFiles[] = {"a",     "a.rle", "b.mc",   "c.cells",  "d.lif",
                                        "e.eco", "f.csv", "g.toml", "h.rle.gz", "vida-001.png"};

/// These come and go with the clock, and none is a control.
constexpr std::array<std::string_view, 4> kFleeting{"frame", "notice", "tooltip", "why"};

/// Long enough for the window to draw a frame between a press and its release.
constexpr std::string_view kBeat = "sleep 0.04";

std::string pointerTo(Point pixel) {
    return fmt::format("mousemove {} {} {}", std::max<Coord>(pixel.x, 0),
                       std::max<Coord>(pixel.y, 0), kBeat);
}

std::string pressAt(Point pixel, int button = 1) {
    return fmt::format("{0} mousedown {1} {2} mouseup {1}", pointerTo(pixel), button, kBeat);
}

}  // namespace

Arguments Monkey::next(const View& view, const std::string& home) {
    random_.seed(seeds_());
    if (view.contains("dialog folder")) return shellWords(browse(view, home));
    if (below(size_.width < 500 || size_.height < 300 ? 5 : 40) == 0) return resize();
    const auto tab = view.find("tab/" + mode_);
    if (tab == view.end() && below(4) == 0) return shellWords("key Tab");
    if (tab != view.end() && tab->second.value != "on" && below(3) == 0)
        return shellWords(pressAt(tab->second.place));
    return shellWords(gesture(view));
}

Arguments Monkey::nextResize() {
    random_.seed(seeds_());
    return resize();
}

Arguments Monkey::resize() {
    const std::array<Size, 6> sizes{{{1, 1},
                                     {1 + below(40), kScreen.height},
                                     {kScreen.width, 1 + below(40)},
                                     {300 + below(980), 200 + below(520)},
                                     kScreen,
                                     kScreen}};
    size_ = sizes[below(std::ssize(sizes))];
    return shellWords(
        fmt::format("search --onlyvisible --class vida windowmove 0 0 windowsize {} {}",
                    size_.width, size_.height));
}

std::string Monkey::browse(const View& view, const std::string& home) {
    if (!view.contains("dialog name") || !view.at("dialog folder").value.starts_with(home) ||
        below(4) == 0)
        return "key Escape";
    if (!view.at("dialog name").value.empty() && below(3) == 0)
        return pressAt(view.at("dialog accept").place);
    return fmt::format("{} key ctrl+a {} type {}", pressAt(view.at("dialog name").place), kBeat,
                       oneOf(kMonkeyFiles));
}

std::string Monkey::gesture(const View& view) {
    const int roll = below(100);
    const Point target = aim(view);
    if (roll < 42) return pressAt(target);
    if (roll < 45) return pressAt(target, 2 + below(2));
    if (roll < 47) return pressAt(target) + " " + pressAt(target);
    if (roll < 50) {
        const std::string held = oneOf(std::array{"ctrl", "shift", "alt"});
        return fmt::format("keydown {0} {1} keyup {0}", held, pressAt(target));
    }
    if (roll < 62) {
        const Point from = below(2) == 0 ? target : anywhere();
        const Point to = anywhere();
        const int button = below(3) == 0 ? 2 + below(2) : 1;
        const std::string meanwhile = below(5) == 0 ? "key " + keys() : "";
        return fmt::format("{0} mousedown {1} {2} {3} {4} mouseup {1}", pointerTo(from), button,
                           kBeat, pointerTo(to), meanwhile);
    }
    if (roll < 69) {
        const int notches = 1 + below(25);
        return fmt::format("{} click --repeat {} --delay 2 {}", pointerTo(target), notches,
                           4 + below(2));
    }
    if (roll < 77)
        return fmt::format("{0} {1} key ctrl+a {1} type --args 1 -- {2} key Return",
                           pressAt(target), kBeat, oneOf(kMonkeyTexts));
    if (roll < 85) {
        const std::string search = oneOf(
            std::array{"a", "e", "i", "o", "r", "s", "t", "se", "fi", "co", "en", "ru", "to"});
        return fmt::format(
            "key ctrl+k {0} {0} type --args 1 {1} {0} key --repeat {2} --delay 40 Down {0} key "
            "Return",
            kBeat, search, 1 + below(8));
    }
    // Three keys are too few to open the file browser and also leave the home folder.
    std::string burst = "key --delay 1";
    for (int count = 1 + below(3); count > 0; --count) burst += " " + keys();
    return burst;
}

Point Monkey::aim(const View& view) {
    // Names draw lots, so that one more landmark makes no difference unless it wins.
    const std::string salt = std::to_string(random_());
    std::vector<std::pair<std::size_t, std::string>> lots;
    for (const auto& [name, landmark] : view)
        if (std::ranges::count(kFleeting, name) == 0)
            lots.emplace_back(std::hash<std::string>{}(salt + name), name);
    if (below(6) == 0 || lots.empty()) return anywhere();
    std::ranges::sort(lots);
    lots.resize(std::min<std::size_t>(lots.size(), 3));
    const std::string name =
        std::ranges::min(lots, {}, [this](const auto& lot) { return tries_[lot.second]; }).second;
    ++tries_[name];
    // Off the middle too, for the other choices in a row and the controls with no landmark.
    const Point place = view.at(name).place;
    return below(3) == 0 ? Point{place.x + below(241) - 120, place.y + below(41) - 20} : place;
}

Point Monkey::anywhere() {
    return {below(size_.width + 10), below(size_.height + 10)};
}

std::string Monkey::keys() {
    const std::string held = oneOf(std::array{"", "", "", "", "", "shift+", "ctrl+", "alt+"});
    if (below(2) == 0) return held + kMonkeyLetters[below(std::ssize(kMonkeyLetters))];
    // The X server keeps Ctrl+Alt with some keys for itself.
    return (held == "shift+" ? held : "") + oneOf(kMonkeyKeys);
}

}  // namespace vida::test
