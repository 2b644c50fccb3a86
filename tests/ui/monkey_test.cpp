// Random input must never crash or hang the window, nor draw an error from the driver.
//
//   VIDA_MONKEY_INPUTS   for each case      VIDA_MONKEY_CASE  only this one, and list its inputs
//   VIDA_MONKEY_SEED     default 1          VIDA_MONKEY_GDB   print a backtrace on failure
//
// A seed gives the same inputs for as long as the window shows the same controls in the same
// places.
#include "monkey.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <thread>
#include <vector>

#include "base/stop.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

struct MonkeyCase {
    std::string name;
    std::string mode;
    Arguments arguments;
};

std::vector<MonkeyCase> monkeyCases() {
    std::vector<MonkeyCase> cases;
    const auto addLife = [&](const std::string& engine, const std::string& edges) {
        cases.push_back({engine + "-" + edges,
                         "life",
                         {"--random", "0.4", "--size", "200x120", "--engine", engine, "--edges",
                          edges, "--seed", "1"}});
    };
    for (const char* engine : {"auto", "reference", "simd", "compute", "fragment"})
        addLife(engine, "wrap");
    for (const char* engine : {"auto", "reference", "simd", "hashlife"})
        addLife(engine, "infinite");
    cases.push_back({"ecosystem", "ecosystem", {"--mode", "ecosystem", "--seed", "1"}});
    cases.push_back({"weasel", "weasel", {"--mode", "weasel", "--seed", "1"}});
    cases.push_back({"lenia", "lenia", {"--mode", "lenia"}});
    cases.push_back({"demo", "life", {"demo", "--windowed", "--seed", "1"}});
    return cases;
}

std::string monkeySetting(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

/// One window, from its start to its end.
class MonkeyRun {
public:
    /// Settings and unsaved drawing stay in `keep` for the next run.
    MonkeyRun(const MonkeyCase& subject, const ScratchFolder& keep)
        : window_{subject.arguments, {"XDG_CONFIG_HOME=" + keep.file("config")}} {
        // The monkey may ask for a field of any size, and the machine has other work.
        if (kMemoryCanBeLimited) window_.process().limitMemory(std::uint64_t{2} << 30);
        if (!monkeySetting("VIDA_MONKEY_GDB", "").empty())
            debugger_.emplace(Arguments{
                "gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off", "-iex",
                "set print thread-events off", "-p", std::to_string(window_.process().id()), "-ex",
                "handle SIGINT SIGPIPE nostop pass", "-ex", "continue", "-ex",
                "thread apply all -ascending bt 30"});
    }

    [[nodiscard]] bool running() const { return window_.process().running(); }
    [[nodiscard]] std::string home() const { return window_.home().path().string(); }

    [[nodiscard]] const std::vector<std::string>& inputs() const { return inputs_; }
    [[nodiscard]] Monkey::View view() const { return window_.landmarks(); }

    /// Returns once the window has shown the result, or has ended.
    void send(const Arguments& input) {
        inputs_.push_back(fmt::format("{}", fmt::join(input, " ")));
        const Finished sent = xdotool(input);
        const std::uint64_t before = frame();
        const auto patience = Stop::after(60);
        for (auto nudge = Stop::after(0.3); running() && frame() < before + 3;) {
            if (patience.due()) failWith("no frame for a minute");
            if (nudge.due()) {  // A window that the input missed is still asleep.
                xdotool({"key", "Shift_L"});
                nudge = Stop::after(1);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{4});
        }
        if (sent.status != 0 && running()) failWith("xdotool: " + sent.err);
    }

    /// The monkey may have quit already, which must end as well as Ctrl+C does.
    void finish() {
        window_.process().signal(SIGINT);
        for (const auto patience = Stop::after(60); running();) {
            if (patience.due()) failWith("it does not quit");
            std::this_thread::sleep_for(std::chrono::milliseconds{4});
        }
        INFO(story());
        CHECK(window_.close().contains("frames"));
    }

private:
    Finished xdotool(Arguments input) const {
        input.insert(input.begin(), {"env", window_.display(), "LC_ALL=C.UTF-8", "xdotool"});
        return run(input);
    }

    [[nodiscard]] std::uint64_t frame() const { return std::stoull(window_.value("frame")); }

    std::string story() {
        std::string text = fmt::format("its inputs:\n{}\n", fmt::join(inputs_, "\n"));
        if (debugger_) text += debugger_->wait().out;
        return text;
    }

    void failWith(const std::string& reason) {
        window_.process().signal(SIGABRT);
        FAIL(reason << '\n' << window_.process().err() << story());
    }

    Window window_;
    std::optional<Process> debugger_;
    std::vector<std::string> inputs_;
};

}  // namespace

TEST_CASE("monkey: a seed fixes the inputs, whatever else passes over the screen") {
    const auto inputsOf = [](std::uint64_t seed, const std::string& stray) {
        Monkey::View view{
            {"tab/life", {{90, 20}, "on"}}, {"run", {{80, 60}}}, {"step", {{200, 60}}}};
        if (!stray.empty()) view[stray] = {{700, 400}};
        Monkey monkey{seed, "life"};
        std::vector<Arguments> inputs(200);
        for (Arguments& input : inputs) input = monkey.next(view, "/home");
        return inputs;
    };
    CHECK(inputsOf(1, "") == inputsOf(1, "tooltip"));
    CHECK(inputsOf(1, "") != inputsOf(1, "undo"));
    CHECK(inputsOf(1, "") != inputsOf(2, ""));
}

TEST_CASE("monkey: random input never breaks the window") {
    const std::string only = monkeySetting("VIDA_MONKEY_CASE", "");
    const int inputs = std::stoi(monkeySetting("VIDA_MONKEY_INPUTS", "8"));
    const std::uint64_t seed = std::stoull(monkeySetting("VIDA_MONKEY_SEED", "1"));
    const std::vector<MonkeyCase> cases = monkeyCases();
    std::vector<std::size_t> chosen;
    for (std::size_t each = 0; each < cases.size(); ++each)
        if (only.empty() || only == cases[each].name) chosen.push_back(each);
    REQUIRE_FALSE(chosen.empty());
    const std::size_t index = GENERATE_COPY(from_range(chosen));
    const MonkeyCase& subject = cases[index];
    INFO("VIDA_MONKEY_CASE=" << subject.name << " VIDA_MONKEY_SEED=" << seed
                             << " VIDA_MONKEY_INPUTS=" << inputs);

    const ScratchFolder keep;
    Monkey monkey{seed * 100 + index, subject.mode};
    // A show is resized at first, and then taken over.
    const int resizes = subject.name == "demo" ? inputs / 2 : 0;
    // The monkey may quit, and is then given another window.
    for (int sent = 0; sent < inputs;) {
        MonkeyRun window{subject, keep};
        monkey.forgetSize();
        do {
            if (resizes > 0 && sent == resizes) window.send({"key", "Return"});
            window.send(sent < resizes ? monkey.nextResize()
                                       : monkey.next(window.view(), window.home()));
        } while (++sent < inputs && window.running());
        if (!only.empty()) WARN(fmt::format("{}", fmt::join(window.inputs(), "\n")));
        window.finish();
    }
}

}  // namespace vida::test
