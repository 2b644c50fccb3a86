#include "ecosystem/render/colours.hpp"

#include <algorithm>
#include <array>

namespace vida::ecosystem {
namespace {

/// Each brighter or warmer than the last, so that the order reads without telling red from green.
constexpr std::array<view::Colour, kLevelCount> kLevelColours{
    0x4a8fe7, 0x8f7bf5, 0xd467e0, 0xff6192, 0xff8552, 0xffb238, 0xffe04d, 0xfffbd0};

}  // namespace

CellColouring CellColouring::suiting(const Parameters& parameters) {
    if (parameters.cooperation) return {By::Gene, kStrategy};
    if (parameters.hunting) return {By::Gene, kAttack};
    return {};
}

view::Colour rampColour(float share) {
    const float place = std::clamp(share, 0.0F, 1.0F) * (kLevelColours.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), kLevelColours.size() - 2);
    const float part = place - static_cast<float>(below);
    const glm::uvec3 mixed{(view::toVector(kLevelColours[below]) * (1 - part) +
                            view::toVector(kLevelColours[below + 1]) * part) *
                               255.0F +
                           0.5F};
    return mixed.x << 16 | mixed.y << 8 | mixed.z;
}

view::Colour levelColour(Gene gene, int level) {
    constexpr std::array<view::Colour, 3> kStrategyColours{0x56b4e9, 0xff5d5d, 0xffd84d};
    // Any attack at all makes another kind of cell, so that gene skips the colours next to blue.
    constexpr std::array<view::Colour, kLevelCount> kAttackColours{
        0x4a8fe7, 0xff5d5d, 0xff7a4d, 0xff9740, 0xffb238, 0xffcc42, 0xffe04d, 0xfffbd0};
    if (gene == kStrategy) return kStrategyColours[level];
    return gene == kAttack ? kAttackColours[level] : kLevelColours[level];
}

view::Colour lineageColour(std::uint32_t lineage) {
    constexpr view::Colour kUnnamed = 0x8d9bb5;
    // Neighbours contrast, because a lineage is often named just after its parent.
    constexpr std::array<view::Colour, 13> kColours{
        0x4cc9f0, 0xff8552, 0xb388ff, 0xffd84d, 0xff6fb1, 0x5b8cff, 0xf5b78a,
        0xdd66ee, 0x9fe8e8, 0xff5d5d, 0xc3caff, 0xe8a317, 0xffc2dd};
    return lineage == 0 ? kUnnamed : kColours[(lineage - 1) % kColours.size()];
}

view::Colour familyColour(std::uint32_t family) {
    // Paler than any lineage, so that a family brightens as it is named.
    constexpr std::array<view::Colour, 8> kColours{0x8fb8e8, 0xe8a598, 0xb9a3e3, 0xe3cd8f,
                                                   0xe39fc4, 0x8fd0d9, 0xe8b88a, 0x9fa6ea};
    return kColours[family % kColours.size()];
}

view::Colour cellColour(const Body& cell, const Parameters& parameters,
                        const CellColouring& colouring) {
    const auto shareOf = [&](auto value, Gene gene) {
        return static_cast<float>(value) / static_cast<float>(parameters.trait(gene, cell.traits));
    };
    switch (colouring.by) {
        case CellColouring::By::Lineage:
            return cell.lineage == 0 ? familyColour(cell.family) : lineageColour(cell.lineage);
        case CellColouring::By::Energy: return rampColour(shareOf(cell.energy, kReserve));
        case CellColouring::By::Age: return rampColour(shareOf(cell.age, kLifespan));
        case CellColouring::By::Gene: break;
    }
    return levelColour(colouring.gene, cell.traits[colouring.gene]);
}

}  // namespace vida::ecosystem
