#include "life/search/object_memo.hpp"

#include <bit>
#include <climits>

#include "life/analysis/separation.hpp"

namespace vida::life::search {

std::size_t ObjectMemo::Hash::operator()(const Key& key) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

void ObjectMemo::choose(std::span<const RowPiece> cells, bool odd) {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = 0;
    int bottom = 0;
    for (const RowPiece& piece : cells) {
        left = std::min(left, piece.x + std::countr_zero(piece.bits));
        right = std::max(right, piece.x + 32 - std::countl_zero(piece.bits));
        top = std::min(top, piece.y);
        bottom = std::max(bottom, piece.y + 1);
    }
    corner_ = {left, top};
    const std::size_t rowWords = (right - left + 63) / 64;
    key_.assign(1 + rowWords * (bottom - top), 0);
    key_[0] = 2 * rowWords + (odd ? 1 : 0);
    for (const RowPiece& piece : cells) {
        const int skipped = std::countr_zero(piece.bits);
        const std::uint64_t bits = piece.bits >> skipped;
        const unsigned x = piece.x + skipped - left;
        std::uint64_t* word = &key_[1 + rowWords * (piece.y - top) + x / 64];
        word[0] |= bits << x % 64;
        if (const std::uint64_t over = bits >> 1 >> (63 - x % 64)) word[1] |= over;
    }
}

Shape ObjectMemo::chosenShape() const {
    const auto rowWords = static_cast<Coord>(key_[0] / 2);
    Shape shape;
    for (Coord word = 0; word + 1 < std::ssize(key_); ++word)
        for (std::uint64_t bits = key_[word + 1]; bits != 0; bits &= bits - 1)
            shape.push_back({{word % rowWords * 64 + std::countr_zero(bits), word / rowWords}});
    return shape;
}

void ObjectMemo::analyse(Cluster& cluster, Coord longestPeriod) {
    const Shape shape = chosenShape();
    const bool odd = key_[0] % 2 != 0;
    cluster.tried = longestPeriod;
    // A replicator is seen again and again, and would be followed across the plane.
    const Rect box = boxOf(shape);
    const Coord longestSide = 2 * std::max(box.width, box.height) + 48;
    std::optional<Orbit> orbit = runner_.trace(shape, odd, longestPeriod, longestSide);
    if (!orbit) return;
    cluster.period = orbit->period();
    // Odd generations are run only for their populations.
    if (!odd) {
        for (const Orbit& object : separate(runner_, shape, odd, cluster.period)) {
            const Shape& first = object.phases[0];
            const auto [known, fresh] =
                objects_.try_emplace(shifted(first, Point{} - boxOf(first).corner()));
            if (fresh) known->second = kindOf(canonicalForm(object, rule_).apgcode);
            cluster.objects.push_back(known->second);
        }
    }
    if (orbit->shift == Point{}) return;
    cluster.course = courseOf(*orbit);
    cluster.flight = std::move(orbit);
}

const ObjectMemo::Cluster* ObjectMemo::periodic(Coord longestPeriod) {
    Cluster& cluster = clusters_[key_];
    if (cluster.period == 0 && cluster.tried < longestPeriod) analyse(cluster, longestPeriod);
    return cluster.period != 0 && cluster.period <= longestPeriod ? &cluster : nullptr;
}

void ObjectMemo::forgetIfFull() {
    constexpr std::size_t kMostClusters = 100'000;  // About 30 MB.
    if (clusters_.size() < kMostClusters) return;
    clusters_.clear();
    objects_.clear();
}

Kind ObjectMemo::kindOf(const std::string& apgcode) {
    const auto [known, fresh] = kinds_.try_emplace(apgcode, static_cast<Kind>(apgcodes_.size()));
    if (fresh) apgcodes_.push_back(apgcode);
    return known->second;
}

}  // namespace vida::life::search
