#pragma once

#include <string_view>

namespace vida {

/// The bytes of one of the fonts embedded in the program; empty if the build lacks it.
std::string_view fontFile(std::string_view name);

}  // namespace vida
