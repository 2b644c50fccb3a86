#include "life/analysis/explanation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <optional>
#include <utility>

#include "life/analysis/state_explanation.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/wolfram.hpp"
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
    /// Nothing where the rule only counts. Otherwise its name, such as "2a", if it has one.
    std::optional<std::string> arrangement;
    /// What is counted in place of the live neighbours, where cells have weights.
    std::optional<int> weightedSum;
};

const char* titleOf(Clause clause) {
    constexpr std::array kTitles{translatable("Birth"),        translatable("No birth"),
                                 translatable("Survival"),     translatable("Loneliness"),
                                 translatable("Overcrowding"), translatable("No survival"),
                                 translatable("Decay")};
    return tr(kTitles[static_cast<std::size_t>(clause)]);
}

std::vector<Point> neighbourOffsets(const BlockTable& table) {
    std::vector<Point> offsets;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            if ((blockBit({dx, dy}) & neighbourBits(table.shape)) != 0) offsets.push_back({dx, dy});
    return offsets;
}

std::vector<Point> neighbourOffsets(const StateTree& tree) {
    std::vector<Point> offsets;
    for (const int at : tree.inputs())
        if (at != place::kCentre) offsets.push_back({at % 3 - 1, at / 3 - 1});
    return offsets;
}

std::optional<std::string> arrangementOf(Family family, Neighbourhood shape, Block block,
                                         int count) {
    if (family == Family::Map) return "";
    if (family != Family::Isotropic) return std::nullopt;
    for (const HenselClass& each : henselClasses(count, shape)) {
        BlockSet members;
        setClass(members, each.example, true, shape);
        if (each.letter != '\0' && members[block & ~kCentreBit])
            return fmt::format("{}{}", count, each.letter);
    }
    return std::nullopt;
}

Verdict verdictOf(const BlockTable& table, Family family, const Explanation& why, bool alive) {
    Block own = alive ? kCentreBit : 0;
    for (const auto& neighbour : why.neighbours)
        if (neighbour.alive) own |= blockBit(neighbour.offset);
    Verdict verdict{
        table.lives[own], {}, arrangementOf(family, table.shape, own, why.liveNeighbours)};
    for (Block block = 0; block < kBlockCount; ++block) {
        const int count = std::popcount(block & neighbourBits(table.shape));
        if (((block & kCentreBit) != 0) == alive && table.lives[block])
            verdict.countsThatLive.add(count, count);
    }
    return verdict;
}

/// Also lists the neighbours in `why`.
Verdict verdictOf(const RangeCounts& counts, TrueCells& cells, Point cell, bool upsideDown,
                  Explanation& why) {
    Verdict verdict;
    int sum = 0;
    for (const auto& [offset, weight] : weightedOffsets(counts, upsideDown)) {
        const int added = weight * weightOfState(counts, cells.at(cell + offset));
        sum += added;
        if (offset == Point{}) continue;
        why.neighbours.push_back({offset, added != 0});
        if (added != 0) ++why.liveNeighbours;
    }
    if (counts.shape == Neighbourhood::Weighted || counts.shape == Neighbourhood::Gaussian)
        verdict.weightedSum = sum;
    verdict.lives = counts.nextAlive(why.state == 1, sum);
    const int centre = why.state == 1 && counts.countsCentre ? 1 : 0;
    const int most = countLimits(counts).highest;
    for (const auto [low, high] : (why.state == 1 ? counts.survival : counts.birth).intervals())
        verdict.countsThatLive.add(std::max(low - centre, 0), std::min(high - centre, most));
    return verdict;
}

/// Under one of Wolfram's rules, which has two states.
void explainByRowAbove(const BlockTable& table, TrueCells& cells, Point cell, Explanation& why) {
    Block above = 0;
    for (const Point offset : {Point{-1, -1}, Point{0, -1}, Point{1, -1}}) {
        why.neighbours.push_back({offset, cells.at(cell + offset) == 1});
        if (why.neighbours.back().alive) above |= blockBit(offset);
    }
    why.liveNeighbours = std::popcount(above);
    why.next = why.state == 1 || table.lives[above] ? 1 : 0;
    why.clause = why.state == 1  ? Clause::Survival
                 : why.next == 1 ? Clause::Birth
                                 : Clause::NoBirth;
    why.title = titleOf(why.clause);
    const auto bit = wolframBit(above);
    const auto number = wolframNumber(table.lives);
    if (why.state == 1)
        why.reason = tr("A live cell stays, as the record of its generation.");
    else if (why.next == 1)
        why.reason = tr("The cells above it are {:03b}. Bit {} of {} is 1, so it is born.", bit,
                        bit, number);
    else
        why.reason = tr("The cells above it are {:03b}. Bit {} of {} is 0, so it stays dead.", bit,
                        bit, number);
}

Clause deathClause(const CountSet& survival, int count) {
    if (survival.intervals().empty()) return Clause::NoSurvival;
    if (count < survival.intervals().front().low) return Clause::Loneliness;
    return count > survival.intervals().back().high ? Clause::Overcrowding : Clause::NoSurvival;
}

std::string whatItSees(int count, const Verdict& verdict) {
    if (verdict.weightedSum)
        return tr("The weights of the cells that it sees add up to {}.", *verdict.weightedSum);
    if (!verdict.arrangement)
        return trn("It has {} live neighbour.", "It has {} live neighbours.", count);
    if (verdict.arrangement->empty())
        return trn("It has {} live neighbour in this arrangement.",
                   "It has {} live neighbours in this arrangement.", count);
    return trn("It has {} live neighbour in the arrangement {}.",
               "It has {} live neighbours in the arrangement {}.", count, *verdict.arrangement);
}

/// The first half of a sentence.
std::string whatTheRuleSays(const Explanation& why, const Verdict& verdict) {
    const CountSet& counts = verdict.countsThatLive;
    const bool dead = why.state == 0;
    if (counts.intervals().empty())
        return dead ? tr("Birth is not in this rule") : tr("Survival is not in this rule");
    if (!verdict.arrangement || !counts.contains(why.liveNeighbours))
        return dead ? tr("Birth takes {}", inWords(counts))
                    : tr("Survival takes {}", inWords(counts));
    if (why.next == 1) return dead ? tr("Birth allows it") : tr("Survival allows it");
    return dead ? tr("Birth does not allow it") : tr("Survival does not allow it");
}

std::string reasonFor(const Explanation& why, const Verdict& verdict) {
    if (why.clause == Clause::Decay) {
        if (why.next == 0) return tr("It is fading, whatever its neighbours do, and is dead next.");
        return tr("It is fading, whatever its neighbours do, and is in state {} next.",
                  int{why.next});
    }
    const std::string seen = whatItSees(why.liveNeighbours, verdict) + ' ';
    const std::string rule = whatTheRuleSays(why, verdict);
    if (why.state == 0)
        return seen +
               (why.next == 1 ? tr("{}, so it is born.", rule) : tr("{}, so it stays dead.", rule));
    if (why.next == 1) return seen + tr("{}, so it lives on.", rule);
    return seen +
           (why.next == 0 ? tr("{}, so it dies.", rule) : tr("{}, so it starts to fade.", rule));
}

/// Fills in what follows from the verdict.
Explanation concluded(Explanation why, const Verdict& verdict, int states) {
    const int count = verdict.weightedSum.value_or(why.liveNeighbours);
    why.next = static_cast<State>(decayStep(why.state, verdict.lives, states));
    why.clause = why.state > 1    ? Clause::Decay
                 : why.state == 0 ? (verdict.lives ? Clause::Birth : Clause::NoBirth)
                 : verdict.lives  ? Clause::Survival
                                  : deathClause(verdict.countsThatLive, count);
    why.title = titleOf(why.clause);
    why.reason = reasonFor(why, verdict);
    return why;
}

}  // namespace

Explanation explainCell(const Engine& engine, Point cell) {
    const Rule& rule = engine.rule();
    std::vector<bool> liveStates;
    liveStates.reserve(rule.states());
    for (int state = 0; state < rule.states(); ++state)
        liveStates.push_back(rule.stateInfo(state).alive);

    TrueCells cells{engine};
    Explanation why{.rule = rule, .state = cells.at(cell)};
    if (const auto* counts = std::get_if<RangeCounts>(&rule.written())) {
        const bool upsideDown =
            tilingOf(rule) == Tiling::Triangles && isUpsideDown(cell, engine.topology());
        const Verdict verdict = verdictOf(*counts, cells, cell, upsideDown, why);
        return concluded(std::move(why), verdict, rule.states());
    }
    if (rule.family() == Family::Wolfram) {
        explainByRowAbove(std::get<BlockTable>(rule.transition()), cells, cell, why);
        return why;
    }

    const auto* marked = std::get_if<MarkedTable>(&rule.transition());
    const auto* table =
        marked != nullptr ? &marked->base : std::get_if<BlockTable>(&rule.transition());
    for (const Point offset : table != nullptr
                                  ? neighbourOffsets(*table)
                                  : neighbourOffsets(std::get<StateTree>(rule.transition()))) {
        why.neighbours.push_back({offset, liveStates[cells.at(cell + offset)]});
        if (why.neighbours.back().alive) ++why.liveNeighbours;
    }

    NineStates nine{};
    for (int at = 0; at < 9; ++at) nine[at] = cells.at(cell + Point{at % 3 - 1, at / 3 - 1});
    if (table == nullptr) return explainedByFile(std::move(why), nine);

    // Marks are added to what the rule beneath them says.
    if (marked != nullptr) why.state %= 2;
    const Verdict verdict = verdictOf(*table, withoutMarks(rule).family(), why, why.state == 1);
    why = concluded(std::move(why), verdict, table->states);
    return marked != nullptr ? withMarksExplained(std::move(why), nine) : why;
}

std::string inWords(const CountSet& counts) {
    std::vector<std::string> items;
    for (const auto [low, high] : counts.intervals()) {
        items.push_back(high > low + 1 ? tr("{} to {}", low, high) : std::to_string(low));
        if (high == low + 1) items.push_back(std::to_string(high));
    }
    std::string words;
    if (items.size() < 2) return items.empty() ? words : items[0];
    for (std::size_t i = 0; i + 1 < items.size(); ++i) words += (i == 0 ? "" : ", ") + items[i];
    return tr("{} or {}", words, items.back());
}

}  // namespace vida::life
