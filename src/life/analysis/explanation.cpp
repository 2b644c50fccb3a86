#include "life/analysis/explanation.hpp"

#include <array>
#include <bit>
#include <map>

#include "life/rules/hensel.hpp"
#include "life/rules/marked.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

using Clause = Explanation::Clause;

constexpr Block blockBit(Point offset) {
    return 1U << (4 - 3 * offset.y - offset.x);
}

/// Reads cells wherever the edges lead, a tile at a time.
class TrueCells {
public:
    explicit TrueCells(const Engine& engine) : engine_{engine} {}

    State at(Point cell) {
        const Point corner = engine_.topology().area().corner();
        const bool background = backgroundAlive(engine_);
        const auto seen = engine_.topology().resolve(cell - corner);
        if (!seen) return background ? 1 : 0;
        const Point tile = Cells::tileOf(*seen + corner);
        const auto [found, fresh] = tiles_.try_emplace(tile);
        if (fresh)
            found->second = engine_.read(Rect::at(tile, {Cells::kTileSide, Cells::kTileSide}));
        return found->second.get(*seen + corner - tile) ^ (background ? 1 : 0);
    }

private:
    const Engine& engine_;
    std::map<Point, Field> tiles_;
};

/// What a transition makes of one cell.
struct Verdict {
    bool lives = false;
    /// The numbers of neighbours with which such a cell, in at least one arrangement, is alive
    /// next.
    CountSet countsThatLive;
    /// Empty where the rule only counts.
    std::string arrangement;
};

std::vector<Point> neighbourOffsets(const BlockTable& table) {
    std::vector<Point> offsets;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            if ((blockBit({dx, dy}) & neighbourBits(table.shape)) != 0) offsets.push_back({dx, dy});
    return offsets;
}

std::vector<Point> neighbourOffsets(const RangeCounts& counts) {
    std::vector<Point> offsets;
    for (int dy = -counts.range; dy <= counts.range; ++dy) {
        const int half = halfWidth(counts.shape, counts.range, dy);
        for (int dx = -half; dx <= half; ++dx)
            if (dx != 0 || dy != 0) offsets.push_back({dx, dy});
    }
    return offsets;
}

std::vector<Point> neighbourOffsets(const MarkedTable& table) {
    return neighbourOffsets(table.base);
}

std::vector<Point> neighbourOffsets(const StateTree& tree) {
    std::vector<Point> offsets;
    for (const int at : tree.inputs())
        if (at != place::kCentre) offsets.push_back({at % 3 - 1, at / 3 - 1});
    return offsets;
}

/// "2 or 3", "3, 4 or 6 to 8".
std::string inWords(const CountSet& counts) {
    std::vector<std::string> items;
    for (const auto [low, high] : counts.intervals()) {
        items.push_back(high > low + 1 ? fmt::format("{} to {}", low, high) : std::to_string(low));
        if (high == low + 1) items.push_back(std::to_string(high));
    }
    std::string words;
    for (std::size_t i = 0; i < items.size(); ++i)
        words += (i == 0 ? "" : i + 1 == items.size() ? " or " : ", ") + items[i];
    return words;
}

std::string arrangementOf(Family family, Block block, int count) {
    if (family == Family::Map) return " in this arrangement";
    if (family != Family::Isotropic) return "";
    for (const HenselClass& each : henselClasses(count)) {
        BlockSet members;
        setClass(members, each.example, true);
        if (each.letter != '\0' && members[block & ~kCentreBit])
            return fmt::format(" in the arrangement {}{}", count, each.letter);
    }
    return "";
}

Verdict verdictOf(const BlockTable& table, Family family, const Explanation& why, bool alive) {
    Block own = alive ? kCentreBit : 0;
    for (const auto& neighbour : why.neighbours)
        if (neighbour.alive) own |= blockBit(neighbour.offset);
    Verdict verdict{table.lives[own], {}, arrangementOf(family, own, why.liveNeighbours)};
    for (Block block = 0; block < kBlockCount; ++block) {
        const int count = std::popcount(block & neighbourBits(table.shape));
        if (((block & kCentreBit) != 0) == alive && table.lives[block])
            verdict.countsThatLive.add(count, count);
    }
    return verdict;
}

Verdict verdictOf(const RangeCounts& counts, const Explanation& why, bool alive) {
    Verdict verdict{.lives = counts.nextAlive(alive, why.liveNeighbours)};
    for (int count = 0, most = neighbourCount(counts.shape, counts.range); count <= most; ++count)
        if (counts.nextAlive(alive, count)) verdict.countsThatLive.add(count, count);
    return verdict;
}

Clause deathClause(const CountSet& survival, int count) {
    if (survival.intervals().empty()) return Clause::NoSurvival;
    if (count < survival.intervals().front().low) return Clause::Loneliness;
    return count > survival.intervals().back().high ? Clause::Overcrowding : Clause::NoSurvival;
}

std::string reasonFor(const Explanation& why, const CountSet& counts,
                      const std::string& arrangement) {
    const std::string fate = why.next == 0 ? "dies" : "starts to fade";
    if (why.clause == Clause::Decay)
        return fmt::format("It is fading, whatever its neighbours do, and {} next.",
                           why.next == 0 ? "is dead" : fmt::format("is in state {}", why.next));
    const int count = why.liveNeighbours;
    const char* need = why.state == 0 ? "Birth" : "Survival";
    const std::string clause =
        counts.intervals().empty() ? fmt::format("{} is not in this rule", need)
        : !arrangement.empty() && counts.contains(count)
            ? fmt::format("{} {} it", need, why.next == 1 ? "allows" : "does not allow")
            : fmt::format("{} takes {}", need, inWords(counts));
    return fmt::format("It has {} live neighbour{}{}. {}, so it {}.", count, count == 1 ? "" : "s",
                       arrangement, clause,
                       why.state == 0 ? (why.next == 1 ? "is born" : "stays dead")
                                      : (why.next == 1 ? "lives on" : fate));
}

}  // namespace

Explanation explainCell(const Engine& engine, Point cell) {
    const Rule& rule = engine.rule();
    std::vector<bool> liveStates;
    liveStates.reserve(rule.states());
    for (int state = 0; state < rule.states(); ++state)
        liveStates.push_back(rule.stateInfo(state).alive);

    TrueCells cells{engine};
    Explanation why{.state = cells.at(cell)};
    const bool alive = liveStates[why.state];
    for (const Point offset :
         std::visit([](const auto& each) { return neighbourOffsets(each); }, rule.transition())) {
        why.neighbours.push_back({offset, liveStates[cells.at(cell + offset)]});
        if (why.neighbours.back().alive) ++why.liveNeighbours;
    }

    if (!rule.decays()) {
        NineStates nine{};
        for (int at = 0; at < 9; ++at) nine[at] = cells.at(cell + Point{at % 3 - 1, at / 3 - 1});
        const auto* marked = std::get_if<MarkedTable>(&rule.transition());
        why.next = marked != nullptr ? nextState(*marked, nine)
                                     : std::get<StateTree>(rule.transition()).next(nine);
        why.title = why.next == why.state ? "No change" : "Change";
        why.reason = fmt::format("Its next state is '{}'.", rule.stateInfo(why.next).name);
        return why;
    }

    const Verdict verdict = visitCases(
        rule.transition(),
        [&](const BlockTable& table) { return verdictOf(table, rule.family(), why, alive); },
        [&](const RangeCounts& counts) { return verdictOf(counts, why, alive); },
        [](const MarkedTable&) { return Verdict{}; }, [](const StateTree&) { return Verdict{}; });
    const bool lives = verdict.lives;
    const CountSet& counts = verdict.countsThatLive;
    why.next = static_cast<State>(decayStep(why.state, lives, rule.states()));
    why.clause = why.state > 1 ? Clause::Decay
                 : !alive      ? (lives ? Clause::Birth : Clause::NoBirth)
                 : lives       ? Clause::Survival
                               : deathClause(counts, why.liveNeighbours);
    constexpr std::array kTitles{"Birth",        "No birth",    "Survival", "Loneliness",
                                 "Overcrowding", "No survival", "Decay"};
    why.title = kTitles[static_cast<std::size_t>(why.clause)];
    why.reason = reasonFor(why, counts, verdict.arrangement);
    return why;
}

}  // namespace vida::life
