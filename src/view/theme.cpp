#include "view/theme.hpp"

#include "base/text.hpp"

namespace vida::view {
namespace {

// clang-format off
constexpr Theme kThemes[] = {
    //  name         outside   dead      grid      sparse    dense     alive     dying: first, last
    //               ages, from young to old                   heats, from cold to hot
    {"night",        0x05070b, 0x0b1019, 0x1c2536, 0x2563d9, 0x3fd8e8, 0xe6fbff, 0x3f8cff, 0x3a1d6e,
                    {0xd8fbff, 0x2f9bff, 0xa04dff, 0xffb340}, {0x2c4470, 0xb02fa8, 0xff7a33, 0xfff3b8}},
    {"ember",        0x070403, 0x120a07, 0x2e1d15, 0xb8321a, 0xffa23a, 0xfff1cf, 0xff7a2a, 0x4d1030,
                    {0xfff1b8, 0xff8a1f, 0xd12a4e, 0x4f8dff}, {0x4a3a44, 0xb3202c, 0xff8f1f, 0xfff6d6}},
    {"moss",         0x030705, 0x08130d, 0x183022, 0x14855c, 0x8fe35a, 0xf0ffd9, 0x4fc46a, 0x10384a,
                    {0xf4ffc9, 0x5fdc4f, 0x12a0a8, 0xff7ab8}, {0x23483f, 0x0f9d8a, 0xa6e22e, 0xfffbd1}},
    {"light",        0xdfe3ea, 0xfbfbf8, 0xdcdfe4, 0x7fa6e0, 0x27509e, 0x111a2e, 0x3c74d6, 0xf0d5bd,
                    {0xe8590c, 0xc2257c, 0x4a3fd1, 0x0b2b3a}, {0xaab4c4, 0xf5a623, 0xd92b3a, 0x4a0d4f}},
    {"contrast",     0x303030, 0x000000, 0x4a4a4a, 0xa0a0a0, 0xe0e0e0, 0xffffff, 0xffd500, 0x7a4a00,
                    {0xffffff, 0x00e5ff, 0xff4df0, 0xffd500}, {0x707070, 0x3d8bff, 0xffd500, 0xffffff}},
    {"colour-blind", 0x050608, 0x0a0f1c, 0x232a3a, 0x0072b2, 0xe69f00, 0xfff6c2, 0x56b4e9, 0x123a63,
                    {0xfff6c2, 0xe69f00, 0xcc79a7, 0x2f9be0}, {0x3b4763, 0x0072b2, 0xe69f00, 0xfff6c2}},
};
// clang-format on

}  // namespace

std::span<const Theme> themes() {
    return kThemes;
}

Result<const Theme*> findTheme(std::string_view name) {
    std::string names;
    for (const Theme& theme : kThemes) {
        if (lowered(name) == theme.name) return &theme;
        names += fmt::format("{}{}", names.empty() ? "" : ", ", theme.name);
    }
    return fail("'{}' is not a theme; use one of {}", printable(name), names);
}

glm::vec3 toVector(Colour colour) {
    return glm::vec3{colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff} / 255.0F;
}

glm::vec3 toLight(Colour colour) {
    return toVector(colour) * toVector(colour);
}

}  // namespace vida::view
