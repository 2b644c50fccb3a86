#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/formats/viewer_script.hpp"

namespace vida::life {

/// The words between [[ and ]] in some comments, to be taken one by one. Text in quotes is one
/// word, and keeps its opening quote.
class ScriptWords {
public:
    explicit ScriptWords(const std::vector<std::string>& comments);

    [[nodiscard]] bool atEnd() const { return next_ == words_.size(); }
    /// Empty at the end.
    [[nodiscard]] std::string_view peek() const;
    std::string_view take();

    // These take nothing unless the next word is what they ask for.
    bool takeIf(std::string_view word);
    /// A decimal or a fraction such as -1/4, no larger than 2^40.
    std::optional<double> takeNumber();
    std::optional<std::uint64_t> takeGeneration();
    /// Takes the first number even if there is no second.
    std::optional<ScriptVector> takeVector();
    /// Without its quotes, and with \n as a new line.
    std::optional<std::string> takeText();

private:
    void addLine(std::string_view line);

    std::vector<std::string> words_;
    std::size_t next_ = 0;
    bool inScript_ = false;
    bool inQuotes_ = false;
};

/// Whether a word has the look of a command: capitals, and perhaps a digit after them.
bool looksLikeCommand(std::string_view word);

}  // namespace vida::life
