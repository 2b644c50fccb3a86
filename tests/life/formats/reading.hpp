#pragma once

#include "formats/formats.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

inline core::Pattern read(std::string_view text, const formats::ReadOptions& options = {}) {
    return must(formats::readPattern(text, "in", options));
}

inline std::string refusal(std::string_view text, const formats::ReadOptions& options = {}) {
    return errorOf(formats::readPattern(text, "in", options));
}

/// All of them, a line each.
inline std::string warningsOf(std::string_view text) {
    std::vector<std::string> warnings;
    read(text, {.warnings = &warnings});
    std::string all;
    for (const std::string& warning : warnings) all += warning + '\n';
    return all;
}

inline core::Cells cellsOf(const core::Pattern& pattern) {
    return must(core::toCells(pattern.content));
}

/// `rows` as for `picture`.
inline core::Cells drawn(std::string_view rows, core::Point corner = {}) {
    return {picture(rows), corner};
}

inline core::Cells glider(core::Point corner = {}) {
    return drawn(".o./..o/ooo", corner);
}

inline core::Cells atOrigin(const core::Cells& cells) {
    return cells.moved(core::Point{} - cells.bounds().corner());
}

}  // namespace vida::test
