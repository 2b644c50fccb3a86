#pragma once

// The readers of a rule file's sections, which rule_file.cpp puts together.

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/text_place.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::life {

/// The lines under one header. A place is given as a view into `wholeText`.
class RuleSection {
public:
    RuleSection(std::string_view source, std::string_view wholeText, std::string_view body);

    /// The next line that is not empty, without the white space round it.
    std::optional<std::string_view> nextLine();
    /// Of the line last returned, counted in the whole file.
    [[nodiscard]] int lineNumber() const { return lineNumber_; }
    /// Where the section ends, once there is no next line.
    [[nodiscard]] std::string_view end() const { return last_.substr(last_.size()); }

    template <class... Args>
    [[nodiscard]] tl::unexpected<Error> failAt(std::string_view place,
                                               fmt::format_string<Args...> format,
                                               Args&&... args) const {
        return fail("{}: {}", locateIn(source_, wholeText_, place),
                    fail(format, std::forward<Args>(args)...).value().message);
    }
    /// `word` as an integer from `low` to `high`; `what` names it in the error.
    [[nodiscard]] Result<int> number(std::string_view word, std::string_view what, int low,
                                     int high) const;

private:
    std::string_view source_;
    std::string_view wholeText_;
    std::string_view rest_;
    std::string_view last_;
    int lineNumber_;
};

/// The parts of a line between white space and any of `separators`.
std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators = "");

Result<StateTable> readTableSection(RuleSection section);
/// Fails past the limits of table_limits.hpp. `source` names the file in the error.
Result<StateTree> compileTable(const StateTable& table, std::string_view source);
Result<StateTree> readTreeSection(RuleSection section);

std::vector<std::uint32_t> readColours(std::optional<RuleSection> section, int states);
std::vector<std::string> readNames(std::optional<RuleSection> section, int states);
Result<std::vector<StateIcons>> readIcons(RuleSection section, int states);

/// Whether a point of a cell, with x and y from -1 to 1, is within the icon of a state.
using IconShape = bool (*)(double x, double y, int state);
StateIcons iconsOfShape(IconShape shape, int states);

/// Fills in what follows from the file's text and its tree.
Result<Rule> completedRule(RuleFile file, std::string_view source);

}  // namespace vida::life
