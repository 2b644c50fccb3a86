#include "ecosystem/render/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vida::ecosystem {
namespace {

constexpr double kTurnsToGrow = 8;
/// A waist shows from this share of the energy at which a cell divides.
constexpr double kPinchFrom = 0.85;

std::uint8_t shareByte(double share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

std::uint32_t packedLevels(const Body& body, const Parameters& parameters) {
    std::uint32_t levels = 0;
    for (std::size_t index = 0; index < kBodyGeneCount; ++index) {
        const Gene gene = kGenes[index];
        // A sense that works at level 0 has its organ too.
        const bool works = (gene == kVision || gene == kSmell) && parameters.genes[gene].base > 0;
        levels |= std::max<std::uint32_t>(body.traits[gene], works ? 1 : 0) << (4 * index);
    }
    return levels;
}

/// It turns the short way round, early in the turn, so that it swims head first.
float angleOf(const Body& body, double lag) {
    const int eighths = ((body.facing - body.facingBefore + 4) & 7) - 4;
    return static_cast<float>((body.facing - eighths * lag * lag) * std::numbers::pi / 4);
}

Sprite spriteOf(const Body& body, glm::dvec2 place, const Parameters& parameters,
                const CellColouring& colouring, double lag) {
    const double age = body.age + 1 - lag;
    const double ripeness = 1.0 * body.energy / std::max(parameters.threshold(body.traits), 1);
    const double beat = 1.3 * age + static_cast<double>(body.id % 64);
    return {.place = place,
            .angle = angleOf(body, lag),
            .stroke = static_cast<float>(std::fmod(beat, 2 * std::numbers::pi)),
            .colour = cellColour(body, parameters, colouring),
            .levels = packedLevels(body, parameters),
            .fullness = shareByte(1.0 * body.energy / parameters.trait(kReserve, body.traits)),
            .pinch = shareByte(0.45 * std::min((ripeness - kPinchFrom) / (1 - kPinchFrom), 1.0)),
            .bite = shareByte(body.ate ? std::sin(2.4 * (1 - lag)) : 0),
            .hurt = shareByte(body.wounded ? 1 - lag : 0),
            .growth = shareByte(body.born ? age / kTurnsToGrow : 1),
            // A child appears as its parent comes apart.
            .opacity = shareByte(body.born ? age * age : 1)};
}

Sprite::Fate fateOf(const Remains& remains) {
    if (!remains.death) return Sprite::kDivides;
    if (*remains.death == kKilled) return Sprite::kIsKilled;
    return *remains.death == kStarved ? Sprite::kStarves : Sprite::kAges;
}

}  // namespace

void addSprites(const Picture& picture, const CellColouring& colouring, double lag,
                const Rect& seen, std::vector<Sprite>& sprites) {
    const auto add = [&](const Body& body, double itsLag) {
        const glm::dvec2 place = picture.placeOf(body, itsLag);
        if (!seen.contains(Point{std::llround(place.x), std::llround(place.y)})) return false;
        sprites.push_back(spriteOf(body, place, picture.parameters, colouring, itsLag));
        return true;
    };
    for (const Remains& remains : picture.remains) {
        const auto turnsAgo = static_cast<double>(picture.turn - remains.turn);
        // The world may have been made smaller since.
        if (!Grid::of(picture.parameters).contains(remains.body.square)) continue;
        if (!add(remains.body, turnsAgo == 0 ? lag : 0)) continue;
        Sprite& sprite = sprites.back();
        sprite.fate = fateOf(remains);
        sprite.progress = shareByte((turnsAgo + 1 - lag) / Remains::kTurnsShown);
        sprite.bite = 0;
    }
    for (const Body& body : picture.bodies) add(body, lag);
}

}  // namespace vida::ecosystem
