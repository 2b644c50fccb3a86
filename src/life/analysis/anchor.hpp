#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "life/engine.hpp"

namespace vida::life {

/// Whether the stored cells follow two rules in turn, so that only an even period proves a cycle.
bool alternates(const Rule& rule);
/// Whether a population of 0 would be the end of it.
bool staysEmpty(const Engine& engine);
/// An estimate of the memory held.
std::size_t bytesOf(const Content& content);

/// The cells that are in different states in two fields of one size.
Field changedCells(const Field& before, const Field& after);

/// The cells of one generation, kept to see whether they come back. That is how everything in vida
/// decides whether a world has settled: the outcome search wants every cell back, while the atlas
/// and the shows overlook a few spaceships. The population and the box only rule matches out: every
/// match is made on the cells themselves.
class Anchor {
public:
    /// What counts as a change. The two differ only under a rule with dying states.
    enum class Change { OfState, OfOccupancy };

    explicit Anchor(const Engine& engine);

    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    [[nodiscard]] const Count& generation() const { return generation_; }
    [[nodiscard]] const Count& population() const { return population_; }

    /// Whether the engine holds these cells, displaced by `shift`.
    bool matches(const Engine& engine, Point shift = {});
    /// Whether the engine holds these cells in place, but for at most `tolerance` of them. Its
    /// field must be bounded.
    bool matchesWithin(const Engine& engine, std::uint64_t tolerance,
                       Change change = Change::OfState);
    /// The displacement with which the engine holds these cells, if there is one that the surface
    /// lets go on for ever. `population` is the engine's.
    std::optional<Point> findIn(const Engine& engine, const Count& population);

private:
    /// Null if the cells are a tree too large to expand.
    const Cells* cells();
    std::optional<Point> findRoundTorus(const Engine& engine);

    std::shared_ptr<const Content> content_;
    Count generation_;
    Count population_;
    std::optional<Result<Cells>> expanded_;
    std::optional<Rect> box_;
    /// A part that differed last time. It mostly still does, which saves reading the rest.
    Rect witness_;
};

}  // namespace vida::life
