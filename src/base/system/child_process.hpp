#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/error_cause.hpp"
#include "base/result.hpp"

namespace vida {

/// Another program, started from an argument list and never through a shell. It is killed with its
/// owner if it is still running.
class ChildProcess {
public:
    /// The most bytes of its output, or of its errors, that are read back.
    static constexpr std::size_t kMaxOutput = std::size_t{1} << 26;

    struct Ending {
        /// The exit status, or 128 plus the signal that ended it.
        int status = 0;
        std::string output;
        std::string errors;
    };

    /// Whether Ctrl+C in the terminal reaches the child too.
    enum class Interrupts { Shared, Withheld };

    /// The program is looked up on PATH.
    static Result<ChildProcess> start(const std::vector<std::string>& arguments,
                                      Interrupts interrupts = Interrupts::Shared);
    ChildProcess(ChildProcess&& from) noexcept;
    ChildProcess& operator=(ChildProcess&&) = delete;
    ~ChildProcess();

    /// To its standard input. Returns false once it has stopped reading.
    bool write(std::string_view bytes) const;
    [[nodiscard]] bool ended() const;
    /// Closes its standard input and waits for it. A second call gives the same answer.
    Ending wait();

private:
    /// Each system has its own.
    struct Handles;

    ChildProcess();
    static tl::unexpected<Error> cannotStart(const std::string& program, std::error_code error) {
        if (error == std::errc::no_such_file_or_directory)
            return fail("{} is not installed, or not on the PATH", program);
        return fail("cannot start {}: {}", program, causeOf(error));
    }

    std::unique_ptr<Handles> handles_;
    int status_ = 0;
};

}  // namespace vida
