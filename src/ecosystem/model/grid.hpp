#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// A square, counted from the top left, or the way from one square to another.
struct Square {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Square, Square) = default;
    friend constexpr Square operator+(Square a, Square b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Square operator-(Square a, Square b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Square operator*(Square a, int by) { return {a.x * by, a.y * by}; }
};

constexpr int dot(Square a, Square b) {
    return a.x * b.x + a.y * b.y;
}

/// The disc of radius 1 holds all eight neighbours.
constexpr bool inDisc(Square offset, int radius) {
    return dot(offset, offset) <= radius * radius + radius;
}

/// Clockwise from east; a cell's facing is an index into this.
inline constexpr std::array<Square, 8> kDirections{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The direction of the first step along `offset`, which is not zero.
constexpr int directionOf(Square offset) {
    constexpr std::array kBySigns{5, 6, 7, 4, 0, 0, 3, 2, 1};
    const auto signPlusOne = [](int value) { return value < 0 ? 0 : value == 0 ? 1 : 2; };
    return kBySigns[3 * signPlusOne(offset.y) + signPlusOne(offset.x)];
}

/// Within 45 degrees of the facing, on either side.
constexpr bool inCone(Square offset, int facing, int range) {
    const Square ahead = kDirections[facing];
    const int along = dot(offset, ahead);
    return inDisc(offset, range) && along >= 0 &&
           2 * along * along >= dot(offset, offset) * dot(ahead, ahead);
}

struct Grid {
    int width = 0;
    int height = 0;
    bool wraps = true;

    static Grid of(const Parameters& parameters) {
        return {parameters.width, parameters.height, parameters.edges == Edges::Wrap};
    }

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    [[nodiscard]] std::uint32_t index(Square square) const {
        return static_cast<std::uint32_t>(square.y * width + square.x);
    }
    [[nodiscard]] bool contains(Square square) const {
        return square.x >= 0 && square.x < width && square.y >= 0 && square.y < height;
    }
    [[nodiscard]] Square wrapped(Square square) const {
        return {(square.x % width + width) % width, (square.y % height + height) % height};
    }
    /// The square that these coordinates name, or nothing beyond a wall.
    [[nodiscard]] std::optional<Square> resolve(Square square) const {
        if (contains(square)) return square;
        if (wraps) return wrapped(square);
        return std::nullopt;
    }

    friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace vida::ecosystem
