#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace vida {

using Coord = std::int64_t;

/// Cells lie within this distance of the origin, so that sums and differences cannot overflow.
inline constexpr Coord kCoordLimit = Coord{1} << 61;

constexpr Coord floorDiv(Coord a, Coord b) {
    return a / b - (a % b < 0 ? 1 : 0);
}
constexpr Coord floorMod(Coord a, Coord b) {
    return a % b + (a % b < 0 ? b : 0);
}
constexpr Coord ceilDiv(Coord a, Coord b) {
    return -floorDiv(-a, b);
}

/// x grows to the right and y downwards. Points sort in reading order.
struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    Coord width = 0;
    Coord height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

/// `right()` and `bottom()` are one past the last cell.
struct Rect {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    Coord height = 0;

    static constexpr Rect at(Point corner, Size size) {
        return {corner.x, corner.y, size.width, size.height};
    }
    /// Placed as a bounded field is: its top-left cell at (-floor(w/2), -floor(h/2)).
    static constexpr Rect centred(Size size) {
        return at({-(size.width / 2), -(size.height / 2)}, size);
    }

    [[nodiscard]] constexpr Coord right() const { return x + width; }
    [[nodiscard]] constexpr Coord bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(const Rect& r) const {
        return r.empty() ||
               (r.x >= x && r.y >= y && r.right() <= right() && r.bottom() <= bottom());
    }
    [[nodiscard]] constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
    /// The same cells, counted from `origin`.
    [[nodiscard]] constexpr Rect from(Point origin) const { return at(corner() - origin, size()); }
    [[nodiscard]] constexpr Rect grown(Coord by) const {
        return {x - by, y - by, width + 2 * by, height + 2 * by};
    }
    [[nodiscard]] constexpr Rect intersection(const Rect& r) const {
        // In plain numbers: g++ would choose between two Rects by way of memory, which stalls.
        const Coord left = std::max(x, r.x);
        const Coord top = std::max(y, r.y);
        const Coord across = std::min(right(), r.right()) - left;
        const Coord down = std::min(bottom(), r.bottom()) - top;
        if (across <= 0 || down <= 0) return {};
        return {left, top, across, down};
    }
    /// The smallest rectangle that holds both.
    [[nodiscard]] constexpr Rect hull(const Rect& r) const {
        if (empty() || r.empty()) return empty() ? r : *this;
        const Point from{std::min(x, r.x), std::min(y, r.y)};
        return at(from,
                  {std::max(right(), r.right()) - from.x, std::max(bottom(), r.bottom()) - from.y});
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace vida
