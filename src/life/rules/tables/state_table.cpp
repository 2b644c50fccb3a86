#include "life/rules/tables/state_table.hpp"

#include <algorithm>
#include <numeric>

namespace vida::life {
namespace {

/// Tries one row against one block, in each arrangement that the symmetry allows.
class RowMatcher {
public:
    RowMatcher(const StateTable& table, std::size_t row, const NineStates& cells)
        : table_{table},
          row_{table.rows[row]},
          cells_{cells},
          places_{placesOf(table.neighbourhood)},
          ring_{static_cast<int>(places_.size()) - 1},
          trial_{.row = row} {
        trial_.places.fill(kUnplaced);
    }

    std::optional<RowMatch> match() {
        if (!fits(0, place::kCentre)) return std::nullopt;
        if (table_.symmetry.permutes) {
            // The narrowest inputs go first, so that a row that cannot match fails early.
            std::vector<int> order(ring_);
            std::iota(order.begin(), order.end(), 1);
            std::ranges::stable_sort(order, {}, [this](int input) {
                return table_.statesOf(row_.inputs[input]).size();
            });
            tryOrderings(order, 0);
        } else {
            for (const std::vector<int>& image : imagesOf(table_.symmetry, ring_)) tryImage(image);
        }
        return best_;
    }

private:
    static constexpr int kUnplaced = -1;

    /// The state of a variable that has been placed.
    [[nodiscard]] std::optional<std::uint8_t> valueOf(int variable) const {
        for (int input = 0; input <= ring_; ++input)
            if (trial_.places[input] != kUnplaced && row_.inputs[input].variable == variable)
                return cells_[trial_.places[input]];
        return std::nullopt;
    }

    /// Puts an input in a place, if the cell there suits it.
    bool fits(int input, int at) {
        const TableEntry& entry = row_.inputs[input];
        const auto states = table_.statesOf(entry);
        if (std::ranges::find(states, cells_[at]) == states.end()) return false;
        if (entry.isVariable() && valueOf(entry.variable).value_or(cells_[at]) != cells_[at])
            return false;
        trial_.places[input] = at;
        return true;
    }

    void tryImage(const std::vector<int>& image) {
        std::fill(trial_.places.begin() + 1, trial_.places.end(), kUnplaced);
        for (int i = 0; i < ring_; ++i)
            if (!fits(1 + image[i], places_[1 + i])) return;
        keepIfEarliest();
    }

    void tryOrderings(std::span<const int> inputs, unsigned taken) {
        if (inputs.empty()) return keepIfEarliest();
        std::vector<std::uint8_t> tried;
        for (int i = 1; i <= ring_ && !settled_; ++i) {
            const std::uint8_t state = cells_[places_[i]];
            if ((taken >> i & 1) != 0 || std::ranges::count(tried, state) != 0) continue;
            tried.push_back(state);
            if (fits(inputs.front(), places_[i])) tryOrderings(inputs.subspan(1), taken | 1U << i);
            trial_.places[inputs.front()] = kUnplaced;
        }
    }

    void keepIfEarliest() {
        const std::vector<int> bound = boundVariables(table_, row_);
        std::vector<std::ptrdiff_t> choice;
        for (auto variable = bound.rbegin(); variable != bound.rend(); ++variable) {
            const auto& states = table_.variables[*variable].states;
            choice.push_back(std::ranges::find(states, *valueOf(*variable)) - states.begin());
        }
        if (best_ && bestChoice_ <= choice) return;
        const auto value = row_.result.isVariable() ? valueOf(row_.result.variable) : std::nullopt;
        trial_.result = value.value_or(table_.statesOf(row_.result).front());
        settled_ = !value || row_.result == row_.inputs[0];
        best_ = trial_;
        bestChoice_ = std::move(choice);
    }

    const StateTable& table_;
    const TableRow& row_;
    const NineStates& cells_;
    std::span<const int> places_;
    int ring_;
    RowMatch trial_;
    std::optional<RowMatch> best_;
    /// Where each bound variable is in its list, the one that changes slowest first.
    std::vector<std::ptrdiff_t> bestChoice_;
    /// Whether no other arrangement could give another result.
    bool settled_ = false;
};

}  // namespace

std::span<const int> placesOf(TableNeighbourhood neighbourhood) {
    using namespace place;
    static constexpr int kFour[] = {kCentre, kNorth, kEast, kSouth, kWest};
    static constexpr int kEight[] = {kCentre, kNorth,     kNorthEast, kEast,     kSouthEast,
                                     kSouth,  kSouthWest, kWest,      kNorthWest};
    static constexpr int kSix[] = {kCentre, kNorth, kEast, kSouthEast, kSouth, kWest, kNorthWest};
    static constexpr int kTwo[] = {kCentre, kWest, kEast};
    switch (neighbourhood) {
        case TableNeighbourhood::VonNeumann: return kFour;
        case TableNeighbourhood::Hexagonal: return kSix;
        case TableNeighbourhood::OneDimensional: return kTwo;
        case TableNeighbourhood::Moore: break;
    }
    return kEight;
}

std::vector<std::vector<int>> imagesOf(const TableSymmetry& symmetry, int neighbours) {
    std::vector<std::vector<int>> images;
    for (int shift = 0; shift < neighbours; shift += neighbours / symmetry.rotations) {
        for (const int direction : {1, -1}) {
            if (direction < 0 && !symmetry.reflects) continue;
            std::vector<int>& image = images.emplace_back(neighbours);
            for (int i = 0; i < neighbours; ++i)
                image[i] = (neighbours + shift + direction * i) % neighbours;
        }
    }
    return images;
}

std::vector<int> boundVariables(const StateTable& table, const TableRow& row) {
    std::vector<int> bound;
    for (const TableEntry& entry : row.inputs)
        if (entry.isVariable() && std::ranges::count(bound, entry.variable) == 0 &&
            (std::ranges::count(row.inputs, entry) > 1 || entry == row.result))
            bound.push_back(entry.variable);
    std::ranges::sort(
        bound, [&](int a, int b) { return table.variables[a].name < table.variables[b].name; });
    return bound;
}

std::optional<RowMatch> matchRow(const StateTable& table, const NineStates& cells) {
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        if (auto match = RowMatcher{table, row, cells}.match()) return match;
    return std::nullopt;
}

std::string toString(const StateTable& table, const TableRow& row) {
    const auto wordFor = [&](const TableEntry& entry) {
        return entry.isVariable() ? table.variables[entry.variable].name
                                  : std::to_string(entry.state);
    };
    std::string text;
    for (const TableEntry& entry : row.inputs) text += wordFor(entry) + ',';
    return text + wordFor(row.result);
}

}  // namespace vida::life
