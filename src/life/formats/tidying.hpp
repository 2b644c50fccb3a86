#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

// Undoes what editors, mail and forums do to the text of a pattern, before a reader sees it.
namespace vida::life {

/// Whether the bytes are ASCII that `tidied` would leave as it is.
bool isTidy(std::string_view bytes);

/// UTF-8 with LF line ends and plain spaces, without Markdown's backslashes, and with invisible
/// characters only within words. Fails if it is not text.
Result<std::string> tidied(std::string_view utf8);

}  // namespace vida::life
