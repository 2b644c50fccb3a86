#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "base/count.hpp"
#include "base/result.hpp"
#include "base/stop.hpp"
#include "life/cells/field.hpp"
#include "life/cells/shading.hpp"
#include "life/cells/soup.hpp"
#include "life/cells/topology.hpp"
#include "life/history/history.hpp"
#include "life/pattern.hpp"
#include "life/rules/rule.hpp"
#include "life/sampler.hpp"

namespace vida {
class ThreadPool;
}

namespace vida::life {

class TiledHistory;

/// `Engine::population` as it was at some generation.
struct PopulationReading {
    Count generation;
    Count population;
};

/// Holds the cells of one world and steps them. All engines give the same cells, bit for bit.
///
/// Coordinates are the world's: a bounded field covers `topology().area()`. The cells are those
/// that differ from the background, which matters only under B0: see true_cells.hpp.
/// So empty space, and the outside of a wall, is always 0.
///
/// One thread at a time may use an engine; for a GPU engine, the one that owns the GL context.
/// An operation that fails leaves the cells as they were, unless it says otherwise.
class Engine {
public:
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// As `--engine` takes it.
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] const Topology& topology() const { return topology_; }
    [[nodiscard]] const Rule& rule() const { return rule_; }
    [[nodiscard]] const Count& generation() const { return generation_; }
    /// A different generation starts the history afresh.
    void setGeneration(Count generation);
    /// Changes whenever the cells, rule, generation or history may have. No two engines share one.
    [[nodiscard]] std::uint64_t revision() const;

    /// Keeps the cells; those in a state that the new rule lacks die.
    Status setRule(const Rule& rule);

    /// Does any slow preparation for the current rule now, so that `advance` only steps.
    virtual Status prepare() { return {}; }
    /// Steps `generations`, and returns when they are finished. If `stop` comes due first, or
    /// memory runs out, it stops at a whole generation, and `generation()` says which. Calls that
    /// are only short of time make progress, so a leap can be taken in slices. With a history,
    /// it may go on for a depth of generations after `stop`, to leave that whole.
    Status advance(const Count& generations, const Stop& stop = {});
    /// Steps that are a multiple of this run at full speed.
    [[nodiscard]] virtual std::uint64_t stride() const { return 1; }

    /// Cells outside the field read as dead.
    [[nodiscard]] virtual Field read(const Rect& region) const = 0;
    /// Replaces the cells under `cells`, dead ones included. What falls outside the field is
    /// dropped, and so are states that the rule lacks.
    Status write(const Field& cells, Point corner);
    void clear();
    /// Replaces `region`, which must lie within the field.
    Status fill(const Soup& soup, const Rect& region);
    /// Replaces every cell, and drops what `write` would. A failure may leave the world part
    /// loaded.
    Status load(const Content& content);

    [[nodiscard]] virtual Count population() const = 0;
    /// The latest population that is known without waiting for a device, which may be that of an
    /// earlier generation. Asking also orders a fresh count, for a later call to collect.
    [[nodiscard]] virtual PopulationReading latestPopulation() const {
        return {generation_, population()};
    }
    // The defaults of these three read the whole field, so an unbounded engine overrides them.
    /// An empty rectangle if there are no cells. Fails if they reach past kCoordLimit.
    [[nodiscard]] virtual Result<Rect> bounds() const;
    [[nodiscard]] virtual Content snapshot() const;
    /// Writes one shade for each block of the viewport.
    virtual void shade(const Viewport& viewport, std::span<Shade> shades) const;
    /// Whether pictures of this viewport are to be made with `shadeInto`.
    [[nodiscard]] virtual bool shadesOnDevice(const Viewport& /*viewport*/) const { return false; }
    /// As `shade`, into the corner at (0, 0) of an R8 texture, with no read-back.
    virtual Status shadeInto(const Viewport& viewport, const gl::Texture& shades) const;

    /// From now on `advance` keeps this history. What is already known is kept where it can be. An
    /// empty region, HistoryKind::None or a failure leaves the engine with none.
    Status keepHistory(const HistoryRequest& request);
    [[nodiscard]] HistoryRequest historyRequest() const;
    /// Brought up to date with any edits; null if none is kept. Valid until the engine changes.
    Result<const History*> history();

    /// From now on `advance` goes through this sampler, if it is not null.
    void setSampler(std::unique_ptr<Sampler> sampler) { sampler_ = std::move(sampler); }
    [[nodiscard]] Sampler* sampler() const { return sampler_.get(); }

    // These three are for a TiledHistory, and for an engine that passes them on to another.
    /// Whether `step` can write into a history as it goes, so that the cells need not be read.
    [[nodiscard]] virtual bool canRecord() const { return false; }
    /// Makes it do so, until called with null. Meanwhile `step` may also return 0 because
    /// `canRecord` has ceased to hold.
    virtual void recordInto(TiledHistory* /*history*/) {}
    /// Threads that may be borrowed between steps, or null.
    [[nodiscard]] virtual ThreadPool* threadPool() const { return nullptr; }

protected:
    Engine(const Topology& topology, Rule rule) : topology_{topology}, rule_{std::move(rule)} {}

    /// The default is a TiledHistory. It is destroyed after the members of the derived engine.
    virtual std::unique_ptr<History> makeHistory();

    /// Called while `rule()` is still the old one.
    virtual Status changeRule(const Rule& rule) = 0;
    /// Takes one slice of `advance`: at most `generations`, which is not 0. Returns how many it
    /// took, which may be 0 only once `stop` is due.
    virtual Result<Count> step(const Count& generations, const Stop& stop) = 0;
    /// `cells` is not empty, lies within the field, and has exactly the rule's planes and states.
    virtual Status store(const Field& cells, Point corner) = 0;
    // What `clear`, `fill` and `load` do to the cells. The defaults use `write`.
    virtual void clearCells() = 0;
    virtual Status fillCells(const Soup& soup, const Rect& region);
    virtual Status loadCells(const Content& content);

private:
    friend class History;

    Status advanceCells(const Count& generations, const Stop& stop);
    Result<Count> stepCells(const Count& generations, const Stop& stop);
    void noteCellsEdited();
    void noteCellsReplaced();

    Topology topology_;
    Rule rule_;
    Count generation_;
    std::unique_ptr<History> history_;
    std::unique_ptr<Sampler> sampler_;
    /// 0 until it is next asked for.
    mutable std::uint64_t revision_ = 0;
};

}  // namespace vida::life
