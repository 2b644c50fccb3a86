#pragma once

// All inline, so that only the layers that read TOML need toml++.
#include <toml++/toml.h>
#include <string_view>

#include "base/result.hpp"
#include "base/text.hpp"

namespace vida {

/// Errors start with `name`, and with the line and column where there is one.
inline Result<toml::table> parseToml(std::string_view text, std::string_view name) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return fail("{}: the file is UTF-16; TOML must be saved as UTF-8", name);
    // toml++ walks and frees nested tables by recursion, and does not limit the depth of dotted
    // keys.
    constexpr int kMostDots = 200;
    int dots = 0;
    for (const char c : text) {
        dots = c == '\n' ? 0 : dots + (c == '.' ? 1 : 0);
        if (dots > kMostDots) return fail("{}: a line has more than {} dots", name, kMostDots);
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        return fail("{}:{}:{}: not valid TOML: {}", name, error.source().begin.line,
                    error.source().begin.column, printable(error.description(), 160));
    }
}

}  // namespace vida
