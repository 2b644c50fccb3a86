#include "life/session/live_check.hpp"

namespace vida::life {

LiveCheck::LiveCheck(StepRecord record)
    : record_{std::move(record)}, job_{[this](const std::atomic<bool>* cancel) {
          return record_.check({.cancel = cancel});
      }} {}

bool LiveCheck::report(simulation::Notices& notices) {
    if (!job_.finished()) return false;
    const auto verdict = job_.take();
    if (!notices.check(verdict)) return true;
    if (*verdict)
        notices.complain(describe(**verdict));
    else
        notices.succeed(
            fmt::format("Verified: {} matches the reference on {}×{} cells over {} generation{}.",
                        record_.engine, record_.compared.width, record_.compared.height,
                        record_.generations, record_.generations == 1 ? "" : "s"));
    return true;
}

}  // namespace vida::life
