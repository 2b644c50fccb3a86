#include "lenia/model/world.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace vida::lenia {

Result<Edges> parseEdges(std::string_view name) {
    if (name == "wrap") return Edges::Wrap;
    if (name == "wall") return Edges::Wall;
    return fail("Lenia has no edges called '{}'; use wrap or wall", printable(name));
}

Status checkSize(Size size) {
    if (std::min(size.width, size.height) < kMinSide ||
        std::max(size.width, size.height) > kMaxSide)
        return fail("the size is {}, and each side must be from {} to {}",
                    fmt::format("{}x{}", size.width, size.height), kMinSide, kMaxSide);
    return {};
}

Status checkWorld(const World& world) {
    VIDA_CHECK(checkSize(world.field.size()));
    VIDA_CHECK(checkRule(world.rule));
    if (world.field.channels() != world.rule.channels)
        return fail("the rule and the cells have different numbers of channels: {} and {}",
                    world.rule.channels, world.field.channels());
    return {};
}

}  // namespace vida::lenia
