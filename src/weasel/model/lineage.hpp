#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "base/stop.hpp"
#include "weasel/model/brood.hpp"

namespace vida::weasel {

/// Which child becomes the next parent.
enum class Selection { Fittest, Random };

/// A line of descent with one parent a generation. The parent does not compete with its children.
class Lineage {
public:
    /// The seed and `trial` decide everything. Both lineages of a trial start from one genome.
    Lineage(SharedExperiment experiment, Selection selection, std::uint64_t trial = 0);

    /// Breeds one generation. False if `stop` came first: a later call goes on from there.
    bool advance(const Stop& stop = {});
    /// Goes on under other rates or another progeny. The alphabet must be the same.
    void retune(SharedExperiment experiment);

    [[nodiscard]] const Individual& current() const { return next_.parent; }
    [[nodiscard]] std::uint64_t generation() const { return generation_; }
    [[nodiscard]] bool reached() const { return current().distance == 0; }
    /// Children evaluated so far.
    [[nodiscard]] std::uint64_t children() const { return children_; }
    /// Generations that ended less fit than they began.
    [[nodiscard]] std::uint64_t setbacks() const { return setbacks_; }
    /// The brood that current() was born in, and its index there. Not in generation 0.
    [[nodiscard]] const Brood& lastBrood() const { return last_; }
    [[nodiscard]] std::uint32_t winner() const { return winner_; }

private:
    bool findFittest(const Stop& stop);

    Selection selection_;
    Random random_;
    Brood next_;
    Brood last_;
    std::uint32_t scored_ = 0;  // Children of `next_`, of which `best_` leads.
    Ranked best_;
    std::uint32_t winner_ = 0;
    std::uint64_t generation_ = 0;
    std::uint64_t children_ = 0;
    std::uint64_t setbacks_ = 0;
};

/// The two lineages of one trial, in step. It is over when the selected one reaches the target;
/// should the other get there first, it waits.
struct Race {
    explicit Race(const SharedExperiment& experiment, std::uint64_t trial = 0)
        : selected{experiment, Selection::Fittest, trial},
          unselected{experiment, Selection::Random, trial} {}

    /// As Lineage::advance.
    bool advance(const Stop& stop = {});
    /// Advances until it is over or at generation `limit`. False if `stop` came first.
    bool run(std::uint64_t limit, const Stop& stop = {});

    Lineage selected;
    Lineage unselected;
};

}  // namespace vida::weasel
