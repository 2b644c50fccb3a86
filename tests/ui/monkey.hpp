#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <string>

#include "base/geometry.hpp"
#include "support/window.hpp"

namespace vida::test {

/// Makes up random input for the window, as arguments for xdotool. Each input has a stream of
/// random numbers to itself, so something that timing puts on the screen in one run and not in
/// another can change the input aimed at it, but does not shift all those that follow.
class Monkey {
public:
    /// The landmarks of the last frame, by name.
    using View = std::map<std::string, Window::Landmark>;

    /// It strays from the tab called `mode`, but soon goes back.
    Monkey(std::uint64_t seed, std::string mode) : seeds_{seed}, mode_{std::move(mode)} {}

    /// In the file browser it chooses only what lies in `home`.
    Arguments next(const View& view, const std::string& home);
    Arguments nextResize();
    /// For a new window, which has the usual size.
    void forgetSize() { size_ = kScreen; }

private:
    static constexpr Size kScreen{1280, 720};

    Arguments resize();
    std::string browse(const View& view, const std::string& home);
    std::string gesture(const View& view);
    /// Mostly a landmark, and rather one that it has seldom tried.
    Point aim(const View& view);
    Point anywhere();
    std::string keys();
    int below(std::int64_t count) { return static_cast<int>(random_() % count); }
    template <class Items>
    std::string oneOf(const Items& items) {
        return std::string{items[below(std::ssize(items))]};
    }

    std::mt19937_64 seeds_;
    std::mt19937_64 random_;
    std::string mode_;
    Size size_ = kScreen;
    std::map<std::string, int> tries_;
};

}  // namespace vida::test
