#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/engine.hpp"

namespace vida::analysis {

struct Mismatch {
    std::string engine;
    /// The first generation at which it was seen. Not every generation is compared.
    core::Count generation;
    core::Point cell;
};

std::string describe(const Mismatch& mismatch);

/// Steps engines that hold the same world in step with the reference, comparing every cell after
/// steps of varied length, so that each of an engine's kernels runs. `progress` is told the
/// generations done. Nothing means that they agreed for as far as they got before `stop`.
Result<std::optional<Mismatch>> verifyEngines(
    core::Engine& reference, std::span<core::Engine* const> engines, const core::Count& generations,
    const core::Stop& stop = {}, const std::function<void(const core::Count&)>& progress = {});

/// What a running engine did over a few generations, to be checked on another thread.
struct StepRecord {
    std::string engine;
    core::Topology topology;
    core::Rule rule;
    core::Count generation;
    std::uint64_t generations = 0;
    /// The cells that `before` holds, and the ones among them that `after` does.
    core::Rect seen;
    core::Rect compared;
    core::Field before;
    core::Field after;

    /// Steps the engine. A world too large to check whole is recorded around `focus`.
    static Result<StepRecord> take(core::Engine& engine, core::Point focus);
    /// Takes the same steps on the reference engine. Fails if stopped.
    [[nodiscard]] Result<std::optional<Mismatch>> check(const core::Stop& stop = {}) const;
};

}  // namespace vida::analysis
