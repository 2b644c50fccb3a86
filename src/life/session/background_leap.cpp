#include "life/session/background_leap.hpp"

#include <algorithm>
#include <utility>

namespace vida::life {

struct BackgroundLeap::Plan {
    std::string engineChoice;
    EngineResources resources;
    Count goal;
    std::size_t mostBytes = 0;

    [[nodiscard]] Result<EnginePointer> engineAt(const WorldSnapshot& snapshot) const {
        World world{.engineChoice = engineChoice};
        VIDA_CHECK(snapshot.restore(world, resources));
        return std::move(world.engine);
    }
};

std::unique_ptr<BackgroundLeap> BackgroundLeap::start(const World& world, const Count& goal,
                                                      const EngineResources& resources,
                                                      std::size_t mostBytes) {
    if (usesDevice(world.engine->name())) return nullptr;
    std::shared_ptr<const WorldSnapshot> from = WorldSnapshot::take(*world.engine, mostBytes);
    if (!from) return nullptr;
    const Plan plan{world.engineChoice,
                    {.threads = resources.threads, .memoryBytes = resources.memoryBytes},
                    goal,
                    mostBytes};
    auto leap = std::make_unique<BackgroundLeap>();
    leap->job_.emplace(
        [self = leap.get(), plan, from = std::move(from)](const std::atomic<bool>* cancel) mutable {
            return self->run(plan, std::move(from), cancel);
        });
    return leap->job_->started() ? std::move(leap) : nullptr;
}

Status BackgroundLeap::run(const Plan& plan, std::shared_ptr<const WorldSnapshot> from,
                           const std::atomic<bool>* cancel) {
    constexpr double kShortestRest = 0.1;
    constexpr double kRestPerSecondOfCopying = 20;
    VIDA_TRY(EnginePointer engine, plan.engineAt(*std::exchange(from, nullptr)));
    for (double rest = kShortestRest; !*cancel;) {
        const Count before = engine->generation();
        Status stepped = engine->advance(plan.goal - before, Stop::after(rest, cancel));
        if (!stepped || engine->generation() == plan.goal) {
            offer({std::move(engine), nullptr});
            return stepped;
        }
        if (*cancel || engine->generation() == before) continue;

        // With no room for a copy, the leap goes on unseen.
        const auto start = Clock::now();
        try {
            if (auto snapshot = WorldSnapshot::take(*engine, plan.mostBytes)) {
                if (auto copy = plan.engineAt(*snapshot)) {
                    static_cast<void>((*copy)->population());  // Engines remember their counts.
                    offer({std::move(*copy), std::move(snapshot)});
                }
            }
        } catch (const std::bad_alloc&) {
        }
        rest = std::max(kShortestRest, kRestPerSecondOfCopying * secondsSince(start));
    }
    return {};
}

void BackgroundLeap::offer(Stage stage) {
    std::optional<Stage> untaken{std::move(stage)};
    const std::lock_guard lock{mutex_};
    latest_.swap(untaken);
}

std::optional<BackgroundLeap::Stage> BackgroundLeap::takeStage() {
    const std::lock_guard lock{mutex_};
    return std::exchange(latest_, std::nullopt);
}

}  // namespace vida::life
