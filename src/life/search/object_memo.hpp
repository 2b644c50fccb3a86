#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "life/analysis/course.hpp"
#include "life/analysis/shape.hpp"
#include "life/search/small_plane.hpp"

namespace vida::life::search {

/// An object's apgcode, as a number that one ObjectMemo has given it.
using Kind = std::uint32_t;

/// Remembers what became of each cluster of cells when it was run alone. Nearly every cluster in a
/// soup's ash has been in an earlier soup, so the census's slow analysis is seldom needed.
class ObjectMemo {
public:
    struct Cluster {
        /// 0 if it does not come back within `tried` generations.
        Coord period = 0;
        Coord tried = 0;
        /// The objects that the census divides it into.
        std::vector<Kind> objects;
        /// Only if it moves. Its box starts at (0, 0).
        std::optional<Orbit> flight;
        Course course;
    };

    explicit ObjectMemo(const Rule& rule) : rule_{rule}, runner_{rule} {}

    /// Makes these cells the subject of the next three calls. There must be some.
    void choose(std::span<const RowPiece> cells, bool odd);
    [[nodiscard]] Point corner() const { return corner_; }
    /// The same wherever the cells lie.
    [[nodiscard]] std::uint64_t hash() const { return Hash{}(key_); }
    /// Null unless they come back within `longestPeriod`. It is valid until `forgetIfFull`.
    const Cluster* periodic(Coord longestPeriod);

    void forgetIfFull();
    Kind kindOf(const std::string& apgcode);
    [[nodiscard]] const std::string& apgcode(Kind kind) const { return apgcodes_[kind]; }

private:
    /// The words in each row, doubled, plus one in an odd generation; and then the rows.
    using Key = std::vector<std::uint64_t>;
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    [[nodiscard]] Shape chosenShape() const;
    void analyse(Cluster& cluster, Coord longestPeriod);

    Rule rule_;
    ShapeRunner runner_;
    Key key_;
    Point corner_;
    std::unordered_map<Key, Cluster, Hash> clusters_;
    /// Single objects, by their first phase in an even generation.
    std::map<Shape, Kind> objects_;
    std::unordered_map<std::string, Kind> kinds_;
    std::vector<std::string> apgcodes_;
};

}  // namespace vida::life::search
