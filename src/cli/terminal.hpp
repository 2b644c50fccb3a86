#pragma once

#include <string_view>
#include <system_error>

#include "base/result.hpp"
#include "base/stop.hpp"
#include "cli/json.hpp"
#include "simulation/notices.hpp"

namespace vida::cli {

/// A line of results, on standard output.
void print(std::string_view line);
inline void printJson(const Json& json) {
    print(json.text());
}
/// Writes the bytes to standard output and leaves that to them: `print` goes to standard error from
/// now on.
void printAsOnlyOutput(std::string_view bytes);
/// Why `print` first failed, if it has.
std::error_code outputError();
/// A line for the user, on standard error.
void tell(std::string_view message);
void tell(simulation::Notices& notices);
/// Takes the notices, and gives the first complaint among them as an error.
Status firstProblem(simulation::Notices& notices);

/// A line on standard error that shows how far long work has got, if that is a terminal.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// `share` runs from 0 to 1. Calls that come too quickly show nothing.
    void show(double share, std::string_view words);

private:
    Clock::time_point start_ = Clock::now();
    Stop quiet_ = Stop::after(0.4);
    bool shown_ = false;
};

}  // namespace vida::cli
