#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/count.hpp"
#include "life/cells/cells.hpp"
#include "life/cells/quad_tree.hpp"
#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// Cells in world coordinates, listed or as a tree.
using Content = std::variant<Cells, QuadTree>;

/// The most memory that expanding a tree may take.
inline constexpr std::size_t kMaxExpandedBytes = std::size_t{1} << 30;

Count populationOf(const Content& content);
/// An empty rectangle if there are no cells.
Result<Rect> boundsOf(const Content& content);
Result<Cells> toCells(Content content);
Content moved(Content content, Point by);

/// What a file says about its pattern, kept from load to save.
struct Description {
    std::string name;
    std::string author;
    std::vector<std::string> comments;

    friend bool operator==(const Description&, const Description&) = default;
};

/// A world at one moment, as a file holds it.
struct Pattern {
    /// The cells that differ from the background: see rules/background.hpp.
    Content content;
    /// Nothing where the source names none.
    std::optional<Rule> rule;
    /// The infinite plane unless the source names a bounded grid.
    Topology topology;
    Count generation;
    /// Whether the source gave the cells' position. If it did not, they may be centred.
    bool positioned = false;
    Description description;
    /// Where the first row of an RLE starts, blank or not. Its comments may count cells from there.
    std::optional<Point> firstCell = {};
};

}  // namespace vida::life
