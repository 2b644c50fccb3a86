#include "weasel/session/status.hpp"

#include "weasel/model/wording.hpp"

namespace vida::weasel {

std::optional<std::string> SessionStatus::limitNotice() const {
    if (!atLimit) return std::nullopt;
    return fmt::format("Stopped at the limit of {} generations: {}.", grouped(kUsualLimit),
                       explainMiss(*experiment, forecast));
}

}  // namespace vida::weasel
