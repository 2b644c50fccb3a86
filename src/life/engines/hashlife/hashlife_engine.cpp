#include <limits>
#include <new>
#include <optional>

#include "life/engines/hashlife/exchange.hpp"
#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/hashlife/leap.hpp"
#include "life/engines/hashlife/pace.hpp"
#include "life/engines/hashlife/tallies.hpp"
#include "life/room_for_rule.hpp"

namespace vida::life::hashlife {
namespace {

/// A leap this short keeps nobody waiting, however short the caller's slices are.
constexpr double kCheapSeconds = 0.05;
/// How often a leap with no deadline is checked for having become too dear.
constexpr double kReviewSeconds = 0.02;

/// The share of the memory that goes to the nodes below the leaves, which only a table has.
std::size_t bytesBelowLeaves(const Rule& rule, std::size_t memoryBytes) {
    // More would take long enough to rebuild for a window to show it.
    constexpr std::size_t kMostBytes = std::size_t{256} << 20;
    return std::holds_alternative<StateTree>(rule.transition())
               ? std::min(memoryBytes / 4, kMostBytes)
               : 0;
}

/// The rule has passed `checkHashLife`.
LeafKernel leafKernelFor(const Rule& rule, std::size_t memoryBytes) {
    return visitCases(
        rule.transition(), [](const BlockTable& table) { return LeafKernel{table}; },
        [](const RangeCounts& counts) { return LeafKernel{tableOf(counts)}; },
        [](const MarkedTable& table) { return LeafKernel{table}; },
        [&](const StateTree& tree) {
            return LeafKernel{tree, bytesBelowLeaves(rule, memoryBytes)};
        });
}

class HashLifeEngine final : public Engine {
public:
    HashLifeEngine(const Rule& rule, std::size_t memoryBytes)
        : Engine{{}, rule},
          memoryBytes_{memoryBytes},
          nodes_{rule.planes(), memoryBytes - bytesBelowLeaves(rule, memoryBytes)},
          kernel_{leafKernelFor(rule, memoryBytes)} {}

    [[nodiscard]] std::string_view name() const override { return "hashlife"; }

    [[nodiscard]] Field read(const Rect& region) const override {
        return readCells(nodes_, tree_, region);
    }

    void clearCells() override { replaceTree({}); }

    Status loadCells(const Content& content) override {
        return edit([&] {
            const auto* tree = std::get_if<QuadTree>(&content);
            return tree != nullptr ? importTree(nodes_, *tree, rule().states())
                                   : treeOfCells(nodes_, std::get<Cells>(content), rule().states());
        });
    }

    [[nodiscard]] Count population() const override { return tallies_.population(nodes_, tree_); }
    [[nodiscard]] Result<Rect> bounds() const override { return treeBounds(nodes_, tree_); }
    [[nodiscard]] Content snapshot() const override { return exportTree(nodes_, tree_); }
    void shade(const Viewport& viewport, std::span<Shade> shades) const override {
        tallies_.shade(nodes_, tree_, viewport, shades);
    }

private:
    Status store(const Field& cells, Point corner) override {
        return edit([&] { return writeCells(nodes_, tree_, cells, corner); });
    }

    /// Every remembered result is of the old rule, so the cells move to a new store.
    Status changeRule(const Rule& next) override {
        VIDA_CHECK(checkHashLife(topology(), next));
        HashLifeEngine fresh{next, memoryBytes_};
        VIDA_CHECK(fresh.load(snapshot()));
        nodes_ = std::move(fresh.nodes_);
        kernel_ = std::move(fresh.kernel_);
        tallies_ = {};
        replaceTree(fresh.tree_);
        return {};
    }

    Result<Count> step(const Count& generations, const Stop& stop) override {
        if (isEmpty(tree_.quarters)) return generations;
        const bool odd = kernel_.alternates() && generation().isOdd();
        if (leap_ && (leap_->oddGeneration() != odd ||
                      leap_->exponent() >= static_cast<int>(generations.bitWidth())))
            leap_.reset();
        const double cheapSeconds =
            std::max(kCheapSeconds, stop.secondsLeft(std::numeric_limits<double>::infinity()));
        do {
            if (!leap_) {
                leap_.emplace(tree_, odd ? 0 : pace_.choose(generation(), generations), odd);
                leapSeconds_ = 0;
            }
            const int exponent = leap_->exponent();
            const Leap::Outcome outcome = runLeap(stop);
            if (outcome == Leap::Outcome::Finished) {
                pace_.finished(exponent, leapSeconds_, leap_->collections(), cheapSeconds);
                tree_ = leap_->result();
                leap_.reset();
                return Count{1} << exponent;
            }
            const bool full = outcome == Leap::Outcome::OutOfMemory;
            if (full || pace_.tooDear(exponent, leapSeconds_, leap_->collections(), cheapSeconds)) {
                leap_.reset();
                pace_.abandoned(exponent);
                if (full && exponent == 0) return tooLarge();
            }
        } while (!stop.due());
        return Count{};
    }

    Leap::Outcome runLeap(const Stop& stop) {
        const auto start = Clock::now();
        const double seconds = std::min(kReviewSeconds, stop.secondsLeft(kReviewSeconds));
        const auto outcome = leap_->run(nodes_, kernel_, Stop::after(seconds, stop.cancel));
        leapSeconds_ += secondsSince(start);
        return outcome;
    }

    /// Replaces the tree with the one that `build` returns, which it may call again after making
    /// room.
    template <class Build>
    Status edit(Build build) {
        leap_.reset();
        try {
            for (const std::uint64_t before = nodes_.collections();;) {
                nodes_.continueUpkeep({});
                try {
                    replaceTree(trimmed(nodes_, build(), kWorldLevel));
                    return {};
                } catch (const StoreFull&) {
                    if (nodes_.collections() != before) return tooLarge();
                    nodes_.beginUpkeep({tree_.quarters.begin(), tree_.quarters.end()}, false);
                }
            }
        } catch (const std::bad_alloc&) {
            return fail("out of memory; use a smaller pattern");
        }
    }

    void replaceTree(const Tree& tree) {
        tree_ = tree;
        leap_.reset();
        pace_ = {};
    }

    [[nodiscard]] tl::unexpected<Error> tooLarge() const {
        return fail("the pattern does not fit in HashLife's {:g} MiB of memory; raise --memory",
                    static_cast<double>(memoryBytes_) / (1 << 20));
    }

    std::size_t memoryBytes_;
    mutable NodeStore nodes_;  // Counting notes in each branch where its tally is.
    mutable Tallies tallies_;
    LeafKernel kernel_;
    Tree tree_;
    Pace pace_;
    std::optional<Leap> leap_;  // From `tree_`, and unfinished.
    double leapSeconds_ = 0;
};

}  // namespace

Status checkHashLife(const Topology& topology, const Rule& rule) {
    if (topology.edges != Edges::Infinite)
        return fail(
            "the hashlife engine runs only on the infinite plane; use --edges infinite or another "
            "engine");
    if (const auto* counts = std::get_if<RangeCounts>(&rule.transition())) {
        if (counts->range == 1)
            return fail(
                "the hashlife engine runs neither triangles nor weights for dying states; use "
                "another engine");
        return fail("the hashlife engine runs only rules of range 1, not {}; use another engine",
                    counts->range);
    }
    return checkRoomForRule(topology, rule);
}

Result<std::unique_ptr<Engine>> makeHashLifeEngine(const Topology& topology, const Rule& rule,
                                                   std::size_t memoryBytes) {
    VIDA_CHECK(checkHashLife(topology, rule));
    try {
        return std::make_unique<HashLifeEngine>(rule, memoryBytes);
    } catch (const std::bad_alloc&) {
        return fail("cannot set aside {} MiB of memory for HashLife; lower --memory",
                    memoryBytes >> 20);
    }
}

}  // namespace vida::life::hashlife
