#pragma once

#include <optional>
#include <span>
#include <vector>

#include "life/search/flights.hpp"
#include "life/search/sightings.hpp"
#include "life/search/soup_fate.hpp"

namespace vida::life::search {

/// Runs soups of two states and range 1 to their end on a SmallPlane. Hashes only say when a proof
/// is worth trying: every verdict is made on the cells. It depends on the soup alone, and not on
/// what the memo has seen before.
class QuickRun {
public:
    /// The memo must outlive it.
    QuickRun(const BlockTable& table, ObjectMemo& memo, const TileKernels& kernels);

    /// Ends as Settled or Exploded, or as Unknown if the soup outgrows the plane or the limit.
    void run(std::span<const Point> soup, Coord limit, SoupFate& fate);
    /// How far the last run got.
    [[nodiscard]] Coord generation() const { return now_; }
    /// The `since` of the soup's Outcome, given its cells in generations 0 and 1. Nothing if that
    /// cannot be had here.
    std::optional<std::uint64_t> lifespan(std::span<const Point> soup, std::span<const Point> next,
                                          Coord limit);

private:
    /// The whole world in each generation of a run.
    struct Record {
        std::vector<std::int64_t> populations;
        std::vector<std::uint64_t> hashes;
    };

    void begin(std::span<const Point> soup, bool odd);
    bool advanceTo(Coord until);
    void takeShipsOff(Coord until);
    void tryTakeOff(Tile tile, Coord until);
    Coord repeatingPeriod();
    bool proveSettled(Coord longestPeriod, SoupFate& fate);
    bool record(std::span<const Point> cells, bool odd, Record& record);

    ObjectMemo& memo_;
    SmallPlane plane_;
    Flights flights_{plane_};
    Sightings sightings_;
    std::vector<RowPiece> pieces_;
    std::vector<Tile> changed_;
    /// The tiles of the last shape that was tried for a ship.
    Rect tried_;
    /// Counts from the cells that the run began with.
    Coord now_ = 0;
    bool odd_ = false;
    bool alternates_ = false;
    /// Of the last soup that settled: a multiple of every period, and whether anything stays put.
    Coord jointPeriod_ = 2;
    bool hasDebris_ = false;
};

}  // namespace vida::life::search
