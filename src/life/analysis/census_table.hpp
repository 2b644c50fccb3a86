#pragma once

// A census as a table, whether it is of one field or of many soups.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "life/analysis/census.hpp"

namespace vida::life {

struct CensusLine {
    /// Never null. Its places are not used.
    std::shared_ptr<const CensusEntry> object;
    std::uint64_t count = 0;
    /// In a search, the ids of some soups that leave it.
    std::vector<std::string> soups;
};

/// In the order of the census's entries.
std::vector<CensusLine> linesOf(const Census& census);

enum class CensusOrder { Commonest, Rarest, Largest, LongestPeriod, Name };

/// The indices of the lines of one kind, or of all, in that order.
std::vector<std::size_t> arrangeCensus(std::span<const CensusLine> lines, CensusOrder order,
                                       std::optional<ObjectKind> only);

/// The `chosen` lines, under a header.
std::string censusCsv(std::span<const CensusLine> lines, std::span<const std::size_t> chosen);

}  // namespace vida::life
