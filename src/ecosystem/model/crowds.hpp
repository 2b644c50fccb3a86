#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ecosystem/model/cell.hpp"
#include "ecosystem/model/square_set.hpp"

namespace vida::ecosystem {

/// Some of the cells, grouped by square. A hash table, so its cost follows the number of cells and
/// not the size of the world. Crowds and their members keep the order of the cells.
class Crowds {
public:
    struct Crowd {
        Square square;
        /// Indices of cells.
        std::span<std::uint32_t> members;
    };

    template <class Predicate>
    void gather(const Grid& grid, std::span<const Cell> cells, Predicate wanted) {
        entries_.clear();
        for (std::uint32_t index = 0; index < cells.size(); ++index)
            if (wanted(cells[index])) entries_.push_back({cells[index].square, index});
        group(grid);
    }

    [[nodiscard]] std::span<Crowd> all() { return crowds_; }

    /// The crowds within `reach` squares in x and in y, each once, nearest ring first. `visit`
    /// returns whether to go on.
    template <class Visit>
    void visitAround(Square centre, int reach, Visit visit) {
        if (!occupied_) markOccupied();
        // In a small wrapped world, further offsets would name the same squares again.
        const auto distinct = [&](int offset, int size) {
            return !grid_.wraps || (2 * offset <= size && 2 * offset > -size);
        };
        for (int ring = 0; ring <= reach; ++ring) {
            for (int y = -ring; y <= ring; ++y) {
                const int stride = y == -ring || y == ring ? 1 : 2 * ring;
                for (int x = -ring; x <= ring; x += stride) {
                    if (!distinct(x, grid_.width) || !distinct(y, grid_.height)) continue;
                    const auto square = grid_.resolve(centre + Square{x, y});
                    if (!square || !occupied_->contains(*square)) continue;
                    if (!visit(crowds_[slotOf(*square).crowd])) return;
                }
            }
        }
    }

private:
    static constexpr std::uint32_t kEmpty = 0xffffffff;

    struct Entry {
        Square square;
        std::uint32_t cell = 0;
        std::uint32_t crowd = 0;
    };
    struct Slot {
        std::uint32_t key = 0;
        std::uint32_t crowd = kEmpty;
    };

    /// The square's slot, or the empty one where it belongs.
    Slot& slotOf(Square square) {
        const std::uint32_t key = grid_.index(square);
        std::size_t at = key * std::uint64_t{0x9e3779b97f4a7c15} >> shift_;
        while (slots_[at].crowd != kEmpty && slots_[at].key != key)
            at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }
    void group(const Grid& grid);
    void markOccupied();

    Grid grid_;
    int shift_ = 0;
    std::vector<Entry> entries_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> sizes_;
    std::vector<Crowd> crowds_;
    std::vector<std::uint32_t> members_;
    /// Spares visitAround a look-up for each empty square. Made at its first call.
    std::optional<SquareSet> occupied_;
};

}  // namespace vida::ecosystem
