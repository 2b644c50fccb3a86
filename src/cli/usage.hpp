#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"

namespace vida::cli {

/// What a command declares. The manual page and shell completion are made from nothing else, so
/// they cannot drift from the program.
struct Usage {
    /// Empty for the window, which comes first in a list.
    std::string_view command;
    std::string_view summary;
    std::vector<OptionInfo> options;

    [[nodiscard]] std::string title() const {
        return command.empty() ? "vida" : fmt::format("vida {}", command);
    }
};

/// vida(1), in roff.
std::string manualPage(std::span<const Usage> usages);

/// The answer to the scripts in packaging/completion. `words` follow the program's name, and the
/// last is being typed. The first line is "files" if a file's name could stand there, or else
/// "words"; each further line is a word, a tab and its meaning. `english` is the same list as
/// `usages` in English, from whose help an option's values are read.
std::string completions(std::span<const Usage> usages, std::span<const Usage> english,
                        std::span<const std::string> words);

}  // namespace vida::cli
