#include "life/formats/script_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "life/formats/source.hpp"

namespace vida::life {
namespace {

std::optional<double> scriptNumber(std::string_view word) {
    const std::size_t slash = word.find('/');
    std::optional<double> number = parseNumber(word.substr(0, slash));
    if (number && slash != std::string_view::npos) {
        const double divisor = parseNumber(word.substr(slash + 1)).value_or(0);
        number = divisor != 0 ? std::optional{*number / divisor} : std::nullopt;
    }
    return number && std::abs(*number) <= 0x1p40 ? number : std::nullopt;
}

}  // namespace

ScriptWords::ScriptWords(const std::vector<std::string>& comments) {
    for (const std::string& line : comments)
        if (inScript_ || line.find("[[") != std::string::npos) addLine(line);
}

void ScriptWords::addLine(std::string_view line) {
    for (line = trimmed(line); !line.empty();) {
        const std::string_view word = takeWord(line);
        if (word == "[[" || word == "]]") {
            inScript_ = word == "[[";
            inQuotes_ = false;
        } else if (inScript_) {
            const bool opens = !inQuotes_ && word.starts_with('"');
            if (inQuotes_)
                words_.back().append(" ").append(word);
            else
                words_.emplace_back(word);
            const bool closes =
                word.ends_with('"') && !word.ends_with("\\\"") && word.size() > (opens ? 1U : 0U);
            inQuotes_ = (inQuotes_ || opens) && !closes;
            if (closes && words_.back().starts_with('"')) words_.back().pop_back();
        }
    }
}

std::string_view ScriptWords::peek() const {
    return atEnd() ? std::string_view{} : words_[next_];
}

std::string_view ScriptWords::take() {
    return atEnd() ? std::string_view{} : words_[next_++];
}

bool ScriptWords::takeIf(std::string_view word) {
    if (atEnd() || peek() != word) return false;
    ++next_;
    return true;
}

std::optional<double> ScriptWords::takeNumber() {
    const std::optional<double> number = scriptNumber(peek());
    if (number) ++next_;
    return number;
}

std::optional<std::uint64_t> ScriptWords::takeGeneration() {
    if (scriptNumber(peek()).value_or(-1) < 0) return std::nullopt;
    return static_cast<std::uint64_t>(*takeNumber());
}

std::optional<ScriptVector> ScriptWords::takeVector() {
    const std::optional<double> x = takeNumber();
    const std::optional<double> y = takeNumber();
    if (!x || !y) return std::nullopt;
    return ScriptVector{*x, *y};
}

std::optional<std::string> ScriptWords::takeText() {
    if (!peek().starts_with('"')) return std::nullopt;
    const std::string_view written = take().substr(1);
    std::string text;
    for (std::size_t at = 0; at < written.size(); ++at) {
        const std::string_view pair = written.substr(at, 2);
        text += pair == "\\n" ? '\n' : pair == "\\\"" ? '"' : written[at];
        if (pair == "\\n" || pair == "\\\"") ++at;
    }
    return text;
}

bool looksLikeCommand(std::string_view word) {
    const auto capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return !word.empty() && capital(word.front()) &&
           std::ranges::all_of(word, [&](char c) { return capital(c) || isDigit(c); });
}

}  // namespace vida::life
