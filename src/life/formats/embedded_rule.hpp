#pragma once

// A pattern file may end with a whole rule file, so that it opens anywhere. In RLE that is Golly's
// own custom. The other formats have no end mark, so there each of its lines is a comment.

#include <optional>
#include <string>
#include <string_view>

#include "life/pattern.hpp"

namespace vida::life {

struct EmbeddedRule {
    std::string name;
    std::string text;
    /// How many lines of the file come before it.
    std::size_t linesBefore = 0;

    /// An error gives the line in the pattern's file, which `source` names.
    [[nodiscard]] Result<Rule> read(std::string_view source) const;
};

/// Removes the rule, if there is one, from the end of a file's text.
std::optional<EmbeddedRule> takeEmbeddedRule(std::string_view& text);

enum class Embedding { Plain, AsComments };
/// What to end the pattern's file with. Empty if the rule's name says all.
std::string embeddedRuleText(const Pattern& pattern, Embedding embedding);

}  // namespace vida::life
