#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>
#include <utility>

#include "base/stop.hpp"
#include "support/catch.hpp"

namespace vida::test {
namespace {

/// From one of the tables of labelled values under /proc.
std::uint64_t processFigure(int id, std::string_view table, std::string_view label, int base) {
    std::ifstream file{fmt::format("/proc/{}/{}", id, table)};
    for (std::string word; file >> word;)
        if (word == label && file >> word) return std::stoull(word, nullptr, base);
    return 0;
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments, std::string_view input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, folder_.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, folder_.file("out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&files, 2, folder_.file("err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments)
        pointers.push_back(const_cast<char*>(argument.c_str()));
    pointers.push_back(nullptr);
    const int error = posix_spawnp(&id_, pointers[0], &files, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) FAIL("cannot start " << arguments[0] << ": " << std::strerror(error));
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() const {
    siginfo_t ended{};
    return id_ != 0 && waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid == 0;
}

bool Process::catches(int number) const {
    return (processFigure(id_, "status", "SigCgt:", 16) >> (number - 1) & 1) != 0;
}

std::uint64_t Process::bytesWritten() const {
    return processFigure(id_, "io", "wchar:", 10);
}

void Process::waitUntil(const std::string& what, const std::function<bool()>& condition) const {
    for (const auto patience = Stop::after(60); !condition();) {
        if (!running() || patience.due()) FAIL("gave up waiting for " << what << '\n' << err());
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

void Process::limitMemory(std::uint64_t moreBytes) const {
    const std::uint64_t mapped = processFigure(id_, "status", "VmSize:", 10) << 10;
    const Finished limited =
        run({"prlimit", fmt::format("--pid={}", id_), fmt::format("--as={}:", mapped + moreBytes)});
    if (limited.status != 0) FAIL(limited.err);
}

void Process::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

void Process::terminate() {
    signal(SIGTERM);
    if (id_ != 0) waitpid(std::exchange(id_, 0), nullptr, 0);
}

Finished Process::wait(double seconds) {
    const auto patience = Stop::after(seconds);
    int status = 0;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        if (patience.due())
            FAIL("the process is still running after " << seconds << " s\n" << err());
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

}  // namespace vida::test
