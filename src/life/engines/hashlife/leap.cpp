#include "life/engines/hashlife/leap.hpp"

#include <utility>

namespace vida::life::hashlife {
namespace {

/// At most a few hundred microseconds of work.
constexpr unsigned kFramesBetweenChecks = 64;

}  // namespace

Leap::Leap(const Tree& from, int exponent, bool oddGeneration)
    : tree_{from},
      exponent_{exponent},
      oddGeneration_{oddGeneration},
      key_{1 + 2 * static_cast<std::uint32_t>(exponent) + (oddGeneration ? 1 : 0)} {}

Leap::Outcome Leap::run(NodeStore& store, LeafKernel& kernel, const Stop& stop) {
    while (store.continueUpkeep(stop)) {
        if (std::exchange(justCollected_, false) && store.crowded()) return Outcome::OutOfMemory;
        try {
            return work(store, kernel, stop) ? Outcome::Finished : Outcome::Paused;
        } catch (const StoreFull&) {
            const std::uint64_t before = store.collections();
            store.beginUpkeep(roots(), true);
            if (store.collections() == before) continue;
            if (!std::exchange(progressed_, false)) return Outcome::OutOfMemory;
            justCollected_ = true;
            ++collections_;
        }
    }
    return Outcome::Paused;
}

inline Id Leap::recall(NodeStore& store, Id node, int level) const {
    const Branch& branch = store.branch(node);
    if (takesFullTime(level)) return branch.full;
    return branch.partialKey == key_ || node == 0 ? branch.partial : kUnknown;
}

inline void Leap::remember(NodeStore& store, Id node, int level, Id result) const {
    Branch& branch = store.branch(node);
    if (takesFullTime(level)) {
        branch.full = result;
    } else {
        branch.partial = result;
        branch.partialKey = key_;
    }
}

inline void Leap::splitInNine(NodeStore& store, Frame& frame) const {
    const Quad children = store.children(frame.node);
    const Grid grid = childGrid(store, children);
    if (takesFullTime(frame.level)) {
        const auto made =
            store.joinAll<5>({quadAt(grid, 1, 0), quadAt(grid, 0, 1), quadAt(grid, 1, 1),
                              quadAt(grid, 2, 1), quadAt(grid, 1, 2)});
        frame.parts = {children[0], made[0],     children[1], made[1],    made[2],
                       made[3],     children[2], made[4],     children[3]};
        frame.ready = 9;
        return;
    }
    // A shorter leap spends no time on the nine, whose results are simply their middles.
    if (frame.level - 2 == kLeafLevel) {
        for (int i = 0; i < 9; ++i)
            frame.results[i] = middleLeaf(store, quadAt(grid, i % 3, i / 3));
    } else {
        std::array<Quad, 9> middles;
        for (int i = 0; i < 9; ++i) middles[i] = innerQuad(store, quadAt(grid, i % 3, i / 3));
        std::ranges::copy(store.joinAll(middles), frame.results.begin());
    }
    frame.ready = frame.done = 9;
}

inline void Leap::regroupInFour(NodeStore& store, Frame& frame) {
    const auto from = [&nine = frame.results](int i) {
        return Quad{nine[i], nine[i + 1], nine[i + 3], nine[i + 4]};
    };
    const Quad four = store.joinAll<4>({from(0), from(1), from(3), from(4)});
    for (int q = 0; q < 4; ++q) frame.parts[9 + q] = four[q];
    frame.ready = 13;
}

inline bool Leap::resolveParts(NodeStore& store, LeafKernel& kernel, Frame& frame) const {
    const int level = frame.level - 1;
    for (; frame.done < frame.ready; ++frame.done) {
        const Id part = frame.parts[frame.done];
        Id result = recall(store, part, level);
        if (result == kUnknown) {
            if (level > kLeafLevel + 1) return false;
            result = kernel.advance(store, store.children(part),
                                    1 << std::min(exponent_, level - 2), oddGeneration_);
            remember(store, part, level, result);
        }
        frame.results[frame.done] = result;
    }
    return true;
}

// Whatever throws StoreFull leaves the frames fit to be taken up again.
bool Leap::work(NodeStore& store, LeafKernel& kernel, const Stop& stop) {
    if (frames_.empty()) {
        // The result is the middle half, which must hold all that the cells can reach.
        Tree start = trimmed(store, tree_, kLeafLevel);
        start = padded(store, start, std::max(start.level, exponent_) + 2);
        const Id top = store.join(start.quarters);
        frames_.push_back({top, start.level + 1});
    }
    for (unsigned count = 1;; ++count) {
        if (count % kFramesBetweenChecks == 0 && stop.due()) return false;
        Frame& frame = frames_.back();
        if (frame.ready == 0) splitInNine(store, frame);
        bool resolved = resolveParts(store, kernel, frame);
        if (resolved && frame.ready == 9) {
            regroupInFour(store, frame);
            resolved = resolveParts(store, kernel, frame);
        }
        if (!resolved) {
            progressed_ = true;
            frames_.push_back({frame.parts[frame.done], frame.level - 1});
            continue;
        }
        const auto& results = frame.results;
        const Quad quarters{results[9], results[10], results[11], results[12]};
        if (frames_.size() == 1) {
            const Tree reached = trimmed(store, {quarters, frame.level - 2}, kWorldLevel);
            tree_ = padded(store, reached, kWorldLevel);
            return true;
        }
        const Id result = store.join(quarters);
        remember(store, frame.node, frame.level, result);
        progressed_ = true;
        frames_.pop_back();
        frames_.back().results[frames_.back().done++] = result;
    }
}

std::vector<Id> Leap::roots() const {
    std::vector<Id> ids{tree_.quarters.begin(), tree_.quarters.end()};
    for (const Frame& frame : frames_) {
        ids.push_back(frame.node);
        ids.insert(ids.end(), frame.parts.begin(), frame.parts.end());
        ids.insert(ids.end(), frame.results.begin(), frame.results.end());
    }
    return ids;
}

}  // namespace vida::life::hashlife
