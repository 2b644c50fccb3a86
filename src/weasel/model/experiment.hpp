#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "weasel/model/alphabet.hpp"
#include "weasel/model/rare_events.hpp"
#include "weasel/model/target.hpp"

namespace vida::weasel {

inline constexpr std::string_view kDefaultAlphabet =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
/// The alphabet of "The Blind Watchmaker".
inline constexpr std::string_view kDawkinsAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";
inline constexpr double kDefaultIndelRate = 0.02;
inline constexpr std::size_t kMaxGenes = 2000;
inline constexpr std::int64_t kMaxProgeny = 1'000'000;

/// What the user asks for, as typed. Texts are UTF-8.
struct Parameters {
    std::string target = "METHINKS IT IS LIKE A WEASEL";
    /// Nothing: random, and as long as the target.
    std::optional<std::string> initial;
    std::string alphabet{kDefaultAlphabet};
    std::int64_t progeny = 100;
    /// The chance that a gene of a child is drawn afresh, which may give the same allele.
    double mutation = 0.05;
    /// Each gene is deleted, and each gap gains a gene, with half this chance. Nothing:
    /// kDefaultIndelRate if the initial genome and the target differ in length, else 0.
    std::optional<double> indel;
    std::uint64_t seed = 1;

    bool operator==(const Parameters&) const = default;
};

/// Parameters that have been checked and made ready to run. Any thread may read one.
struct Experiment {
    Parameters parameters;
    Alphabet alphabet;
    Target target;
    std::optional<Genome> initial;
    std::uint32_t progeny;
    double indelRate;
    RareEvents mutations;
    /// Over 2n + 1 places for n genes: the gaps are the even places and the genes the odd ones.
    RareEvents indels;

    [[nodiscard]] bool lengthsDiffer() const {
        return initial && initial->size() != target.genes().size();
    }
};

using SharedExperiment = std::shared_ptr<const Experiment>;

Result<SharedExperiment> prepare(const Parameters& parameters);

/// The characters of the target and the initial genome that the alphabet lacks, in UTF-8.
std::string missingCharacters(const Parameters& parameters);

}  // namespace vida::weasel
