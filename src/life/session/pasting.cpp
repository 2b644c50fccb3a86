#include "life/session/pasting.hpp"

#include <algorithm>
#include <utility>

#include "life/session/cell_sets.hpp"

namespace vida::life {

bool wrapsRound(const Topology& topology, Size size) {
    return topology.edges == Edges::Wrap && fitsIn(size, topology.area());
}

std::vector<Landing> landingsOf(const Rect& place, const Topology& topology) {
    const Rect area = topology.area();
    if (area.contains(place) || !wrapsRound(topology, place.size())) {
        const Rect region = place.intersection(area);
        return region.empty() ? std::vector<Landing>{} : std::vector<Landing>{{region, {}}};
    }
    // A part ends where it would cross into another copy of the field, or, on a torus whose edges
    // are joined with a shift, where it would land across an edge.
    const auto lengthToEdge = [](Coord most, Coord from, Coord lands, Coord side) {
        return side == 0 ? most : std::min({most, side - floorMod(from, side), side - lands});
    };
    std::vector<Landing> landings;
    for (std::vector<Rect> waiting{place}; !waiting.empty();) {
        const Rect rest = waiting.back();
        waiting.pop_back();
        if (rest.empty()) continue;
        const Point from = rest.corner() - area.corner();
        const Point lands = topology.resolve(from).value_or(from);
        const Size size{lengthToEdge(rest.width, from.x, lands.x, topology.size.width),
                        lengthToEdge(rest.height, from.y, lands.y, topology.size.height)};
        landings.push_back({Rect::at(lands + area.corner(), size), lands - from});
        waiting.push_back({rest.x + size.width, rest.y, rest.width - size.width, size.height});
        waiting.push_back({rest.x, rest.y + size.height, rest.width, rest.height - size.height});
    }
    return landings;
}

Cells landed(const Clip& clip, Point corner, const Topology& topology) {
    const Rect place = Rect::at(corner, clip.size);
    if (topology.area().contains(place)) return clip.cells.moved(corner);
    Cells cells;
    for (const Landing& landing : landingsOf(place, topology)) {
        const Point way = corner + landing.way;
        cells = overlaid(std::move(cells), inside(clip.cells, landing.region.from(way)).moved(way));
    }
    return cells;
}

Result<Cells> readLandings(const Engine& engine, const Rect& place) {
    Cells cells;
    for (const Landing& landing : landingsOf(place, engine.topology())) {
        VIDA_TRY(const Clip clip, readClip(engine, landing.region));
        cells = overlaid(std::move(cells), clip.cells.moved(landing.region.corner()));
    }
    return cells;
}

Cells inLandings(const Cells& cells, const Rect& place, const Topology& topology) {
    Cells found;
    for (const Landing& landing : landingsOf(place, topology))
        found = overlaid(std::move(found), inside(cells, landing.region));
    return found;
}

Cells pasted(const Cells& under, const Cells& top, PasteMode mode) {
    switch (mode) {
        case PasteMode::Copy: return top;
        case PasteMode::Xor: return overlaid(excluding(under, top), differing(top, under));
        case PasteMode::And: return covered(under, top);
        case PasteMode::Or: break;
    }
    return overlaid(under, top);
}

}  // namespace vida::life
