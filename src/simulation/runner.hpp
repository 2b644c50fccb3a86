#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "base/result.hpp"
#include "base/stop.hpp"
#include "simulation/notices.hpp"
#include "simulation/worker.hpp"

namespace vida::simulation {

/// The one owner of a running world. `World` is a Simulation.
///
/// Threaded, the world lives on a thread of its own and keeps its own time. In step, it lives on
/// the caller's and moves only in `update`, so the same calls always give the same result. Either
/// way, commands and questions are dealt with in the order in which they were sent, and their
/// effects show in `status` after an `update` or a `wait`. Only the thread that started it may call
/// it.
template <class World>
class Runner {
public:
    using Command = typename World::Command;
    using Published = typename World::Published;
    using Make = std::function<Result<std::unique_ptr<World>>(const Surroundings&)>;

    /// Calls `make` on the world's thread and waits for it. What the world has to tell arrives in
    /// `notices`, which must outlive the runner. Destroying it finishes what was sent, but calls
    /// no more answers.
    static Result<Runner> start(const RunnerOptions& options, Notices& notices, const Make& make) {
        const auto makeProcess =
            [&](const Surroundings& around) -> Result<std::unique_ptr<Process>> {
            VIDA_TRY(std::unique_ptr<World> world, make(around));
            return std::unique_ptr<Process>{std::move(world)};
        };
        const auto describe = [](Process& process) -> std::shared_ptr<const void> {
            return std::make_shared<const Published>(static_cast<World&>(process).status());
        };
        VIDA_TRY(auto worker, Worker::start(options, notices, makeProcess, describe));
        return Runner{std::move(worker)};
    }

    /// Cuts short the steps under way. `then` learns whether the command worked, as an answer does.
    void send(Command command, std::function<void(bool)> then = {}) {
        ask([sent = std::move(command)](World& world) { return world.apply(sent); },
            [told = std::move(then)](bool worked) {
                if (told) told(worked);
            });
    }

    /// Calls `question(world)` on the world's thread, so it must capture only values. A later
    /// `update` calls `then(answer)` on this thread, when `status` is at least as new as the
    /// answer. If memory runs out the user is told, and the answer is a default one.
    template <class Question, class Then>
    void ask(Question question, Then then, Urgency urgency = Urgency::Interrupts) {
        const auto answer = std::make_shared<std::invoke_result_t<Question&, World&>>();
        worker_->post(
            [answer, asked = std::move(question)](Process& process) mutable {
                *answer = asked(static_cast<World&>(process));
            },
            [answer, told = std::move(then)]() mutable { told(std::move(*answer)); }, urgency);
    }

    /// As `ask`, with no answer.
    template <class Action>
    void tell(Action action, Urgency urgency = Urgency::Interrupts) {
        worker_->post([told = std::move(action)](
                          Process& process) mutable { told(static_cast<World&>(process)); },
                      {}, urgency);
    }

    /// Call once a frame. It takes the newest status and notices, and delivers the answers. In step
    /// it first advances the world by this time; threaded it needs neither argument and never
    /// waits.
    void update(double elapsedSeconds = 0, const Stop& stop = {}) {
        worker_->update(elapsedSeconds, stop);
    }
    /// Waits until everything that was sent shows in `status`, and delivers the answers.
    void wait() { worker_->wait(); }
    /// While it is held the world takes commands and questions, but no time passes for it.
    void hold(bool held) { worker_->hold(held); }

    /// For a program that is about to die: runs `action` on the world's thread, after what was
    /// sent, and waits for it. Returns false if that thread has not come to it in time.
    bool runNow(const std::function<void(World&)>& action, double patienceSeconds) {
        return worker_->runNow([action](Process& process) { action(static_cast<World&>(process)); },
                               patienceSeconds);
    }

    /// The reference lasts until the next `update` or `wait`.
    [[nodiscard]] const Published& status() const {
        return *static_cast<const Published*>(worker_->status());
    }
    [[nodiscard]] bool threaded() const { return worker_->threaded(); }
    /// Whether `status` takes in everything that was sent.
    [[nodiscard]] bool caughtUp() const { return worker_->caughtUp(); }
    /// How long `update` will have nothing new, unless `RunnerOptions::wake` is called.
    [[nodiscard]] double idleSeconds() const { return worker_->idleSeconds(); }

private:
    explicit Runner(std::unique_ptr<Worker> worker) : worker_{std::move(worker)} {}

    std::unique_ptr<Worker> worker_;
};

}  // namespace vida::simulation
