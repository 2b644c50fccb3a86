#pragma once

#include <optional>

#include "life/engines/simd/woven/strip_planner.hpp"
#include "life/engines/simd/woven/strip_stepper.hpp"

namespace vida::life::simd {

/// Takes the busy part of a pass away from the windows, and steps it in woven strips with kernels
/// that are generated for the rule. With no backend, or a rule that is not a BlockTable, or a
/// kernel that fails its proof, it takes nothing. The surface must outlive it.
class DensePath {
public:
    DensePath(const Surface& surface, const Rule& rule, std::optional<Backend> backend,
              unsigned threads);

    void setRule(const Rule& rule);
    /// Kernels are otherwise made only once the windows have spent about as long on busy tiles as
    /// that takes. After this, they are made as soon as any tile is busy, which may be now.
    void prepare(const Tiles& tiles);

    /// How many generations the next pass should take at most, judging by the last.
    [[nodiscard]] int longestPass(bool recording) const;
    /// Chooses strips among `planned`, which are in reading order, and sets their tiles' `inStrip`.
    void plan(const Pass& pass, std::span<Tile* const> planned);
    /// Chooses the next pass's length, once this one has run and its tiles have their
    /// `nextActivity`.
    void review(int generations);
    [[nodiscard]] std::span<const Strip> strips() const { return plan_.strips; }
    /// Whether they write into the history.
    [[nodiscard]] bool skims() const {
        return !plan_.strips.empty() && plan_.strips.front().kernel->layout.steady;
    }
    /// Threads may step different strips at once.
    void advance(const Pass& pass, const Strip& strip, unsigned thread) {
        steppers_[thread].advance(pass, strip);
    }

private:
    /// Null if there can be none.
    const StripKernels* kernels(bool steady);
    [[nodiscard]] StripPlan planFor(const StripKernels& made, int generations) const;
    /// From a plan for a pass of `generations`, which is longer than kLongestPass.
    [[nodiscard]] int nextLength(const StripKernels& made, const StripPlan& longPlan,
                                 int generations) const;

    const Surface& surface_;
    std::optional<Backend> backend_;
    WeaveKernels weaver_ = supportedWeaveKernels().front();
    std::vector<StripStepper> steppers_;

    /// Nothing if the rule is left to the windows.
    std::optional<BlockTable> table_;
    int windowInstructions_ = 0;
    /// The cell updates that are still to be left to windows before kernels are made.
    double patience_ = 0;
    std::optional<KernelGenerator> generator_;
    /// Without a steady plane, and with one.
    std::array<std::optional<StripKernels>, 2> kernels_;

    std::vector<Tile*> candidates_;
    StripPlan plan_;
    /// Those of the pass under way, if so much of it is busy that a longer one might pay.
    const StripKernels* busyKernels_ = nullptr;
    int longestPass_ = kLongestPass;
};

}  // namespace vida::life::simd
