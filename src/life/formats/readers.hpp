#pragma once

#include "formats/source.hpp"

// What each format's file offers to the table in formats.cpp. A `marks` function knows a line that
// names the format. A `looksLike` function judges a text that has no such line by its first line of
// data.
namespace vida::formats {

bool marksRle(std::string_view line);
bool looksLikeRle(std::string_view line, std::string_view text);
Result<core::Pattern> readRle(const Source& source);

bool looksLikePlaintext(std::string_view line, std::string_view text);
Result<core::Pattern> readPlaintext(const Source& source);
Result<std::string> toPlaintext(const core::Pattern& pattern);

bool looksLikeDblife(std::string_view line, std::string_view text);
Result<core::Pattern> readDblife(const Source& source);

/// Life 1.05 and 1.06.
bool marksLife(std::string_view line);
bool looksLikeLife(std::string_view line, std::string_view text);
Result<core::Pattern> readLife(const Source& source);
Result<std::string> toLife106(const core::Pattern& pattern);

bool marksMacrocell(std::string_view line);
bool looksLikeMacrocell(std::string_view line, std::string_view text);
Result<core::Pattern> readMacrocell(const Source& source);
Result<std::string> toMacrocell(const core::Pattern& pattern);
/// Where a macrocell file has the top-left cell of its root's south-east quarter.
inline constexpr core::Point kMacrocellCentre{0, 1};

bool marksMcell(std::string_view line);
Result<core::Pattern> readMcell(const Source& source);

bool looksLikeApgcode(std::string_view line, std::string_view text);
Result<core::Pattern> readApgcode(const Source& source);

bool isPng(std::string_view bytes);
/// The source's text is the file's bytes.
Result<core::Pattern> readPng(const Source& source);

}  // namespace vida::formats
