#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "lenia/model/field.hpp"
#include "lenia/model/rule.hpp"

namespace vida::lenia {

inline constexpr Coord kMinSide = 8;
inline constexpr Coord kMaxSide = 4096;

/// All that a save holds. It is cheap to copy.
struct World {
    Rule rule;
    /// With as many channels as the rule.
    Field field;
    Edges edges = Edges::Wrap;
    std::uint64_t step = 0;
    /// Of the species that it was started from; may be empty.
    std::string name;

    bool operator==(const World&) const = default;
};

/// A rule, and cells that live under it.
struct Creature {
    std::string code;
    std::string name;
    Rule rule;
    /// No larger than they need be. A rule that starts from noise, as SmoothLife does, has none.
    Field cells;
};

/// `wrap` or `wall`.
Result<Edges> parseEdges(std::string_view name);
Status checkSize(Size size);
Status checkWorld(const World& world);

}  // namespace vida::lenia
