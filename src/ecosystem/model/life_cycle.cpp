#include "ecosystem/model/life_cycle.hpp"

#include "ecosystem/model/chance.hpp"
#include "ecosystem/model/heredity.hpp"

namespace vida::ecosystem {
namespace {

/// The id that marks a cell for removal.
constexpr CellId kGone = 0;

class LifeCycle {
public:
    LifeCycle(State& state, Crowds& crowds, std::vector<Departure>& departures)
        : state_{state},
          rules_{state.parameters},
          crowds_{crowds},
          departures_{departures},
          chance_{rules_.seed, Purpose::Breeding, state.turn},
          population_{static_cast<std::int64_t>(state.cells.size())} {}

    void run() {
        if (rules_.sex)
            crowds_.gather(state_.grid(), state_.cells,
                           [&](const Cell& cell) { return isReady(cell); });
        for (Cell& cell : state_.cells) {
            if (cell.id == kGone) continue;
            ++cell.age;
            if (cell.energy < 0) {
                die(cell, cell.wounded ? kKilled : kStarved);
            } else if (isReady(cell) && breed(cell)) {
                continue;
            } else if (cell.age >=
                       static_cast<std::uint32_t>(rules_.trait(kLifespan, cell.traits))) {
                die(cell, kOldAge);
            }
        }
        replaceDeparted();
    }

private:
    [[nodiscard]] bool isReady(const Cell& cell) const {
        return cell.energy > rules_.threshold(cell.traits);
    }

    void die(Cell& cell, Death cause) {
        ++state_.totals.deaths[cause];
        // A debt is written off: the cell never had that energy to spend.
        state_.totals.spent += cell.energy;
        departures_.push_back({cell, cause});
        cell.id = kGone;
        --population_;
    }

    Cell* findMate(const Cell& cell) {
        Cell* mate = nullptr;
        crowds_.visitAround(cell.square, rules_.mateReach, [&](Crowds::Crowd& crowd) {
            // Dropping those who have bred keeps a dense crowd from being read again and again.
            while (!crowd.members.empty() && state_.cells[crowd.members.front()].id == kGone)
                crowd.members = crowd.members.subspan(1);
            for (const std::uint32_t index : crowd.members) {
                Cell& other = state_.cells[index];
                if (other.id == kGone || other.id == cell.id) continue;
                mate = &other;
                break;
            }
            return mate == nullptr;
        });
        return mate;
    }

    bool breed(Cell& cell) {
        Cell* mate = rules_.sex ? findMate(cell) : nullptr;
        if (rules_.sex && mate == nullptr && !rules_.mitosisAlone) return false;
        const int growth = rules_.trait(kChildren, cell.traits) - 1 +
                           (mate != nullptr ? rules_.trait(kChildren, mate->traits) - 1 : 0);
        if (population_ + growth > rules_.maxCells) return false;
        population_ += growth;

        divide(cell, mate);
        if (mate != nullptr) {
            divide(*mate, &cell);
            mate->id = kGone;
        }
        cell.id = kGone;
        return true;
    }

    void divide(const Cell& parent, const Cell* mate) {
        departures_.push_back({.cell = parent, .firstChild = state_.nextId});
        const auto place = static_cast<std::uint32_t>(state_.genealogy.size());
        state_.genealogy.push_back({parent.id, mate != nullptr ? mate->id : 0, state_.turn + 1,
                                    parent.genome, parent.parent});

        Random random = chance_.of(parent.id);
        const int children = rules_.trait(kChildren, parent.traits);
        const int share = std::max(0, parent.energy - rules_.divisionCost) / children;
        state_.totals.spent += parent.energy;
        state_.totals.births += children;
        for (int count = 0; count < children; ++count) {
            Cell child{.id = state_.nextId++,
                       .square = parent.square,
                       .facing = static_cast<std::uint8_t>(random.below(8)),
                       .facingBefore = parent.facing,
                       .travel = parent.travel,
                       .generation = parent.generation + 1,
                       .parent = place,
                       .lineage = parent.lineage,
                       .branch = parent.branch};
            child.genome =
                mate != nullptr ? cross(parent.genome, mate->genome, random) : parent.genome;
            const Traits inherited = express(child.genome);
            if (random.chance(rules_.mutationChance)) mutate(child.genome, rules_, random);
            child.traits = express(child.genome);
            if (child.branch == 0 && child.traits != inherited) child.branch = child.id;
            state_.totals.spent -= child.store(share, rules_);
            newborn_.push_back(child);
        }
    }

    /// Children fill the gaps in order, which keeps most of them near their neighbours in memory.
    void replaceDeparted() {
        std::vector<Cell>& cells = state_.cells;
        auto child = newborn_.begin();
        for (Cell& cell : cells) {
            if (child == newborn_.end()) break;
            if (cell.id == kGone) cell = *child++;
        }
        std::erase_if(cells, [](const Cell& cell) { return cell.id == kGone; });
        cells.insert(cells.end(), child, newborn_.end());
    }

    State& state_;
    const Parameters& rules_;
    Crowds& crowds_;
    std::vector<Departure>& departures_;
    Chance chance_;
    std::int64_t population_;
    std::vector<Cell> newborn_;
};

}  // namespace

void dieAndDivide(State& state, Crowds& crowds, std::vector<Departure>& departures) {
    LifeCycle{state, crowds, departures}.run();
}

}  // namespace vida::ecosystem
