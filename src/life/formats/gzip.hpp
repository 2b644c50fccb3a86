#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace vida::life {

inline bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

/// Inflates every member and checks its CRC. Data past the limits is refused before it is stored.
Result<std::string> gunzip(std::string_view bytes);
Result<std::string> gzip(std::string_view bytes);

}  // namespace vida::life
