#include "life/session/clipboard_text.hpp"

#include <utility>

#include "base/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/viewer_script.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

/// Aliases serve only the library's search, and any edit can make its verdict untrue.
bool isLibraryTag(const std::string& comment) {
    const std::string line = lowered(trimmed(comment));
    return line.starts_with("also called:") || line.starts_with("behaviour:");
}

/// A pattern with no position is centred on its grid.
bool placeMatters(const Pattern& pattern, const Rect& box) {
    if (box.empty()) return false;
    if (tilingOf(pattern.rule.value_or(Rule{})) == Tiling::Triangles &&
        (pattern.topology != Topology{} || isUpsideDown(box.corner(), pattern.topology)))
        return true;
    const Edges edges = pattern.topology.edges;
    return edges != Edges::Infinite && edges != Edges::Wrap && box != Rect::centred(box.size());
}

}  // namespace

std::optional<std::string> clipboardTextOf(Pattern pattern) {
    // GLFW hands the text to X in one request, and a request past 16 MiB ends the program.
    constexpr std::size_t kMostBytes = std::size_t{15} << 20;
    constexpr std::uint64_t kMostCells = 20'000'000;  // Spares writing what will hardly fit.
    if (populationOf(pattern.content) > Count{kMostCells}) return std::nullopt;
    std::erase_if(pattern.description.comments, isLibraryTag);
    // Under B0, cells mean one thing in odd generations and another in even ones.
    const bool odd = pattern.rule && pattern.rule->background() != Background::Dead &&
                     pattern.generation.isOdd();
    // A LifeViewer script that has been started counts from the world's own cells and generations.
    const bool scripted =
        readViewerScript(pattern.description, pattern.rule.value_or(Rule{}).states())
            .origin.has_value();
    if (!scripted) pattern.generation = odd ? 1U : 0U;

    Result<std::string> text = toRle(pattern);
    if (!text || text->size() > kMostBytes) return std::nullopt;
    // The first line is "#CXRLE Pos=… Gen=…".
    if (!scripted && !placeMatters(pattern, boundsOf(pattern.content).value_or(Rect{})))
        text->replace(0, text->find('\n') + 1, odd ? "#CXRLE Gen=1\n" : "");
    return std::move(*text);
}

}  // namespace vida::life
