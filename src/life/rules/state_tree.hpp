#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace vida::life {

/// The states of a 3 by 3 block in reading order, so that a cell's place is:   0 1 2
///                                                                             3 4 5
///                                                                             6 7 8
using NineStates = std::array<std::uint8_t, 9>;

/// Places in NineStates.
namespace place {
inline constexpr int kNorthWest = 0;
inline constexpr int kNorth = 1;
inline constexpr int kNorthEast = 2;
inline constexpr int kWest = 3;
inline constexpr int kCentre = 4;
inline constexpr int kEast = 5;
inline constexpr int kSouthWest = 6;
inline constexpr int kSouth = 7;
inline constexpr int kSouthEast = 8;
}  // namespace place

/// Any rule of range 1 and up to 256 states, as a decision tree whose equal branches are shared.
/// It never changes, copies share their storage, and any thread may read it. StateTreeBuilder makes
/// one.
///
/// A node is `states()` entries in a row, and is known by the index of its first. Start at
/// `root()`, and for each of `inputs()` go to `entries()[node + the state in that place]`. What the
/// last input picks is no node, but the next state.
class StateTree {
public:
    [[nodiscard]] int states() const { return data_->states; }
    /// The places that it reads, from the root down: 3, 5, 7 or 9 of them, the centre included.
    /// The order differs among trees. A table's has the centre first, and Golly's trees last.
    [[nodiscard]] std::span<const int> inputs() const { return data_->inputs; }
    /// Every node comes after those that it points to, and no two of one depth are equal.
    [[nodiscard]] std::span<const std::uint32_t> entries() const { return data_->entries; }
    [[nodiscard]] std::uint32_t root() const { return data_->root; }

    /// Every cell is below `states()`.
    [[nodiscard]] std::uint8_t next(const NineStates& cells) const {
        std::uint32_t at = root();
        for (const int input : inputs()) at = data_->entries[at + cells[input]];
        return static_cast<std::uint8_t>(at);
    }

    /// Whether the two are laid out alike, which trees of one rule need not be.
    friend bool operator==(const StateTree& a, const StateTree& b) {
        return a.data_ == b.data_ || *a.data_ == *b.data_;
    }

private:
    friend class StateTreeBuilder;

    struct Data {
        int states = 2;
        std::vector<int> inputs;
        std::vector<std::uint32_t> entries;
        std::uint32_t root = 0;

        friend bool operator==(const Data&, const Data&) = default;
    };

    explicit StateTree(std::shared_ptr<const Data> data) : data_{std::move(data)} {}

    std::shared_ptr<const Data> data_;
};

}  // namespace vida::life
