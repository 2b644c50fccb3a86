#include "checks.hpp"

#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "life/formats/bundle.hpp"

namespace vida::life {

void require(bool holds, std::string_view what) {
    if (holds) return;
    fmt::print(stderr, "failed: {}\n", what);
    std::abort();
}

namespace {

void checkRoundTrip(const Pattern& pattern, const Cells& cells, const Result<std::string>& text) {
    require(text.has_value(), "a small pattern can be written");
    const auto again = readPattern(*text, "written");
    require(again.has_value(), again ? "" : again.error().message);
    require(toCells(again->content) == cells, "the cells come back");
    require(ruleAndGridOf(*again) == ruleAndGridOf(pattern), "the rule and the grid come back");
    require(again->generation == pattern.generation, "the generation comes back");
}

}  // namespace

Result<Pattern> readAny(const TextSource& source) {
    return readPattern(source.text, source.name, source.options);
}

Result<Pattern> readBundled(const TextSource& source) {
    return readPattern("PK\3\4" + std::string{source.text.substr(isZip(source.text) ? 4 : 0)},
                       source.name, source.options);
}

void checkReader(Result<Pattern> (*read)(const TextSource&), std::string_view bytes) {
    std::vector<std::string> warnings;
    const ReadOptions options{.warnings = &warnings};
    const auto pattern = read({"input", bytes, options});
    if (!pattern) {
        const std::string& message = pattern.error().message;
        require(message.starts_with("input:"), "an error names the file");
        require(printable(message, message.size()) == message, "an error is printable");
        return;
    }
    const auto box = boundsOf(pattern->content);
    const Rect nearby = Rect::centred({Coord{1} << 34, Coord{1} << 34});
    if (!box || !nearby.contains(*box) || populationOf(pattern->content) > 1000) return;
    const auto cells = toCells(pattern->content);
    require(cells.has_value(), "a small tree expands");
    checkRoundTrip(*pattern, *cells, toRle(*pattern));
    checkRoundTrip(*pattern, *cells, toMacrocell(*pattern));
}

}  // namespace vida::life
