#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/result.hpp"

namespace vida::weasel {

/// A position in an Alphabet.
using Allele = std::uint16_t;
using Genome = std::vector<Allele>;

/// `what` names the text in an error, as in "the target".
Result<std::u32string> decodeUtf8(std::string_view text, std::string_view what);
std::string encodeUtf8(std::u32string_view text);

/// A character for a message: `'é' (U+00E9)`, or the code alone if it cannot be printed.
std::string nameOf(char32_t character);

/// The values a gene can take. Each is one Unicode code point.
class Alphabet {
public:
    /// A repeated character counts once.
    static Result<Alphabet> parse(std::string_view text);

    [[nodiscard]] std::uint32_t size() const {
        return static_cast<std::uint32_t>(characters_.size());
    }
    [[nodiscard]] char32_t character(Allele allele) const { return characters_[allele]; }

    /// The characters of `text` that are not alleles, each once.
    [[nodiscard]] std::u32string missingFrom(std::u32string_view text) const;
    /// One gene a character; nothing is trimmed. `what` names the text in an error.
    [[nodiscard]] Result<Genome> read(std::string_view text, std::string_view what) const;
    [[nodiscard]] std::string write(const Genome& genome) const;

private:
    Alphabet() = default;

    std::u32string characters_;
    std::unordered_map<char32_t, Allele> alleles_;
};

}  // namespace vida::weasel
