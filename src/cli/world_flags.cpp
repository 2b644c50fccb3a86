#include "cli/world_flags.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/rule_folders.hpp"
#include "cli/terminal.hpp"
#include "life/cells/soup_shapes.hpp"
#include "life/formats/library.hpp"
#include "life/formats/text_cells.hpp"
#include "life/formats/viewer_script.hpp"
#include "life/rules/rule_text.hpp"
#include "view/colouring.hpp"
#include "view/theme.hpp"

namespace vida::cli {
namespace {

Result<Point> parseCell(std::string_view text) {
    const std::size_t comma = text.find(',');
    const auto x = parseInteger(trimmed(text.substr(0, comma)));
    const auto y = comma == std::string_view::npos ? std::nullopt
                                                   : parseInteger(trimmed(text.substr(comma + 1)));
    if (!x || !y || !life::Topology{}.area().contains(Point{*x, *y}))
        return fail("'{}' is not a cell; write X,Y, like -20,15", printable(text));
    return Point{*x, *y};
}

Result<double> parseZoom(std::string_view text) {
    const auto zoom = parseNumber(text);
    if (!zoom || *zoom <= 0)
        return fail("'{}' is not a zoom; give a positive number of pixels a cell", printable(text));
    return std::max(*zoom, 1e-18);  // Past this, no picture changes.
}

}  // namespace

void SourceFlags::declare(Options& options, bool required) {
    options.value("file", "FILE", file_, anyText, tr("A pattern file, or - for standard input"));
    options.group(tr("Source"));
    options.value("--pattern", "NAME", pattern_, anyText,
                  tr("A pattern from the library, or an apgcode"));
    options.value("--random", "DENSITY", density_, number(0, 1),
                  tr("Fill the field at random; from 0 to 1"));
    options.value("--seed", "N", seed_, wholeNumber(), tr("The seed for --random (default 1)"));
    options.value("--fill", "SHAPE", fill_, life::parseSoupShape,
                  tr("Of --random: even (default), islands, clouds, gradient or symmetric"));
    declarePictures(options);
    if (required)
        options.add(
            "--place", "SOURCE@X,Y[,TURN][,+N]",
            tr("Add a file or library pattern with its top-left cell at X,Y, turned (cw, ccw, 180, "
               "flip-x or flip-y) and run alone for N generations; may be repeated"),
            [this](const std::string& text) -> Status {
                VIDA_TRY(Placement placement, parsePlacement(text));
                placements_.push_back(std::move(placement));
                return {};
            },
            true);
    options.check([this, required]() -> Status {
        if (file_.has_value() + pattern_.has_value() + density_.has_value() > 1)
            return fail("give only one of a file, --pattern and --random");
        if (text_ && (file_ || pattern_ || density_ || seed_ || fill_))
            return fail("--text is a source of its own, so give no file, pattern or soup with it");
        if ((seed_ || fill_) && !density_ && !placements_.empty())
            return fail("--seed and --fill go with --random");
        if (seed_ && (file_ || pattern_))
            return fail("--seed goes with --random, not with a pattern");
        if (fill_ && (file_ || pattern_))
            return fail("--fill goes with --random, not with a pattern");
        if ((seed_ || fill_) && !density_ && (!required || optional_))
            density_ = life::Soup{}.density;
        if (required && !optional_ && !given() && placements_.empty())
            return fail("nothing to run; give a file, --pattern NAME or --random DENSITY");
        return {};
    });
}

void SourceFlags::declarePictures(Options& options) {
    options.value("--text", "TEXT", text_, anyText, tr("Write this in live cells"));
    options.value("--text-size", "N", textSize_,
                  wholeNumber(life::kLeastTextHeight, life::kMostTextHeight),
                  tr("The height of a line of --text, in cells (default 32)"));
    options.value("--fit", "WxH", fit_, life::parseSize,
                  tr("Scale a PNG or JPEG picture to fit so many cells"));
    options.flag("--dither", dither_,
                 tr("Scatter the cells of a picture or text, so that it dissolves slowly"));
    options.check([this]() -> Status {
        if (textSize_ && !text_) return fail("--text-size goes with --text");
        if (fit_ && !file_) return fail("--fit goes with a PNG or JPEG file");
        if (fit_ && Rect::at({}, *fit_).empty()) return fail("--fit needs at least 1x1 cells");
        if (dither_ && !file_ && !text_)
            return fail("--dither goes with a PNG or JPEG file, or with --text");
        return {};
    });
}

Result<life::Source> SourceFlags::load(const life::WorldOptions& world,
                                       simulation::Notices& notices) const {
    if (pattern_) return life::findPattern(*pattern_, world.rule);
    if (text_)
        return life::textAsCells(
            *text_, static_cast<Coord>(textSize_.value_or(life::kDefaultTextHeight)), dither_);
    if (!file_)
        return life::Soup{density_.value_or(life::Soup{}.density),
                          seed_.value_or(life::Soup{}.seed), fill_.value_or(life::Soup{}.shape)};
    std::vector<std::string> warnings;
    auto pattern = life::loadPattern(
        *file_, {.rule = world.rule, .warnings = &warnings, .picture = {fit_, dither_}});
    for (std::string& warning : warnings) notices.inform(std::move(warning));
    return pattern;
}

void declareWorld(Options& options, life::WorldOptions& world) {
    options.group(tr("World"));
    declareRuleFolders(options);
    options.add("--rule", "RULE",
                tr("Such as B36/S23, 345/2/4, LifeHistory, WireWorld or a .rule file; may end in a "
                   "grid like :T512,512"),
                [&world](const std::string& text) -> Status {
                    VIDA_TRY(const life::RuleAndGrid parsed, life::parseRuleAndGrid(text));
                    world.rule = parsed.rule;
                    world.grid = parsed.topology;
                    return {};
                });
    options.value("--size", "WxH", world.size, life::parseSize,
                  tr("The field's size (4096x4096 for --random)"));
    options.value("--edges", "KIND", world.edges, life::parseEdges,
                  tr("wrap, wall, klein, cross, sphere or infinite"));
    std::string names{life::kAutoEngine};
    for (const life::EngineType& type : life::engineTypes())
        names += fmt::format(", {}", type.name);
    options.add("--engine", "NAME", names, [&world](const std::string& text) {
        return life::checkEngineName(world.engine = lowered(text));
    });
    options.check([&world]() -> Status {
        if (world.size)
            VIDA_CHECK(life::Topology::make(world.edges.value_or(life::Edges::Wrap), *world.size));
        return {};
    });
}

void declareView(Options& options, life::ViewOptions& view) {
    options.group(tr("View"));
    options.value("--zoom", "PIXELS", view.zoom, parseZoom, tr("Pixels a cell (default: fit)"));
    options.value("--center", "X,Y", view.centre, parseCell, tr("The cell in the middle"));
    std::string names;
    for (const view::Theme& theme : view::themes())
        names += fmt::format("{}{}", names.empty() ? "" : ", ", theme.name);
    options.add("--theme", "NAME", names, [&view](const std::string& text) -> Status {
        VIDA_TRY(const view::Theme* theme, view::findTheme(text));
        view.theme = theme->name;
        return {};
    });
    options.add("--color", "MODE", tr("plain, age, trails, heat, period or activity"),
                [&view](const std::string& text) -> Status {
                    VIDA_TRY(const view::Colouring colouring, view::parseColouring(text));
                    view.colour = nameOf(colouring);
                    return {};
                });
    options.flag("--tile", view.tiled, tr("Repeat a field whose edges wrap without end"));
    options.value("--view", "KIND", view.kind, life::parseViewKind,
                  tr("flat, depth (the past below the present) or nested (Life in Life)"));
    options.value("--tilt", "DEGREES", view.tilt, number(0, view::Tilt::kSteepestAngle),
                  tr("Of the depth view, from straight above (default 55)"));
    options.value("--orbit", "DEGREES", view.orbit, number(-360, 360),
                  tr("How far the depth view turns the field clockwise (default 30)"));
    options.check([&view]() -> Status {
        if ((view.tilt || view.orbit) && view.kind != life::ViewKind::Depth)
            return fail("--tilt and --orbit go with --view depth");
        // Past this, only a picture of Life in Life changes.
        if (view.zoom && view.kind != life::ViewKind::Nested) view.zoom = std::min(*view.zoom, 1e6);
        return {};
    });
}

Result<life::World> openWorld(const SourceFlags& source, const life::WorldOptions& options,
                              Environment& environment) {
    simulation::Notices notices;
    VIDA_TRY(const std::vector<Piece> pieces,
             loadPieces(source.placements(), options.rule, notices));
    VIDA_TRY(const life::Source loaded, source.given() || pieces.empty()
                                            ? source.load(options, notices)
                                            : life::Source{emptyPatternFor(pieces)});
    VIDA_TRY(life::World world, life::openWorld(loaded, options, environment.resources, notices));
    for (const Piece& piece : pieces)
        VIDA_CHECK(place(piece, *world.engine, environment.resources, notices));
    const auto pastes = [&](const life::Description& description) {
        return life::readViewerScript(description, world.engine->rule().states()).mentionsPaste;
    };
    if (pastes(world.description) || std::ranges::any_of(pieces, [&](const Piece& piece) {
            return pastes(piece.pattern.description);
        }))
        notices.inform(
            tr("the file's LifeViewer script adds cells with PASTE, which only the window "
               "follows; this result is without them"));
    tell(notices);
    return world;
}

}  // namespace vida::cli
