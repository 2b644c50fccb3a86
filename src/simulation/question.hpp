#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

namespace vida::simulation {

/// What an experiment asks before it runs. All the words are translatable(). The right guess is not
/// kept here: the experiment measures it.
struct Question {
    const char* asked;
    /// What is about to be done, without giving the answer away.
    const char* setting;
    /// Unused places are null.
    std::array<const char*, 4> guessWords;
    /// Why it turns out as it does.
    const char* moral;
    /// The guess that `moral` explains, where luck can give another.
    std::optional<std::size_t> usual = {};

    [[nodiscard]] std::span<const char* const> guesses() const {
        return {guessWords.begin(), std::ranges::find(guessWords, nullptr)};
    }
};

}  // namespace vida::simulation
