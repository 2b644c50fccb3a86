#include "ecosystem/model/crowds.hpp"

#include <bit>

namespace vida::ecosystem {

void Crowds::group(const Grid& grid) {
    grid_ = grid;
    occupied_.reset();
    slots_.assign(std::bit_ceil(3 * entries_.size() + 2), Slot{});
    shift_ = 64 - std::countr_zero(slots_.size());
    crowds_.clear();
    sizes_.clear();
    for (Entry& entry : entries_) {
        Slot& slot = slotOf(entry.square);
        if (slot.crowd == kEmpty) {
            slot = {grid.index(entry.square), static_cast<std::uint32_t>(crowds_.size())};
            crowds_.push_back({entry.square});
            sizes_.push_back(0);
        }
        entry.crowd = slot.crowd;
        ++sizes_[slot.crowd];
    }

    members_.resize(entries_.size());
    std::size_t start = 0;
    for (std::size_t crowd = 0; crowd < crowds_.size(); ++crowd) {
        crowds_[crowd].members = std::span{members_}.subspan(start, sizes_[crowd]);
        start += sizes_[crowd];
    }
    for (const Entry& entry : entries_) {
        const std::span<std::uint32_t> members = crowds_[entry.crowd].members;
        members[members.size() - sizes_[entry.crowd]--] = entry.cell;
    }
}

void Crowds::markOccupied() {
    occupied_.emplace(grid_);
    for (const Crowd& crowd : crowds_) occupied_->set(crowd.square, true);
}

}  // namespace vida::ecosystem
