#include "life/rules/tables/sections.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::life {

RuleSection::RuleSection(std::string_view source, std::string_view wholeText, std::string_view body)
    : source_{source},
      wholeText_{wholeText},
      rest_{body},
      last_{body.substr(0, 0)},
      lineNumber_{static_cast<int>(std::count(wholeText.data(), body.data(), '\n'))} {}

std::optional<std::string_view> RuleSection::nextLine() {
    while (!rest_.empty()) {
        const std::size_t length = std::min(rest_.find('\n'), rest_.size());
        const std::string_view line = trimmed(rest_.substr(0, length));
        rest_.remove_prefix(std::min(length + 1, rest_.size()));
        ++lineNumber_;
        if (!line.empty()) return last_ = line;
    }
    return std::nullopt;
}

Result<int> RuleSection::number(std::string_view word, std::string_view what, int low,
                                int high) const {
    const auto value = parseInteger(word);
    if (!value || *value < low || *value > high)
        return failAt(word, "{} must be a number from {} to {}, not '{}'", tr(what), low, high,
                      printable(word, 40));
    return static_cast<int>(*value);
}

std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0, i = 0; i <= line.size(); ++i) {
        if (i < line.size() && !isSpace(line[i]) && separators.find(line[i]) == separators.npos)
            continue;
        if (i > start) words.push_back(line.substr(start, i - start));
        start = i + 1;
    }
    return words;
}

}  // namespace vida::life
