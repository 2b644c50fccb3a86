#include "life/analysis/explanation.hpp"

#include <array>

#include "life/rules/hensel.hpp"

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
        const bool background = engine_.rule().backgroundAlive(engine_.generation().isOdd());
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

/// The numbers of neighbours with which a cell, in at least one arrangement, is alive next.
CountSet countsThatLive(const Rule& rule, bool alive) {
    CountSet counts;
    if (rule.range() > 1) {
        for (int count = 0, most = neighbourCount(rule.shape(), rule.range()); count <= most;
             ++count)
            if (rule.nextAlive(alive, count)) counts.add(count, count);
        return counts;
    }
    for (Block block = 0; block < kBlockCount; ++block) {
        const int count = std::popcount(block & neighbourBits(rule.shape()));
        if (((block & kCentreBit) != 0) == alive && rule.table()[block]) counts.add(count, count);
    }
    return counts;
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

/// Empty where the rule only counts.
std::string arrangementOf(const Rule& rule, Block block, int count) {
    if (rule.family() == Family::Map) return " in this arrangement";
    if (rule.family() != Family::Isotropic) return "";
    for (const HenselClass& each : henselClasses(count)) {
        RuleTable members;
        setClass(members, each.example, true);
        if (each.letter != '\0' && members[block & ~kCentreBit])
            return fmt::format(" in the arrangement {}{}", count, each.letter);
    }
    return "";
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
    const int range = rule.range();
    TrueCells cells{engine};
    Explanation why{.state = cells.at(cell)};
    const bool alive = why.state == 1;
    Block block = alive ? kCentreBit : 0;
    for (int dy = -range; dy <= range; ++dy) {
        const int half = range == 1 ? 1 : halfWidth(rule.shape(), range, dy);
        for (int dx = -half; dx <= half; ++dx) {
            const Point offset{dx, dy};
            const Block bit = range == 1 ? blockBit(offset) : 0;
            if (offset == Point{} || (range == 1 && (bit & neighbourBits(rule.shape())) == 0))
                continue;
            why.neighbours.push_back({offset, cells.at(cell + offset) == 1});
            if (!why.neighbours.back().alive) continue;
            ++why.liveNeighbours;
            block |= bit;
        }
    }

    const bool lives = why.state <= 1 && (range == 1 ? rule.table()[block]
                                                     : rule.nextAlive(alive, why.liveNeighbours));
    why.next = lives ? 1 : why.state == 0 ? 0 : (why.state + 1) % rule.states();
    const CountSet counts = countsThatLive(rule, alive);
    why.clause = why.state > 1 ? Clause::Decay
                 : !alive      ? (lives ? Clause::Birth : Clause::NoBirth)
                 : lives       ? Clause::Survival
                               : deathClause(counts, why.liveNeighbours);
    constexpr std::array kTitles{"Birth",        "No birth",    "Survival", "Loneliness",
                                 "Overcrowding", "No survival", "Decay"};
    why.title = kTitles[static_cast<std::size_t>(why.clause)];
    why.reason = reasonFor(why, counts, arrangementOf(rule, block, why.liveNeighbours));
    return why;
}

}  // namespace vida::life
