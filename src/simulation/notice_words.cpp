#include "simulation/notice_words.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::simulation {
namespace {

struct FlagAdvice {
    std::string_view flag;
    const char* advice;
};

constexpr FlagAdvice kFlagAdvice[] = {
    {"--edges", translatable("The Field section has other edges.")},
    {"--engine", translatable("The Engine section has other engines.")},
    {"--size", translatable("The Field section sets the size.")},
    {"--rule-dir", translatable("Put the rule's file beside the pattern.")},
    {"--rule", translatable("Open the rule's own file to use it.")},
};

/// Advice is the last clause of a message, after a semicolon.
std::string withoutFlags(std::string text) {
    const std::size_t clause = text.rfind("; ");
    const std::size_t flag = clause == std::string::npos ? clause : text.find(" --", clause);
    if (flag == std::string::npos || !isLetter(text[flag + 3])) return text;
    const std::string named = text.substr(flag + 1);
    text.replace(clause, std::string::npos, ".");
    for (const FlagAdvice& each : kFlagAdvice)
        if (named.starts_with(each.flag)) return text + ' ' + tr(each.advice);
    return text;
}

/// Takes ":123" off the end.
std::optional<std::int64_t> takeLastNumber(std::string_view& place) {
    const std::size_t colon = place.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::optional<std::int64_t> number = parseInteger(place.substr(colon + 1));
    if (number) place = place.substr(0, colon);
    return number;
}

std::string withPlaceInWords(const std::string& text, Notice::Kind kind) {
    const std::size_t end = text.find(": ");
    if (end == std::string::npos) return text;
    std::string_view source = std::string_view{text}.substr(0, end);
    const auto column = takeLastNumber(source);
    const auto line = takeLastNumber(source);
    if (!column || !line) return text;
    const std::string name = std::filesystem::path{source}.filename().string();
    const std::string cause = text.substr(end + 2);
    return kind == Notice::Kind::Problem
               ? tr("{} cannot be read at line {}, column {}: {}", name, *line, *column, cause)
               : tr("{}, line {}, column {}: {}", name, *line, *column, cause);
}

/// Not if the first word is the name of a file or of a setting.
std::string withCapital(std::string text) {
    const std::string_view first = std::string_view{text}.substr(0, text.find(' '));
    if (!first.empty() && first[0] >= 'a' && first[0] <= 'z' &&
        first.find_first_of("./\\:_-") == std::string_view::npos)
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace

std::string wordsForWindow(const Notice& notice) {
    const std::string text = withoutFlags(notice.text);
    const std::string placed = withPlaceInWords(text, notice.kind);
    return notice.kind == Notice::Kind::Problem && placed == text ? withCapital(text) : placed;
}

}  // namespace vida::simulation
