// The @COLORS and @NAMES sections. As in Golly, a line that makes no sense is a comment.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "life/rules/tables/sections.hpp"

namespace vida::life {
namespace {

std::vector<int> leadingIntegers(std::string_view line) {
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(line.substr(0, line.find('#')), ",")) {
        const auto number = parseInteger(word);
        if (!number) break;
        numbers.push_back(static_cast<int>(std::clamp<std::int64_t>(*number, -1, kMaxStates)));
    }
    return numbers;
}

/// The colour `step` steps of `steps` from `first` to `last`, each of which is red, green and blue.
std::uint32_t colourBetween(const int* first, const int* last, int step, int steps) {
    std::uint32_t rgb = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const int sum = std::clamp(first[channel], 0, 255) * (steps - step) +
                        std::clamp(last[channel], 0, 255) * step;
        rgb = rgb << 8 | (2 * sum + steps) / (2 * steps);
    }
    return rgb;
}

}  // namespace

std::vector<std::uint32_t> readColours(std::optional<RuleSection> section, int states) {
    std::vector<std::uint32_t> colours(states, 0x303030);
    const auto fade = [&](std::span<const int> ends) {
        for (int state = 1; state < states; ++state)
            colours[state] = colourBetween(&ends[0], &ends[3], state - 1, std::max(states - 2, 1));
    };
    fade(std::array{255, 0, 0, 255, 255, 0});
    while (const auto line = section ? section->nextLine() : std::nullopt) {
        const std::vector<int> numbers = leadingIntegers(*line);
        if (numbers.size() >= 6)
            fade(numbers);
        else if (numbers.size() >= 4 && numbers[0] >= 0 && numbers[0] < states)
            colours[numbers[0]] = colourBetween(&numbers[1], &numbers[1], 0, 1);
    }
    return colours;
}

std::vector<std::string> readNames(std::optional<RuleSection> section, int states) {
    constexpr std::size_t kLongestStateName = 60;
    std::vector<std::string> names(states);
    while (const auto line = section ? section->nextLine() : std::nullopt) {
        const std::string_view word = wordsOf(*line).front();
        if (const auto state = parseInteger(word); state && *state >= 0 && *state < states)
            names[*state] = printable(trimmed(line->substr(word.size())), kLongestStateName);
    }
    return names;
}

}  // namespace vida::life
