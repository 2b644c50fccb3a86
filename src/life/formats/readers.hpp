#pragma once

#include "life/formats/source.hpp"

// What each format's file offers to the table in formats.cpp. A `marks` function knows a line that
// names the format. A `looksLike` function judges a text that has no such line by its first line of
// data.
namespace vida::life {

bool marksRle(std::string_view line);
bool looksLikeRle(std::string_view line, std::string_view text);
Result<Pattern> readRle(const TextSource& source);

bool looksLikePlaintext(std::string_view line, std::string_view text);
Result<Pattern> readPlaintext(const TextSource& source);
Result<std::string> toPlaintext(const Pattern& pattern);

bool looksLikeDblife(std::string_view line, std::string_view text);
Result<Pattern> readDblife(const TextSource& source);

/// Life 1.05 and 1.06.
bool marksLife(std::string_view line);
bool looksLikeLife(std::string_view line, std::string_view text);
Result<Pattern> readLife(const TextSource& source);
Result<std::string> toLife106(const Pattern& pattern);

bool marksMacrocell(std::string_view line);
bool looksLikeMacrocell(std::string_view line, std::string_view text);
Result<Pattern> readMacrocell(const TextSource& source);
Result<std::string> toMacrocell(const Pattern& pattern);
/// Where a macrocell file has the top-left cell of its root's south-east quarter.
inline constexpr Point kMacrocellCentre{0, 1};

bool marksMcell(std::string_view line);
Result<Pattern> readMcell(const TextSource& source);

bool looksLikeApgcode(std::string_view line, std::string_view text);
Result<Pattern> readApgcode(const TextSource& source);

/// A PNG or a JPEG. The source's text is the file's bytes.
Result<Pattern> readPicture(const TextSource& source);

}  // namespace vida::life
