#pragma once

// A zip file of patterns and their rules, as Golly's users pass them round. It is read in memory,
// and its scripts are never run.

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::life {

inline bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

struct Bundle {
    /// Names are paths within the bundle.
    std::string patternName;
    std::string patternBytes;
    RuleSources rules;
    std::vector<std::string> otherPatterns;
    std::vector<std::string> scripts;
};

/// Unpacks the rule files and one pattern: `wanted`, or if that is empty the likeliest. A bundle
/// past the limits is refused before anything is unpacked.
Result<Bundle> readBundle(std::string_view bytes, std::string_view wanted);

/// "a, b, c and 4 more".
std::string someOf(const std::vector<std::string>& names);

}  // namespace vida::life
