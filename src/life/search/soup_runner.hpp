#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/stop.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/search/quick_run.hpp"
#include "life/search/soup_ids.hpp"

namespace vida::life::search {

/// Runs soups to their end, on one thread. What a QuickRun cannot decide, and every soup of a rule
/// that it cannot run, goes through the same search and census as `vida identify`, unless it is
/// first seen to keep growing.
class SoupRunner {
public:
    /// `rule` comes from `ruleToSearch`.
    SoupRunner(const Rule& rule, const Symmetry& symmetry, std::uint64_t limit,
               const TileKernels& kernels = supportedTileKernels().front());

    /// The fate is valid until the next call. Fails if cancelled or out of memory.
    Result<const SoupFate*> run(std::string_view id, const Stop& stop = {});
    /// Of a soup that settles: the generation in which its final behaviour begins.
    Result<std::uint64_t> lifespan(std::string_view id, const Stop& stop = {});

    [[nodiscard]] const std::string& apgcode(Kind kind) const { return memo_.apgcode(kind); }
    [[nodiscard]] bool quick() const { return quick_ != nullptr; }

private:
    /// Growing if the mean population rose by a fifth in each of the last two doublings of its
    /// age. Otherwise Exploded or Unknown.
    Result<SoupFate::End> watchGrowth(std::string_view id, std::uint64_t generations,
                                      const Stop& stop) const;
    Status runOnEngine(std::string_view id, std::uint64_t limit, const Stop& stop);

    Rule rule_;
    const Symmetry& symmetry_;
    std::uint64_t limit_;
    ObjectMemo memo_;
    std::unique_ptr<QuickRun> quick_;
    std::vector<Point> cells_;
    SoupFate fate_;
};

}  // namespace vida::life::search
