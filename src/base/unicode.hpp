#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

// Text beyond ASCII. ICU does the work, and only unicode.cpp includes it. Strings are UTF-8.
namespace vida {

struct Character {
    std::string_view bytes;
    /// Nothing if the bytes are not UTF-8.
    std::optional<char32_t> code;
};

/// Removes one character, or one malformed sequence, from the front of a text that is not empty.
Character takeCharacter(std::string_view& text);
void appendCharacter(std::string& text, char32_t code);

bool isControl(char32_t code);
/// A space of any width, including those that forbid a line break.
bool isBlank(char32_t code);
/// One that takes no room, such as a joiner, a soft hyphen or a mark of direction.
bool isInvisible(char32_t code);

/// For comparing names: the letters, digits and pictures of a text, without case or accents.
std::string foldedForSearch(std::string_view text);

/// With each letter and the accents that follow it as one character, where Unicode has one.
std::string withAccentsJoined(std::string_view text);

struct DecodedText {
    std::string text;
    /// The bytes were not Unicode, and were taken for Windows-1252.
    bool guessed = false;
};

/// Turns a file's UTF-8, UTF-16, UTF-32 or Windows-1252 into UTF-8. Malformed characters become
/// U+FFFD, and a byte-order mark stays. At most 2 GiB.
Result<DecodedText> decodeText(std::string_view bytes);

}  // namespace vida
