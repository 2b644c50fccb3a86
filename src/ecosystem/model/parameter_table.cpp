#include "ecosystem/model/parameter_table.hpp"

#include <vector>

namespace vida::ecosystem {
namespace {

struct RowWords {
    const char* title;
    const char* help;
};

class TableBuilder {
public:
    template <class T>
    Parameter& add(std::string_view key, T Parameters::*member, double low, double high,
                   RowWords words) {
        return row(
            key, [member](Parameters& p) { return &(p.*member); }, low, high, words);
    }

    template <class T>
    Parameter& add(std::string_view key, T Parameters::*member, RowWords words) {
        return add(key, member, 0, 0, words);
    }

    /// A gene whose `maxBase` is 0 gives nothing at level 0, so it has no `base` row.
    void addGene(Gene gene, const char* baseHelp, const char* stepHelp, int minBase, int maxBase,
                 int maxStep) {
        const auto addPart = [&](std::string_view name, auto member, double low, double high,
                                 RowWords words) -> Parameter& {
            return row(
                fmt::format("genes.{}.{}", kGeneNames[gene], name),
                [gene, member](Parameters& p) { return &(p.genes[gene].*member); }, low, high,
                words);
        };
        using G = GeneParameters;
        constexpr int kTop = kLevelCount - 1;
        if (maxBase > 0)
            addPart("base", &G::base, minBase, maxBase, {translatable("At level 0"), baseHelp});
        addPart("step", &G::step, 0, maxStep, {translatable("Each level adds"), stepHelp});
        addPart("upkeep", &G::upkeep, 0, 10'000,
                {translatable("Upkeep"),
                 translatable("Energy a turn: level n costs n times this more than level n - 1")});
        addPart("mutates", &G::mutates, 0, 0,
                {translatable("Mutates"), translatable("Whether mutation may strike this gene")});
        addPart("start", &G::start, 0, kTop,
                {translatable("At the start"), translatable("The founders' level")})
            .atStartOnly = true;
        addPart("variant", &G::variant, 0, kTop,
                {translatable("Variant"), translatable("A second level among the founders")})
            .atStartOnly = true;
        addPart("variant_share", &G::variantShare, 0, 1,
                {translatable("Variant share"),
                 translatable("Share of founders with the second level")})
            .atStartOnly = true;
    }

    void addFounderStrategy(std::size_t strategy) {
        constexpr std::array kTitles{translatable("Cooperators"), translatable("Cheats"),
                                     translatable("Tit for tat")};
        row(fmt::format("cooperation.{}", kStrategyNames[strategy]),
            [strategy](Parameters& p) { return &p.founderStrategies[strategy]; }, 0, 1000,
            {kTitles[strategy], translatable("Weight of this strategy among the founders")})
            .atStartOnly = true;
    }

    std::vector<Parameter> finish() { return std::move(rows_); }

private:
    Parameter& row(std::string_view key, std::function<Parameter::Field(Parameters&)> field,
                   double low, double high, RowWords words) {
        rows_.push_back({std::string{key}, std::move(field), low, high, words.title, words.help});
        return rows_.back();
    }

    std::vector<Parameter> rows_;
};

std::vector<Parameter> buildTable() {
    using P = Parameters;
    TableBuilder t;
    t.add("world.width", &P::width, 1, kMaxSide,
          {translatable("Width"), translatable("Squares across")});
    t.add("world.height", &P::height, 1, kMaxSide,
          {translatable("Height"), translatable("Squares down")});
    t.add("world.edges", &P::edges,
          {translatable("Edges"), translatable("Whether the edges join or are walls")});
    t.add("world.seed", &P::seed,
          {translatable("Seed"),
           translatable("Decides every chance event, and where the oases lie")});
    t.add("world.cells", &P::founders, 0, kMaxCells,
          {translatable("Founders"), translatable("Founders of a new world")})
        .atStartOnly = true;
    t.add("world.max_cells", &P::maxCells, 1, kMaxCells,
          {translatable("Most cells"), translatable("Divisions wait rather than pass this")});
    t.add("world.phases", &P::phases, 1, 16,
          {translatable("Phases"), translatable("Phases in a turn")});

    t.add("food.rate", &P::foodRate, 0, 1000,
          {translatable("Growth"), translatable("Portions that appear a turn on 1,000 squares")});
    t.add("food.portion", &P::foodPortion, 1, kMaxFood,
          {translatable("Portion"), translatable("Energy in a portion")});
    t.add("food.limit", &P::foodLimit, 1, kMaxFood,
          {translatable("Limit"), translatable("Energy at which a square stops growing food")});
    t.add("food.start", &P::foodAtStart, 0, 1000,
          {translatable("At the start"), translatable("Portions on 1,000 squares of a new world")})
        .atStartOnly = true;
    t.add("food.oases", &P::oases, 0, 100'000,
          {translatable("Oases"), translatable("Fertile discs; 0 spreads food evenly")});
    t.add("food.oasis_radius", &P::oasisRadius, 0, 1000,
          {translatable("Oasis radius"), translatable("Radius of an oasis, in squares")});
    t.add(
        "food.oasis_share", &P::oasisShare, 0, 1,
        {translatable("Share in oases"), translatable("Share of the food that appears in oases")});
    t.add("food.season_turns", &P::seasonTurns, 0, 100'000,
          {translatable("Length of a year"), translatable("Turns in a year; 0 has no seasons")});
    t.add("food.season_depth", &P::seasonDepth, 0, 1,
          {translatable("Depth of winter"),
           translatable("Share of the food rate lost at midwinter")});

    t.add("cells.upkeep", &P::baseUpkeep, 0, 100'000,
          {translatable("Upkeep"), translatable("Energy a turn, before the genes' upkeep")});
    t.add("cells.bite", &P::bite, 1, kMaxFood,
          {translatable("Bite"), translatable("Most energy that a cell eats in a phase")});
    t.add("cells.turn_chance", &P::turnChance, 0, 1,
          {translatable("Chance to turn"), translatable("Chance that an aimless cell turns")});
    t.add("cells.start_reserve", &P::founderReserve, 0, 1,
          {translatable("First reserve"), translatable("How full a founder or dropped cell is")});

    t.add("division.threshold", &P::divisionThreshold, 0, 1,
          {translatable("Threshold"),
           translatable("A cell divides above this share of what it can store; at 1, never")});
    t.add("division.cost", &P::divisionCost, 0, 100'000,
          {translatable("Cost"), translatable("Energy that a parent loses in dividing")});
    t.add("division.mutation", &P::mutationChance, 0, 1,
          {translatable("Mutation"), translatable("Chance that a child has a mutation")});
    t.add("division.dominance_flip", &P::dominanceFlip, 0, 1,
          {translatable("Dominance flip"),
           translatable("Share of mutations that change an allele's dominance and not its level")});

    // The senses reach at most 3 + 7 * 4 = 31 squares, which is what SquareSet can search.
    t.addGene(kVision, translatable("Squares seen ahead, at level 0"),
              translatable("Squares seen ahead, added by each level"), 0, 3, 4);
    t.addGene(kSmell, translatable("Squares smelled all round, at level 0"),
              translatable("Squares smelled all round, added by each level"), 0, 3, 4);
    t.addGene(kLifespan, translatable("Turns of life, at level 0"),
              translatable("Turns of life, added by each level"), 1, 1'000'000, 100'000);
    t.addGene(kSpeed, translatable("Steps in a move, at level 0"),
              translatable("Steps in a move, added by each level"), 0, 16, 4);
    t.addGene(kReserve, translatable("Energy that can be stored, at level 0"),
              translatable("Energy that can be stored, added by each level"), 1, 1'000'000,
              1'000'000);
    t.addGene(kChildren, translatable("Children of a division, at level 0"),
              translatable("Children of a division, added by each level"), 2, 16, 4);
    t.addGene(kAttack, "", translatable("Energy taken by an attack, added by each level"), 0, 0,
              100'000);

    t.add("attack.yield", &P::attackYield, 0, 1,
          {translatable("Share kept"),
           translatable("Share of what it takes that an attacker keeps")});
    t.add("attack.hunting", &P::hunting,
          {translatable("Hunting"), translatable("Attackers sense unarmed cells and chase them")});
    t.add("attack.carnivores", &P::carnivores,
          {translatable("Carnivores"), translatable("Attackers cannot eat food")});

    t.add(
        "points.enabled", &P::movementPoints,
        {translatable("Enabled"), translatable("Actions cost points and combine within a phase")});
    t.add("points.per_phase", &P::pointsPerPhase, 1, 100,
          {translatable("For each phase"), translatable("Points a phase at speed level 0")});
    t.add("points.per_speed", &P::pointsPerSpeed, 0, 20,
          {translatable("For each speed level"),
           translatable("Points added by each level of speed")});
    t.add("points.step", &P::stepPoints, 1, 100,
          {translatable("To step"), translatable("Points for one step")});
    t.add("points.turn", &P::turnPoints, 1, 100,
          {translatable("To turn"), translatable("Points for an eighth of a full turn")});
    t.add("points.eat", &P::eatPoints, 0, 100,
          {translatable("To eat"), translatable("Points for eating")});
    t.add("points.attack", &P::attackPoints, 0, 100,
          {translatable("To attack"), translatable("Points for an attack")});

    t.add("sex.enabled", &P::sex,
          {translatable("Enabled"),
           translatable("Two cells breed, and a child has one allele from each")});
    t.add("sex.reach", &P::mateReach, 0, 31,
          {translatable("Reach"), translatable("Squares within which a mate is found")});
    t.add("sex.mitosis_alone", &P::mitosisAlone,
          {translatable("Divides if alone"),
           translatable("A cell that finds no mate divides by mitosis")});

    t.add("signals.enabled", &P::signals,
          {translatable("Enabled"), translatable("Cells release a chemical and follow it")});
    t.add("signals.when_eating", &P::releaseEating, 0, 60'000,
          {translatable("When eating"),
           translatable("Released by a cell that ate this turn: a call to food")});
    t.add("signals.always", &P::releaseAlways, 0, 60'000,
          {translatable("Always"),
           translatable("Released by every cell each turn: holds colonies together")});
    t.add("signals.cost", &P::releaseCost, 0, 10'000,
          {translatable("Cost"), translatable("Energy that a release costs")});
    t.add("signals.spread", &P::signalSpread, 0, 1,
          {translatable("Spreading"), translatable("Share that spreads to the neighbours a turn")});
    t.add("signals.fade", &P::signalFade, 0, 1,
          {translatable("Fading"), translatable("Share that fades a turn")});
    t.add("signals.threshold", &P::signalThreshold, 1, 60'000,
          {translatable("Threshold"), translatable("The least that a cell notices")});
    t.add("signals.reach", &P::signalReach, 1, 16,
          {translatable("Reach"), translatable("How far away a cell samples the chemical")});
    t.add("signals.follow", &P::followChance, 0, 1,
          {translatable("Chance to follow"), translatable("Chance a phase that a cell heeds it")});

    t.add("cooperation.enabled", &P::cooperation,
          {translatable("Enabled"), translatable("Cells share meals as their strategy says")});
    t.add("cooperation.gift", &P::gift, 0, 1,
          {translatable("Gift"), translatable("Share of a turn's meals that a sharer gives away")});
    t.add("cooperation.benefit", &P::benefit, 0, 10,
          {translatable("Benefit"), translatable("What a gift is worth, as a multiple")});
    t.add("cooperation.reach", &P::shareReach, 0, 16,
          {translatable("Reach"), translatable("Squares within which a partner is found")});
    t.add("cooperation.memory", &P::memory, 0, kMaxMemory,
          {translatable("Refusals remembered"), translatable("Refusals that a cell remembers")});
    t.add("cooperation.mutates", &P::strategyMutates,
          {translatable("Mutates"), translatable("Whether mutation may strike the strategy")});
    for (std::size_t strategy = 0; strategy < kStrategyNames.size(); ++strategy)
        t.addFounderStrategy(strategy);
    return t.finish();
}

}  // namespace

std::span<const Parameter> parameterTable() {
    static const std::vector<Parameter> table = buildTable();
    return table;
}

}  // namespace vida::ecosystem
