#include "life/engines/gpu/layout.hpp"

#include <bit>

#include "life/engines/gpu/shape.hpp"

namespace vida::life::gpu {

Result<Layout> Layout::plan(const Topology& topology, int words, int planes, int maxTextureSize) {
    // Keeps every product of coordinates in the shaders within 32 bits.
    constexpr Coord kMaxGpuSide = Coord{1} << 18;
    constexpr Coord kMaxGpuBytes = Coord{2} << 30;
    constexpr Coord kGap = Coord{2} * kMaxGenerationsPerPass;
    if (!topology.bounded()) return fail("the GPU engines need a bounded field; give it a size");
    const auto [width, height] = topology.size;

    Layout layout{.topology = topology, .words = words, .planes = planes};
    const bool walled = topology.edges == Edges::Wall;
    const bool klein = topology.edges == Edges::Klein;
    const bool torus = topology.edges == Edges::Wrap;
    const bool sidesJoin = (torus && topology.shift.y == 0) || (klein && topology.twistTopBottom);
    const bool endsJoin = (torus && topology.shift.x == 0) || (klein && !topology.twistTopBottom);
    const bool gapAcross = !walled && (!sidesJoin || width % layout.cellsPerTexel() != 0);
    // A pass starts up to kMaxGenerationsPerPass rows above the top, and wraps only once to get
    // there.
    const bool gapDown = (!walled && !endsJoin) || height < kMaxGenerationsPerPass;
    layout.stored = {ceilDiv(width + (gapAcross ? kGap : 0), layout.cellsPerTexel()),
                     height + (gapDown ? kGap : 0)};
    layout.firstGhost = {gapAcross ? width / layout.cellsPerTexel() : layout.stored.width,
                         gapDown && !walled ? height : layout.stored.height};

    // Once folding is needed, the shortest bands that fit waste the least.
    layout.bandShift =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(layout.stored.height)));
    if (layout.stored.height > maxTextureSize)
        for (layout.bandShift = 8; layout.textureSize().width > maxTextureSize &&
                                   Coord{2} << layout.bandShift <= maxTextureSize;)
            ++layout.bandShift;

    const Size texture = layout.textureSize();
    if (std::max(width, height) > kMaxGpuSide ||
        std::max(texture.width, texture.height) > maxTextureSize ||
        texture.width * texture.height * words * 4 * planes >= kMaxGpuBytes)
        return fail(
            "{}x{} is too large for this graphics device, which holds up to {} cells a side and "
            "under 2 GiB of cells; use a smaller size",
            width, height, std::min(kMaxGpuSide, Coord{maxTextureSize} * 128));
    return layout;
}

Size Layout::textureSize() const {
    const Coord bandRows = Coord{1} << bandShift;
    return {stored.width * ceilDiv(stored.height, bandRows), std::min(stored.height, bandRows)};
}

Rect Layout::placesOf(const Rect& cells) const {
    const Coord first = cells.x / cellsPerTexel();
    return {first, cells.y, ceilDiv(cells.right(), cellsPerTexel()) - first, cells.height};
}

std::vector<Rect> Layout::ghostPlaces() const {
    std::vector<Rect> places{{firstGhost.x, 0, stored.width - firstGhost.x, firstGhost.y},
                             {0, firstGhost.y, stored.width, stored.height - firstGhost.y}};
    std::erase_if(places, [](const Rect& each) { return each.empty(); });
    return places;
}

std::vector<Layout::Piece> Layout::pieces(const Rect& places) const {
    std::vector<Piece> result;
    for (Coord y = places.y; y < places.bottom(); y += result.back().texels.height) {
        const Coord band = y >> bandShift;
        const Coord end = std::min(places.bottom(), (band + 1) << bandShift);
        result.push_back(
            {{places.x + band * stored.width, y - (band << bandShift), places.width, end - y},
             {places.x, y}});
    }
    return result;
}

std::string Layout::prelude() const {
    return fmt::format("#define WORDS {}\n#define PLANES {}\n#define IMAGE_FORMAT {}32ui\n", words,
                       planes, std::string_view{"rgba"}.substr(0, words));
}

}  // namespace vida::life::gpu
