#include "ecosystem/model/encounters.hpp"

#include <algorithm>

namespace vida::ecosystem {
namespace {

bool canAfford(const Cell& cell, int points, const Parameters& rules) {
    return !rules.movementPoints || cell.points >= points;
}

void strike(State& state, Cell& attacker, Cell& victim) {
    const Parameters& rules = state.parameters;
    if (rules.movementPoints) attacker.points -= rules.attackPoints;
    // A blow stops at -1, which is enough to kill, and only what the victim had feeds the attacker.
    const int damage = std::min(rules.trait(kAttack, attacker.traits), victim.energy + 1);
    const int flesh = std::min(damage, victim.energy);
    if (damage > 0) {
        victim.energy -= damage;
        victim.wounded = true;
        state.totals.spent +=
            damage - attacker.store(static_cast<int>(flesh * rules.attackYield), rules);
    }
    attacker.actions |= kAttacked;
    victim.actions |= kWasAttacked;
}

void fight(State& state, std::span<std::uint32_t> members, const Chance& chance) {
    const auto level = [&](std::uint32_t index) { return state.cells[index].traits[kAttack]; };
    std::sort(members.begin(), members.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::pair{level(a), a} < std::pair{level(b), b};
    });
    std::uint32_t weaker = 0;
    for (std::uint32_t place = 1; place < members.size(); ++place) {
        if (level(members[place]) != level(members[place - 1])) weaker = place;
        Cell& attacker = state.cells[members[place]];
        if (weaker > 0 && canAfford(attacker, state.parameters.attackPoints, state.parameters))
            strike(state, attacker, state.cells[members[chance.of(attacker.id).below(weaker)]]);
    }
}

void eat(State& state, const Crowds::Crowd& crowd) {
    const Parameters& rules = state.parameters;
    const auto eats = [&](std::uint32_t index) {
        const Cell& cell = state.cells[index];
        return (cell.actions & kWasAttacked) == 0 && cell.grazes(rules) &&
               canAfford(cell, rules.eatPoints, rules);
    };
    const auto eaters =
        static_cast<int>(std::count_if(crowd.members.begin(), crowd.members.end(), eats));
    if (eaters == 0) return;

    int food = state.food.at(crowd.square);
    const int share = std::min(rules.bite, food / eaters);
    if (share < rules.bite) {
        // Crumbs that cannot be split equally would keep the cells waiting here for ever.
        state.totals.spent += food % eaters;
        food -= food % eaters;
    }
    for (const std::uint32_t index : crowd.members) {
        if (!eats(index)) continue;
        Cell& cell = state.cells[index];
        const int eaten = cell.store(share, rules);
        cell.meals += eaten;
        if (eaten > 0) cell.actions |= kAte;
        food -= eaten;
    }
    state.food.set(crowd.square, food);
}

bool resents(const Cell& cell, const Cell& partner, int memory) {
    const auto end = cell.grudges.begin() + cell.grudgeCount;
    return std::find(end - std::min<int>(cell.grudgeCount, memory), end,
                     static_cast<std::uint32_t>(partner.id)) != end;
}

void remember(Cell& cell, const Cell& partner, bool shared, int memory) {
    const auto id = static_cast<std::uint32_t>(partner.id);
    const auto begin = cell.grudges.begin();
    auto end = std::remove(begin, begin + cell.grudgeCount, id);
    if (!shared && memory > 0) {
        if (end - begin >= memory) end = std::move(end - (memory - 1), end, begin);
        *end++ = id;
    }
    cell.grudgeCount = static_cast<std::uint8_t>(end - begin);
    std::fill(end, cell.grudges.end(), 0);
}

void offerMeal(State& state, Cell& donor, Cell& partner) {
    const Parameters& rules = state.parameters;
    const std::uint8_t strategy = donor.traits[kStrategy];
    const bool shares = strategy == kCooperate ||
                        (strategy == kTitForTat && !resents(donor, partner, rules.memory));
    if (partner.traits[kStrategy] == kTitForTat) remember(partner, donor, shares, rules.memory);
    if (!shares) return;

    const int gift = std::clamp(donor.energy, 0, static_cast<int>(donor.meals * rules.gift));
    donor.energy -= gift;
    const int gain = partner.store(static_cast<int>(gift * rules.benefit), rules) - gift;
    (gain > 0 ? state.totals.added : state.totals.spent) += std::abs(gain);
}

}  // namespace

void fightAndEat(State& state, const Crowds::Crowd& crowd, const Chance& chance) {
    if (crowd.members.size() > 1) fight(state, crowd.members, chance);
    if (state.food.squares().contains(crowd.square)) eat(state, crowd);
}

void shareMeals(State& state, Crowds& crowds) {
    const Chance chance{state.parameters.seed, Purpose::Sharing, state.turn};
    crowds.gather(state.grid(), state.cells, [](const Cell&) { return true; });
    std::vector<std::span<std::uint32_t>> nearby;
    for (std::uint32_t index = 0; index < state.cells.size(); ++index) {
        Cell& donor = state.cells[index];
        if (donor.meals == 0) continue;
        nearby.clear();
        std::uint32_t cells = 0;
        crowds.visitAround(donor.square, state.parameters.shareReach, [&](Crowds::Crowd& crowd) {
            nearby.push_back(crowd.members);
            cells += static_cast<std::uint32_t>(crowd.members.size());
            return true;
        });
        if (cells == 1) continue;

        // The donor is one of them: the last cell is left out of the draw and stands in for it.
        std::size_t pick = chance.of(donor.id).below(cells - 1);
        auto crowd = nearby.begin();
        for (; pick >= crowd->size(); ++crowd) pick -= crowd->size();
        const std::uint32_t partner =
            (*crowd)[pick] == index ? nearby.back().back() : (*crowd)[pick];
        offerMeal(state, donor, state.cells[partner]);
    }
}

}  // namespace vida::ecosystem
