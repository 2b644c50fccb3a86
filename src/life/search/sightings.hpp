#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace vida::life::search {

/// The generation in which each hash was last seen. A soup notes about a hundred and then clears
/// them, which in a std::unordered_map would be as many allocations.
class Sightings {
public:
    void clear() {
        for (const std::size_t slot : filled_) slots_[slot] = {};
        filled_.clear();
        slots_.resize(kFewestSlots);
    }

    /// Notes it, and returns how long ago it was last seen, or 0. `now` is not 0.
    Coord note(std::uint64_t hash, Coord now) {
        if (2 * filled_.size() > slots_.size()) grow();
        std::size_t index = (hash >> 32) & (slots_.size() - 1);
        while (slots_[index].generation != 0 && slots_[index].hash != hash)
            index = (index + 1) & (slots_.size() - 1);
        const Coord last = std::exchange(slots_[index], {hash, now}).generation;
        if (last != 0) return now - last;
        filled_.push_back(index);
        return 0;
    }

private:
    static constexpr std::size_t kFewestSlots = 1024;
    struct Slot {
        std::uint64_t hash = 0;
        Coord generation = 0;
    };

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
        filled_.clear();
        for (const Slot& slot : old)
            if (slot.generation != 0) note(slot.hash, slot.generation);
    }

    std::vector<Slot> slots_ = std::vector<Slot>(kFewestSlots);
    std::vector<std::size_t> filled_;
};

}  // namespace vida::life::search
