#pragma once

#include "cpu/simd.hpp"
#include "formats/library.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

inline core::Field libraryPicture(std::string_view name) {
    const core::Cells cells = must(core::toCells(must(formats::findPattern(name)).content));
    return cells.read(cells.bounds());
}

/// Library patterns, each with the corner of its box.
using Scene = std::vector<std::pair<std::string_view, core::Point>>;

inline std::unique_ptr<core::Engine> engineWith(const Scene& scene,
                                                const core::Topology& topology = {},
                                                const core::Rule& rule = {}) {
    auto engine = must(cpu::makeSimdEngine(topology, rule, 1));
    for (const auto& [name, corner] : scene) must(engine->write(libraryPicture(name), corner));
    return engine;
}

inline core::Pattern patternIn(const core::Engine& engine) {
    return {engine.snapshot(), engine.rule(), engine.topology(), engine.generation()};
}

}  // namespace vida::test
