#include "life/formats/scripts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

/// How scripts in Lua, Python and Perl reach Golly, and hand it cells.
constexpr std::string_view kScriptSigns[] = {
    "golly()",    "\"gplus",     "import golly", "from golly ", "import glife",
    "from glife", "g.parse(",    "g.putcells(",  "g.setrule(",  "g.new(",
    "g_parse(",   "g_putcells(", "g_setrule(",   "g_new("};

bool isScriptLine(std::string_view line) {
    return !isComment(line) && std::ranges::any_of(kScriptSigns, [&](std::string_view sign) {
        return line.find(sign) != line.npos;
    });
}

}  // namespace

Status checkIsNoScript(const TextSource& source) {
    constexpr std::size_t kLongestPreamble = 64 << 10;
    const std::string name = lowered(source.name);
    const bool namedSo = name.ends_with(".lua") || name.ends_with(".py") || name.ends_with(".pl");
    for (Lines lines{namedSo ? source.text : source.text.substr(0, kLongestPreamble)};
         const auto line = lines.next();) {
        if (isScriptLine(*line))
            return source.failAt(*line,
                                 "this is a Golly script, and vida runs no scripts; run it in "
                                 "Golly and save the pattern that it makes");
        // A post may give a pattern first, and a script after it.
        const bool isBody = !isComment(*line) && looksLikeRle(*line, *line);
        if (isBody && !namedSo) break;
    }
    return {};
}

}  // namespace vida::life
