#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace vida::test {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kSanitized = true;
#elif defined(__has_feature)
inline constexpr bool kSanitized =
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
inline constexpr bool kSanitized = false;
#endif
/// A sanitizer maps terabytes, and ends the program where an allocation fails.
inline constexpr bool kMemoryCanBeLimited = !kSanitized;

struct Finished {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;
};

/// A child process, which is killed with its owner if it is still running.
class Process {
public:
    /// The program is looked up on PATH. Start the list with `env` to change its environment.
    explicit Process(const std::vector<std::string>& arguments, std::string_view input = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] bool running() const;
    /// Whether it has a handler for the signal yet.
    [[nodiscard]] bool catches(int number) const;
    /// To files and pipes alike.
    [[nodiscard]] std::uint64_t bytesWritten() const;
    /// Fails the test if the process ends first, or if it takes too long.
    void waitUntil(const std::string& what, const std::function<bool()>& condition) const;
    void signal(int number) const;
    /// Lets it map only so many more bytes than it has now.
    void limitMemory(std::uint64_t moreBytes) const;
    /// Asks it to end, and waits.
    void terminate();
    /// What it has written so far.
    [[nodiscard]] std::string out() const { return folder_.read("out"); }
    [[nodiscard]] std::string err() const { return folder_.read("err"); }
    /// Fails the test if it has not ended in time.
    Finished wait(double seconds = 120);

private:
    ScratchFolder folder_;
    int id_ = 0;
};

inline Finished run(const std::vector<std::string>& arguments, std::string_view input = {}) {
    return Process{arguments, input}.wait();
}

}  // namespace vida::test
