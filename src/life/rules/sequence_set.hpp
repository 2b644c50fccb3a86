#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace vida::life {

/// Numbers the distinct sequences that it is given from 0 up, in the order of their first coming.
class SequenceSet {
public:
    using Sequence = std::span<const std::uint32_t>;

    /// `sequence` must not be a view of this set.
    std::uint32_t add(Sequence sequence) {
        if (2 * size() >= slots_.size()) grow();
        std::uint32_t& slot = slotFor(sequence);
        if (slot == kFree) {
            slot = size();
            words_.insert(words_.end(), sequence.begin(), sequence.end());
            ends_.push_back(words_.size());
        }
        return slot;
    }

    /// Valid until the next `add`.
    [[nodiscard]] Sequence operator[](std::uint32_t number) const {
        return Sequence{words_}.subspan(ends_[number], ends_[number + 1] - ends_[number]);
    }
    [[nodiscard]] std::uint32_t size() const {
        return static_cast<std::uint32_t>(ends_.size() - 1);
    }

private:
    static constexpr std::uint32_t kFree = ~std::uint32_t{0};

    std::uint32_t& slotFor(Sequence sequence) {
        std::uint64_t hash = sequence.size();
        for (const std::uint32_t word : sequence) {
            hash = (hash + word) * 0x9e37'79b9'7f4a'7c15;
            hash ^= hash >> 32;
        }
        for (;; ++hash) {
            std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
            if (slot == kFree || std::ranges::equal((*this)[slot], sequence)) return slot;
        }
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(4 * slots_.size(), 64), kFree);
        for (std::uint32_t number = 0; number < size(); ++number) slotFor((*this)[number]) = number;
    }

    std::vector<std::uint32_t> words_;
    std::vector<std::size_t> ends_{0};
    std::vector<std::uint32_t> slots_;
};

}  // namespace vida::life
