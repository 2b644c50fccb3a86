#include "simulation/worker.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "base/shielded.hpp"
#include "gl/device.hpp"
#include "gl/thread_context.hpp"

namespace vida::simulation {

/// Owns the process. Everything above `mutex` belongs to the thread that runs the process.
class Worker::Loop {
public:
    struct Job {
        Task task;
        Reply reply;
    };
    /// What waits for the caller's next look.
    struct News {
        std::shared_ptr<const void> status;
        /// One for each job that the status takes in.
        std::vector<Reply> replies;
        std::vector<Notice> notices;
        std::vector<std::string> deviceErrors;
    };

    Loop(RunnerOptions chosen, Describe describer)
        : options{std::move(chosen)}, describe{std::move(describer)} {}

    /// Returns false, with nothing started, if the system has no context or thread to give.
    Result<bool> startThread(const Make& make) {
        if (options.device != nullptr && !(context = options.device->shareWithThread()))
            return false;
        std::promise<Status> opening;
        std::future<Status> opened = opening.get_future();
        try {
            thread = std::thread{[this, &make, opening = std::move(opening)]() mutable {
                if (context) ownDevice = options.device->openShared(*context);
                const Status status = open(make, ownDevice.get());
                opening.set_value(status);
                if (status) work();
                process.reset();
                ownDevice.reset();
                if (context) context->release();
            }};
        } catch (const std::system_error&) {
            context.reset();
            return false;
        }
        VIDA_CHECK(opened.get());
        return true;
    }

    Status open(const Make& make, gl::Device* device) {
        owner = std::this_thread::get_id();
        return shielded([&]() -> Status {
            VIDA_TRY(process, make({notices, device}));
            publish();
            if (!news.status) return fail("There is not enough memory for that.");
            return {};
        });
    }

    void run(Job job) {
        attempt([&] { job.task(*process); });
        replies.push_back(std::move(job.reply));
        changed = true;
    }

    void advance(double elapsedSeconds, const Stop& stop) {
        stepped = stepped || process->idleSeconds() <= 0;
        failing = !attempt([&] { process->advance(elapsedSeconds, stop); });
        changed = true;
    }

    void publish() {
        std::shared_ptr<const void> status;
        attempt([&] { status = describe(*process); });
        changed = stepped = false;
        {
            const std::lock_guard lock{mutex};
            if (status) news.status.swap(status);
            append(news.replies, std::exchange(replies, {}));
            append(news.notices, notices.take());
            if (ownDevice) append(news.deviceErrors, ownDevice->takeErrors());
            fresh = true;
        }
        published.notify_all();
        if (options.wake) options.wake();
    }

    const RunnerOptions options;
    const Describe describe;
    std::unique_ptr<gl::ThreadContext> context;
    std::unique_ptr<gl::Device> ownDevice;
    Notices notices;
    std::unique_ptr<Process> process;
    std::thread::id owner;
    std::vector<Reply> replies;
    /// Since the last status: anything at all, and steps that could not wait.
    bool changed = false;
    bool stepped = false;
    bool failing = false;

    std::mutex mutex;
    std::condition_variable prodded;
    std::condition_variable published;
    std::deque<Job> jobs;
    News news;
    /// Whether the news has yet to be taken.
    bool fresh = false;
    bool held = false;
    bool closing = false;
    std::atomic<bool> interrupt = false;
    std::thread thread;

private:
    template <class T>
    static void append(std::vector<T>& to, std::vector<T> more) {
        for (T& each : more) to.push_back(std::move(each));
    }

    bool attempt(const std::function<void()>& action) {
        return notices.check(shielded([&] {
            action();
            return Status{};
        }));
    }

    void work() {
        auto advancedAt = Clock::now();
        while (true) {
            std::unique_lock lock{mutex};
            const bool wasHeld = held;
            const bool due = awaitTurn(lock, advancedAt);
            std::deque<Job> taken = std::exchange(jobs, {});
            const bool urgent = interrupt.exchange(closing);
            const bool shown = !fresh && !stepped;
            if (closing && taken.empty()) return;
            const bool advances = !held && !closing && (due || !taken.empty());
            lock.unlock();

            if (shown) process->noteShown();
            for (Job& job : taken) run(std::move(job));
            // What a command did is shown before a busy world spends a slice on its steps.
            if (!taken.empty() && (urgent || stepped)) publish();
            if (wasHeld) advancedAt = Clock::now();
            if (advances)
                advance(secondsSince(std::exchange(advancedAt, Clock::now())),
                        Stop::after(options.frameSeconds, &interrupt));

            lock.lock();
            // A status that nobody has looked at is replaced only to answer a job.
            const bool publishes = !replies.empty() || (changed && !fresh && jobs.empty());
            lock.unlock();
            if (publishes) publish();
        }
    }

    /// Sleeps until there is a job, a status to publish or a step to take. Returns whether a step
    /// is due.
    bool awaitTurn(std::unique_lock<std::mutex>& lock, Clock::time_point advancedAt) {
        constexpr double kLongestSleep = 3600;
        constexpr double kRestAfterFailure = 0.25;
        const bool wasHeld = held;
        while (true) {
            const bool shown = !fresh && !stepped;
            lock.unlock();
            if (shown) process->noteShown();
            const double idle = std::max(process->idleSeconds(), failing ? kRestAfterFailure : 0);
            lock.lock();

            // Steps that come quicker than frames are taken together: as a frame begins, which
            // keeps them even on the screen, or else after a frame's time.
            const double untilFrame =
                fresh && idle > 0 ? options.frameSeconds - secondsSince(advancedAt) : 0;
            const double seconds = held ? kLongestSleep : std::max(idle, untilFrame);
            const Stop due = Stop::after(std::min(seconds, kLongestSleep));
            const auto wanted = [&] {
                return closing || !jobs.empty() || held != wasHeld || (changed && !fresh);
            };
            const bool wasFresh = fresh;
            const auto taken = [&] { return !fresh && (wasFresh || !shown); };
            const Stop stepDue = Stop::after(std::min(idle, kLongestSleep));
            prodded.wait_until(lock, *due.deadline, [&] { return wanted() || taken(); });
            if (stepDue.due() || wanted()) return stepDue.due();
        }
    }
};

Worker::Worker(const RunnerOptions& options, Notices& notices, Describe describe)
    : notices_{notices},
      device_{options.device},
      loop_{std::make_unique<Loop>(options, std::move(describe))} {}

Result<std::unique_ptr<Worker>> Worker::start(const RunnerOptions& options, Notices& notices,
                                              const Make& make, Describe describe) {
    std::unique_ptr<Worker> worker{new Worker{options, notices, std::move(describe)}};
    VIDA_TRY(const bool onThread,
             options.threaded ? worker->loop_->startThread(make) : Result<bool>{false});
    if (!onThread) VIDA_CHECK(worker->loop_->open(make, options.device));
    worker->collect();
    return worker;
}

Worker::~Worker() {
    status_.reset();
    if (!threaded()) return;
    {
        const std::lock_guard lock{loop_->mutex};
        loop_->closing = true;
        loop_->interrupt = true;
    }
    loop_->prodded.notify_one();
    loop_->thread.join();
}

bool Worker::threaded() const {
    return loop_->thread.joinable();
}

void Worker::post(Task task, Reply reply, Urgency urgency) {
    if (threaded()) {
        const std::lock_guard lock{loop_->mutex};
        loop_->jobs.push_back({std::move(task), std::move(reply)});
        if (urgency == Urgency::Interrupts) loop_->interrupt = true;
        loop_->prodded.notify_one();
    } else {
        loop_->run({std::move(task), std::move(reply)});
    }
    ++posted_;
}

void Worker::update(double elapsedSeconds, const Stop& stop) {
    if (!threaded()) {
        if (!loop_->held) {
            loop_->process->noteShown();
            loop_->advance(elapsedSeconds, stop);
        }
        if (loop_->changed) loop_->publish();
        loop_->process->noteShown();  // So that `idleSeconds` knows of the next frame's steps.
    }
    collect();
}

void Worker::wait() {
    while (!caughtUp()) {
        if (threaded()) {
            std::unique_lock lock{loop_->mutex};
            loop_->interrupt = !loop_->jobs.empty();
            loop_->published.wait(lock, [this] { return !loop_->news.replies.empty(); });
        } else {
            loop_->publish();
        }
        collect();
    }
}

void Worker::collect() {
    Loop::News news;
    {
        const std::lock_guard lock{loop_->mutex};
        if (!std::exchange(loop_->fresh, false)) return;
        news = std::exchange(loop_->news, {});
    }
    loop_->prodded.notify_one();
    if (news.status) status_ = std::move(news.status);
    for (Notice& notice : news.notices) notices_.add(std::move(notice));
    for (std::string& error : news.deviceErrors) device_->noteError(std::move(error));
    answered_ += news.replies.size();
    for (const Reply& reply : news.replies)
        if (reply) reply();
}

void Worker::hold(bool held) {
    const std::lock_guard lock{loop_->mutex};
    if (std::exchange(loop_->held, held) != held) loop_->prodded.notify_one();
}

bool Worker::runNow(const Task& task, double patienceSeconds) {
    if (!threaded() || std::this_thread::get_id() == loop_->owner) {
        task(*loop_->process);
        return true;
    }
    // The task runs at most once: there if the thread comes to it in time, and otherwise never.
    struct Race {
        std::atomic<bool> claimed = false;
        std::promise<void> done;
    };
    const auto race = std::make_shared<Race>();
    const std::future<void> done = race->done.get_future();
    post(
        [race, task](Process& process) {
            if (race->claimed.exchange(true)) return;
            task(process);
            race->done.set_value();
        },
        {}, Urgency::Interrupts);
    const std::chrono::duration<double> patience{patienceSeconds};
    if (done.wait_for(patience) != std::future_status::ready && !race->claimed.exchange(true))
        return false;
    done.wait();
    return true;
}

double Worker::idleSeconds() const {
    if (!threaded())
        return loop_->changed ? 0 : loop_->held ? HUGE_VAL : loop_->process->idleSeconds();
    const std::lock_guard lock{loop_->mutex};
    return loop_->fresh ? 0 : HUGE_VAL;
}

}  // namespace vida::simulation
