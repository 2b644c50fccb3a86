#include "life/engines/adaptive.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/random.hpp"
#include "life/engines/adaptive_race.hpp"

namespace vida::life {
namespace {

/// A packed engine is not expected to step more live cells, or more generations, in a second.
constexpr double kPackedCellRateLimit = 2e11;
constexpr double kPackedRateLimit = 1e8;
/// Only HashLife can win by so much that a loan is worthwhile. A caller with short slices is
/// drawing frames, where a long trial shows.
constexpr double kLoanSeconds = 0.5;
constexpr double kLoanSecondsInFrames = 0.1;
constexpr double kLongestFrameSeconds = 0.05;
/// A pattern is sparse if its box has more cells than this for each live one.
constexpr std::uint64_t kMostAreaPerCell = 1024;

/// Below this, moves are so cheap that trials come often anyway.
constexpr double kCellsWorthSampling = 100'000;

/// Whether most squares taken at random from the pattern are alike, as in an agar.
bool looksRepetitive(const Engine& engine) {
    constexpr Coord kSide = Cells::kTileSide;
    constexpr int kSamples = 64;
    const Rect box = engine.bounds().value_or(Rect{});
    if (box.empty()) return false;
    Random random{1};
    const auto below = [&](Coord bound) {
        return static_cast<Coord>(random.next() % static_cast<std::uint64_t>(bound));
    };
    std::vector<Field> kinds;
    std::size_t occupied = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Point at = box.corner() + Point{below(box.width), below(box.height)};
        Field square = engine.read(Rect::at(Cells::tileOf(at), {kSide, kSide}));
        if (square.empty()) continue;
        ++occupied;
        if (std::ranges::find(kinds, square) == kinds.end()) kinds.push_back(std::move(square));
    }
    return occupied >= kSamples / 8 && 2 * kinds.size() <= occupied;
}

/// The number of dense cells that would cost a packed engine as much: it takes a tile for a glider.
double packedBurden(const Engine& engine, double cells) {
    constexpr double kHeaviestCell = 128;
    const Rect box = engine.bounds().value_or(engine.topology().area());
    const double area = static_cast<double>(box.width) * static_cast<double>(box.height);
    return std::clamp(area / kMostAreaPerCell, cells, kHeaviestCell * cells);
}

/// `to` is empty. A dense pattern goes in bands, which is several times quicker than a snapshot.
Status copyCells(const Engine& from, Engine& to) {
    constexpr Coord kLongestSide = 1 << 15;
    constexpr Coord kBandRows = 256;
    const Rect box = from.bounds().value_or(Rect{});
    if (box.empty() || std::max(box.width, box.height) > kLongestSide ||
        Count(box.width * box.height) > from.population() * kMostAreaPerCell)
        return to.load(from.snapshot());
    for (Coord y = box.y; y < box.bottom(); y += kBandRows) {
        const Rect band = box.intersection({box.x, y, box.width, kBandRows});
        VIDA_CHECK(to.write(from.read(band), band.corner()));
    }
    return {};
}

class AdaptiveEngine final : public Engine {
public:
    AdaptiveEngine(std::unique_ptr<Engine> packed, PlaneEngineMaker makeHashLife)
        : Engine{{}, packed->rule()},
          makeHashLife_{std::move(makeHashLife)},
          packed_{std::move(packed)} {}

    [[nodiscard]] std::string_view name() const override { return running().name(); }
    Status prepare() override { return running().prepare(); }
    [[nodiscard]] std::uint64_t stride() const override { return running().stride(); }

    [[nodiscard]] Field read(const Rect& region) const override { return running().read(region); }

    void clearCells() override {
        packed_->clear();
        startPacked();
    }

    Status fillCells(const Soup& soup, const Rect& region) override {
        race_ = {};
        return running().fill(soup, region);
    }

    /// A tree starts on HashLife, which spares expanding it, and listed cells start packed.
    Status loadCells(const Content& content) override {
        const bool tree = std::holds_alternative<QuadTree>(content);
        race_ = {};
        Status loaded = loadInto(tree, content);
        if (loaded) return loaded;
        const Status retried = loadInto(!tree, content);
        return retried || (tree && hashLifeRefused_) ? retried : loaded;
    }

    [[nodiscard]] Count population() const override { return running().population(); }
    [[nodiscard]] Result<Rect> bounds() const override { return running().bounds(); }
    [[nodiscard]] Content snapshot() const override { return running().snapshot(); }
    void shade(const Viewport& viewport, std::span<Shade> shades) const override {
        running().shade(viewport, shades);
    }

    // The history is this engine's own, so it lasts when the cells move across.
    [[nodiscard]] bool canRecord() const override { return !hashing_ && packed_->canRecord(); }
    void recordInto(TiledHistory* history) override {
        recording_ = history != nullptr;
        packed_->recordInto(history);
    }
    [[nodiscard]] ThreadPool* threadPool() const override { return packed_->threadPool(); }

private:
    [[nodiscard]] Engine& running() const { return hashing_ ? *hashLife_ : *packed_; }

    void startPacked() {
        hashing_ = false;
        hashLife_.reset();
        hashLifeRefused_ = false;
        race_ = {};
    }

    Status store(const Field& cells, Point corner) override {
        Status written = running().write(cells, corner);
        if (!written && moveAcross(rule())) return running().write(cells, corner);
        return written;
    }

    Status changeRule(const Rule& next) override {
        if (hashing_ && hashLife_->setRule(next)) {
            race_ = {};
            return {};
        }
        VIDA_CHECK(hashing_ ? moveAcross(next) : packed_->setRule(next));
        startPacked();
        return {};
    }

    /// Fills that engine and makes it the running one. The other stays, empty: a packed engine may
    /// be slow to make, and what HashLife has learnt shortens its next trial.
    template <class Fill>
    Status switchTo(bool hashLife, const Rule& under, Fill fill) {
        if (hashLife && !hashLife_) {
            auto made = makeHashLife_(under);
            hashLifeRefused_ = !made;
            VIDA_TRY(hashLife_, std::move(made));
        }
        Engine& target = hashLife ? *hashLife_ : *packed_;
        VIDA_CHECK(target.setRule(under));
        if (Status loaded = fill(target); !loaded) {
            if (hashLife != hashing_) target.clear();
            return loaded;
        }
        if (hashLife != hashing_) running().clear();
        hashing_ = hashLife;
        return {};
    }

    Status loadInto(bool hashLife, const Content& content) {
        return switchTo(hashLife, rule(), [&](Engine& target) { return target.load(content); });
    }

    Status moveAcross(const Rule& under) {
        return switchTo(!hashing_, under,
                        [&](Engine& target) { return copyCells(running(), target); });
    }

    void review(const Count& generationsLeft, const Stop& stop) {
        const double cells = population().toDouble();
        EngineRace::Outlook outlook{cells, generationsLeft.toDouble()};
        if (hashing_) {
            outlook.population = packedBurden(running(), cells);
            outlook.otherRateLimit = std::min(kPackedRateLimit, kPackedCellRateLimit / (cells + 1));
        } else if (!hashLifeRefused_) {
            outlook.otherRateLimit = std::numeric_limits<double>::infinity();
            outlook.watched = stop.secondsLeft(1) < kLongestFrameSeconds;
            outlook.loanLimit = outlook.watched ? kLoanSecondsInFrames : kLoanSeconds;
            outlook.promising = cells > kCellsWorthSampling && looksRepetitive(running());
        }
        if (!race_.review(outlook)) return;
        const auto start = Clock::now();
        const bool moved = moveAcross(rule()).has_value();
        race_.moved(moved, secondsSince(start), cells);
        // A long trial has time to learn afresh, so HashLife need not keep its memory meanwhile.
        if (!hashing_ && race_.longTrials()) hashLife_.reset();
    }

    Result<Count> step(const Count& generations, const Stop& stop) override {
        while (true) {
            if (race_.reviewDue()) review(generations, stop);
            if (recording_ && hashing_) return Count{};
            Engine& engine = running();
            engine.setGeneration(generation());
            const auto start = Clock::now();
            const double seconds = std::min(race_.secondsLeft(), stop.secondsLeft(1e6));
            const Status stepped = engine.advance(generations, Stop::after(seconds, stop.cancel));
            const Count taken = engine.generation() - generation();
            race_.ran(taken.toDouble(), secondsSince(start));
            // After some progress a failure waits for the next slice, so that the progress is
            // counted.
            if (!taken.isZero()) failure_ = {};
            if (!taken.isZero() || (stepped && stop.due())) return taken;
            if (stepped) continue;

            // Out of room: the other engine may have more.
            VIDA_CHECK(std::exchange(failure_, {}));
            if (!moveAcross(rule())) VIDA_CHECK(stepped);
            failure_ = stepped;
            race_.forced();
        }
    }

    PlaneEngineMaker makeHashLife_;
    std::unique_ptr<Engine> packed_;
    std::unique_ptr<Engine> hashLife_;  // Made when first wanted.
    bool hashing_ = false;
    bool recording_ = false;
    bool hashLifeRefused_ = false;
    EngineRace race_;
    Status failure_;  // Of the other engine, if it could not take this generation's step.
};

}  // namespace

Result<std::unique_ptr<Engine>> makeAdaptiveEngine(const Rule& rule,
                                                   const PlaneEngineMaker& makePacked,
                                                   PlaneEngineMaker makeHashLife) {
    VIDA_TRY(auto packed, makePacked(rule));
    return std::make_unique<AdaptiveEngine>(std::move(packed), std::move(makeHashLife));
}

}  // namespace vida::life
