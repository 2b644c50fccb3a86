#include "life/history/history.hpp"

#include <algorithm>
#include <utility>

#include "life/engine.hpp"

namespace vida::life {
namespace {

constexpr std::uint64_t kOldestAge = std::uint64_t{kAgeSpan} * kMostAgeSpans;

int remainderOfSpans(const Count& generations) {
    return static_cast<int>((generations % kAgeSpan).atMost(kAgeSpan));
}

}  // namespace

bool History::covers(const Viewport& viewport) const {
    return viewport.level >= request_.region.level &&
           !viewport.cells().intersection(request_.region.cells()).empty();
}

Status History::describeInto(const Viewport& /*viewport*/, const gl::Texture& /*blocks*/) const {
    return fail("the {} engine keeps no history on the graphics device", engine_.name());
}

Status History::advanceCells(const Count& generations, const Stop& stop) {
    return engine_.advanceCells(generations, stop);
}

Result<Count> History::stepCells(const Count& generations, const Stop& stop) {
    return engine_.stepCells(generations, stop);
}

Status History::follow(const HistoryRequest& request) {
    if (request == request_) return {};
    const bool overlaps = request.region.level == request_.region.level && covers(request.region);
    if (!overlaps) restart();
    const HistoryRequest before = std::exchange(request_, request);
    if (request.kind != before.kind) spanPhase_ = 0;
    known_ = std::min(known_, depthOf(request.kind));
    edited_ = true;
    return adopt(before);
}

void History::restart() {
    forget();
    known_ = 1;
    spanPhase_ = 0;
    edited_ = true;
}

Status History::lookIfEdited() {
    if (edited_) VIDA_CHECK(look());
    edited_ = false;
    return {};
}

bool History::hasTimeToRecord(std::uint64_t generations, const Stop& stop,
                              double overrunSeconds) const {
    return !stop.deadline || secondsPerRecord_ * static_cast<double>(generations) <
                                 stop.secondsLeft(0) + overrunSeconds;
}

Status History::advance(const Count& generations, const Stop& stop) {
    if (generations.isZero() || stop.cancelled()) return {};
    VIDA_CHECK(lookIfEdited());
    // Where recording even one depth would hold up the caller, the speed gives way instead.
    constexpr double kLongestOverrun = 0.05;
    const std::uint64_t depth = depthOf(request_.kind);
    if (generations > depth && hasTimeToRecord(depth, stop, kLongestOverrun)) {
        VIDA_CHECK(passOver(generations - depth, stop));
        // However late it is, these must follow, or the bits would have a gap in them.
        for (const Count end = engine_.generation() + depth; engine_.generation() < end;)
            VIDA_CHECK(recordSome(end - engine_.generation(), {}));
        return {};
    }
    const Count end = engine_.generation() + generations;
    do {
        VIDA_CHECK(recordSome(end - engine_.generation(), stop));
    } while (engine_.generation() < end && !stop.due());
    return {};
}

Status History::passOver(const Count& generations, const Stop& stop) {
    if (request_.kind != HistoryKind::Age) return leap(generations, stop);
    const Count end = engine_.generation() + generations;
    do {
        const Count left = end - engine_.generation();
        // With a deadline, any generation may turn out to be among the last.
        if (canSkim() && (stop.deadline || left <= kOldestAge)) {
            VIDA_TRY(const Count taken, skim(left, stop));
            notePassed(taken);
        } else if (request_.region.level == 0 &&
                   hasTimeToRecord(left.atMost(kOldestAge), stop, 0)) {
            VIDA_CHECK(left > kOldestAge ? leap(left - kOldestAge, stop) : recordSome(left, stop));
        } else {
            // Looks at shorter and shorter intervals. A cell that only blinks may be alive at them
            // all, but the generations recorded afterwards catch it.
            VIDA_CHECK(leap(left > 2 * kOldestAge                ? left - kOldestAge
                            : left > std::uint64_t{2} * kAgeSpan ? left / 2
                                                                 : left,
                            stop));
        }
    } while (engine_.generation() < end && !stop.due());
    return {};
}

Status History::leap(const Count& generations, const Stop& stop) {
    const Count start = engine_.generation();
    VIDA_CHECK(advanceCells(generations, stop));
    const Count taken = engine_.generation() - start;
    const auto spans = static_cast<int>((taken + spanPhase_).atMost(kOldestAge) / kAgeSpan);
    VIDA_CHECK(bridge(request_.kind == HistoryKind::Age ? spans : 0));
    notePassed(taken);
    return {};
}

Status History::recordSome(const Count& generations, const Stop& stop) {
    const auto start = Clock::now();
    VIDA_TRY(const Count taken, record(generations, stop));
    if (taken.isZero()) return {};
    notePassed(taken);
    const int depth = depthOf(request_.kind);
    known_ = std::min(known_ + static_cast<int>(taken.atMost(depth)), depth);
    secondsPerRecord_ += (secondsSince(start) / taken.toDouble() - secondsPerRecord_) / 4;
    return {};
}

void History::notePassed(const Count& generations) {
    spanPhase_ = remainderOfSpans(generations + spanPhase_);
}

}  // namespace vida::life
