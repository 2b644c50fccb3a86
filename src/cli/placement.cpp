#include "cli/placement.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/environment.hpp"
#include "life/cell_states.hpp"
#include "life/formats/library.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/rule_text.hpp"
#include "life/session/pasting.hpp"
#include "life/session/world.hpp"

namespace vida::cli {
namespace {

Result<std::vector<life::Turn>> parseTurn(std::string_view word) {
    using life::Turn;
    const std::string name = lowered(word);
    if (name == "cw") return std::vector{Turn::Clockwise};
    if (name == "ccw") return std::vector{Turn::Anticlockwise};
    if (name == "180") return std::vector{Turn::Clockwise, Turn::Clockwise};
    if (name == "flip-x") return std::vector{Turn::FlipLeftRight};
    if (name == "flip-y") return std::vector{Turn::FlipTopBottom};
    return fail(
        "'{}' is neither a turn (cw, ccw, 180, flip-x or flip-y) nor a count of generations, like "
        "+4",
        printable(word));
}

/// The piece's cells as they are to be put down.
Result<life::Clip> preparedClip(const Piece& piece, const life::Engine& into,
                                const life::EngineResources& resources) {
    const Placement& placement = piece.placement;
    const life::Rule& rule = into.rule();
    const Count reached = piece.pattern.generation + placement.generations;
    if (rule.background() == life::Background::Strobing &&
        reached.isOdd() != into.generation().isOdd())
        return fail(
            "under {} empty space flashes, and {} would be out of step with it; run it for "
            "one generation more",
            toString(rule), placement.source);
    // Hexagons are stored as slanted squares, which only a half turn leaves as they were.
    const bool halfTurn = placement.turns == std::vector(2, life::Turn::Clockwise);
    const life::Tiling tiling = life::tilingOf(rule);
    if (!placement.turns.empty() && tiling != life::Tiling::Squares &&
        !(halfTurn && tiling == life::Tiling::Hexagons))
        return fail("{} cannot be turned that way, since the cells of {} are not squares",
                    placement.source, toString(rule));
    const life::Content& content = piece.pattern.content;
    const auto conversion = life::stateConversion(piece.pattern.rule.value_or(rule), rule);
    VIDA_TRY(life::Clip clip, conversion
                                  ? life::clipOf(life::withStatesMapped(content, *conversion))
                                  : life::clipOf(content));
    for (const life::Turn turn : placement.turns) clip = life::turned(clip, turn);
    if (placement.generations.isZero()) return clip;

    simulation::Notices unheard;
    const life::Pattern alone{.content = std::move(clip.cells),
                              .rule = rule,
                              .generation = piece.pattern.generation,
                              .positioned = true};
    VIDA_TRY(const life::World world, life::openWorld(alone, {}, resources, unheard));
    VIDA_CHECK(
        world.engine->advance(placement.generations, {.cancel = Environment::interrupted()}));
    if (world.engine->generation() != reached)
        return fail("interrupted while running {} alone", placement.source);
    return life::clipOf(world.engine->snapshot());
}

/// Moves the cells to `corner`, and what crosses a joined edge to where it comes back in.
Result<life::Cells> cellsOnField(const life::Clip& clip, const Placement& placement,
                                 const life::Topology& topology) {
    const Rect box = Rect::at(placement.corner, clip.size);
    if (!topology.area().contains(box) && !life::wrapsRound(topology, clip.size))
        return fail("{} would cover {}x{} cells from {},{}, which is not within the field",
                    placement.source, box.width, box.height, box.x, box.y);
    return life::landed(clip, placement.corner, topology);
}

}  // namespace

Result<Placement> parsePlacement(std::string_view text) {
    const std::size_t at = text.rfind('@');
    std::vector<std::string_view> parts;
    for (std::size_t mark = at; mark != std::string_view::npos;) {
        const std::size_t start = mark + 1;
        mark = text.find(',', start);
        parts.push_back(trimmed(text.substr(start, mark - start)));
    }
    const auto x = parts.size() >= 2 ? parseInteger(parts[0]) : std::nullopt;
    const auto y = parts.size() >= 2 ? parseInteger(parts[1]) : std::nullopt;
    if (at == 0 || !x || !y || !life::Topology{}.area().contains(Point{*x, *y}))
        return fail("'{}' is not a placement; write SOURCE@X,Y, like glider@10,-5,cw,+2",
                    printable(text));
    Placement placement{std::string{text.substr(0, at)}, {*x, *y}};
    for (std::size_t i = 2; i < parts.size(); ++i) {
        if (!parts[i].starts_with('+')) {
            VIDA_TRY(const std::vector<life::Turn> turns, parseTurn(parts[i]));
            placement.turns.insert(placement.turns.end(), turns.begin(), turns.end());
        } else if (i + 1 < parts.size()) {
            return fail("in '{}', the generations must come last", printable(text));
        } else {
            VIDA_TRY(placement.generations, Count::parse(parts[i].substr(1)));
        }
    }
    return placement;
}

Result<std::vector<Piece>> loadPieces(std::span<const Placement> placements,
                                      const std::optional<life::Rule>& rule,
                                      simulation::Notices& notices) {
    std::vector<Piece> pieces;
    for (const Placement& placement : placements) {
        const std::string& source = placement.source;
        std::error_code error;
        const bool isFile = source == "-" || life::hasPatternExtension(source) ||
                            std::filesystem::is_regular_file(source, error);
        std::vector<std::string> warnings;
        VIDA_TRY(life::Pattern pattern,
                 isFile ? life::loadPattern(source, {.rule = rule, .warnings = &warnings})
                        : life::findPattern(source, rule));
        for (std::string& warning : warnings) notices.inform(std::move(warning));
        pieces.push_back({placement, std::move(pattern), isFile});
    }
    return pieces;
}

life::Pattern emptyPatternFor(std::span<const Piece> pieces) {
    const auto other = std::ranges::find_if(pieces, [](const Piece& piece) {
        return piece.pattern.rule.value_or(life::Rule{}) != life::Rule{};
    });
    return {.rule = other == pieces.end() ? std::nullopt : other->pattern.rule};
}

Status place(const Piece& piece, life::Engine& engine, const life::EngineResources& resources,
             simulation::Notices& notices) {
    if (piece.fromFile && piece.pattern.rule.value_or(engine.rule()) != engine.rule())
        notices.inform(tr("{} names the rule {}, but runs under {}", piece.placement.source,
                          toString(*piece.pattern.rule), toString(engine.rule())));
    VIDA_TRY(const life::Clip clip, preparedClip(piece, engine, resources));
    VIDA_TRY(const life::Cells cells, cellsOnField(clip, piece.placement, engine.topology()));
    for (const auto& [corner, tile] : cells.tiles()) {
        const Rect square = Rect::at(corner, tile.size());
        const life::Cells merged =
            life::pasted({engine.read(square), corner}, {tile, corner}, life::PasteMode::Or);
        VIDA_CHECK(engine.write(merged.read(square), corner));
    }
    return {};
}

}  // namespace vida::cli
