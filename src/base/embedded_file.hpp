#pragma once

#include <span>
#include <string_view>

namespace vida {

/// A file compiled into the program by `vida_embed` (cmake/embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace vida
