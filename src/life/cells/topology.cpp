#include "life/cells/topology.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::life {
namespace {

constexpr std::array<std::string_view, 6> kEdgeNames{"wrap",  "wall",   "klein",
                                                     "cross", "sphere", "infinite"};
constexpr std::string_view kSuffixLetters = "TPKCS";  // In the order of Edges.

/// One half of a suffix, such as `30*+1`.
struct SuffixSide {
    Coord length = 0;
    bool twisted = false;
    Coord shift = 0;
};

std::optional<SuffixSide> readSuffixSide(std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto length = parseInteger(text.substr(0, digits));
    text.remove_prefix(digits);
    const bool twisted = text.starts_with('*');
    if (twisted) text.remove_prefix(1);
    const auto shift = text.empty() ? 0 : isDigit(text.front()) ? std::nullopt : parseInteger(text);
    if (!length || !shift) return std::nullopt;
    return SuffixSide{*length, twisted, *shift};
}

Result<Topology> joinSides(Edges edges, SuffixSide across, SuffixSide down) {
    const bool shifted = across.shift != 0 || down.shift != 0;
    if (edges != Edges::Klein && (across.twisted || down.twisted))
        return fail("only a Klein bottle (:K) takes a '*'");
    if (across.twisted && down.twisted)
        return fail("a Klein bottle has one twisted pair of edges; use :C to twist both");
    if (shifted && edges != Edges::Wrap && edges != Edges::Klein)
        return fail("only a torus (:T) or a Klein bottle (:K) takes a shift");
    if (across.shift != 0 && down.shift != 0) return fail("only one pair of edges can be shifted");

    if (across.length == 0 || down.length == 0) {
        if (shifted || (edges != Edges::Wrap && edges != Edges::Wall))
            return fail("a side of 0 (unbounded) needs :T or :P, with no shift");
        const Coord length = across.length + down.length;
        if (length == 0) return Topology{};
        VIDA_CHECK(Topology::make(edges, {length, length}));
        return Topology{.edges = edges, .size = {across.length, down.length}};
    }
    VIDA_TRY(Topology topology, Topology::make(edges, {across.length, down.length}));
    if (edges == Edges::Klein) {
        topology.twistTopBottom = across.twisted;
        if ((across.twisted ? down : across).shift != 0)
            return fail("a Klein bottle's shift goes on its twisted pair of edges");
        topology.shift = {across.shift != 0 && across.length % 2 == 0,
                          down.shift != 0 && down.length % 2 == 0};
    } else {
        topology.shift = {across.shift % across.length, down.shift % down.length};
    }
    return topology;
}

}  // namespace

std::string_view nameOf(Edges edges) {
    return kEdgeNames[static_cast<std::size_t>(edges)];
}

Result<Edges> parseEdges(std::string_view name) {
    for (const Edges edges : kAllEdges)
        if (lowered(name) == nameOf(edges)) return edges;
    return fail("'{}' is not a kind of edges; use wrap, wall, klein, cross, sphere or infinite",
                printable(name));
}

Result<Size> parseSize(std::string_view text) {
    std::string plain = lowered(text);
    if (const std::size_t times = plain.find("×"); times != std::string::npos)
        plain.replace(times, std::string_view{"×"}.size(), "x");
    const std::size_t cross = plain.find('x');
    const auto width = parseInteger(trimmed(std::string_view{plain}.substr(0, cross)));
    const auto height = cross == std::string::npos
                            ? width
                            : parseInteger(trimmed(std::string_view{plain}.substr(cross + 1)));
    if (!width || !height || *width < 1 || *height < 1)
        return fail("'{}' is not a size; write width x height, each at least 1, like 4096x4096",
                    printable(text));
    return Size{*width, *height};
}

Result<Topology> Topology::make(Edges edges, Size size) {
    if (edges == Edges::Infinite) return Topology{};
    if (size.width < 1 || size.height < 1 || size.width > kMaxSide || size.height > kMaxSide)
        return fail("a field cannot be {}x{}; each side must be from 1 to {}", size.width,
                    size.height, kMaxSide);
    if (edges == Edges::Sphere && size.width != size.height)
        return fail("a sphere needs a square field, not {}x{}", size.width, size.height);
    return Topology{.edges = edges, .size = size};
}

Result<Topology> Topology::parse(std::string_view suffix) {
    std::string text = lowered(suffix);
    std::erase_if(text, isSpace);
    const auto wrong = [&](std::string_view why) {
        return fail("bounded grid ':{}': {}", printable(suffix), why);
    };
    const std::size_t kind =
        text.empty() ? std::string::npos : lowered(kSuffixLetters).find(text.front());
    if (kind == std::string::npos)
        return wrong(
            tr("it must start with T (torus), P (plane), K (Klein bottle), C (cross-surface) or S "
               "(sphere)"));

    const std::string_view sides = std::string_view{text}.substr(1);
    const std::size_t comma = sides.find(',');
    const auto across = readSuffixSide(sides.substr(0, comma));
    const auto down = comma != std::string_view::npos ? readSuffixSide(sides.substr(comma + 1))
                      : across                        ? std::optional{SuffixSide{across->length}}
                                                      : std::nullopt;
    if (!across || !down) return wrong(tr("expected a width and a height, like :T30,20"));
    auto topology = joinSides(static_cast<Edges>(kind), *across, *down);
    if (!topology) return wrong(topology.error().message);
    return topology;
}

std::string Topology::suffix() const {
    if (edges == Edges::Infinite) return "";
    if (edges == Edges::Sphere) return fmt::format(":S{}", size.width);
    const auto side = [&](Coord length, bool twist, Coord by) {
        return fmt::format("{}{}{}", length, edges == Edges::Klein && twist ? "*" : "",
                           by == 0 ? "" : fmt::format("{:+}", by));
    };
    return fmt::format(":{}{},{}", kSuffixLetters[static_cast<std::size_t>(edges)],
                       side(size.width, twistTopBottom, shift.x),
                       side(size.height, !twistTopBottom, shift.y));
}

Rect Topology::area() const {
    const auto side = [](Coord length) { return length > 0 ? length : 2 * kCoordLimit; };
    return Rect::centred({side(size.width), side(size.height)});
}

std::optional<Point> Topology::resolve(Point cell) const {
    const auto [w, h] = size;
    // How many copies of the field lie between the cell and the real one.
    const Point copy{w > 0 ? floorDiv(cell.x, w) : 0, h > 0 ? floorDiv(cell.y, h) : 0};
    if (copy == Point{}) return cell;
    const Point within{cell.x - copy.x * w, cell.y - copy.y * h};
    const bool oddAcross = (copy.x & 1) != 0;
    const bool oddDown = (copy.y & 1) != 0;
    switch (edges) {
        case Edges::Wrap:
            if (shift.x != 0) return Point{floorMod(within.x + copy.y * shift.x, w), within.y};
            if (shift.y != 0) return Point{within.x, floorMod(within.y + copy.x * shift.y, h)};
            return within;
        case Edges::Klein:
            if (twistTopBottom && oddDown)
                return Point{floorMod(w - 1 - shift.x - within.x, w), within.y};
            if (!twistTopBottom && oddAcross)
                return Point{within.x, floorMod(h - 1 - shift.y - within.y, h)};
            return within;
        case Edges::Cross:
            return Point{oddDown ? w - 1 - within.x : within.x,
                         oddAcross ? h - 1 - within.y : within.y};
        case Edges::Sphere:  // The four copies round a corner are quarter turns of each other.
            if (oddAcross && oddDown) return Point{w - 1 - within.x, w - 1 - within.y};
            if (oddDown) return Point{w - 1 - within.y, within.x};
            if (oddAcross) return Point{within.y, w - 1 - within.x};
            return within;
        case Edges::Wall:
        case Edges::Infinite: break;
    }
    return std::nullopt;
}

}  // namespace vida::life
