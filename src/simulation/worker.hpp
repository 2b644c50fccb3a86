#pragma once

#include <functional>
#include <memory>

#include "base/result.hpp"
#include "base/stop.hpp"
#include "simulation/notices.hpp"
#include "simulation/simulation.hpp"

namespace vida::gl {
class Device;
}

namespace vida::simulation {

struct RunnerOptions {
    /// Otherwise, or if the system has no thread or context to give, the caller drives it in step.
    bool threaded = false;
    /// The caller's device, if the simulation needs OpenGL. A thread gets a device of its own that
    /// shares textures with this one. It must outlive the runner.
    gl::Device* device = nullptr;
    /// Called on the runner's thread whenever `update` has something new to take.
    std::function<void()> wake;
    /// The time between two frames. A busy thread looks up from its steps this often.
    double frameSeconds = 1.0 / 60;
};

/// What a simulation may use on the runner's thread. Both outlive it.
struct Surroundings {
    Notices& notices;
    /// Null if the options name none.
    gl::Device* device;
};

/// Whether a task cuts short the steps that are under way, or waits for the next frame.
enum class Urgency { Interrupts, Waits };

/// The thread and the queues of a Runner, which is the same thing with types and says what each
/// function does.
class Worker {
public:
    using Make = std::function<Result<std::unique_ptr<Process>>(const Surroundings&)>;
    using Describe = std::function<std::shared_ptr<const void>(Process&)>;
    using Task = std::function<void(Process&)>;
    using Reply = std::function<void()>;

    static Result<std::unique_ptr<Worker>> start(const RunnerOptions& options, Notices& notices,
                                                 const Make& make, Describe describe);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// `reply` may be empty.
    void post(Task task, Reply reply, Urgency urgency);
    void update(double elapsedSeconds, const Stop& stop);
    void wait();
    void hold(bool held);
    bool runNow(const Task& task, double patienceSeconds);

    [[nodiscard]] const void* status() const { return status_.get(); }
    [[nodiscard]] bool threaded() const;
    [[nodiscard]] bool caughtUp() const { return answered_ == posted_; }
    [[nodiscard]] double idleSeconds() const;

private:
    class Loop;

    Worker(const RunnerOptions& options, Notices& notices, Describe describe);
    void collect();

    Notices& notices_;
    gl::Device* device_;
    std::unique_ptr<Loop> loop_;
    std::shared_ptr<const void> status_;
    std::size_t posted_ = 0;
    std::size_t answered_ = 0;
};

}  // namespace vida::simulation
