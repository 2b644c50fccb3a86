#pragma once

#include "life/engine.hpp"

namespace vida::test {

/// Patterns with known answers, as `picture` reads them.
inline constexpr std::string_view kGlider = ".o./..o/ooo";
inline constexpr std::string_view kRPentomino = ".oo/oo./.o.";
inline constexpr std::string_view kAcorn = ".o/...o/oo..ooo";
inline constexpr std::string_view kGosperGun =
    "........................o/......................o.o/............oo......oo............oo/"
    "...........o...o....oo............oo/oo........o.....o...oo/oo........o...o.oo....o.o/"
    "..........o.....o.......o/...........o...o/............oo";

/// Fails the test unless the engine shades the viewport as its own cells say it should.
void requireShadesMatchCells(const life::Engine& engine, const life::Viewport& viewport);

}  // namespace vida::test
