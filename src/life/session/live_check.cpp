#include "life/session/live_check.hpp"

#include "base/translation.hpp"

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
        notices.succeed(trn(
            "Verified: {1} matches the reference on {2}×{3} cells over {0} generation.",
            "Verified: {1} matches the reference on {2}×{3} cells over {0} generations.",
            record_.generations, record_.engine, record_.compared.width, record_.compared.height));
    return true;
}

}  // namespace vida::life
