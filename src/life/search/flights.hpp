#pragma once

#include <vector>

#include "life/search/object_memo.hpp"
#include "life/search/small_plane.hpp"

namespace vida::life::search {

/// Spaceships that have been taken off the plane, so that they cost no steps and never reach its
/// edge. That loses nothing. The tiles round each one's path are empty and guarded, and it is put
/// back, in the right place and phase, before anything comes near enough to touch it.
class Flights {
public:
    /// A flight keeps this many empty cells round it. A guard is noticed only after its step, by
    /// when a cell may have come two nearer, and things three apart cannot affect each other.
    static constexpr Coord kClearance = 5;

    explicit Flights(SmallPlane& plane) : plane_{plane} {}

    void clear() { flights_.clear(); }
    [[nodiscard]] std::size_t size() const { return flights_.size(); }

    /// Takes a ship off if its way is clear from `now` to `until`. It must be all that there is in
    /// `tiles`, with its box at `corner`.
    bool takeOff(const ObjectMemo::Cluster& ship, Point corner, const Rect& tiles, Coord now,
                 Coord until);
    /// Puts back those whose way is not clear from `now` to `until`, and guards the ways of the
    /// rest. False if one would have to come down outside the plane.
    bool clearWays(Coord now, Coord until);
    /// Whether, from `now` on, none will meet another or come near a tile that has been used.
    [[nodiscard]] bool escaped(Coord now) const;

    [[nodiscard]] std::int64_t population(Coord now) const;
    template <class Visit>
    void forEachShip(const Visit& visit) const {
        for (const Flight& flight : flights_) visit(*flight.ship);
    }

private:
    struct Flight {
        const ObjectMemo::Cluster* ship;
        Point corner;
        Coord start;
        /// When it first may touch another flight.
        double meeting;
        /// The tiles that it needs to itself up to this generation.
        Rect way;
        Coord wayUntil = 0;

        [[nodiscard]] Course courseAt(Coord now) const;
        [[nodiscard]] Rect tilesOnWay(Coord now, Coord until) const;
    };

    bool findWay(Flight& flight, Coord now, Coord until) const;

    SmallPlane& plane_;
    std::vector<Flight> flights_;
    std::vector<double> meetings_;
};

}  // namespace vida::life::search
