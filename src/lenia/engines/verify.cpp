#include "lenia/engines/verify.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "lenia/engines/reference.hpp"

namespace vida::lenia {
namespace {

double toleranceAt(const Rule& rule, int channel, double value, std::span<const double> averages) {
    const double expected = nextValue(rule, channel, value, averages);
    std::vector<double> nudged(averages.begin(), averages.end());
    double tolerance = kCellTolerance;
    for (std::size_t index = 0; index < nudged.size(); ++index) {
        double most = 0;
        for (const double error : {-kAverageTolerance, kAverageTolerance}) {
            nudged[index] = averages[index] + error;
            most = std::max(most, std::abs(nextValue(rule, channel, value, nudged) - expected));
        }
        nudged[index] = averages[index];
        tolerance += most;
    }
    return tolerance;
}

}  // namespace

StepCheck checkStep(const World& before, const Field& after) {
    const std::vector<Stencil> stencils = stencilsOf(before.rule);
    const std::vector<double> averages = referenceAverages(before, stencils);
    const Rect area = before.field.area();
    StepCheck check;
    for (int channel = 0; channel < before.rule.channels; ++channel) {
        const std::vector<float> old = before.field.read(channel, area);
        const std::vector<float> cells = after.read(channel, area);
        for (Coord at = 0; at < std::ssize(cells); ++at) {
            const std::span own{&averages[at * stencils.size()], stencils.size()};
            const double expected = nextValue(before.rule, channel, old[at], own);
            const double error = std::abs(cells[at] - expected);
            check.largestError = std::max(check.largestError, error);
            if (check.wrong || error <= kCellTolerance ||
                error <= toleranceAt(before.rule, channel, old[at], own))
                continue;
            check.wrong = {{at % area.width, at / area.width}, channel, cells[at], expected};
        }
    }
    return check;
}

}  // namespace vida::lenia
