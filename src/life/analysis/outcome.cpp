#include "life/analysis/outcome.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "base/translation.hpp"

namespace vida::life {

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
    const std::string speed =
        fmt::format("{}c{}", most == common ? "" : std::to_string(most / common),
                    generations == common ? "" : fmt::format("/{}", generations / common));
    return least == 0 ? tr("{} orthogonal", speed) : tr("{} diagonal", speed);
}

std::string headline(const Outcome& outcome) {
    switch (outcome.kind) {
        case Outcome::Kind::Extinct: return tr("Died out");
        case Outcome::Kind::Still: return trc("outcome", "Still");
        case Outcome::Kind::Oscillating:
            return tr("Oscillates with period {}", trNumber(outcome.period));
        case Outcome::Kind::Moving:
            return tr("Spaceship, {}", speedOf(outcome.shift, outcome.period, outcome.hexagonal));
        case Outcome::Kind::Settled: return trc("outcome", "Settled");
        case Outcome::Kind::Growing: return tr("Grows steadily");
        case Outcome::Kind::Unknown: break;
    }
    return tr("No outcome yet");
}

std::string describe(const Outcome& outcome) {
    const std::string since = trNumber(outcome.since);
    const std::string period = trn("{} generation", "{} generations", outcome.period);
    switch (outcome.kind) {
        case Outcome::Kind::Extinct: return tr("Died out at generation {}", since);
        case Outcome::Kind::Still: return tr("Still since generation {}", since);
        case Outcome::Kind::Oscillating:
            return tr("Oscillates with period {} since generation {}", trNumber(outcome.period),
                      since);
        case Outcome::Kind::Moving:
            return tr("Spaceship, {}: moves ({}, {}) in {}, since generation {}",
                      speedOf(outcome.shift, outcome.period, outcome.hexagonal), outcome.shift.x,
                      outcome.shift.y, period, since);
        case Outcome::Kind::Settled:
            return tr("Settled at generation {}: only debris and escaping spaceships are left",
                      since);
        case Outcome::Kind::Growing:
            return trn("Grows steadily: gains {} cell every {}, since generation {}",
                       "Grows steadily: gains {} cells every {}, since generation {}",
                       outcome.growth, period, since);
        case Outcome::Kind::Unknown: break;
    }
    return headline(outcome);
}

}  // namespace vida::life
