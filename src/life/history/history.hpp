#pragma once

#include <cstdint>
#include <span>

#include "base/count.hpp"
#include "base/result.hpp"
#include "base/stop.hpp"
#include "life/cells/shading.hpp"

namespace vida::gl {
class Texture;
}

namespace vida::life {

class Engine;

/// Which colouring a history serves, or that it serves the depth view.
enum class HistoryKind { None, Age, Trails, Heat, Period, Depth };

/// A block of the depth view: bit n says whether it is solid n generations ago.
using Column = std::uint64_t;
inline constexpr int kColumnDepth = 64;
/// See History::describeColumns.
inline constexpr int kMostLevelsOfWholeColumns = 1;
inline constexpr int kMostLevelsOfColumns = 6;
/// The generation two before, or at the end of what is known, two after.
constexpr int comparedGeneration(int ago, int known) {
    return ago + 2 < known ? ago + 2 : ago >= 2 ? ago - 2 : ago;
}

/// An age is counted in spans of this many generations, in a counter of so many bits.
inline constexpr int kAgeSpan = 24;
inline constexpr int kAgeBits = 6;
inline constexpr int kMostAgeSpans = (1 << kAgeBits) - 1;

/// How many generations are kept, the present one included.
constexpr int depthOf(HistoryKind kind) {
    switch (kind) {
        case HistoryKind::None: return 0;
        case HistoryKind::Age: return kAgeSpan;
        case HistoryKind::Heat: return 16;
        case HistoryKind::Depth: return kColumnDepth;
        default: return 32;
    }
}
/// How many generations back can affect a colour.
constexpr std::uint64_t reachOf(HistoryKind kind) {
    return depthOf(kind) + (kind == HistoryKind::Age ? kAgeSpan * kMostAgeSpans : 0);
}

struct HistoryRequest {
    HistoryKind kind = HistoryKind::None;
    /// What to keep: some 16 million blocks at most. Above level 0 a whole block counts as one
    /// cell, which is alive if the block's shade is not 0.
    Viewport region;

    friend bool operator==(const HistoryRequest&, const HistoryRequest&) = default;
};

/// The recent past of some of an engine's cells, which is what colours are made from. The engine
/// owns it, and `Engine::advance` keeps it up. This class decides which generations must be seen,
/// so that colours do not depend on the speed. A subclass stores them, wherever the cells live.
///
/// A cell has a bit for each of the last `depthOf(kind)` generations, set if it was in state 1
/// (under Age, in any state but 0). Bits from before the history began are 0.
///
/// Under Age it also has a counter. Time is cut into spans of kAgeSpan generations, the first of
/// which follows the generation at which Age was asked for. At the end of each span, a cell that
/// was alive in all of it gains 1, up to kMostAgeSpans, and every other cell goes back to 0.
class History {
public:
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    virtual ~History() = default;

    [[nodiscard]] const HistoryRequest& request() const { return request_; }
    /// How many of the generations kept have been seen: at least 1.
    [[nodiscard]] int known() const { return known_; }
    /// Whether a viewport can be described: it overlaps the region, at the same level or higher.
    [[nodiscard]] bool covers(const Viewport& viewport) const;

    /// Writes 32 bits for each block of a viewport that it covers, in reading order. Cells of which
    /// nothing is kept count as always dead.
    ///
    /// At the region's own level, bit n says whether the cell was alive n generations ago. Under
    /// Age, the counter follows from bit 24.
    ///
    /// At a higher level, byte k (the lowest is 0) is `shadeOf(count, levels)`, where `count` is
    /// how many of the block's cells are of kind k, and `levels` is the difference of the levels:
    ///
    ///              kind 0             kind 1              kind 2             kind 3
    ///     Age      alive, but not in  in all of 0-3, but  in all of 0-23,    in all of 0-23,
    ///              all of bits 0-3    not of 0-23         counter under 8    counter 8 or more
    ///     Trails   alive              lowest bit 1-3      lowest bit 4-11    lowest bit 12-31
    ///     Heat     alive, 0 changes   1-3 changes         4-7 changes        8 or more
    ///     Period   period 1           period 2            period 3           any other, if alive
    ///
    /// Changes and periods are those within the `known()` bits. A cell has period p if one of bits
    /// 0-2 is set, 2p <= known(), its known bits repeat after p, and it has no shorter period.
    virtual void describe(const Viewport& viewport, std::span<std::uint32_t> blocks) const = 0;
    /// Whether it lives in textures. If so, pictures are made with `describeInto`.
    [[nodiscard]] virtual bool onDevice() const { return false; }
    /// As `describe`, into the corner at (0, 0) of an R32UI texture, with no read-back.
    virtual Status describeInto(const Viewport& viewport, const gl::Texture& blocks) const;

    /// Under Depth, this takes the place of `describe`. The viewport is at most
    /// kMostLevelsOfColumns above the region. Up to kMostLevelsOfWholeColumns above it, a block is
    /// solid if any of its cells is alive. Larger blocks would then all be solid, even in ash. They
    /// count only their top-left cell, and the live cells that are dead in `comparedGeneration`.
    virtual void describeColumns(const Viewport& viewport, std::span<Column> columns) const = 0;
    /// As `describeInto`, for an RG32UI texture.
    virtual Status describeColumnsInto(const Viewport& viewport, const gl::Texture& columns) const {
        return History::describeInto(viewport, columns);
    }

protected:
    explicit History(Engine& engine) : engine_{engine} {}

    [[nodiscard]] Engine& engine() const { return engine_; }
    /// How many generations of the present span have passed, from 0 to kAgeSpan - 1. Like `known`,
    /// it is brought up to date after each of the hooks below returns.
    [[nodiscard]] int spanPhase() const { return spanPhase_; }
    /// `Engine::advance`, leaving the history alone.
    Status advanceCells(const Count& generations, const Stop& stop = {});
    /// One `Engine::step`, likewise. Both move the engine's `generation()`.
    Result<Count> stepCells(const Count& generations, const Stop& stop);

    /// Makes every bit and counter 0.
    virtual void forget() = 0;
    /// Takes up a new `request()`. The bits of cells that both regions hold are kept, and their
    /// counters too unless the kind has changed. If the regions have nothing in common, or there
    /// was none, `forget` has just been called. `look` follows.
    virtual Status adopt(const HistoryRequest& before) = 0;
    /// Replaces bit 0 with the cells as they are, after an edit.
    virtual Status look() = 0;
    /// Steps the engine by at most `generations`, records each, and counts the spans that end.
    /// Returns how many it took, which may be 0 only once `stop` is due.
    virtual Result<Count> record(const Count& generations, const Stop& stop) = 0;
    /// The engine has been stepped unseen, and `spans` ended meanwhile (at most kMostAgeSpans; 0
    /// except under Age). A cell that is alive now and in bit 0 is taken to have lived through
    /// them, and may not have otherwise. Counts so, then does as `look`. The older bits no longer
    /// matter: `record` replaces them all before the history is next read.
    virtual Status bridge(int spans) = 0;
    /// Whether `skim` is much quicker than `record` just now. If not, and time is short, ages are
    /// estimated from a few calls of `bridge`.
    [[nodiscard]] virtual bool canSkim() const { return false; }
    /// As `record`, but only the counters need come out right: `record` replaces the bits, as after
    /// `bridge`. It may also return 0 when `canSkim` has ceased to hold.
    virtual Result<Count> skim(const Count& generations, const Stop& stop) {
        return record(generations, stop);
    }

private:
    friend class Engine;

    Status follow(const HistoryRequest& request);
    void restart();
    Status lookIfEdited();
    Status advance(const Count& generations, const Stop& stop);
    /// These take generations that are too long ago to be kept.
    Status passOver(const Count& generations, const Stop& stop);
    Status leap(const Count& generations, const Stop& stop);
    Status recordSome(const Count& generations, const Stop& stop);
    void notePassed(const Count& generations);
    [[nodiscard]] bool hasTimeToRecord(std::uint64_t generations, const Stop& stop,
                                       double overrunSeconds) const;

    Engine& engine_;
    HistoryRequest request_;
    int known_ = 1;
    int spanPhase_ = 0;
    bool edited_ = true;
    double secondsPerRecord_ = 0;
};

}  // namespace vida::life
