#include "life/engines/growing_gpu.hpp"

#include <algorithm>

#include "gl/failure.hpp"
#include "life/engines/block_counts.hpp"
#include "life/engines/gpu/readers.hpp"
#include "life/engines/gpu/texture_history.hpp"
#include "life/engines/growing_engine.hpp"

namespace vida::life {
namespace {

using gpu::kSquareLevel;
using gpu::kSquareSide;

/// A walled field that is only looked at.
class ScratchField {
public:
    /// Afterwards it is at least of that size, and holds only the cells that were moved.
    Status fill(gl::Device& device, const gpu::Storage& from, std::vector<gpu::Move> moves,
                Size size) {
        const Size held = storage_ ? storage_->layout().topology.size : Size{};
        if (size.width > held.width || size.height > held.height ||
            held.width * held.height > 4 * roomFor(size.width) * roomFor(size.height) ||
            storage_->layout().planes != from.layout().planes) {
            storage_.reset();
            VIDA_TRY(
                const gpu::Layout layout,
                gpu::Layout::plan({Edges::Wall, {roomFor(size.width), roomFor(size.height)}}, 4,
                                  from.layout().planes, device.capabilities().maxTextureSize));
            VIDA_TRY(readers_, gpu::Readers::create(device, layout));
            VIDA_TRY(storage_, gpu::Storage::create(layout));
        }
        return gpu::moveCells(device, from, std::move(moves), *storage_, table_);
    }

    [[nodiscard]] const gpu::Storage& storage() const { return *storage_; }
    gpu::Readers& readers() { return *readers_; }

private:
    static Coord roomFor(Coord length) { return ceilDiv(length, 256) * 256; }

    std::optional<gpu::Storage> storage_;
    std::optional<gpu::Readers> readers_;
    gpu::MoveTable table_;
};

class GrowingGpuEngine final : public GrowingEngine {
public:
    /// Margins of a square or more leave room to line each patch up with the world's squares.
    GrowingGpuEngine(gl::Device& device, const Topology& topology, const Rule& rule,
                     GpuEngineMaker make, std::size_t memoryBytes)
        : GrowingEngine{topology, rule,
                        [this, make = std::move(make)](const Topology& surface, const Rule& forRule)
                            -> Result<std::unique_ptr<Engine>> {
                            VIDA_TRY(auto made, make(surface, forRule));
                            field_ = made.get();
                            return made;
                        },
                        memoryBytes, kSquareSide},
          device_{device} {}

    [[nodiscard]] Field read(const Rect& region) const override {
        if (gathered()) return GrowingEngine::read(region);
        Field cells{region.size(), rule().planes()};
        for (const gpu::Move& move : gpu::movesOfRegion(pieces_, region))
            cells.copy(field_->storage().read(move.from), move.to);
        return cells;
    }

    [[nodiscard]] Count population() const override {
        if (gathered() || !tidy()) return GrowingEngine::population();
        if (!population_) population_ = tidied_.readers().survey(tidied_.storage()).population;
        return *population_;
    }

    /// Reads only the cells in the outermost squares.
    [[nodiscard]] Result<Rect> bounds() const override {
        if (gathered() || !countSquares()) return GrowingEngine::bounds();
        Rect rough;
        for (const Square& square : *squares_) rough = rough.hull(square.cells);
        const Rect inner = rough.grown(-kSquareSide);
        Rect exact;
        for (const Square& square : *squares_)
            if (!inner.contains(square.cells) && !exact.contains(square.cells))
                exact = exact.hull(read(square.cells).bounds().moved(square.cells.corner()));
        return exact;
    }

    [[nodiscard]] bool shadesOnDevice(const Viewport& viewport) const override {
        // From further off, the counts of squares will do.
        constexpr double kMostCellsToMove = 0x1p28;
        constexpr Coord kLongestSide = Coord{1} << 17;
        if (gathered() || viewport.level > kMaxBoundedLevel) return false;
        const Rect part = livePart(viewport);
        return std::max(part.width, part.height) <= kLongestSide &&
               static_cast<double>(part.width * part.height) <=
                   kMostCellsToMove * (viewport.level < kSquareLevel ? 4 : 1);
    }

    Status shadeInto(const Viewport& viewport, const gl::Texture& shades) const override {
        const Rect part = livePart(viewport);
        VIDA_CHECK(
            seen_.fill(device_, field_->storage(), gpu::movesOfRegion(pieces_, part), part.size()));
        const Point corner = seen_.storage().layout().topology.area().corner();
        return seen_.readers().shade(
            seen_.storage(),
            {viewport.corner - part.corner() + corner, viewport.blocks, viewport.level}, shades);
    }

    void shade(const Viewport& viewport, std::span<Shade> shades) const override {
        if (gathered() || viewport.level < kSquareLevel || !countSquares())
            return GrowingEngine::shade(viewport, shades);
        BlockCounts counts{viewport};
        for (const Square& square : *squares_) counts.add(square.cells.corner(), square.population);
        std::ranges::fill(shades, 0);
        counts.shade(shades);
    }

private:
    /// The part of one patch in a square of the world, where that holds any life.
    struct Square {
        Rect cells;
        std::uint16_t population;
    };

    /// The whole blocks of a viewport that hold any piece; its first block if there are none.
    [[nodiscard]] Rect livePart(const Viewport& viewport) const {
        const Coord side = Coord{1} << viewport.level;
        Rect part;
        for (const gpu::Piece& piece : pieces_)
            part = part.hull(piece.cells.intersection(viewport.cells()));
        if (part.empty()) return Rect::at(viewport.corner, {side, side});
        return part.hull({part.x & -side, part.y & -side, 1, 1});
    }

    /// From a patch's cells in the world to the same in `tidied_`: a whole number of squares.
    static Point tidyWay(const Packing::Patch& patch) {
        const Point way = patch.place - patch.held.corner();
        return {ceilDiv(way.x, kSquareSide) * kSquareSide,
                ceilDiv(way.y, kSquareSide) * kSquareSide};
    }

    /// Copies the field without its margins, which are spoilt or repeat other patches' cells.
    Status tidy() const {
        if (tidiedRevision_ == revision()) return {};
        population_.reset();
        squares_.reset();
        std::vector<gpu::Move> moves;
        for (std::size_t i = 0; i < pieces_.size(); ++i)
            moves.push_back(
                {Rect::at(pieces_[i].place, pieces_[i].cells.size()),
                 pieces_[i].cells.corner() + tidyWay(packing().patches[patchOfPiece_[i]])});
        const auto [width, height] = packing().size;
        VIDA_CHECK(tidied_.fill(device_, field_->storage(), std::move(moves),
                                {width + kSquareSide, height + kSquareSide}));
        VIDA_CHECK(gl::checkCommandsRan());
        tidiedRevision_ = revision();
        return {};
    }

    Status countSquares() const {
        VIDA_CHECK(tidy());
        if (squares_) return {};
        VIDA_TRY(const std::vector<std::uint16_t> counts,
                 tidied_.readers().countSquares(tidied_.storage()));
        const Coord across = ceilDiv(tidied_.storage().layout().topology.size.width, kSquareSide);
        std::vector<Square> squares;
        for (const Packing::Patch& patch : packing().patches) {
            const Point way = tidyWay(patch);
            const Rect owned = patch.owned.moved(way);
            for (Coord y = owned.y / kSquareSide; y * kSquareSide < owned.bottom(); ++y)
                for (Coord x = owned.x / kSquareSide; x * kSquareSide < owned.right(); ++x)
                    if (const std::uint16_t count = counts[y * across + x]; count > 0)
                        squares.push_back({owned
                                               .intersection({x * kSquareSide, y * kSquareSide,
                                                              kSquareSide, kSquareSide})
                                               .from(way),
                                           count});
        }
        squares_ = std::move(squares);
        return {};
    }

    [[nodiscard]] Result<std::vector<Rect>> boxesOfLife() const override {
        if (gathered()) return GrowingEngine::boxesOfLife();
        VIDA_CHECK(countSquares());
        std::vector<Rect> boxes;
        for (const Square& square : *squares_) boxes.push_back(square.cells);
        return boxes;
    }

    Status repack(const Packing& next) override {
        VIDA_CHECK(gathered() ? GrowingEngine::repack(next) : repackOnDevice(next));
        tidiedRevision_ = 0;
        pieces_.clear();
        patchOfPiece_.clear();
        for (const auto& [cells, index] : next.separateParts()) {
            const Packing::Patch& patch = next.patches[index];
            pieces_.push_back({cells, cells.corner() - patch.held.corner() + patch.place});
            patchOfPiece_.push_back(index);
        }
        return {};
    }

    Status repackOnDevice(const Packing& next) {
        std::vector<Rect> sources;
        std::vector<Rect> targets;
        for (const gpu::Piece& piece : pieces_) sources.push_back(piece.cells);
        for (const Packing::Patch& patch : next.patches) targets.push_back(patch.held);
        std::vector<gpu::Move> moves;
        for (const auto& [source, target] : overlapsOf(sources, targets)) {
            gpu::Move move = gpu::movesOfRegion({&pieces_[source], 1}, targets[target]).front();
            move.to = move.to + next.patches[target].place;
            moves.push_back(move);
        }
        gpu::GpuEngine* const from = field_;
        if (next.size == from->topology().size)
            return from->takeCells(from->storage(), std::move(moves));
        const Status moved = replaceField(next.size, rule(), [&] {
            return field_->takeCells(from->storage(), std::move(moves));
        });
        if (!moved) field_ = from;
        return moved;
    }

    std::unique_ptr<History> makeHistory() override {
        return gpu::makeTextureHistory(*this, device_, [this]() -> Result<gpu::DeviceCells> {
            if (!inField()) VIDA_CHECK(layOut());
            return inField() ? gpu::DeviceCells{&field_->storage(), pieces_} : gpu::DeviceCells{};
        });
    }

    gl::Device& device_;
    /// The base class owns it.
    gpu::GpuEngine* field_ = nullptr;
    std::vector<gpu::Piece> pieces_;
    std::vector<std::size_t> patchOfPiece_;

    mutable ScratchField seen_;
    mutable ScratchField tidied_;
    mutable std::uint64_t tidiedRevision_ = 0;
    // These two are of `tidied_`.
    mutable std::optional<std::uint64_t> population_;
    mutable std::optional<std::vector<Square>> squares_;
};

}  // namespace

Result<std::unique_ptr<Engine>> makeGrowingGpuEngine(gl::Device& device, const Topology& topology,
                                                     const Rule& rule, GpuEngineMaker make,
                                                     std::size_t memoryBytes) {
    if (topology.bounded()) return make(topology, rule);
    auto engine =
        std::make_unique<GrowingGpuEngine>(device, topology, rule, std::move(make), memoryBytes);
    VIDA_CHECK(engine->adopt(rule));
    return engine;
}

}  // namespace vida::life
