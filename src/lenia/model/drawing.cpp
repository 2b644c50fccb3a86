#include "lenia/model/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>
#include <vector>

#include "base/random.hpp"

namespace vida::lenia {
namespace {

Point cellAt(glm::dvec2 place) {
    return {static_cast<Coord>(std::floor(place.x)), static_cast<Coord>(std::floor(place.y))};
}

glm::dvec2 asVector(Size size) {
    return {size.width, size.height};
}

/// Sets each cell of a region to `change(middle of the cell, value)`.
template <class Change>
void changeCells(Field& field, int channel, const Rect& region, Edges edges, const Change& change) {
    std::vector<float> cells = field.read(channel, region, edges);
    for (Coord y = 0, at = 0; y < region.height; ++y)
        for (Coord x = 0; x < region.width; ++x, ++at)
            cells[at] = static_cast<float>(
                change(glm::dvec2{region.x + x, region.y + y} + 0.5, double{cells[at]}));
    field.write(channel, region, cells, edges);
}

/// The same at a cell every time, so that dabs that overlap do not average it away.
double noiseAt(std::uint64_t seed, glm::dvec2 place) {
    const Point cell = cellAt(place);
    return Random{seed, static_cast<std::uint64_t>(cell.y * 65'536 + cell.x)}.uniform();
}

/// Between the values that `valueAt` gives to the middles of the four nearest cells.
template <class Values>
double interpolated(glm::dvec2 place, const Values& valueAt) {
    const Point cell = cellAt(place - 0.5);
    const glm::dvec2 part = glm::fract(place - 0.5);
    const auto along = [&](Coord y) {
        return std::lerp(valueAt(Point{cell.x, y}), valueAt(Point{cell.x + 1, y}), part.x);
    };
    return std::lerp(along(cell.y), along(cell.y + 1), part.y);
}

void dab(World& world, int channel, const Stroke& stroke, glm::dvec2 centre) {
    const Size size = world.field.size();
    const Coord across = 2 * std::llround(stroke.radius) + 3;
    Size covered{across, across};
    if (world.edges == Edges::Wrap)  // Or it would meet itself.
        covered = {std::min(across, size.width), std::min(across, size.height)};
    const double rim = std::max(1.0, stroke.radius / 4);
    changeCells(world.field, channel, Rect::centred(covered).moved(cellAt(centre)), world.edges,
                [&](glm::dvec2 place, double old) {
                    const double inside = stroke.radius + 0.5 - glm::distance(place, centre);
                    const double grain =
                        stroke.noisy ? noiseAt(world.step * kMaxChannels + channel, place) : 1;
                    return std::lerp(old, stroke.value * grain, std::clamp(inside / rim, 0.0, 1.0));
                });
}

}  // namespace

Status checkPlace(glm::dvec2 place) {
    constexpr double kFarthest = 1e9;
    if (std::abs(place.x) < kFarthest && std::abs(place.y) < kFarthest) return {};
    return fail("that place is too far outside the world");
}

Status paint(World& world, const Stroke& stroke) {
    constexpr int kLargestBrush = 512;
    VIDA_CHECK(checkPlace(stroke.from));
    VIDA_CHECK(checkPlace(stroke.to));
    if (!(stroke.radius > 0 && stroke.radius <= kLargestBrush))
        return fail("the brush's radius must be above 0 and at most {}", kLargestBrush);
    if (!(stroke.value >= 0 && stroke.value <= 1))
        return fail("the brush's value must be from 0 to 1");
    if (stroke.channel < kAllChannels || stroke.channel >= world.field.channels())
        return fail("the world has no channel {}", stroke.channel);

    const double length = std::min(glm::distance(stroke.from, stroke.to), 2.0 * kMaxSide);
    const int gaps = static_cast<int>(std::ceil(length / std::max(0.5, stroke.radius / 4)));
    for (int channel = 0; channel < world.field.channels(); ++channel) {
        if (stroke.channel != kAllChannels && stroke.channel != channel) continue;
        for (int index = 0; index <= gaps; ++index)
            dab(world, channel, stroke,
                glm::mix(stroke.from, stroke.to, index / std::max(1.0, 1.0 * gaps)));
    }
    return {};
}

Field transformed(const Field& cells, double degrees, double scale) {
    if (degrees == 0 && scale == 1) return cells;
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const glm::dvec2 old = asVector(cells.size());
    const glm::dvec2 span =
        (old * std::abs(cosine) + glm::dvec2{old.y, old.x} * std::abs(sine)) * scale;
    Field turned{{std::llround(span.x) + 2, std::llround(span.y) + 2}, cells.channels()};
    for (int channel = 0; channel < cells.channels(); ++channel)
        changeCells(turned, channel, turned.area(), Edges::Wall, [&](glm::dvec2 place, double) {
            const glm::dvec2 way = (place - asVector(turned.size()) / 2.0) / scale;
            const glm::dvec2 back{way.x * cosine + way.y * sine, way.y * cosine - way.x * sine};
            return interpolated(back + old / 2.0,
                                [&](Point cell) { return double{cells.at(channel, cell)}; });
        });
    return turned;
}

void stamp(World& world, const Field& cells, glm::dvec2 place) {
    const Rect region = Rect::centred(cells.size()).moved(cellAt(place));
    // Whatever is larger than the world is cut down, or on a torus it would overwrite itself.
    const Rect kept = region.intersection(Rect::centred(world.field.size()).moved(cellAt(place)));
    for (int channel = 0; channel < std::min(cells.channels(), world.field.channels()); ++channel)
        changeCells(world.field, channel, kept, world.edges, [&](glm::dvec2 at, double old) {
            return std::max<double>(old, cells.at(channel, cellAt(at) - region.corner()));
        });
}

Field refitted(const Field& field, Size size, int channels) {
    if (size == field.size() && channels == field.channels()) return field;
    Field fitted{size, channels};
    const Point shift = Rect::centred(field.size()).corner() - Rect::centred(size).corner();
    field.forEachTile([&](int channel, Point place, const Tile& tile) {
        const Rect matter = tile.box.moved(field.tileArea(place).corner());
        if (channel < channels)
            fitted.write(channel, matter.moved(shift), field.read(channel, matter));
    });
    return fitted;
}

Field randomLump(const Rule& rule, std::uint64_t seed) {
    Random random{seed};
    const auto between = [&](double low, double high) {
        return low + (high - low) * random.uniform();
    };
    const double radius = rule.radius * between(0.6, 1.7);
    const double grain = rule.radius * between(0.15, 0.7);
    const double height = between(0.4, 1.8);
    // One side is heavier, which gives a swimmer its direction.
    const double slope = between(0, 1);
    const Coord side = 2 * std::llround(radius) + 2;
    Field lump{{side, side}, rule.channels};
    for (int channel = 0; channel < rule.channels; ++channel) {
        const std::uint64_t noise = random.next();
        changeCells(lump, channel, lump.area(), Edges::Wall, [&](glm::dvec2 place, double) {
            const glm::dvec2 way = (place - asVector(lump.size()) / 2.0) / radius;
            const double rough = interpolated(place / grain, [&](Point knot) {
                return noiseAt(noise, {knot.x, knot.y});
            });
            return height * rough * (1 + slope * way.y) *
                   std::clamp(3 * (1 - glm::length(way)), 0.0, 1.0);
        });
    }
    return lump;
}

void fillRandomly(World& world, std::uint64_t seed) {
    const glm::dvec2 size = asVector(world.field.size());
    world.field = Field{world.field.size(), world.rule.channels};
    Random random{seed};
    const Coord side = std::llround(world.rule.radius);
    Field square{{side, side}};
    square.write(0, square.area(), std::vector<float>(side * side, 1));
    const double spacing = world.rule.radius * (world.rule.smoothLife ? 2 : 4);
    // Each lump is used many times in a large world.
    std::vector<Field> lumps;
    constexpr std::size_t kKinds = 256;
    const auto count = static_cast<std::size_t>(std::ceil(size.x * size.y / (spacing * spacing)));
    for (std::size_t index = 0; index < count; ++index) {
        if (index < kKinds)
            lumps.push_back(world.rule.smoothLife ? square : randomLump(world.rule, random.next()));
        stamp(world, lumps[index % kKinds], size * glm::dvec2{random.uniform(), random.uniform()});
    }
}

void fillWithNoise(World& world, std::uint64_t seed, double highest) {
    Random random{seed};
    for (int channel = 0; channel < world.field.channels(); ++channel)
        changeCells(world.field, channel, world.field.area(), Edges::Wall,
                    [&](glm::dvec2, double) { return highest * random.uniform(); });
}

Result<World> worldOf(const Creature& creature, Size size, int count, std::uint64_t seed) {
    VIDA_CHECK(checkSize(size));
    VIDA_CHECK(checkRule(creature.rule));
    World world{
        .rule = creature.rule, .field = Field{size, creature.rule.channels}, .name = creature.name};
    const Size own = creature.cells.size();
    if (own == Size{}) {
        fillRandomly(world, seed);
        return world;
    }
    if (own.width > size.width || own.height > size.height)
        return fail("the creature is {}, and does not fit in a world of {}; use a larger size",
                    fmt::format("{}x{}", own.width, own.height),
                    fmt::format("{}x{}", size.width, size.height));
    if (count == 1) {
        stamp(world, creature.cells, asVector(size) / 2.0);
        return world;
    }
    // Each gets a plot of its own, wide enough that neighbours start out of each other's reach.
    const double plot = glm::length(asVector(own)) + creature.rule.radius;
    const glm::dvec2 plots = glm::max(glm::floor(asVector(size) / plot), 1.0);
    std::vector<glm::dvec2> places;
    for (int y = 0; y < plots.y; ++y)
        for (int x = 0; x < plots.x; ++x)
            places.push_back((glm::dvec2{x, y} + 0.5) * asVector(size) / plots);
    if (count < 0 || count > std::ssize(places))
        return fail("the world has room for only {} of this creature; use a larger size",
                    places.size());
    Random random{seed};
    for (int index = 0; index < count; ++index) {
        std::swap(places[random.below(static_cast<std::uint32_t>(places.size()))], places.back());
        stamp(world, transformed(creature.cells, 360 * random.uniform()), places.back());
        places.pop_back();
    }
    return world;
}

Result<Creature> enlarged(Creature creature, double scale) {
    creature.rule.radius *= scale;
    VIDA_CHECK(checkRule(creature.rule));
    const Size own = creature.cells.size();
    if (static_cast<double>(std::max(own.width, own.height)) * scale > kMaxSide)
        return fail("at that scale the creature is larger than any world");
    if (own != Size{}) creature.cells = transformed(creature.cells, 0, scale);
    return creature;
}

}  // namespace vida::lenia
