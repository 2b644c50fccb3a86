#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "gl/context.hpp"
#include "gl/program.hpp"

namespace vida::gl {

/// A program that takes long to build.
struct ProgramOrder {
    // Both may be called on another thread, in a shared context.
    std::function<ProgramSource()> source;
    /// Runs the program once, since drivers often finish compiling only at first use.
    std::function<void(const Program&)> warmUp;
    /// Equal keys mean equal programs. It is last so that a name in braces is a ProgramSource.
    std::string key;

    [[nodiscard]] Result<Program> build() const;
};

/// Builds programs on a thread of its own, the newest order first.
class BackgroundCompiler {
public:
    struct Built {
        std::string key;
        Result<Program> program;
    };

    explicit BackgroundCompiler(std::unique_ptr<Context> shared);
    BackgroundCompiler(const BackgroundCompiler&) = delete;
    BackgroundCompiler& operator=(const BackgroundCompiler&) = delete;
    ~BackgroundCompiler();

    /// Does nothing if it already has the order. Old orders may be forgotten, so keep asking.
    void order(const ProgramOrder& order);
    std::vector<Built> collect();

private:
    void work();

    std::unique_ptr<Context> context_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<ProgramOrder> waiting_;
    std::string building_;
    std::vector<Built> built_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace vida::gl
