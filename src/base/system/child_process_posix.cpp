#include "base/system/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

#include "base/files.hpp"
#include "base/system/system.hpp"

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace vida {

struct ChildProcess::Handles {
    pid_t id = 0;
    int input = -1;
    // Unnamed files, so that the child never waits for us to read.
    std::FILE* output = std::tmpfile();
    std::FILE* errors = std::tmpfile();
};

Result<ChildProcess> ChildProcess::start(const std::vector<std::string>& arguments,
                                         Interrupts interrupts) {
    const auto failure = [&](int error) {
        return cannotStart(arguments[0], {error, std::generic_category()});
    };
    ignoreBrokenPipes();
    ChildProcess child;
    Handles& handles = *child.handles_;
    std::array<int, 2> ends{};
    if (handles.output == nullptr || handles.errors == nullptr || pipe(ends.data()) != 0)
        return failure(errno);
    handles.input = ends[1];
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(handles.output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(handles.errors), STDERR_FILENO);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        pointers[i] = const_cast<char*>(arguments[i].c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (interrupts == Interrupts::Withheld)
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error = posix_spawnp(&id, pointers[0], &files, &attributes, pointers.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    if (error != 0) return failure(error);
    handles.id = id;
    return child;
}

ChildProcess::ChildProcess() : handles_{std::make_unique<Handles>()} {}
ChildProcess::ChildProcess(ChildProcess&& from) noexcept = default;

ChildProcess::~ChildProcess() {
    if (!handles_) return;
    if (handles_->input >= 0) close(handles_->input);
    if (handles_->id != 0) {
        kill(handles_->id, SIGKILL);
        waitpid(handles_->id, nullptr, 0);
    }
    for (std::FILE* file : {handles_->output, handles_->errors})
        if (file != nullptr) std::fclose(file);
}

bool ChildProcess::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handles_->input, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

bool ChildProcess::ended() const {
    siginfo_t found{};
    return handles_->id == 0 ||
           waitid(P_PID, handles_->id, &found, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           found.si_pid != 0;
}

ChildProcess::Ending ChildProcess::wait() {
    if (const pid_t id = std::exchange(handles_->id, 0); id != 0) {
        close(std::exchange(handles_->input, -1));
        int status = 0;
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    const auto contents = [](std::FILE* file) {
        std::rewind(file);
        return readStream(file, "", kMaxOutput).value_or("");
    };
    return {status_, contents(handles_->output), contents(handles_->errors)};
}

}  // namespace vida
