#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "life/engine.hpp"

namespace vida::life {

struct Mismatch {
    std::string engine;
    /// The first generation at which it was seen. Not every generation is compared.
    Count generation;
    Point cell;
};

std::string describe(const Mismatch& mismatch);

/// Steps engines that hold the same world in step with the reference, comparing every cell after
/// steps of varied length, so that each of an engine's kernels runs. `progress` is told the
/// generations done. Nothing means that they agreed for as far as they got before `stop`.
Result<std::optional<Mismatch>> verifyEngines(
    Engine& reference, std::span<Engine* const> engines, const Count& generations,
    const Stop& stop = {}, const std::function<void(const Count&)>& progress = {});

/// What a running engine did over a few generations, to be checked on another thread.
struct StepRecord {
    std::string engine;
    Topology topology;
    Rule rule;
    Count generation;
    std::uint64_t generations = 0;
    /// The cells that `before` holds, and the ones among them that `after` does.
    Rect seen;
    Rect compared;
    Field before;
    Field after;

    /// Steps the engine. A world too large to check whole is recorded around `focus`.
    static Result<StepRecord> take(Engine& engine, Point focus);
    /// Takes the same steps on the reference engine. Fails if stopped.
    [[nodiscard]] Result<std::optional<Mismatch>> check(const Stop& stop = {}) const;
};

}  // namespace vida::life
