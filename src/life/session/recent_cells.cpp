#include "life/session/recent_cells.hpp"

#include <algorithm>
#include <utility>

namespace vida::life {
namespace {

/// All of a 4096 by 4096 field, in 2 MiB a generation.
constexpr double kMostCellsKept = 1 << 24;
/// Blocks take a byte each to fetch, so there are fewer.
constexpr double kMostBlocksKept = 1 << 22;
constexpr std::uint64_t kAgeDepth = 24;
constexpr std::uint64_t kOldestAge = kAgeDepth * ((1 << RecentCells::kAgePlanes) - 1);

void keepCommonCells(Field& cells, const Field& others) {
    Word* words = cells.row(0);
    std::transform(words, words + cells.wordsPerRow() * cells.height(), others.row(0), words,
                   std::bit_and{});
}

double areaOf(Size size) {
    return static_cast<double>(size.width) * static_cast<double>(size.height);
}

/// The finest blocks over `cells` that are few enough, or that `pixels` could not tell apart.
Viewport regionOver(const Rect& cells, const Topology& topology, double pixels) {
    const Point anchor = topology.bounded() ? topology.area().corner() : Point{};
    const Rect part = cells.from(anchor);
    for (int level = 0;; ++level) {
        const Point first{part.x >> level, part.y >> level};
        const Size blocks{((part.right() - 1) >> level) - first.x + 1,
                          ((part.bottom() - 1) >> level) - first.y + 1};
        if (areaOf(blocks) <= std::max(level == 0 ? kMostCellsKept : kMostBlocksKept, 2 * pixels))
            return {anchor + Point{first.x << level, first.y << level}, blocks, level};
    }
}

}  // namespace

void RecentCells::setColouring(view::Colouring colouring) {
    if (std::exchange(colouring_, colouring) == colouring) return;
    generations_.resize(std::min<std::size_t>(generations_.size(), depth()));
    forgetAges();
}

int RecentCells::depth() const {
    switch (colouring_) {
        case view::Colouring::Plain: return 0;
        case view::Colouring::Age: return kAgeDepth;
        case view::Colouring::Heat: return 16;
        default: return 32;
    }
}

std::uint64_t RecentCells::reach() const {
    return depth() + (colouring_ == view::Colouring::Age ? kOldestAge : 0);
}

void RecentCells::forget() {
    generations_.clear();
    forgetAges();
}

void RecentCells::forgetAges() {
    agePlanes_.clear();
    uncounted_ = 0;
    ++revision_;
}

Field RecentCells::look(const Engine& engine) const {
    Field bits;
    if (region_.level > 0) {
        std::vector<Shade> shades(region_.blocks.width * region_.blocks.height);
        engine.shade(region_, shades);
        bits = Field{region_.blocks};
        const Shade* shade = shades.data();
        for (Coord y = 0; y < bits.height(); ++y)
            for (Coord x = 0; x < bits.width(); ++x)
                bits.row(y)[x >> 6] |= Word{*shade++ != 0} << (x & 63);
        return bits;
    }
    Field cells = engine.read(region_.cells());
    if (cells.planes() == 1) return cells;
    // A dying cell goes on ageing, but for the other colourings it is already part of the trail.
    bits = Field{cells.size()};
    const Coord words = cells.wordsPerRow() * cells.height();
    Word* out = bits.row(0);
    std::copy_n(cells.row(0), words, out);
    const bool dyingCount = colouring_ == view::Colouring::Age;
    for (int plane = 1; plane < cells.planes(); ++plane) {
        const Word* in = cells.row(0, plane);
        for (Coord i = 0; i < words; ++i) out[i] = dyingCount ? out[i] | in[i] : out[i] & ~in[i];
    }
    return bits;
}

void RecentCells::moveTo(const Viewport& region) {
    const Viewport old = std::exchange(region_, region);
    if (old.level != region.level || old.cells().intersection(region.cells()).empty())
        return forget();
    const Point way = region.corner - old.corner;
    const Rect kept = Rect::at({way.x >> region.level, way.y >> region.level}, region.blocks);
    for (Field& bits : generations_) bits = bits.cropped(kept);
    for (Field& bits : agePlanes_) bits = bits.cropped(kept);
}

void RecentCells::follow(const Engine& engine, const view::Camera& camera, bool edited) {
    if (colouring_ == view::Colouring::Plain) return;
    const Topology& topology = engine.topology();
    if (std::exchange(topology_, topology) != topology || engine.generation() != newest_) forget();

    const Rect area = topology.area();
    const Rect seen = topology.bounded() && areaOf(area.size()) <= kMostCellsKept
                          ? area
                          : camera.visibleCells().intersection(area);
    if (seen.empty()) return;
    // With a margin, so that a small move of the view finds its cells known.
    const Viewport wanted =
        regionOver(seen.grown(std::min(seen.width, seen.height) / 8 + 64).intersection(area),
                   topology, areaOf(camera.picture));
    if (generations_.empty() || wanted.level != region_.level || !region_.cells().contains(seen) ||
        areaOf(region_.blocks) > 4 * areaOf(wanted.blocks)) {
        moveTo(wanted);
        edited = true;
    }
    if (!edited) return;
    if (generations_.empty()) generations_.emplace_back();
    generations_.front() = look(engine);
    newest_ = engine.generation();
    ++revision_;
}

Status RecentCells::advance(Engine& engine, const Count& generations, const Stop& stop) {
    if (generations_.empty() || engine.generation() != newest_ || engine.topology() != topology_)
        return engine.advance(generations, stop);

    const auto fits = [&](std::uint64_t looks, double overrun) {
        return !stop.deadline ||
               secondsPerLook_ * static_cast<double>(looks) < stop.secondsLeft(0) + overrun;
    };
    // Ages are exact where there is time to see every generation that bears on them.
    const bool thorough = region_.level == 0 && fits(generations.atMost(reach()), 0);
    const std::uint64_t looks = thorough ? reach() : depth();
    // Where even one depth would hold up the window, the speed gives way instead.
    constexpr double kLongestOverrun = 0.05;
    const bool leaps = generations > looks && fits(looks, kLongestOverrun);
    if (leaps)
        VIDA_CHECK(looks < reach() ? leapAndAge(engine, generations - looks, stop)
                                   : engine.advance(generations - looks, stop));
    for (std::uint64_t taken = 1; taken <= generations.atMost(looks); ++taken) {
        VIDA_CHECK(stepAndLook(engine));
        if (stop.due() && (!leaps || std::cmp_greater_equal(taken, depth()))) break;
    }
    return {};
}

Status RecentCells::stepAndLook(Engine& engine) {
    const auto start = Clock::now();
    VIDA_CHECK(engine.advance(1));
    if (std::ssize(generations_) == depth()) generations_.pop_back();
    generations_.push_front(look(engine));
    newest_ = engine.generation();
    ++revision_;
    if (colouring_ == view::Colouring::Age && ++uncounted_ == kAgeDepth) countAge(steadyCells());
    secondsPerLook_ += (secondsSince(start) - secondsPerLook_) / 4;
    return {};
}

/// Looks at shorter and shorter intervals. A cell alive at both ends of one is taken to have lived
/// through it; the generations then seen one by one catch any that only blink.
Status RecentCells::leapAndAge(Engine& engine, const Count& generations, const Stop& stop) {
    const Count end = engine.generation() + generations;
    Field before = steadyCells();
    do {
        const Count start = engine.generation();
        const Count left = end - start;
        VIDA_CHECK(engine.advance(left > 2 * kOldestAge  ? left - kOldestAge
                                  : left > 2 * kAgeDepth ? left / 2
                                                         : left,
                                  stop));
        uncounted_ += (engine.generation() - start).atMost(kOldestAge);
        Field now = look(engine);
        keepCommonCells(before, now);
        countAge(before);
        before = std::move(now);
    } while (engine.generation() < end && !stop.due());
    return {};
}

Field RecentCells::steadyCells() const {
    Field steady = generations_.front();
    for (const Field& bits : generations_) keepCommonCells(steady, bits);
    return steady;
}

/// Adds the uncounted whole depths to these cells' counters, and clears all the others.
void RecentCells::countAge(const Field& survivors) {
    const std::uint64_t depths = std::min(uncounted_, kOldestAge) / kAgeDepth;
    uncounted_ %= kAgeDepth;
    if (agePlanes_.empty()) agePlanes_.assign(kAgePlanes, Field{region_.blocks});

    const Coord words = survivors.wordsPerRow() * survivors.height();
    const Word* alive = survivors.row(0);
    std::array<Word*, kAgePlanes> planes{};
    for (int plane = 0; plane < kAgePlanes; ++plane) planes[plane] = agePlanes_[plane].row(0);
    for (Coord i = 0; i < words; ++i) {
        Word carry = 0;
        for (int plane = 0; plane < kAgePlanes; ++plane) {
            const Word old = planes[plane][i];
            const Word added = (depths >> plane & 1) != 0 ? ~Word{0} : 0;
            planes[plane][i] = old ^ added ^ carry;
            carry = (old & added) | (carry & (old ^ added));
        }
        for (Word* plane : planes) plane[i] = (plane[i] | carry) & alive[i];
    }
}

}  // namespace vida::life
