#pragma once

#include <string>

#include "life/engines/growing.hpp"
#include "life/engines/growing_packing.hpp"

namespace vida::life {

/// What makeGrowingEngine gives. It looks at the cells, and moves them between packings, by way of
/// main memory. A subclass can do so where the field keeps them.
class GrowingEngine : public Engine {
public:
    GrowingEngine(const Topology& topology, const Rule& rule, BoundedEngineMaker make,
                  std::size_t memoryBytes, Coord narrowestMargin = 8);

    /// Makes a small field if there is none, which shows whether the rule can be run at all.
    Status adopt(const Rule& next);

    [[nodiscard]] std::string_view name() const override { return name_; }
    [[nodiscard]] std::uint64_t stride() const override { return field_ ? field_->stride() : 1; }
    Status prepare() override;

    [[nodiscard]] Field read(const Rect& region) const override;
    [[nodiscard]] Count population() const override { return cells().population(); }
    [[nodiscard]] Result<Rect> bounds() const override { return cells().bounds(); }
    [[nodiscard]] Content snapshot() const override { return cells(); }
    void shade(const Viewport& viewport, std::span<Shade> shades) const override;

protected:
    /// Whether the world is in main memory. If not it is in the field, where it may be anyway.
    [[nodiscard]] bool gathered() const { return gathered_; }
    [[nodiscard]] bool inField() const { return !gathered_ || generationsLeft_ > 0; }
    [[nodiscard]] const Packing& packing() const { return packing_; }
    /// Puts the cells in the field, with narrower margins if it would be too large. An empty world
    /// stays out of it.
    Status layOut();
    /// The old field lives on until `fill` has succeeded.
    Status replaceField(Size size, const Rule& forRule, const std::function<Status()>& fill = {});

    /// Rectangles that between them hold all the life.
    [[nodiscard]] virtual Result<std::vector<Rect>> boxesOfLife() const;
    /// Fills the field, which may have to be replaced, as `next` says.
    virtual Status repack(const Packing& next);

private:
    Cells& cells() const;
    void clearCells() override;
    Status store(const Field& field, Point corner) override;
    Status changeRule(const Rule& next) override;
    Result<Count> step(const Count& generations, const Stop& stop) override;
    void tuneMargin();
    Status layOutFor(const std::vector<Rect>& boxes, Coord generations);

    BoundedEngineMaker make_;
    std::size_t memoryBytes_;
    std::string name_;

    mutable Cells cells_;
    mutable bool gathered_ = true;
    std::unique_ptr<Engine> field_;
    Packing packing_;
    std::uint64_t generationsLeft_ = 0;  // Until the margins are used up.

    // In cells. A wide margin wastes area, and a narrow one has to be laid out more often.
    Coord narrowestMargin_;
    Coord margin_;
    Coord widestMargin_;
    double layOutSeconds_ = 0;
    double makeSeconds_ = 0;
    double stepSeconds_ = 0;
};

}  // namespace vida::life
