#include "ecosystem/model/behaviour.hpp"

#include <cstdlib>

namespace vida::ecosystem {
namespace {

class Actor {
public:
    Actor(Cell& cell, const Surroundings& surroundings, Random random)
        : cell_{cell}, around_{surroundings}, rules_{surroundings.parameters}, random_{random} {}

    void doOneThing() {
        const std::optional<Square> goal = findGoal();
        int steps = rules_.trait(kSpeed, cell_.traits);
        if (!goal) {
            if (random_.chance(rules_.turnChance)) return turnAtRandom();
            while (steps > 0 && stepAtRandom()) --steps;
            if (steps > 0 && cell_.actions == 0) turnAtRandom();  // It faces a wall.
            return;
        }
        Square way = *goal;
        if (way != Square{} && !isAhead(way)) return turnBy(turnTowards(way));
        while (steps > 0 && way != Square{} && isAhead(way) && stepAlong(way)) --steps;
    }

    void spendPoints() {
        int points = rules_.pointsPerPhase + rules_.pointsPerSpeed * cell_.traits[kSpeed];
        const auto pay = [&](int cost) {
            if (cost > points) return false;
            points -= cost;
            return true;
        };
        std::optional<Square> goal = findGoal();
        while (goal != Square{}) {
            if (!goal) {
                // A step that meets a wall is paid for all the same, and the cell turns away.
                const bool turns = random_.chance(rules_.turnChance);
                if (!turns && !pay(rules_.stepPoints)) break;
                if (turns || !stepAtRandom()) {
                    if (!pay(rules_.turnPoints)) break;
                    turnBy(random_.chance(0.5) ? 1 : -1);
                }
                goal = findGoal();
            } else if (isAhead(*goal)) {
                if (!pay(rules_.stepPoints) || !stepAlong(*goal)) break;
            } else {
                if (!pay(rules_.turnPoints)) break;
                turnBy(turnTowards(*goal) > 0 ? 1 : -1);
            }
        }
        cell_.points = static_cast<std::uint8_t>(points);
    }

private:
    /// The way to the nearest food or prey, or else up the signal.
    std::optional<Square> findGoal() {
        std::optional<Square> goal;
        cell_.motive = Motive::None;
        if (cell_.grazes(rules_)) {
            goal = around_.senses.find(around_.food, cell_);
            if (goal) cell_.motive = Motive::Food;
        }
        if (cell_.hunts(rules_)) {
            const auto prey = around_.senses.find(around_.prey, cell_);
            if (prey && (!goal || dot(*prey, *prey) < dot(*goal, *goal))) {
                goal = prey;
                cell_.motive = Motive::Prey;
            }
        }
        if (!goal && rules_.signals && random_.chance(rules_.followChance)) {
            goal = findStrongerSignal();
            if (goal) cell_.motive = Motive::Signal;
        }
        return goal;
    }

    [[nodiscard]] std::optional<Square> findStrongerSignal() const {
        int strongest = std::max(around_.signals.at(cell_.square), rules_.signalThreshold - 1);
        std::optional<Square> way;
        for (const int turn : {0, 1, 7, 2, 6, 3, 5, 4}) {  // Ties go to the smaller turn.
            const Square offset = kDirections[(cell_.facing + turn) % 8] * rules_.signalReach;
            const auto square = around_.grid.resolve(cell_.square + offset);
            if (!square || around_.signals.at(*square) <= strongest) continue;
            strongest = around_.signals.at(*square);
            way = offset;
        }
        return way;
    }

    /// In eighths of a full turn, from -4 to 3; clockwise is positive.
    [[nodiscard]] int turnTowards(Square way) const {
        return (directionOf(way) - cell_.facing + 12) % 8 - 4;
    }
    [[nodiscard]] bool isAhead(Square way) const { return std::abs(turnTowards(way)) <= 1; }

    void turnBy(int eighths) {
        cell_.facing = static_cast<std::uint8_t>((cell_.facing + eighths + 8) % 8);
        cell_.actions |= kTurned;
    }
    void turnAtRandom() { turnBy(random_.between(1, 7)); }

    bool step(int direction) {
        const auto square = around_.grid.resolve(cell_.square + kDirections[direction]);
        if (!square) return false;
        cell_.square = *square;
        cell_.travel = cell_.travel + kDirections[direction];
        cell_.actions |= kMoved;
        return true;
    }
    bool stepAtRandom() { return step((cell_.facing + random_.between(7, 9)) % 8); }
    /// Takes the first step of `way`, and leaves the rest in it.
    bool stepAlong(Square& way) {
        const int direction = directionOf(way);
        way = way - kDirections[direction];
        return step(direction);
    }

    Cell& cell_;
    const Surroundings& around_;
    const Parameters& rules_;
    Random random_;
};

}  // namespace

Senses::Senses(const Parameters& parameters) {
    for (std::uint8_t level = 0; level < kLevelCount; ++level) {
        const Traits traits{level, level};
        for (int facing = 0; facing < static_cast<int>(kDirections.size()); ++facing)
            cones_.push_back(Footprint::cone(facing, parameters.trait(kVision, traits)));
        discs_.push_back(Footprint::disc(parameters.trait(kSmell, traits)));
    }
}

void act(Cell& cell, const Surroundings& surroundings, Random random) {
    cell.actions = 0;
    Actor actor{cell, surroundings, random};
    if (surroundings.parameters.movementPoints) {
        actor.spendPoints();
    } else {
        actor.doOneThing();
    }
    if (cell.actions == 0) cell.actions = kStayed;
}

}  // namespace vida::ecosystem
