#pragma once

#include <string>
#include <system_error>

namespace vida {

/// What the system says of an error. The common ones are in the user's language, for which the
/// system itself would need that locale installed.
std::string causeOf(std::error_code error);

}  // namespace vida
