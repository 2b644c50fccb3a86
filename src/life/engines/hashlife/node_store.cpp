#include "life/engines/hashlife/node_store.hpp"

#include <algorithm>
#include <cassert>

namespace vida::life::hashlife {
namespace {

/// A slot, its kind, and a share for marks and tallies.
constexpr std::size_t kBytesPerNode = 37;
constexpr std::size_t kFewestEntries = 64;
constexpr std::size_t kFirstEntries = std::size_t{1} << 12;
constexpr std::size_t kMostEntries = std::size_t{1} << 30;
/// An index smaller than this is rebuilt too quickly to be worth slicing.
constexpr std::size_t kQuickEntries = std::size_t{1} << 18;
/// The nodes that an upkeep handles between looks at the clock.
constexpr std::size_t kUpkeepSlice = 4096;

}  // namespace

NodeStore::NodeStore(int planes, std::size_t memoryBytes) : planes_{planes} {
    maxEntries_ = kFewestEntries;
    for (std::size_t entries = kFewestEntries;
         entries <= kMostEntries && entries * sizeof(Id) < memoryBytes; entries *= 2) {
        const std::size_t nodes =
            std::min(entries / 4 * 3, (memoryBytes - entries * sizeof(Id)) / kBytesPerNode);
        if (nodes <= capacity_) break;
        capacity_ = nodes;
        maxEntries_ = entries;
    }
    // Left uninitialised, so that the system supplies pages only as they are used.
    slots_ = std::make_unique_for_overwrite<Slot[]>(capacity_ + 1);
    kinds_ = std::make_unique_for_overwrite<Kind[]>(capacity_ + 1);
    slots_[0].stack = {};
    resizeIndex(std::min(kFirstEntries, maxEntries_));
    continueUpkeep({});
}

Plane NodeStore::occupied(Id leaf) const {
    Plane any = plane(leaf, 0);
    for (int index = 1; index < planes_; ++index)
        for (int y = 0; y < kLeafSide; ++y) any[y] |= plane(leaf, index)[y];
    return any;
}

template <class Key>
Id NodeStore::intern(const Key& key, Kind kind) {
    static_assert(sizeof key == sizeof(Slot));
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(key);
    if ((words[0] | words[1] | words[2] | words[3]) == 0) return 0;
    const std::uint64_t hash = hashOf(key);
    if (const Id id = find(key, hash, kind)) return id;
    const Id id = add(hash, kind);
    std::memcpy(&slots_[id], &key, sizeof key);
    return id;
}

Id NodeStore::leaf(const Leaf& cells) {
    if (planes_ == 1) return intern(cells[0], Kind::Bits);
    Stack stack{};
    for (int index = 0; index < planes_; ++index) stack[index] = intern(cells[index], Kind::Bits);
    return intern(stack, Kind::Stacked);
}

Id NodeStore::add(std::uint64_t hash, Kind kind) {
    if (used_ >= limit_) {
        if (mask_ + 1 >= std::min(kQuickEntries, maxEntries_)) throw StoreFull{};
        beginUpkeep({}, true);
        continueUpkeep({});
    }
    while (firstFree_ < end_ && kinds_[firstFree_] != Kind::Free) ++firstFree_;
    const Id id = firstFree_++;
    end_ = std::max(end_, firstFree_);
    kinds_[id] = kind;
    ++used_;
    enter(id, hash, kind);
    return id;
}

void NodeStore::enter(Id id, std::uint64_t hash, Kind kind) {
    std::uint32_t at = homeOf(hash);
    while (index_[at] != 0) at = (at + 1) & mask_;
    index_[at] = tagOf(hash, kind) | id;
}

void NodeStore::beginUpkeep(std::vector<Id> roots, bool keepResults) {
    assert(phase_ == Phase::Idle);
    const std::size_t entries = std::size_t{mask_} + 1;
    if (entries < maxEntries_) return resizeIndex(2 * entries);
    roots_ = std::move(roots);
    ++collections_;
    beginMarking(keepResults);
}

bool NodeStore::continueUpkeep(const Stop& stop) {
    while (phase_ != Phase::Idle) {
        if (phase_ == Phase::Mark)
            markSome();
        else if (phase_ == Phase::ClearIndex)
            clearSome();
        else
            sweepSome();
        if (stop.due()) break;
    }
    return phase_ == Phase::Idle;
}

void NodeStore::resizeIndex(std::size_t entries) {
    index_ = std::make_unique_for_overwrite<std::uint32_t[]>(entries);
    mask_ = static_cast<std::uint32_t>(entries - 1);
    limit_ = entries == maxEntries_ ? capacity_ : entries / 2;
    phase_ = Phase::ClearIndex;
    cursor_ = 0;
}

void NodeStore::beginMarking(bool keepResults) {
    marked_.assign(end_, false);
    marked_[0] = true;
    toMark_ = roots_;
    keepResults_ = keepResults;
    used_ = 0;
    phase_ = Phase::Mark;
}

void NodeStore::markSome() {
    const auto reach = [this](Id id) {
        if (id != kUnknown && !marked_[id]) toMark_.push_back(id);
    };
    for (std::size_t count = 0; count < kUpkeepSlice && !toMark_.empty(); ++count) {
        const Id id = toMark_.back();
        toMark_.pop_back();
        if (marked_[id]) continue;
        marked_[id] = true;
        ++used_;
        if (kinds_[id] == Kind::Stacked) std::ranges::for_each(slots_[id].stack, reach);
        if (kinds_[id] != Kind::Inner) continue;
        const Branch& node = slots_[id].branch;
        std::ranges::for_each(node.children, reach);
        if (keepResults_) std::ranges::for_each(std::array{node.full, node.partial}, reach);
    }
    if (keepResults_ && used_ > capacity_ / 2) return beginMarking(false);
    if (!toMark_.empty()) return;
    phase_ = Phase::ClearIndex;
    cursor_ = 0;
}

void NodeStore::clearSome() {
    const std::size_t count = std::min(16 * kUpkeepSlice, std::size_t{mask_} + 1 - cursor_);
    std::fill_n(&index_[cursor_], count, 0);
    cursor_ += count;
    if (cursor_ <= mask_) return;
    phase_ = Phase::Sweep;
    cursor_ = 1;
}

void NodeStore::sweepSome() {
    // Nodes wait here while their entries of the index are fetched.
    std::array<std::pair<Id, std::uint64_t>, 32> waiting{};
    std::size_t turn = 0;
    const auto queue = [&](Id id, std::uint64_t hash) {
        auto& place = waiting[turn++ % waiting.size()];
        if (place.first != 0) enter(place.first, place.second, kinds_[place.first]);
        place = {id, hash};
        prefetch(hash);
    };
    const bool collecting = !marked_.empty();
    for (const auto last = std::min<std::size_t>(end_, cursor_ + kUpkeepSlice); cursor_ < last;) {
        const auto id = static_cast<Id>(cursor_++);
        if (collecting && !marked_[id]) kinds_[id] = Kind::Free;
        if (kinds_[id] == Kind::Inner) {
            Branch& node = slots_[id].branch;
            if (collecting && node.full != kUnknown && !marked_[node.full]) node.full = kUnknown;
            if (collecting && !marked_[node.partial]) node.partial = node.partialKey = 0;
            queue(id, hashOf(node.children));
        } else if (kinds_[id] != Kind::Free) {
            queue(id,
                  kinds_[id] == Kind::Bits ? hashOf(slots_[id].plane) : hashOf(slots_[id].stack));
        }
    }
    for (std::size_t i = 0; i < waiting.size(); ++i) queue(0, 0);
    if (cursor_ < end_) return;
    if (collecting) firstFree_ = 1;
    marked_.clear();
    phase_ = Phase::Idle;
}

}  // namespace vida::life::hashlife
