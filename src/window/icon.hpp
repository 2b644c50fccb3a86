#pragma once

#include <cstdint>
#include <vector>

namespace vida::window {

/// The picture of packaging/vida.svg, `side` pixels square: RGBA, from the top row down.
std::vector<std::uint8_t> drawIcon(int side);

}  // namespace vida::window
