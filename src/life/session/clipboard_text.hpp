#pragma once

#include <optional>
#include <string>

#include "life/pattern.hpp"

namespace vida::life {

/// RLE that is fit to post. It leaves out the comments that only the library reads, and the
/// position and generation unless the pattern would behave otherwise without them. Nothing if it is
/// too much for the clipboard.
std::optional<std::string> clipboardTextOf(Pattern pattern);

}  // namespace vida::life
