#pragma once

#include <optional>
#include <string_view>

#include "life/formats/formats.hpp"

namespace vida::life {

struct EmbeddedRule;
struct RuleSources;

/// The text that a reader works on: UTF-8, with lines that end in LF. A place in it is given as a
/// view into it, so readers need not count lines.
struct TextSource {
    std::string_view name;
    std::string_view text;
    const ReadOptions& options;
    /// The rule files that came with it. Either may be null.
    const RuleSources* ruleFiles = nullptr;
    const EmbeddedRule* embeddedRule = nullptr;

    /// "name:line:column" of the start of `place`.
    [[nodiscard]] std::string locate(std::string_view place) const;
    [[nodiscard]] std::string_view end() const { return text.substr(text.size()); }

    template <class... Args>
    [[nodiscard]] tl::unexpected<Error> failAt(std::string_view place,
                                               fmt::format_string<Args...> format,
                                               Args&&... args) const {
        return fail("{}: {}", locate(place),
                    fail(format, std::forward<Args>(args)...).value().message);
    }
    void warn(std::string_view message) const;
    /// Notes something that the file holds and the pattern will not: see ReadOptions::leftOut.
    void leaveOut(std::string_view what) const;

    /// Sets the pattern's rule and grid from the file's words for them, which may be empty, and
    /// from the options.
    Status applyRule(std::string_view rule, Pattern& pattern) const;
};

/// The lines of a text, without indentation, trailing space, or the quoting and code marks that
/// mail and forums put round them.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_{text} {}

    std::optional<std::string_view> next();
    /// How much was taken off the front of the last line.
    [[nodiscard]] std::size_t indent() const { return indent_; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    std::size_t indent_ = 0;
};

/// Whether a line is words for people rather than cells, even damaged ones.
bool isProse(std::string_view line);
inline bool startsWithOneOf(std::string_view text, std::string_view characters) {
    return !text.empty() && characters.find(text.front()) != std::string_view::npos;
}
inline bool isComment(std::string_view line) {
    return startsWithOneOf(line, "#!");
}

/// `prefix` is in lower case; the text may be in any.
bool startsWithAnyCase(std::string_view text, std::string_view prefix);
/// What follows a tag such as "#r" and white space, if the line starts with that tag.
std::optional<std::string_view> afterTag(std::string_view line, std::string_view tag);
/// Removes the first word from `text`, and the white space round it.
std::string_view takeWord(std::string_view& text);
/// Two integers within kCoordLimit, apart by white space, a comma or a semicolon.
std::optional<Point> parsePoint(std::string_view text);
/// The first character of `place` in quotes, fit for a message.
std::string quotedCharacter(std::string_view place);

/// The rule and the bounded grid as one string, such as "B3/S23:T30,20".
std::string ruleAndGridOf(const Pattern& pattern);
inline int statesOf(const Pattern& pattern) {
    return pattern.rule ? pattern.rule->states() : 2;
}

}  // namespace vida::life
