#include "life/analysis/trail.hpp"

#include <numeric>

#include "base/text.hpp"
#include "life/analysis/anchor.hpp"

namespace vida::life {

Trail::Trail(Engine& engine, const std::atomic<bool>* cancel)
    : engine_{engine},
      stop_{.cancel = cancel},
      origin_{engine.generation()},
      // 240 is a multiple of the periods of all common ash. On the plane it matters more that
      // HashLife takes a stride in one leap.
      stride_{engine.topology().bounded() ? 240 : 256} {
    takeSample();
}

std::int64_t Trail::population() const {
    return static_cast<std::int64_t>(engine_.population().atMost(kCoordLimit));
}

Status Trail::goTo(Age age) {
    if (const auto& [from, checkpoint] = *std::prev(checkpoints_.upper_bound(age));
        age < age_ || from > age_) {
        engine_.setGeneration(generationAt(from));
        VIDA_CHECK(engine_.load(*checkpoint.cells));
        age_ = from;
    }
    while (age_ < age) {
        const Age next = std::min(age, nextSample());
        VIDA_CHECK(engine_.advance(next - age_, stop_));
        VIDA_CHECK(checkCancelled());
        age_ = next;
        if (age_ == nextSample()) takeSample();
    }
    return {};
}

Status Trail::checkCancelled() const {
    if (!stop_.cancelled()) return {};
    return fail("interrupted at generation {}", trNumber(engine_.generation()));
}

void Trail::keep(Age age, std::shared_ptr<const Content> cells) {
    constexpr std::size_t kMostCheckpointBytes = std::size_t{256} << 20;
    const std::size_t added = bytesOf(*cells);
    checkpoints_[age] = {std::move(cells), added};
    std::size_t bytes = 0;
    for (const auto& checkpoint : checkpoints_) bytes += checkpoint.second.bytes;
    // The first stays, since everything can be replayed from it, and so does the new one.
    for (auto old = std::next(checkpoints_.begin());
         old != checkpoints_.end() && bytes > kMostCheckpointBytes;) {
        if (old->first == age) {
            ++old;
            continue;
        }
        bytes -= old->second.bytes;
        old = checkpoints_.erase(old);
    }
}

void Trail::takeSample() {
    constexpr std::size_t kMostSamples = 1024;
    samples_.push_back(population());
    if (samples_.size() > kMostSamples) {
        for (std::size_t i = 0; i <= kMostSamples / 2; ++i) samples_[i] = samples_[2 * i];
        samples_.resize(kMostSamples / 2 + 1);
        stride_ *= 2;
    }
    if (age_ < nextCheckpoint_) return;
    keep(age_, std::make_shared<const Content>(engine_.snapshot()));
    nextCheckpoint_ = age_ + std::max(16 * stride_, age_ / 4);
}

Trail::Age Trail::lastIrregularAge(Age period, std::int64_t growth) const {
    const Age common = std::gcd(period, stride_);
    const Age lag = period / common;
    for (Age i = std::ssize(samples_) - 1 - lag; i >= 0; --i)
        if (samples_[i + lag] - samples_[i] != growth * (stride_ / common)) return i * stride_;
    return -1;
}

}  // namespace vida::life
