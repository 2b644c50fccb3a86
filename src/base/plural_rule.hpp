#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace vida {

/// Which plural form goes with `n`, by the C expression in a catalogue's Plural-Forms header, such
/// as "(n != 1)". Nothing if it is not such an expression.
std::optional<std::uint64_t> pluralFormOf(std::uint64_t n, std::string_view expression);

}  // namespace vida
