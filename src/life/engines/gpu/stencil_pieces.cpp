#include "life/engines/gpu/stencil_pieces.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <span>

#include "life/rules/neighbourhood.hpp"

namespace vida::life::gpu {
namespace {

/// A word holds a mask this wide for each of four cells side by side.
constexpr int kMaskCells = 29;

struct RowPiece {
    int dx;
    std::uint32_t mask;
    int weight;
};

/// One piece for each change of weight. The row starts at dx = `first`.
std::vector<RowPiece> piecesByEdges(std::span<const int> row, int first) {
    std::vector<RowPiece> pieces;
    for (int x = 0; x <= std::ssize(row); ++x) {
        const int fall = (x > 0 ? row[x - 1] : 0) - (x < std::ssize(row) ? row[x] : 0);
        if (fall != 0) pieces.push_back({first + x, 0, fall});
    }
    return pieces;
}

/// In each stretch of the row, one piece for each weight or, if that is fewer, each bit of them.
std::vector<RowPiece> piecesByMasks(std::span<const int> row, int first) {
    std::vector<RowPiece> pieces;
    for (int start = 0; start < std::ssize(row); ++start) {
        if (row[start] == 0) continue;
        std::map<int, std::uint32_t> byWeight;
        std::map<int, std::uint32_t> byBit;
        for (int x = 0; x < kMaskCells && start + x < std::ssize(row); ++x) {
            const int weight = row[start + x];
            if (weight != 0) byWeight[weight] |= 1U << x;
            for (int bit = 1; bit <= std::abs(weight); bit *= 2)
                if ((std::abs(weight) & bit) != 0) byBit[weight < 0 ? -bit : bit] |= 1U << x;
        }
        for (const auto& [weight, mask] : byBit.size() < byWeight.size() ? byBit : byWeight)
            pieces.push_back({first + start, mask, weight});
        start += kMaskCells - 1;
    }
    return pieces;
}

std::vector<RowPiece> piecesOfRow(const RangeCounts& rule, int dy) {
    const int reach = reachOf(rule);
    std::vector<int> row;
    for (int dx = -reach; dx <= reach; ++dx) row.push_back(weightAt(rule, {dx, dy}));
    const std::vector<RowPiece> edges = piecesByEdges(row, -reach);
    const std::vector<RowPiece> masks = piecesByMasks(row, -reach);
    // A mask costs four counts of bits, and an edge one.
    return edges.size() < 2 * masks.size() ? edges : masks;
}

}  // namespace

int stencilLayers(const RangeCounts& rule) {
    if (rule.stateWeights.empty()) return 1;
    return std::max(1, static_cast<int>(std::bit_width(std::ranges::max(rule.stateWeights))));
}

std::vector<StencilPiece> stencilPieces(const RangeCounts& rule) {
    const int layers = stencilLayers(rule);
    const bool flips = tilingOf(rule) == Tiling::Triangles;
    std::vector<StencilPiece> pieces;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (const RowPiece& part : piecesOfRow(rule, dy)) {
            for (int layer = 0; layer < layers; ++layer) {
                const auto weight = static_cast<std::int16_t>(part.weight * (1 << layer));
                const auto rowAt = [&](int offset) {
                    return (rule.range + offset) * layers + layer;
                };
                const std::int16_t none = 0;
                pieces.push_back({part.dx, rowAt(dy), part.mask, weight, flips ? none : weight});
                if (flips) pieces.push_back({part.dx, rowAt(-dy), part.mask, none, weight});
            }
        }
    }
    std::stable_partition(pieces.begin(), pieces.end(),
                          [](const StencilPiece& piece) { return piece.mask == 0; });
    return pieces;
}

}  // namespace vida::life::gpu
