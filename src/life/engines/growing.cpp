#include "life/engines/growing.hpp"

#include <algorithm>
#include <string>

#include "life/engines/growing_packing.hpp"

namespace vida::life {
namespace {

// In cells. A wide margin wastes area, and a narrow one has to be laid out more often.
constexpr Coord kNarrowestMargin = 8;
constexpr Coord kFirstMargin = 16;
constexpr Coord kWidestMargin = 512;
/// The engine's two, the one in transit, and the cells as tiles.
constexpr double kCopiesOfField = 4;

void shadeTiles(const Cells& cells, const Viewport& viewport, std::span<Shade> shades) {
    const int level = viewport.level;
    const Point first{viewport.corner.x >> level, viewport.corner.y >> level};
    const Rect blocks = Rect::at({}, viewport.blocks);
    const Coord side = Cells::kTileSide >> level;  // In blocks; 0 if a block holds several tiles.
    std::vector<Shade> ofTile(side * side);
    std::map<Coord, std::uint64_t> counts;
    std::ranges::fill(shades, 0);
    for (const auto& [corner, tile] : cells.tiles()) {
        const Point at = Point{corner.x >> level, corner.y >> level} - first;
        if (side == 0) {
            if (blocks.contains(at)) counts[at.y * blocks.width + at.x] += tile.population();
            continue;
        }
        const Rect seen = Rect::at(at, {side, side}).intersection(blocks);
        if (seen.empty()) continue;
        shadeField(tile, level, side, ofTile);
        for (Coord y = seen.y; y < seen.bottom(); ++y)
            std::copy_n(&ofTile[(y - at.y) * side + seen.x - at.x], seen.width,
                        &shades[y * blocks.width + seen.x]);
    }
    for (const auto& [block, count] : counts) shades[block] = shadeOf(count, level);
}

class GrowingEngine final : public Engine {
public:
    GrowingEngine(const Topology& topology, const Rule& rule, BoundedEngineMaker make,
                  std::size_t memoryBytes)
        : Engine{topology, rule}, make_{std::move(make)}, memoryBytes_{memoryBytes} {}

    /// Makes a small field if there is none, which shows whether the rule can be run at all.
    Status adopt(const Rule& next) {
        if (field_) return field_->setRule(next);
        const Size size = topology().size;
        VIDA_CHECK(makeField({size.width > 0 ? size.width : 2 * Cells::kTileSide,
                              size.height > 0 ? size.height : 2 * Cells::kTileSide},
                             next));
        name_ = field_->name();
        return {};
    }

    [[nodiscard]] std::string_view name() const override { return name_; }
    [[nodiscard]] std::uint64_t stride() const override { return field_ ? field_->stride() : 1; }

    Status prepare() override {
        if (generationsLeft_ == 0) VIDA_CHECK(layOut());
        return field_->prepare();
    }

    [[nodiscard]] Field read(const Rect& region) const override {
        Field field = cells().read(region);
        field.limitStates(rule().states());
        return field;
    }

    void clearCells() override {
        cells_ = {};
        gathered_ = true;
        generationsLeft_ = 0;
        widestMargin_ = kWidestMargin;
    }

    [[nodiscard]] Count population() const override { return cells().population(); }
    [[nodiscard]] Result<Rect> bounds() const override { return cells().bounds(); }
    [[nodiscard]] Content snapshot() const override { return cells(); }
    void shade(const Viewport& viewport, std::span<Shade> shades) const override {
        shadeTiles(cells(), viewport, shades);
    }

private:
    Cells& cells() const {
        if (!gathered_) {
            const auto start = Clock::now();
            cells_ = packing_.unpack(field_->read(field_->topology().area()));
            gathered_ = true;
            gatherSeconds_ = secondsSince(start);
        }
        return cells_;
    }

    Status store(const Field& field, Point corner) override {
        cells().write(field, corner);
        generationsLeft_ = 0;
        return {};
    }

    Status changeRule(const Rule& next) override {
        Cells kept;
        for (const auto& [corner, tile] : cells().tiles()) {
            Field fitted = tile;
            fitted.limitStates(next.states());
            kept.putTile(corner, std::move(fitted));
        }
        generationsLeft_ = 0;
        VIDA_CHECK(adopt(next));
        cells_ = std::move(kept);
        return {};
    }

    Result<Count> step(const Count& generations, const Stop& stop) override {
        if (generationsLeft_ == 0) {
            if (cells().empty()) return generations;
            VIDA_CHECK(layOut());
        }
        field_->setGeneration(generation());
        const auto start = Clock::now();
        const Status stepped = field_->advance(generations.atMost(generationsLeft_), stop);
        stepSeconds_ += secondsSince(start);
        const Count taken = field_->generation() - generation();
        // After some progress a failure waits for the next slice, so that the progress is counted.
        if (taken.isZero()) {
            VIDA_CHECK(stepped);
            return taken;
        }
        gathered_ = false;
        generationsLeft_ -= taken.atMost(generationsLeft_);
        if (generationsLeft_ == 0) tuneMargin();
        return taken;
    }

    void tuneMargin() {
        const double overhead = gatherSeconds_ + packSeconds_;
        if (overhead > stepSeconds_ / 2)
            margin_ = std::min(2 * margin_, widestMargin_);
        else if (overhead < stepSeconds_ / 16)
            margin_ = std::max(margin_ / 2, kNarrowestMargin);
    }

    /// Puts the cells in the field, with narrower margins if it would be too large.
    Status layOut() {
        for (;; widestMargin_ = margin_ /= 2) {
            const Coord generations = std::max<Coord>(1, margin_ / rule().range());
            const Status laid = layOutFor(generations);
            if (laid) return {};
            if (generations == 1 || margin_ == kNarrowestMargin)
                return fail("the world cannot grow any further: {}", laid.error().message);
        }
    }

    Status layOutFor(Coord generations) {
        const Cells& now = cells();
        const auto start = Clock::now();
        const Size current = field_ ? field_->topology().size : Size{};
        VIDA_TRY(packing_, Packing::plan(now, topology(), generations * rule().range(), current));
        if (packing_.patches.empty()) return adopt(rule());
        const Size size = packing_.size;
        const double bytes = static_cast<double>(size.width) * static_cast<double>(size.height) *
                             rule().planes() / 8 * kCopiesOfField;
        if (bytes > static_cast<double>(memoryBytes_))
            return fail("a field of {}x{} cells needs more than {} MiB of memory; raise --memory",
                        size.width, size.height, memoryBytes_ >> 20);
        double makeSeconds = 0;
        if (size != current) {
            const auto making = Clock::now();
            VIDA_CHECK(makeField(size, rule()));
            makeSeconds = secondsSince(making);
        }
        VIDA_CHECK(
            field_->write(packing_.pack(now, rule().planes()), Rect::centred(size).corner()));
        generationsLeft_ = generations;
        packSeconds_ = secondsSince(start) - makeSeconds;
        stepSeconds_ = 0;
        return {};
    }

    Status makeField(Size size, const Rule& forRule) {
        const bool plane = topology().edges == Edges::Infinite;
        VIDA_TRY(const auto surface, Topology::make(plane ? Edges::Wall : topology().edges, size));
        field_.reset();  // Two may not fit at once.
        VIDA_TRY(field_, make_(surface, forRule));
        return {};
    }

    BoundedEngineMaker make_;
    std::size_t memoryBytes_;
    std::string name_;

    // The world is in `cells_` if `gathered_`, and in `field_` if not or while generations are
    // left.
    mutable Cells cells_;
    mutable bool gathered_ = true;
    std::unique_ptr<Engine> field_;
    Packing packing_;
    std::uint64_t generationsLeft_ = 0;  // Until the margins are used up.

    Coord margin_ = kFirstMargin;
    Coord widestMargin_ = kWidestMargin;
    mutable double gatherSeconds_ = 0;
    double packSeconds_ = 0;
    double stepSeconds_ = 0;
};

}  // namespace

Result<std::unique_ptr<Engine>> makeGrowingEngine(const Topology& topology, const Rule& rule,
                                                  BoundedEngineMaker make,
                                                  std::size_t memoryBytes) {
    if (topology.bounded()) return make(topology, rule);
    auto engine = std::make_unique<GrowingEngine>(topology, rule, std::move(make), memoryBytes);
    VIDA_CHECK(engine->adopt(rule));
    return engine;
}

}  // namespace vida::life
