#include "lenia/session/trial.hpp"

#include <algorithm>
#include <cmath>

#include "lenia/model/drawing.hpp"
#include "lenia/model/measures.hpp"

namespace vida::lenia {

Coord Trial::sideFor(const Rule& rule, Size creature) {
    // It may turn, and its diagonal is then its width.
    const double across = std::hypot(creature.width, creature.height);
    return ceilDiv(std::llround(std::max(across, 3 * rule.radius) + 2.5 * rule.radius) + 4, 8) * 8;
}

Result<Trial> Trial::start(const Rule& rule, const Field& cells, Coord side) {
    VIDA_TRY(const World world, worldOf({.rule = rule, .cells = cells}, {side, side}));
    Trial trial;
    VIDA_TRY(trial.engine_, makeEngine("simd", world, {.threads = 1}));
    return trial;
}

void Trial::advance(std::uint64_t steps) {
    constexpr std::uint64_t kStepsBetweenLooks = 10;
    for (; steps > 0 && fate_ == Fate::Lives; --steps) {
        static_cast<void>(engine_->advance(1));  // Only a GPU engine can fail.
        const World& now = world();
        if (now.step % kStepsBetweenLooks != 0) continue;
        const Rect extent = extentOf(now);
        const Coord gap = now.field.size().width - std::max(extent.width, extent.height);
        if (extent.empty())
            fate_ = Fate::Dies;
        else if (static_cast<double>(gap) < now.rule.radius / 2)
            fate_ = Fate::Explodes;
    }
}

}  // namespace vida::lenia
