#pragma once

#include <memory>
#include <string_view>

#include "life/engines/engines.hpp"

namespace vida::life {

/// Measures a GPU engine's shapes and stores the best for engines made afterwards.
class Tuning {
public:
    /// Null if there is nothing to do: the engine has no shapes, or this driver's are known for
    /// such a field.
    static std::unique_ptr<Tuning> start(std::string_view engine, Size field,
                                         const EngineResources& resources);
    virtual ~Tuning() = default;

    /// Does a little of the work, without waiting for a compiler. Returns whether it is finished.
    virtual bool proceed() = 0;
    virtual void finish() = 0;
};

/// The shapes that tuning chooses among; none for an engine that is not on the device.
std::vector<gpu::Shape> shapesOf(std::string_view engine, Size field,
                                 const EngineResources& resources);

}  // namespace vida::life
