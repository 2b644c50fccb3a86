#pragma once

#include "life/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

inline life::Pattern read(std::string_view text, const life::ReadOptions& options = {}) {
    return must(life::readPattern(text, "in", options));
}

inline std::string refusal(std::string_view text, const life::ReadOptions& options = {}) {
    return errorOf(life::readPattern(text, "in", options));
}

/// All of them, a line each.
inline std::string warningsOf(std::string_view text) {
    std::vector<std::string> warnings;
    read(text, {.warnings = &warnings});
    std::string all;
    for (const std::string& warning : warnings) all += warning + '\n';
    return all;
}

inline life::Cells cellsOf(const life::Pattern& pattern) {
    return must(life::toCells(pattern.content));
}

/// `rows` as for `picture`.
inline life::Cells drawn(std::string_view rows, Point corner = {}) {
    return {picture(rows), corner};
}

inline life::Cells glider(Point corner = {}) {
    return drawn(".o./..o/ooo", corner);
}

inline life::Cells atOrigin(const life::Cells& cells) {
    return cells.moved(Point{} - cells.bounds().corner());
}

}  // namespace vida::test
