#pragma once

#include <string>
#include <string_view>

namespace vida {

/// "name:line:column" of the start of `place`, which is a view into `text`. The text is UTF-8 with
/// LF line ends. Lines and columns count from 1, as editors do.
std::string locateIn(std::string_view name, std::string_view text, std::string_view place);

}  // namespace vida
