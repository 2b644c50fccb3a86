#pragma once

#include <cstdint>
#include <vector>

#include "weasel/model/lineage.hpp"

namespace vida::weasel {

struct Ancestor {
    std::uint64_t generation = 0;
    Individual individual;
};

/// The parents of one lineage, in bounded memory: a long line keeps every 2nd, then every 4th, and
/// so on. The first and the latest are always there.
class Ancestry {
public:
    static constexpr std::size_t kCapacity = 2048;

    /// Recording a generation again replaces it, and generation 0 starts a new line.
    void record(const Lineage& lineage);

    [[nodiscard]] const std::vector<Ancestor>& all() const { return ancestors_; }
    [[nodiscard]] std::uint64_t stride() const { return stride_; }
    /// At most `rows`, which is 2 or more: the first, the latest, and evenly spaced ones between.
    [[nodiscard]] std::vector<const Ancestor*> overview(std::size_t rows) const;

private:
    std::vector<Ancestor> ancestors_;
    std::uint64_t stride_ = 1;
};

/// The last brood of a lineage for listing: the winner, then its siblings from the fittest down. Of
/// a brood too large to rank within a frame, only the first born are listed.
std::vector<Ranked> rankProgeny(const Lineage& lineage);

}  // namespace vida::weasel
