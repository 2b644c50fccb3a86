#include "weasel/session/status.hpp"

#include "base/translation.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {

std::optional<std::string> SessionStatus::limitNotice() const {
    if (!atLimit) return std::nullopt;
    return tr("Stopped at the limit of {} generations: {}.", grouped(kUsualLimit),
              explainMiss(*experiment, forecast, Wording::Plain));
}

}  // namespace vida::weasel
