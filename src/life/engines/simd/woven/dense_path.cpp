#include "life/engines/simd/woven/dense_path.hpp"

#include <algorithm>

namespace vida::life::simd {
namespace {

/// A strip has a margin of one unit on each side, as a window has. One that goes round the world
/// has none, and is limited only by those above and below.
constexpr int kLongestStripPass = kUnitBits;
constexpr int kLongestRoundPass = 128;

bool isBusy(const Rect& work) {
    return 2 * work.width * work.height >= kTileWidth * kTileHeight;
}

/// Roughly what the table-driven kernels take for a vector, counted as a RowProgram is. The figures
/// come from their speeds on Zen 3 and, for three-input gates, on Zen 5.
int windowInstructionsFor(const BlockTable& table, GateSet gateSet) {
    const bool wide = gateSet == GateSet::ThreeInputs;
    const int aging = table.states == 2 ? 0 : 8 + (wide ? 12 : 10) * planesFor(table.states);
    if (table.lives == conwayTable().lives) return aging + 30;
    if (countsInAnyShape(table)) return aging + (wide ? 55 : 48);
    return aging + (wide ? 145 : 240);
}

}  // namespace

DensePath::DensePath(const Surface& surface, const Rule& rule, std::optional<Backend> backend,
                     unsigned threads)
    : surface_{surface}, backend_{std::move(backend)}, steppers_(threads, StripStepper{weaver_}) {
    setRule(rule);
}

void DensePath::setRule(const Rule& rule) {
    table_.reset();
    generator_.reset();
    kernels_ = {};
    plan_ = {};
    longestPass_ = kLongestPass;
    const auto* table = std::get_if<BlockTable>(&rule.transition());
    if (table == nullptr || !backend_) return;
    table_ = *table;
    windowInstructions_ = windowInstructionsFor(*table, backend_->unit.gates);
    patience_ = table->lives == conwayTable().lives ? 2e8 : 7e8;
}

void DensePath::prepare(const Tiles& tiles) {
    patience_ = 0;
    const auto busy = [](const Tile* tile) { return isBusy(tile->activity.restless); };
    if (std::ranges::any_of(tiles.awake(), busy)) kernels(false);
}

const StripKernels* DensePath::kernels(bool steady) {
    if (!table_) return nullptr;
    if (!generator_) generator_.emplace(*table_, *backend_);
    std::optional<StripKernels>& made = kernels_[steady ? 1 : 0];
    if (!made) made = generator_->generate(weaver_, steady);
    if (!made) table_.reset();
    return made ? &*made : nullptr;
}

int DensePath::longestPass(bool recording) const {
    if (!table_) return kLongestPass;
    // Windows could not take a longer one, so it must be certain that they will not be needed.
    return recording || !kernels_[0] ? std::min(longestPass_, kLongestStripPass) : longestPass_;
}

void DensePath::plan(const Pass& pass, std::span<Tile* const> planned) {
    plan_ = {};
    busyKernels_ = nullptr;
    if (!table_ || pass.generations == 1) return;
    const auto busy =
        std::ranges::count_if(planned, [](const Tile* tile) { return isBusy(tile->work); });
    patience_ -= static_cast<double>(busy * kTileWidth * kTileHeight * pass.generations);
    // Among a great many quiet tiles, planning would cost more than it could save.
    if ((16 * busy <= std::ssize(planned) || patience_ > 0) &&
        pass.generations <= kLongestStripPass) {
        longestPass_ = kLongestPass;
        return;
    }

    // A strip can skim, which slows all its tiles. Only a window records each generation.
    const auto kept = [&pass](const Tile* tile) {
        return pass.history != nullptr && pass.history->keeps(tile->corner);
    };
    const bool skims = pass.history != nullptr && pass.history->skimming() &&
                       4 * std::ranges::count_if(planned, kept) > std::ssize(planned);
    candidates_.clear();
    for (Tile* tile : planned)
        if (skims || !kept(tile)) candidates_.push_back(tile);
    const StripKernels* made = candidates_.empty() ? nullptr : kernels(skims);
    if (made == nullptr) return;

    plan_ = planFor(*made, pass.generations);
    for (const Strip& strip : plan_.strips)
        for (Tile* tile : strip.tiles) tile->inStrip = true;
    if (4 * busy < std::ssize(planned))
        longestPass_ = kLongestPass;
    else
        busyKernels_ = made;
}

void DensePath::review(int generations) {
    if (busyKernels_ == nullptr) return;
    longestPass_ = generations >= kLongestStripPass
                       ? nextLength(*busyKernels_, plan_, generations)
                       : nextLength(*busyKernels_, planFor(*busyKernels_, kLongestStripPass),
                                    kLongestStripPass);
}

StripPlan DensePath::planFor(const StripKernels& made, int generations) const {
    return planStrips(candidates_, {made, windowInstructions_, generations}, surface_,
                      static_cast<unsigned>(steppers_.size()));
}

// A long pass spreads the cost of weaving, but it has wider margins, and skips less.
int DensePath::nextLength(const StripKernels& made, const StripPlan& longPlan,
                          int generations) const {
    // Windows skip more than the boxes that strips leave would suggest.
    constexpr double kWindowsShare = 0.85;
    const PassCosts shortPass{made, windowInstructions_, kLongestPass};
    double windowsAlone = 0;
    for (const Tile* tile : candidates_)
        if (const Rect& restless = tile->nextActivity.restless; !restless.empty())
            windowsAlone +=
                shortPass.ofWindow(restless.grown(kLongestPass).intersection(tile->area()));
    if (longPlan.stripCost <= 3 * longPlan.windowCost ||
        kWindowsShare * windowsAlone / kLongestPass <
            (longPlan.stripCost + longPlan.windowCost) / generations)
        return kLongestPass;

    // Doubling the length halves the weaving, and doubles the margins above and below.
    constexpr Coord kWeavingInGenerations = 8;
    Coord rows = 0;
    for (const Strip& strip : longPlan.strips) rows += workOf(strip.tiles).height;
    int length = kLongestStripPass;
    while (longPlan.allRound && length < kLongestRoundPass &&
           2 * length * length <= kWeavingInGenerations * rows / std::ssize(longPlan.strips))
        length *= 2;
    return length;
}

}  // namespace vida::life::simd
