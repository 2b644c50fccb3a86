#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/result.hpp"

// Lenia is Bert Chan's and SmoothLife is Stephan Rafler's. docs/lenia.md has the formulas. Letters
// in the comments are the names that files, `--set` and messages use.
namespace vida::lenia {

inline constexpr int kMaxChannels = 4;
inline constexpr int kMaxKernels = 32;
inline constexpr int kMaxRings = 8;
inline constexpr double kMinRadius = 2;
inline constexpr double kMaxRadius = 64;
/// A cell below this becomes 0, so that what only fades leaves truly empty space behind.
inline constexpr double kFaintest = 1e-9;

/// `kn`: the profile of one ring.
enum class Core { Polynomial = 1, Exponential, Step, Staircase };
/// `gn`: the shape of the growth curve.
enum class Growth { Polynomial = 1, Gaussian, Step };

/// Rings that average one channel, and the growth that this average gives another.
struct Kernel {
    /// `b`: their heights from 0 to 1, innermost first.
    std::vector<double> rings{1};
    /// `m` and `s`: the centre and the width of growth.
    double mu = 0.15;
    double sigma = 0.015;
    Core core = Core::Polynomial;
    /// `r`: its radius as a share of the rule's.
    double share = 1;
    /// `h`: its weight among the kernels of the same target.
    double weight = 1;
    /// `c`: channels, from 0.
    int source = 0;
    int target = 0;

    bool operator==(const Kernel&) const = default;
};

struct SmoothLife {
    /// `mix`: how birth and survival are mixed and a step is taken.
    enum class Mix { Thresholds = 1, Outcomes, Sharp };

    Mix mix = Mix::Thresholds;
    /// `b1`, `b2`, `d1` and `d2`: the fillings of the ring that give birth, and that keep alive.
    double birthLow = 0.278;
    double birthHigh = 0.365;
    double survivalLow = 0.267;
    double survivalHigh = 0.445;
    /// `an` and `am`: how soft the thresholds on the ring and on the disc are.
    double ringSoftness = 0.028;
    double discSoftness = 0.147;

    bool operator==(const SmoothLife&) const = default;
};

/// The default is Orbium's.
struct Rule {
    /// `R`, in cells.
    double radius = 13;
    /// `T`: steps in one unit of time.
    double timeSteps = 10;
    Growth growth = Growth::Polynomial;
    /// A cell moves towards (growth + 1) / 2, instead of adding the growth.
    bool asymptotic = false;
    int channels = 1;
    std::vector<Kernel> kernels{Kernel{}};
    /// If set, it takes the place of `growth`, `asymptotic` and `kernels`, on one channel.
    std::optional<SmoothLife> smoothLife;

    bool operator==(const Rule&) const = default;
};

/// Names the first parameter that is wrong. All else here takes only rules that pass.
Status checkRule(const Rule& rule);

/// The three published sets.
Rule smoothLifeRule(SmoothLife::Mix mix);
/// Conway's Life, for cells that are 0 or 1.
Rule conwayRule();

/// A kernel's height at a distance in shares of the rule's radius, before it is normalised.
double kernelHeight(const Kernel& kernel, double distance);
/// From -1 to 1.
double growthAt(Growth growth, const Kernel& kernel, double average);
/// What SmoothLife aims a cell at, from 0 to 1.
double smoothLifeAim(const SmoothLife& rule, double disc, double ring);

/// The weights of one average that a rule takes round each cell. They sum to 1, and mirror in both
/// axes, so a quarter is kept.
struct Stencil {
    int source = 0;
    /// The largest offset along an axis that has a weight.
    int reach = 0;
    /// `reach` + 1 rows of as many.
    std::vector<double> quarter;

    /// 0 past the reach.
    [[nodiscard]] double at(int dx, int dy) const;
};

/// One for each kernel; for SmoothLife, the disc and then the ring.
std::vector<Stencil> stencilsOf(const Rule& rule);
/// A cell's next value, given the average under each stencil.
double nextValue(const Rule& rule, int channel, double value, std::span<const double> averages);
/// How much of a kernel's growth one step adds to its target.
double stepShare(const Rule& rule, const Kernel& kernel);
/// Whether nothing grows far from all matter, so that an engine may skip empty space.
bool staysEmpty(const Rule& rule);

}  // namespace vida::lenia
