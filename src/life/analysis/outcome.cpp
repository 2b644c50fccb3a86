#include "life/analysis/outcome.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "base/plural.hpp"
#include "base/text.hpp"

namespace vida::life {
namespace {

std::string figure(const Count& count) {
    return withSeparators(count.toString());
}

}  // namespace

bool Outcome::contradictedBy(const Count& generation, const Count& population) const {
    if (kind != Kind::Growing || generation < since) return false;
    const Count age = generation - since;
    const auto first = static_cast<std::uint64_t>(populations[(age % period).atMost(period)]);
    return population != age / period * growth + first;
}

std::string_view nameOf(Outcome::Kind kind) {
    constexpr std::array<std::string_view, 7> kNames{"unknown", "extinct", "still",  "oscillating",
                                                     "moving",  "settled", "growing"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string speedOf(Point shift, std::uint64_t period, bool hexagonal) {
    Coord most = std::max(std::abs(shift.x), std::abs(shift.y));
    Coord least = std::min(std::abs(shift.x), std::abs(shift.y));
    // Among hexagons south-east is a step too, so the way is `least` of those and the rest
    // straight.
    if (hexagonal && (shift.x < 0) == (shift.y < 0)) {
        most -= least;
        if (most < least) std::swap(most, least);
    }
    if (least != 0 && least != most) return fmt::format("({},{})c/{}", most, least, period);
    const auto generations = static_cast<Coord>(period);
    const Coord common = std::gcd(most, generations);
    return fmt::format("{}c{} {}", most == common ? "" : std::to_string(most / common),
                       generations == common ? "" : fmt::format("/{}", generations / common),
                       least == 0 ? "orthogonal" : "diagonal");
}

std::string headline(const Outcome& outcome) {
    switch (outcome.kind) {
        case Outcome::Kind::Extinct: return "Died out";
        case Outcome::Kind::Still: return "Still";
        case Outcome::Kind::Oscillating: return "Oscillates with period " + figure(outcome.period);
        case Outcome::Kind::Moving:
            return "Spaceship, " + speedOf(outcome.shift, outcome.period, outcome.hexagonal);
        case Outcome::Kind::Settled: return "Settled";
        case Outcome::Kind::Growing: return "Grows steadily";
        case Outcome::Kind::Unknown: break;
    }
    return "No outcome yet";
}

std::string describe(const Outcome& outcome) {
    const std::string words = headline(outcome);
    const std::string since = "generation " + figure(outcome.since);
    switch (outcome.kind) {
        case Outcome::Kind::Extinct: return fmt::format("{} at {}", words, since);
        case Outcome::Kind::Still:
        case Outcome::Kind::Oscillating: return fmt::format("{} since {}", words, since);
        case Outcome::Kind::Moving:
            return fmt::format("{}: moves ({}, {}) in {}, since {}", words, outcome.shift.x,
                               outcome.shift.y, counted(figure(outcome.period), "generation"),
                               since);
        case Outcome::Kind::Settled:
            return fmt::format("{} at {}: only debris and escaping spaceships are left", words,
                               since);
        case Outcome::Kind::Growing:
            return fmt::format("{}: gains {} every {}, since {}", words,
                               counted(figure(outcome.growth), "cell"),
                               counted(figure(outcome.period), "generation"), since);
        case Outcome::Kind::Unknown: break;
    }
    return headline(outcome);
}

}  // namespace vida::life
