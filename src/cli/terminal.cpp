#include "cli/terminal.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "base/system/system.hpp"
#include "base/translation.hpp"

namespace vida::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

bool put(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

std::error_code& firstOutputError() {
    static std::error_code error;
    return error;
}

bool& standardOutputIsTaken() {
    static bool taken = false;
    return taken;
}

void putResult(std::string_view text) {
    if (!put(standardOutputIsTaken() ? stderr : stdout, text) && !firstOutputError())
        firstOutputError() = {errno, std::generic_category()};
}

}  // namespace

void print(std::string_view line) {
    putResult(fmt::format("{}\n", line));
}

void printAsOnlyOutput(std::string_view bytes) {
    putResult(bytes);
    standardOutputIsTaken() = true;
}

std::error_code outputError() {
    return firstOutputError();
}

void tell(std::string_view message) {
    put(stderr, tr("vida: {}\n", message));
}

Status firstProblem(simulation::Notices& notices) {
    for (const simulation::Notice& notice : notices.take())
        if (notice.kind == simulation::Notice::Kind::Problem) return fail("{}", notice.text);
    return {};
}

void tell(simulation::Notices& notices) {
    for (const simulation::Notice& notice : notices.take()) tell(notice.text);
}

Progress::~Progress() {
    if (shown_) put(stderr, kEraseLine);
}

void Progress::show(double share, std::string_view words) {
    if (!quiet_.due() || !standardErrorIsTerminal()) return;
    quiet_ = Stop::after(0.1);
    shown_ = true;
    share = std::clamp(share, 0.0, 1.0);
    const double left = secondsSince(start_) * (1 - share) / std::max(share, 1e-12);
    const std::string estimate = left < 1e6 ? tr(", about {:.0f} s left", left) : "";
    put(stderr, fmt::format("{}[{:<20}] {:3.0f}% {}{}", kEraseLine,
                            std::string(static_cast<std::size_t>(share * 20), '#'), share * 100,
                            words, estimate));
}

}  // namespace vida::cli
