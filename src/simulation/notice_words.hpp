#pragma once

#include <string>

#include "simulation/notices.hpp"

namespace vida::simulation {

/// A notice as a window shows it. Errors are written for a terminal, where "a.rle:4:71: cause" lets
/// an editor jump to the place and "; use --engine simd" can be acted on. Here the place is put in
/// words, and advice about a flag gives way to advice about the window.
std::string wordsForWindow(const Notice& notice);

}  // namespace vida::simulation
