#pragma once

#include <functional>
#include <memory>

#include "life/engine.hpp"

namespace vida::life {

using PlaneEngineMaker = std::function<Result<std::unique_ptr<Engine>>(const Rule&)>;

/// `auto` on the infinite plane: moves the world between a packed engine and HashLife, to whichever
/// is measured to be faster or still has room for it. A rule that `makeHashLife` refuses stays
/// packed. `name()` is that of the engine now running.
Result<std::unique_ptr<Engine>> makeAdaptiveEngine(const Rule& rule,
                                                   const PlaneEngineMaker& makePacked,
                                                   PlaneEngineMaker makeHashLife);

}  // namespace vida::life
