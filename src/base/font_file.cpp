#include "base/font_file.hpp"

#include <algorithm>
#include <span>

#include "base/embedded_file.hpp"

namespace vida {
namespace embedded {
std::span<const EmbeddedFile> fonts();
}

std::string_view fontFile(std::string_view name) {
    const auto file = std::ranges::find(embedded::fonts(), name, &EmbeddedFile::name);
    return file == embedded::fonts().end() ? std::string_view{} : file->bytes;
}

}  // namespace vida
