#include "simulation/runner.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <new>
#include <thread>
#include <variant>
#include <vector>

#include "gl/canvas.hpp"
#include "gl/traffic.hpp"
#include "simulation/commands.hpp"
#include "simulation/playback.hpp"
#include "support/catch.hpp"
#include "support/graphics.hpp"

namespace vida::simulation {
namespace {

struct TallyStatus {
    std::uint64_t count = 0;
    /// The count as it was when no frame's steps were under way.
    std::uint64_t picture = 0;
    bool running = false;
};

/// Counts its steps, and has time for only a few in each slice.
class Tally final
    : public Simulation<std::variant<SetRunning, SetSpeed, SetStep, StepOnce>, TallyStatus> {
public:
    explicit Tally(const Surroundings& around) : surroundings{around} {
        playback_.setRunning(false);
    }

    bool apply(const Command& command) override {
        if (const auto* set = std::get_if<SetRunning>(&command)) playback_.setRunning(set->running);
        if (const auto* set = std::get_if<SetStep>(&command)) playback_.setStep(set->steps);
        if (std::holds_alternative<StepOnce>(command)) ++count;
        const auto* set = std::get_if<SetSpeed>(&command);
        if (set != nullptr && set->speed <= 0) {
            surroundings.notices.complain("too slow");
            return false;
        }
        if (set != nullptr) playback_.setSpeed(set->speed);
        return true;
    }

    void advance(double elapsedSeconds, const Stop& stop) override {
        const std::uint64_t steps = std::min<std::uint64_t>(playback_.due(elapsedSeconds), 7);
        count += steps;
        playback_.noteTaken(static_cast<double>(steps));
        if (stuck == nullptr || !playback_.running()) return;
        *stuck = true;
        while (!stop.cancelled()) std::this_thread::yield();
    }

    [[nodiscard]] double idleSeconds() const override { return playback_.secondsToWait(); }
    void noteShown() override { playback_.noteShown(); }

    TallyStatus status() override {
        if (!playback_.midStep()) picture_ = count;
        return {count, picture_, playback_.running()};
    }

    Surroundings surroundings;
    std::uint64_t count = 0;
    /// If set, a slice lasts until it is interrupted, and says here that it has begun.
    std::atomic<bool>* stuck = nullptr;

private:
    Playback playback_;
    std::uint64_t picture_ = 0;
};

struct TallyRun {
    explicit TallyRun(const RunnerOptions& options)
        : runner{test::must(Runner<Tally>::start(options, notices, [](const Surroundings& around) {
              return std::make_unique<Tally>(around);
          }))} {}

    template <class Condition>
    void framesUntil(Condition done) {
        for (const Stop patience = Stop::after(30); !done(); std::this_thread::yield()) {
            if (patience.due()) FAIL("waited in vain");
            runner.update(0.01);
        }
    }

    Notices notices;
    Runner<Tally> runner;
};

}  // namespace

TEST_CASE("commands and questions are dealt with in order, and answered later", "[threads]") {
    const bool threaded = GENERATE(false, true);
    TallyRun run{{.threaded = threaded}};
    std::vector<std::uint64_t> answers;
    for (int i = 0; i < 3; ++i) {
        run.runner.send(StepOnce{});
        run.runner.ask([](Tally& tally) { return tally.count; },
                       [&](std::uint64_t count) {
                           CHECK(run.runner.status().count >= count);
                           answers.push_back(count);
                       });
    }
    bool worked = true;
    run.runner.send(SetSpeed{-1}, [&](bool result) { worked = result; });
    CHECK(answers.empty());
    CHECK(run.runner.status().count == 0);
    CHECK_FALSE(run.runner.caughtUp());

    run.runner.wait();
    CHECK(run.runner.threaded() == threaded);
    CHECK(answers == std::vector<std::uint64_t>{1, 2, 3});
    CHECK_FALSE(worked);
    CHECK(run.notices.take().at(0).text == "too slow");
}

TEST_CASE("in step, a world moves only by the time that it is given") {
    TallyRun run{{}};
    run.runner.send(SetSpeed{8});
    run.runner.send(SetRunning{true});
    for (int frame = 0; frame <= 10; ++frame) run.runner.update(0.25);
    CHECK(run.runner.status().count == 20);
    run.runner.hold(true);
    run.runner.update(0.25);
    CHECK(run.runner.status().count == 20);
}

TEST_CASE("with a step size, each picture is exactly that far after the last", "[threads]") {
    TallyRun run{{.threaded = GENERATE(false, true)}};
    run.runner.send(SetStep{30});
    run.runner.send(SetRunning{true});
    std::uint64_t shown = 0;
    int frames = 0;
    run.framesUntil([&] {
        if (++frames % 3 == 0) run.runner.tell([](Tally& /*tally*/) {});
        const std::uint64_t picture = run.runner.status().picture;
        if (picture != shown && picture != shown + 30) FAIL(picture << " followed " << shown);
        return (shown = picture) >= 3000;
    });
    CHECK(shown == 3000);
}

TEST_CASE("a command interrupts a long slice", "[threads]") {
    std::atomic<bool> stuck = false;
    TallyRun run{{.threaded = true}};
    run.runner.tell([&stuck](Tally& tally) { tally.stuck = &stuck; });
    run.runner.send(SetRunning{true});
    run.framesUntil([&] { return stuck && run.runner.status().running; });
    run.runner.send(SetRunning{false});
    run.framesUntil([&] { return run.runner.caughtUp(); });
    CHECK_FALSE(run.runner.status().running);
}

TEST_CASE("the caller goes on while the world is busy, and is woken by news", "[threads]") {
    std::atomic<int> wakes = 0;
    std::promise<void> release;
    TallyRun run{{.threaded = true, .wake = [&wakes] { ++wakes; }}};
    run.runner.tell(
        [released = release.get_future().share()](Tally& /*tally*/) { released.wait(); });
    run.runner.send(StepOnce{});
    run.runner.update();
    CHECK(run.runner.status().count == 0);
    CHECK_FALSE(run.runner.runNow([](Tally& tally) { tally.count = 100; }, 0.01));

    release.set_value();
    run.framesUntil([&] { return wakes > 1 && run.runner.caughtUp(); });
    std::uint64_t seen = 0;
    CHECK(run.runner.runNow([&seen](Tally& tally) { seen = tally.count; }, 30));
    CHECK(seen == 1);
}

TEST_CASE("a world runs on its thread with nobody looking, unless it is held", "[threads]") {
    TallyRun run{{.threaded = true}};
    const auto count = [&] {
        run.runner.tell([](Tally& /*tally*/) {});
        run.runner.wait();
        return run.runner.status().count;
    };
    run.runner.send(SetSpeed{kMaximumSpeed});
    run.runner.send(SetRunning{true});
    run.framesUntil([&] { return run.runner.status().count > 1000; });
    run.runner.hold(true);
    const std::uint64_t held = count();
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    CHECK(count() == held);
    run.runner.hold(false);
    run.framesUntil([&] { return run.runner.status().count > held; });
}

TEST_CASE("failures come back to the caller", "[threads]") {
    const RunnerOptions options{.threaded = GENERATE(false, true)};
    Notices notices;
    CHECK(
        test::errorOf(Runner<Tally>::start(
            options, notices, [](const Surroundings& /*around*/) -> Result<std::unique_ptr<Tally>> {
                return fail("no room");
            })) == "no room");

    TallyRun run{options};
    int answer = -1;
    run.runner.ask([](Tally& /*tally*/) -> int { throw std::bad_alloc{}; },
                   [&](int given) { answer = given; });
    run.runner.wait();
    CHECK(answer == 0);
    CHECK_THAT(run.notices.take().at(0).text, test::contains("memory"));
}

TEST_CASE("a thread has a device of its own, whose reads are not counted as the caller's") {
    const test::Graphics graphics;
    const gl::Texture texture = test::must(gl::Texture::create(gl::kR8, {4, 2}));
    const std::array<std::uint8_t, 8> texels{1, 2, 3, 4, 5, 6, 7, 8};
    texture.upload({0, 0, 4, 2}, texels.data());
    const gl::Traffic beforeFinish = gl::trafficOfThisThread();
    glFinish();
    const gl::Traffic own = gl::trafficOfThisThread();
    const gl::Traffic all = gl::trafficOfAllThreads();
    CHECK((own - beforeFinish).waits == 1);

    TallyRun run{{.threaded = true, .device = &graphics.device()}};
    std::array<std::uint8_t, 8> read{};
    const gl::Device* device = nullptr;
    run.runner.tell([&](Tally& tally) {
        device = tally.surroundings.device;
        gl::Canvas canvas;
        canvas.attach(texture);
        canvas.read({0, 0, 4, 2}, read.data());
    });
    run.runner.wait();
    CHECK(device != nullptr);
    CHECK(device != &graphics.device());
    CHECK(read == texels);
    CHECK((gl::trafficOfThisThread() - own).waits == 0);
    CHECK((gl::trafficOfAllThreads() - all).bytesRead == 8);
}

TEST_CASE("+ and - move a step size along its ladder, from anywhere") {
    CHECK(shiftedStep(30, true, false) == 46);
    CHECK(shiftedStep(30, true, true) == 32);
    CHECK(shiftedStep(30, false, true) == 16);
    CHECK(shiftedStep(1, false, false) == 1);
    CHECK(shiftedStep(1'000'000, true, false) == 1'000'000);
    CHECK(shiftedStep(1'000'000, false, false) == 100'000);
}

}  // namespace vida::simulation
