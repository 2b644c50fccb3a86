#include "lenia/model/rule.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace vida::lenia {
namespace {

double coreHeight(Core core, double q) {
    switch (core) {
        case Core::Polynomial: return std::pow(4 * q * (1 - q), 4);
        case Core::Exponential: return q > 0 ? std::exp(4 - 1 / (q * (1 - q))) : 0;
        case Core::Step: return q >= 0.25 && q <= 0.75 ? 1 : 0;
        case Core::Staircase: return q < 0.25 ? 0.5 : q <= 0.75 ? 1 : 0;
    }
    return 0;
}

double softStep(double x, double edge, double width) {
    return 1 / (1 + std::exp(-4 * (x - edge) / width));
}

double rampStep(double x, double edge, double width) {
    return std::clamp((x - edge) / width + 0.5, 0.0, 1.0);
}

/// `height` takes a distance in cells. If it is 0 at every cell, the stencil has no weights.
template <class Height>
Stencil sampleStencil(int source, double radius, const Height& height) {
    const auto heightAt = [&](int x, int y) { return height(std::sqrt(x * x + y * y)); };
    Stencil stencil{.source = source};
    const int most = static_cast<int>(std::ceil(radius));
    double total = 0;
    for (int y = 0; y <= most; ++y) {
        for (int x = 0; x <= most; ++x) {
            const double here = heightAt(x, y);
            total += here * (x > 0 ? 2 : 1) * (y > 0 ? 2 : 1);
            if (here > 0) stencil.reach = std::max(stencil.reach, x);
        }
    }
    if (total < kFaintest) return stencil;
    for (int y = 0; y <= stencil.reach; ++y)
        for (int x = 0; x <= stencil.reach; ++x) stencil.quarter.push_back(heightAt(x, y) / total);
    return stencil;
}

double nextSmoothLife(const Rule& rule, double value, double disc, double ring) {
    const double aim = smoothLifeAim(*rule.smoothLife, disc, ring);
    if (rule.smoothLife->mix == SmoothLife::Mix::Outcomes)
        return value + (2 * aim - 1) / rule.timeSteps;
    return value + (aim - value) / rule.timeSteps;
}

double nextLenia(const Rule& rule, int channel, double value, std::span<const double> averages) {
    double next = value;
    for (std::size_t index = 0; index < rule.kernels.size(); ++index) {
        const Kernel& kernel = rule.kernels[index];
        if (kernel.target != channel) continue;
        const double growth = growthAt(rule.growth, kernel, averages[index]);
        next += stepShare(rule, kernel) * (rule.asymptotic ? (growth + 1) / 2 - value : growth);
    }
    return next;
}

}  // namespace

Rule smoothLifeRule(SmoothLife::Mix mix) {
    using Mix = SmoothLife::Mix;
    if (mix == Mix::Thresholds) return {.radius = 12, .timeSteps = 1, .smoothLife = SmoothLife{}};
    if (mix == Mix::Outcomes)
        return {.radius = 10, .smoothLife = SmoothLife{mix, 0.257, 0.336, 0.365, 0.549}};
    return {
        .radius = 21, .timeSteps = 5, .smoothLife = SmoothLife{mix, 0.254, 0.312, 0.340, 0.518}};
}

Rule conwayRule() {
    // The eight neighbours weigh 2/17 each and the cell 1/17, and 5/17 to 7/17 gives life.
    Rule rule{.radius = 2, .timeSteps = 1, .growth = Growth::Step};
    rule.kernels[0] = {.mu = 0.35, .sigma = 0.07, .core = Core::Staircase};
    return rule;
}

double kernelHeight(const Kernel& kernel, double distance) {
    const double outwards = static_cast<double>(kernel.rings.size()) * distance / kernel.share;
    const auto ring = static_cast<std::size_t>(outwards);
    if (distance >= kernel.share || ring >= kernel.rings.size()) return 0;
    return kernel.rings[ring] * coreHeight(kernel.core, outwards - static_cast<double>(ring));
}

double growthAt(Growth growth, const Kernel& kernel, double average) {
    const double away = (average - kernel.mu) / kernel.sigma;
    switch (growth) {
        case Growth::Polynomial: {
            const double bump = std::max(0.0, 1 - away * away / 9);
            return 2 * bump * bump * bump * bump - 1;
        }
        case Growth::Gaussian: return 2 * std::exp(-away * away / 2) - 1;
        case Growth::Step: return std::abs(average - kernel.mu) <= kernel.sigma ? 1 : -1;
    }
    return -1;
}

double smoothLifeAim(const SmoothLife& rule, double disc, double ring) {
    const auto step = rule.mix == SmoothLife::Mix::Sharp ? rampStep : softStep;
    const auto between = [&](double low, double high) {
        return step(ring, low, rule.ringSoftness) * (1 - step(ring, high, rule.ringSoftness));
    };
    const double alive = rule.mix == SmoothLife::Mix::Sharp
                             ? (disc > 0.5 ? 1 : 0)
                             : softStep(disc, 0.5, rule.discSoftness);
    if (rule.mix == SmoothLife::Mix::Thresholds)
        return between(std::lerp(rule.birthLow, rule.survivalLow, alive),
                       std::lerp(rule.birthHigh, rule.survivalHigh, alive));
    return std::lerp(between(rule.birthLow, rule.birthHigh),
                     between(rule.survivalLow, rule.survivalHigh), alive);
}

double Stencil::at(int dx, int dy) const {
    if (std::abs(dx) > reach || std::abs(dy) > reach) return 0;
    return quarter[std::abs(dy) * (reach + 1) + std::abs(dx)];
}

std::vector<Stencil> stencilsOf(const Rule& rule) {
    std::vector<Stencil> stencils;
    if (rule.smoothLife) {
        // Both edges are softened over one cell.
        const auto within = [](double radius, double distance) {
            return std::clamp(radius + 0.5 - distance, 0.0, 1.0);
        };
        const auto disc = [&](double distance) { return within(rule.radius / 3, distance); };
        stencils.push_back(sampleStencil(0, rule.radius, disc));
        stencils.push_back(sampleStencil(0, rule.radius, [&](double distance) {
            return within(rule.radius, distance) * (1 - disc(distance));
        }));
        return stencils;
    }
    for (const Kernel& kernel : rule.kernels)
        stencils.push_back(sampleStencil(kernel.source, rule.radius, [&](double distance) {
            return kernelHeight(kernel, distance / rule.radius);
        }));
    return stencils;
}

double stepShare(const Rule& rule, const Kernel& kernel) {
    double total = 0;
    for (const Kernel& other : rule.kernels)
        if (other.target == kernel.target) total += other.weight;
    return total > 0 ? kernel.weight / total / rule.timeSteps : 0;
}

double nextValue(const Rule& rule, int channel, double value, std::span<const double> averages) {
    const double next = rule.smoothLife ? nextSmoothLife(rule, value, averages[0], averages[1])
                                        : nextLenia(rule, channel, value, averages);
    return next < kFaintest ? 0 : std::min(next, 1.0);
}

bool staysEmpty(const Rule& rule) {
    const std::vector<double> nothing(kMaxKernels);
    for (int channel = 0; channel < rule.channels; ++channel)
        if (nextValue(rule, channel, 0, nothing) > 0) return false;
    return true;
}

}  // namespace vida::lenia
