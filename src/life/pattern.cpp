#include "life/pattern.hpp"

namespace vida::life {

Count populationOf(const Content& content) {
    return std::visit([](const auto& cells) { return Count{cells.population()}; }, content);
}

Result<Rect> boundsOf(const Content& content) {
    return std::visit([](const auto& cells) { return Result<Rect>{cells.bounds()}; }, content);
}

Result<Cells> toCells(Content content) {
    if (auto* cells = std::get_if<Cells>(&content)) return std::move(*cells);
    return std::get<QuadTree>(content).expand(kMaxExpandedBytes);
}

Content moved(Content content, Point by) {
    if (auto* tree = std::get_if<QuadTree>(&content))
        tree->centre = tree->centre + by;
    else if (by != Point{})
        return std::get<Cells>(content).moved(by);
    return content;
}

}  // namespace vida::life
