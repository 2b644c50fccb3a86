#pragma once

#include "life/engines/simd/simd.hpp"
#include "life/formats/library.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

inline life::Field libraryPicture(std::string_view name) {
    const life::Cells cells = must(life::toCells(must(life::findPattern(name)).content));
    return cells.read(cells.bounds());
}

/// Library patterns, each with the corner of its box.
using Scene = std::vector<std::pair<std::string_view, Point>>;

inline std::unique_ptr<life::Engine> engineWith(const Scene& scene,
                                                const life::Topology& topology = {},
                                                const life::Rule& rule = {}) {
    auto engine = must(life::simd::makeSimdEngine(topology, rule, 1));
    for (const auto& [name, corner] : scene) must(engine->write(libraryPicture(name), corner));
    return engine;
}

inline life::Pattern patternIn(const life::Engine& engine) {
    return {engine.snapshot(), engine.rule(), engine.topology(), engine.generation()};
}

}  // namespace vida::test
