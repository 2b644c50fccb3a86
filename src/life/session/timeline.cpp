#include "life/session/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "base/text.hpp"
#include "base/typed_number.hpp"
#include "gl/traffic.hpp"

namespace vida::life {

namespace {

/// Whoever goes back one generation goes back another, so checkpoints are left this far before the
/// end of the way.
constexpr std::uint64_t kLastStops[] = {512, 64, 8};

template <class Map>
auto firstEditAfter(Map& checkpoints, const Count& generation) {
    return std::find_if(checkpoints.upper_bound(generation), checkpoints.end(),
                        [](const auto& each) { return each.second.edit; });
}

}  // namespace

Result<Count> parseGeneration(std::string_view text, const Count& now) {
    VIDA_TRY(const std::string digits, withoutCommas(text, NumberKind::Whole));
    const char sign = digits.starts_with('+') || digits.starts_with('-') ? digits[0] : '\0';
    VIDA_TRY(const Count count, Count::parse(sign == '\0' ? digits : digits.substr(1)));
    if (sign == '-' && count > now) return fail("There is no generation before 0.");
    return sign == '-' ? now - count : sign == '+' ? now + count : count;
}

std::size_t Checkpoint::bytes() const {
    return sizeof(Checkpoint) + (whole ? whole->bytes : 0) + (strokes ? strokes->bytes : 0);
}

Status Checkpoint::applyTo(World& world, const EngineResources& resources) const {
    if (whole) return whole->restore(world, resources);
    for (const Patch::Piece& piece : strokes->pieces)
        VIDA_CHECK(world.engine->write(piece.cells, piece.corner));
    return {};
}

Timeline::Timeline(World& world, const EngineResources& resources)
    : world_{world}, resources_{resources}, last_{now()}, seen_{now()} {}

void Timeline::setPast(std::shared_ptr<const WorldSnapshot> past) {
    if (!past || past->generation >= now()) return;
    const Count generation = past->generation;
    put({generation, eras_, true, std::move(past)});
    editWaiting_ = false;
    keepNow(false);
}

void Timeline::noteEdit(const std::optional<Rect>& drawn) {
    constexpr Coord kLongestStroke = 1024;
    constexpr std::size_t kMostStrokes = 16;
    erase(now() == seen_ ? checkpoints_.upper_bound(now()) : checkpoints_.begin(),
          checkpoints_.end());
    last_ = seen_ = now();
    ++eras_;

    // Drawing on a running world edits every frame, which is too often to keep all of it.
    const auto here = checkpoints_.find(now());
    const bool fresh = here == checkpoints_.end();
    if (!editWaiting_ && !checkpoints_.empty() && drawn && drawn->width <= kLongestStroke &&
        drawn->height <= kLongestStroke &&
        (fresh || (here->second.strokes && here->second.strokes->pieces.size() < kMostStrokes))) {
        Patch strokes = fresh ? Patch{} : *here->second.strokes;
        strokes.add({drawn->corner(), world_.engine->read(*drawn)});
        return put(
            {now(), eras_, true, nullptr, std::make_shared<const Patch>(std::move(strokes))});
    }
    erase(here, checkpoints_.end());
    editWaiting_ = true;
}

void Timeline::keepEdit() {
    // Other pastes make another future, as an edit does.
    if (script_.follow(world_) && !editWaiting_) noteEdit(std::nullopt);
    if (std::exchange(editWaiting_, false)) keepNow(true);
}

std::shared_ptr<const WorldSnapshot> Timeline::presentCopy() const {
    const auto here = checkpoints_.find(now());
    return here == checkpoints_.end() ? nullptr : here->second.whole;
}

void Timeline::noteSteps() {
    if (now() == seen_) return;
    const auto skipped = firstEditAfter(checkpoints_, seen_);
    if (skipped != checkpoints_.end() && skipped->first <= now()) {
        erase(skipped, checkpoints_.end());
        last_ = now();
    }
    seen_ = now();
    last_ = std::max(last_, now());
}

Status Timeline::advance(const Count& generations, const Stop& stop) {
    keepEdit();
    const Count goal = now() + generations;
    Status status;
    do {
        const auto next = firstEditAfter(checkpoints_, now());
        const bool edited = next != checkpoints_.end() && next->first <= goal;
        const std::optional<Count> lastPaste =
            script_.feeds(now()) ? script_.lastPaste() : std::nullopt;
        const Count end = std::min(edited ? next->first : goal, lastPaste.value_or(goal));
        status = script_.advance(*world_.engine, end - now(), stop);
        if (edited && now() == next->first) {
            status = jumpTo(next->second);
        } else if (status && now() == lastPaste) {
            // The world is on its own from here, so this is where its outcome is sought from.
            seen_ = now();
            noteEdit(std::nullopt);
            keepEdit();
        }
    } while (status && now() < goal && !stop.due());
    seen_ = now();
    last_ = std::max(last_, now());
    if (status && rest_.due() && !checkpoints_.contains(now())) keepNow(false);
    return status;
}

Status Timeline::travel(const Count& generation, const Stop& stop) {
    keepEdit();
    for (auto each = checkpoints_.upper_bound(generation); each != checkpoints_.begin();) {
        const Checkpoint& nearest = (--each)->second;
        if (!nearest.whole) continue;
        if (generation < now() || nearest.generation > now()) VIDA_CHECK(jumpTo(nearest));
        break;
    }
    if (generation < now()) return fail("generation {} is no longer kept", generation.toString());

    for (const std::uint64_t before : kLastStops) {
        if (generation >= last_ || now() + before >= generation) continue;
        VIDA_CHECK(advance(generation - before - now(), stop));
        if (now() + before < generation) return {};
        if (!checkpoints_.contains(now())) keepNow(false);
    }
    return now() < generation ? advance(generation - now(), stop) : Status{};
}

Status Timeline::restoreAfterReset(const Stop& stop) {
    const auto after = checkpoints_.upper_bound(now());
    if (after == checkpoints_.begin()) return fail("there is no checkpoint of this world");
    auto nearest = std::prev(after);
    const Count latest = nearest->first;
    while (!nearest->second.whole) --nearest;
    VIDA_CHECK(nearest->second.whole->restoreAfterReset(world_, resources_));
    editWaiting_ = false;  // It went with the cells.
    seen_ = now();
    return now() < latest ? advance(latest - now(), stop) : Status{};
}

/// A checkpoint that cannot be restored leaves a world that is none of the timeline's.
Status Timeline::jumpTo(const Checkpoint& checkpoint) {
    Status status = checkpoint.applyTo(world_, resources_);
    seen_ = now();
    if (!status && now() == checkpoint.generation) noteEdit(std::nullopt);
    return status;
}

Count Timeline::first() const {
    return checkpoints_.empty() ? now() : checkpoints_.begin()->first;
}

std::vector<Count> Timeline::editedGenerations() const {
    std::vector<Count> generations;
    for (const auto& [generation, checkpoint] : checkpoints_)
        if (checkpoint.edit) generations.push_back(generation);
    if (editWaiting_) generations.push_back(now());
    return generations;
}

std::uint64_t Timeline::era() const {
    const auto after = checkpoints_.upper_bound(now());
    if (editWaiting_) return eras_;
    return after == checkpoints_.begin() ? 0 : std::prev(after)->second.era;
}

std::vector<Checkpoint> Timeline::checkpointsOfEra() const {
    std::vector<Checkpoint> found;
    if (editWaiting_ || script_.feeds(now())) return found;
    const std::uint64_t present = era();
    for (const auto& [generation, checkpoint] : checkpoints_) {
        if (checkpoint.era > present) break;
        if (checkpoint.whole && (found.empty() || found.back().era < present)) found.clear();
        found.push_back(checkpoint);
    }
    return found;
}

void Timeline::setBudget(std::size_t bytes) {
    budget_ = bytes;
    trim();
}

void Timeline::keepNow(bool edit) {
    constexpr double kShortestRest = 0.25;
    constexpr double kRestPerSecondOfKeeping = 100;
    // A read from a graphics device stalls it, however quick the copy is.
    constexpr double kDeviceBytesPerSecond = 1 << 20;
    const auto start = Clock::now();
    const gl::Traffic before = gl::trafficOfThisThread();
    std::shared_ptr<const WorldSnapshot> whole;
    try {
        whole = WorldSnapshot::take(*world_.engine, budget_ / 2);
    } catch (const std::bad_alloc&) {
        // The run goes on without it.
    }
    const auto bytesRead = static_cast<double>((gl::trafficOfThisThread() - before).bytesRead);
    if (whole) {
        const bool opensEra = edit || checkpoints_.empty();
        put({now(), opensEra ? eras_ : era(), opensEra, std::move(whole)});
    } else if (edit) {
        erase(checkpoints_.begin(), checkpoints_.end());
    }
    rest_ = Stop::after(std::max({kShortestRest, kRestPerSecondOfKeeping * secondsSince(start),
                                  bytesRead / kDeviceBytesPerSecond}));
}

void Timeline::put(Checkpoint checkpoint) {
    const auto [from, to] = checkpoints_.equal_range(checkpoint.generation);
    erase(from, to);
    bytes_ += checkpoint.bytes();
    const Count generation = checkpoint.generation;
    checkpoints_.emplace(generation, std::move(checkpoint));
    trim();
}

void Timeline::erase(Checkpoints::iterator from, Checkpoints::iterator to) {
    for (auto each = from; each != to; ++each) bytes_ -= each->second.bytes();
    checkpoints_.erase(from, to);
}

void Timeline::trim() {
    constexpr std::size_t kMostSpare = 512;
    while (true) {
        std::size_t spareBytes = 0;
        std::size_t spare = 0;
        for (const auto& [generation, checkpoint] : checkpoints_) {
            if (checkpoint.edit || generation == first()) continue;
            spareBytes += checkpoint.bytes();
            ++spare;
        }
        if (bytes_ <= budget_ && spare <= kMostSpare) return;

        const auto newFirst =
            std::find_if(std::next(checkpoints_.begin()), checkpoints_.end(),
                         [](const auto& each) { return each.second.whole != nullptr; });
        const bool canForget = newFirst != checkpoints_.end() && newFirst->first <= now();
        // Edits cannot be replayed without their checkpoints, but get only half of the budget.
        if (canForget && bytes_ - spareBytes > budget_ / 2)
            erase(checkpoints_.begin(), newFirst);
        else if (const auto least = leastNeeded(); least != checkpoints_.end())
            erase(least, std::next(least));
        else
            erase(checkpoints_.begin(), checkpoints_.end());
    }
}

/// The one whose loss leaves the smallest gap for its distance from the present, so that
/// checkpoints stay dense nearby and grow sparse further off.
Timeline::Checkpoints::iterator Timeline::leastNeeded() {
    const auto apart = [](const Count& a, const Count& b) {
        return (std::max(a, b) - std::min(a, b)).toDouble();
    };
    auto least = checkpoints_.end();
    double leastWorth = HUGE_VAL;
    for (auto each = std::next(checkpoints_.begin()); each != checkpoints_.end(); ++each) {
        if (each->second.edit) continue;
        const auto next = std::next(each);
        const double gap =
            apart(next == checkpoints_.end() ? last_ : next->first, std::prev(each)->first);
        const double worth = gap / (1 + apart(each->first, now()));
        if (least != checkpoints_.end() && !(worth < leastWorth)) continue;
        least = each;
        leastWorth = worth;
    }
    return least;
}

}  // namespace vida::life
