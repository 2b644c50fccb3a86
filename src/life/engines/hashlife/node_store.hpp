#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include "base/stop.hpp"
#include "life/cells/field.hpp"

namespace vida::life::hashlife {

/// A square of cells. Equal squares have equal ids, and 0 is the empty square of every size.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// A node of level n has side 2^n.
inline constexpr int kLeafLevel = 4;
inline constexpr int kLeafSide = 1 << kLeafLevel;
/// One bit of each state in a leaf, a row an element; the lowest bit is the leftmost cell.
using Plane = std::array<std::uint16_t, kLeafSide>;
using Leaf = std::array<Plane, kMaxPlanes>;

inline constexpr Id kUnknown = ~Id{0};

inline bool isEmpty(const Quad& quad) {
    return (quad[0] | quad[1] | quad[2] | quad[3]) == 0;
}

inline void prefetchMemory([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// A node above the leaves, and what has been worked out about it.
struct Branch {
    Quad children;
    /// The middle square of half the side, a quarter of the side in generations later.
    Id full;
    /// The same square after the shorter leap that `partialKey` names, if that is not 0.
    Id partial;
    std::uint32_t partialKey;
    /// Where Tallies may have this node.
    std::uint32_t tally;
};

/// Thrown by a NodeStore that needs `beginUpkeep` before it can add a node. It unwinds only as far
/// as the engine, and spares the innermost loops a test after every node.
struct StoreFull {};

/// Holds each distinct square once, within a memory cap. Nodes never move, so those that survive
/// can still be read while an upkeep is under way.
class NodeStore {
public:
    NodeStore(int planes, std::size_t memoryBytes);

    [[nodiscard]] int planes() const { return planes_; }
    /// In nodes.
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    /// How many collections have begun. Each may give the ids of dead nodes to new ones.
    [[nodiscard]] std::uint64_t collections() const { return collections_; }
    /// Whether so little is free that a collection would soon be needed again.
    [[nodiscard]] bool crowded() const { return used_ > capacity_ - capacity_ / 8; }

    [[nodiscard]] Branch& branch(Id id) { return slots_[id].branch; }
    [[nodiscard]] const Quad& children(Id id) const { return slots_[id].branch.children; }
    [[nodiscard]] const Plane& plane(Id leaf, int index) const {
        return slots_[planes_ == 1 ? leaf : slots_[leaf].stack[index]].plane;
    }
    /// The cells of a leaf that are not in state 0.
    [[nodiscard]] Plane occupied(Id leaf) const;

    // These three may throw StoreFull, and must not be called during an upkeep.
    Id leaf(const Leaf& cells);
    Id join(const Quad& children) { return join(children, hashOf(children)); }
    /// Quicker than one at a time, because the waits for memory overlap.
    template <std::size_t N>
    std::array<Id, N> joinAll(const std::array<Quad, N>& quads) {
        std::array<std::uint64_t, N> hashes;
        for (std::size_t i = 0; i < N; ++i) prefetch(hashes[i] = hashOf(quads[i]));
        std::array<Id, N> ids;
        for (std::size_t i = 0; i < N; ++i) ids[i] = join(quads[i], hashes[i]);
        return ids;
    }

    /// Starts to make room: by a larger index or, at the cap, by freeing what `roots` do not need.
    /// With `keepResults`, what is known of their futures stays too, if it leaves enough room.
    void beginUpkeep(std::vector<Id> roots, bool keepResults);
    /// Does some of the upkeep, if one is under way, and more until `stop`. True when none is left.
    bool continueUpkeep(const Stop& stop);

    /// Of a Quad or a Plane. Its high bits are the best.
    template <class Key>
    static std::uint64_t hashOf(const Key& key) {
        std::uint64_t hash = 0;
        for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof(Key) / 8>>(key)) {
            hash = (hash ^ word) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 32;
        }
        return hash * 0xbf58476d1ce4e5b9;
    }

private:
    /// A leaf of several planes is a Stack of the ids of its Planes, so one size of slot suits all.
    enum class Kind : std::uint8_t { Free, Inner, Bits, Stacked };
    using Stack = std::array<Id, kMaxPlanes>;
    union alignas(32) Slot {
        Branch branch;
        Plane plane;
        Stack stack;
    };
    enum class Phase { Idle, Mark, ClearIndex, Sweep };

    [[nodiscard]] std::uint32_t homeOf(std::uint64_t hash) const { return hash >> 34 & mask_; }
    /// An entry of the index is an id, and in the bits to spare its kind and some of its hash, so
    /// that a search seldom looks at a node that it does not want.
    [[nodiscard]] std::uint32_t tagOf(std::uint64_t hash, Kind kind) const {
        return (hash >> 4 & 0x3fffffff & ~mask_) | static_cast<std::uint32_t>(kind) << 30;
    }
    void prefetch(std::uint64_t hash) const { prefetchMemory(&index_[homeOf(hash)]); }

    /// 0 if there is no such node.
    template <class Key>
    [[nodiscard]] Id find(const Key& key, std::uint64_t hash, Kind kind) const {
        const std::uint32_t tag = tagOf(hash, kind);
        for (std::uint32_t at = homeOf(hash); index_[at] != 0; at = (at + 1) & mask_) {
            const Id id = index_[at] ^ tag;
            if (id <= mask_ && std::memcmp(&slots_[id], &key, sizeof key) == 0) return id;
        }
        return 0;
    }

    Id join(const Quad& children, std::uint64_t hash) {
        if (isEmpty(children)) return 0;
        if (const Id id = find(children, hash, Kind::Inner)) return id;
        const Id id = add(hash, Kind::Inner);
        slots_[id].branch = {children, kUnknown, 0, 0, 0};
        return id;
    }

    template <class Key>
    Id intern(const Key& key, Kind kind);
    /// Takes a slot, which the caller fills.
    Id add(std::uint64_t hash, Kind kind);
    void enter(Id id, std::uint64_t hash, Kind kind);

    void resizeIndex(std::size_t entries);
    void beginMarking(bool keepResults);
    void markSome();
    void clearSome();
    void sweepSome();

    int planes_;
    std::size_t capacity_ = 0;
    std::size_t maxEntries_ = 0;
    std::unique_ptr<Slot[]> slots_;
    std::unique_ptr<Kind[]> kinds_;
    Id end_ = 1;        // No slot from here on has been used yet.
    Id firstFree_ = 1;  // No slot before this one is free.
    std::size_t used_ = 0;

    std::unique_ptr<std::uint32_t[]> index_;  // Open addressing, probed linearly.
    std::uint32_t mask_ = 0;
    std::size_t limit_ = 0;  // The most nodes for an index of this size.

    Phase phase_ = Phase::Idle;
    std::size_t cursor_ = 0;
    std::uint64_t collections_ = 0;
    std::vector<Id> roots_;
    std::vector<Id> toMark_;
    std::vector<bool> marked_;  // Empty unless the upkeep is a collection.
    bool keepResults_ = false;
};

}  // namespace vida::life::hashlife
