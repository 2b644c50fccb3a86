#include "life/analysis/onset.hpp"

#include <numeric>

#include "life/analysis/anchor.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

using Age = Trail::Age;

/// Under a rule whose background strobes, the true cells of a bounded field may repeat after half
/// of the stored cells' period, when those are in negative. Ends where it began.
Result<bool> repeatsInNegative(Trail& trail, Age period) {
    const Engine& engine = trail.engine();
    if (!alternates(engine.rule()) || !engine.topology().bounded() || period % 4 != 2) return false;
    const Age start = trail.age();
    const Age half = period / 2;
    // Beside a wall the next step depends on the parity too, so one match proves nothing.
    const Age checks = engine.topology().edges == Edges::Wall ? half : 1;
    bool repeats = true;
    for (Age phase = 0; phase < checks && repeats; ++phase) {
        VIDA_CHECK(trail.goTo(start + phase));
        Field negative = engine.read(engine.topology().area());
        negative.invert();
        VIDA_CHECK(trail.goTo(start + phase + half));
        repeats = engine.read(engine.topology().area()) == negative;
    }
    VIDA_CHECK(trail.goTo(start));
    return repeats;
}

/// Counting is far cheaper than comparing cells. Counts every `step` generations, which divides
/// the period or is a multiple of it, and returns the last age from `before` to `end` at which the
/// population was seen to differ from that some periods later.
Result<Age> narrowByCounting(Trail& trail, Age before, Age end, Age period, Age step) {
    const auto lag = static_cast<std::size_t>(ceilDiv(period, step));
    std::vector<std::int64_t> populations;
    for (Age age = before; age <= end; age += step) {
        VIDA_CHECK(trail.goTo(age));
        populations.push_back(trail.population());
        if (populations.size() > lag && populations.back() != populations.rbegin()[lag])
            before = age - static_cast<Age>(lag) * step;
    }
    return before;
}

/// Cells past the coordinate limit cannot be compared, which must not be taken for a difference.
Status checkWithinLimits(const Engine& engine) {
    if (!engine.topology().bounded()) VIDA_CHECK(engine.bounds());
    return {};
}

/// The last age in [from, to) whose population is off the beat, or -1.
Result<Age> lastOffBeat(Trail& trail, const Beat& beat, Age from, Age to) {
    Age last = -1;
    for (Age age = from; age < to; ++age) {
        VIDA_CHECK(trail.goTo(age));
        if (trail.population() != beat.populationAt(age)) last = age;
    }
    return last;
}

}  // namespace

Result<Outcome> dateCycle(Trail& trail, Age age, Age period, Point shift) {
    Age before = trail.lastIrregularAge(period, 0);
    if (before >= 0 && age - before > 2 * period) {
        VIDA_CHECK(trail.goTo(before));
        trail.keep(before, std::make_shared<const Content>(trail.engine().snapshot()));
        // The samples found no change after this.
        const Age end = std::min(age, before + std::lcm(period, trail.stride()) + 2 * period);
        constexpr Age kMostCounts = 256;
        const Age step = period * ceilDiv(ceilDiv(end - before, kMostCounts), period);
        VIDA_TRY(before, narrowByCounting(trail, before, end, period, step));
        // Every blinker has to take a single step, and can sleep through a double one.
        constexpr Age kLongestFinePeriod = 16;
        if (period <= kLongestFinePeriod) {
            VIDA_TRY(before, narrowByCounting(trail, before, std::min(age, before + 2 * period),
                                              period, 2 - period % 2));
        }
    }
    // Once in the cycle, always in it, so its start can be found by halving. It is mostly just
    // after the last change in the population, so the first tries are near there.
    for (Age reach = 1; age - before > 1; reach = std::min(4 * reach, age)) {
        const Age tried = before < 0 ? 0 : before + std::min(reach, (age - before) / 2);
        VIDA_CHECK(trail.goTo(tried));
        Anchor anchor{trail.engine()};
        trail.keep(tried, anchor.content());
        VIDA_CHECK(checkWithinLimits(trail.engine()));
        const std::int64_t population = trail.population();
        VIDA_CHECK(trail.goTo(tried + period));
        VIDA_CHECK(checkWithinLimits(trail.engine()));
        const bool within =
            trail.population() == population && anchor.matches(trail.engine(), shift);
        (within ? age : before) = tried;
    }
    VIDA_CHECK(trail.goTo(age));

    using Kind = Outcome::Kind;
    const Engine& engine = trail.engine();
    Outcome outcome{Kind::Moving, static_cast<std::uint64_t>(period), engine.generation(), shift};
    outcome.hexagonal = tilingOf(engine.rule()) == Tiling::Hexagons;
    if (shift != Point{}) return outcome;
    if (trail.population() == 0 && staysEmpty(engine))
        return Outcome{Kind::Extinct, 1, engine.generation()};
    VIDA_TRY(const bool halved, repeatsInNegative(trail, period));
    if (halved) outcome.period /= 2;
    outcome.kind = outcome.period == 1 ? Kind::Still : Kind::Oscillating;
    return outcome;
}

std::int64_t Beat::populationAt(Age when) const {
    return populations[floorMod(when - age, period())] + growth * floorDiv(when - age, period());
}

Result<Outcome> dateBeat(Trail& trail, const Beat& beat) {
    // A population can leave a beat and return to it, so every generation has to be counted. Only a
    // stretch too long for that is first narrowed by halving.
    constexpr Age kLongestScan = 1 << 18;
    Age from = std::max<Age>(0, trail.lastIrregularAge(beat.period(), beat.growth));
    Age to = beat.age;
    // The samples may be too few to compare with each other, but each can be compared with the
    // beat.
    for (Age i = from / trail.stride(); i * trail.stride() < to; ++i)
        if (trail.samples()[i] != beat.populationAt(i * trail.stride())) from = i * trail.stride();
    while (to - from > kLongestScan) {
        const Age middle = from + (to - from) / 2;
        VIDA_TRY(const Age off, lastOffBeat(trail, beat, middle, middle + beat.period()));
        (off < 0 ? to : from) = middle;
    }
    VIDA_TRY(const Age off, lastOffBeat(trail, beat, from, to));
    const Age since = std::max(from, off + 1);
    VIDA_CHECK(trail.goTo(since));

    Outcome outcome{.kind = beat.growth == 0 ? Outcome::Kind::Settled : Outcome::Kind::Growing,
                    .period = beat.populations.size(),
                    .since = trail.generationAt(since),
                    .growth = static_cast<std::uint64_t>(beat.growth)};
    if (beat.growth == 0) outcome.censusDelay = beat.age - since;
    for (Age phase = 0; phase < beat.period(); ++phase)
        outcome.populations.push_back(beat.populationAt(since + phase));
    return outcome;
}

}  // namespace vida::life
