#pragma once

#include <functional>

#include "base/count.hpp"
#include "base/result.hpp"
#include "base/stop.hpp"

namespace vida::life {

/// Looks at an engine's cells now and then, as they are stepped. The engine owns it.
class Sampler {
public:
    using Step = std::function<Status(const Count& generations)>;

    virtual ~Sampler() = default;

    /// Does the work of `Engine::advance` in calls of `step`, which stops early if `stop` is due.
    virtual Status advance(const Count& generations, const Stop& stop, const Step& step) = 0;
    /// All the cells have been replaced, or time has jumped.
    virtual void restart() = 0;
};

}  // namespace vida::life
