// A Forecast in words.
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/session/forecast.hpp"

namespace vida::life {
namespace {

/// "2 × Block, 1 × Glider".
std::string tallyOf(const std::vector<Forecast::Objects>& objects) {
    constexpr std::size_t kMostListed = 4;
    std::string list;
    for (std::size_t i = 0; i < std::min(objects.size(), kMostListed); ++i)
        list += fmt::format("{}{} × {}", i == 0 ? "" : ", ", objects[i].count,
                            printable(tr(objects[i].name), 28));
    return objects.size() > kMostListed ? list + ", …" : list;
}

std::string effectInWords(const Forecast& forecast) {
    using Effect = Forecast::Effect;
    switch (forecast.effect) {
        case Effect::Alone: break;
        case Effect::Apart: return tr("disturbs nothing");
        case Effect::EatsStream: return tr("eats the stream");
        case Effect::Eats:
            return forecast.removes.empty() ? tr("eats what it meets")
                                            : tr("eats {}", tallyOf(forecast.removes));
        case Effect::Replaces: return tr("replaces what is under it");
        case Effect::Deflects: return tr("deflects what it meets");
        case Effect::Survives: return tr("survives a collision");
        case Effect::Vanishes: return tr("vanishes without a trace");
        case Effect::Annihilates: return tr("vanishes with what it hits");
        case Effect::StopsGrowth:
            return forecast.outcome.proved() ? tr("stops the growth") : tr("slows the growth");
        case Effect::Reacts: return tr("collides");
    }
    return {};
}

std::string fateInWords(const Forecast& forecast) {
    const Outcome& outcome = forecast.outcome;
    const Coord after = forecast.settles;
    switch (outcome.kind) {
        case Outcome::Kind::Extinct:
            return trn("all dead after {} generation", "all dead after {} generations", after);
        case Outcome::Kind::Still:
            return after == 0
                       ? tr("all still")
                       : trn("still after {} generation", "still after {} generations", after);
        case Outcome::Kind::Oscillating: return tr("period {}", outcome.period);
        case Outcome::Kind::Moving:
            return tr("flies at {}", speedOf(outcome.shift, outcome.period, outcome.hexagonal));
        case Outcome::Kind::Settled:
            // The spaceships that were already past the eater fly on.
            if (forecast.effect == Forecast::Effect::EatsStream)
                return tr("period {}", outcome.period);
            return after == 0
                       ? tr("spaceships fly off")
                       : trn("settles after {} generation", "settles after {} generations", after);
        case Outcome::Kind::Growing: return tr("growth with period {}", outcome.period);
        case Outcome::Kind::Unknown: break;
    }
    return trn("seen for {} generation", "seen for {} generations", forecast.horizon);
}

}  // namespace

std::string verdictOf(const Forecast& forecast) {
    const std::string effect = effectInWords(forecast);
    return effect.empty() ? fateInWords(forecast) : effect + "; " + fateInWords(forecast);
}

std::vector<std::string> detailsOf(const Forecast& forecast) {
    std::vector<std::string> details;
    if (forecast.contact == 0)
        details.emplace_back(tr("It lies on other cells."));
    else if (forecast.contact)
        details.push_back(trn("First contact after {} generation.",
                              "First contact after {} generations.", *forecast.contact));
    if (!forecast.removes.empty() && forecast.effect != Forecast::Effect::Eats)
        details.push_back(tr("Gone: {}.", tallyOf(forecast.removes)));
    if (!forecast.leaves.empty()) details.push_back(tr("New: {}.", tallyOf(forecast.leaves)));
    return details;
}

}  // namespace vida::life
