#pragma once

#include <initializer_list>
#include <string_view>

#include "lenia/engines/engine.hpp"
#include "lenia/formats/catalogue.hpp"
#include "lenia/model/drawing.hpp"
#include "lenia/model/parameters.hpp"
#include "support/catch.hpp"

namespace vida::lenia {

inline Rule ruleWith(std::initializer_list<std::string_view> settings, Rule rule = {}) {
    for (const std::string_view setting : settings) test::must(assignParameter(rule, setting));
    return rule;
}

/// Three channels and five kernels, which use every parameter that a kernel has.
inline Rule manyKernelRule() {
    return ruleWith({"R=7", "m=0.2", "s=0.05", "2.c=0,1", "2.b=1/2,1", "2.m=0.3", "2.s=0.08",
                     "3.c=1,0", "3.r=0.6", "3.h=0.4", "3.kn=3", "3.s=0.04", "4.c=2,1", "4.kn=2",
                     "4.s=0.03", "5.c=1,2", "5.b=1,0,1/3", "5.kn=4", "5.s=0.045"});
}

inline Creature species(std::string_view name) {
    return test::must(findCreature(builtInSpecies(), name));
}

inline World noisyWorld(const Rule& rule, Size size, Edges edges = Edges::Wrap) {
    World world{rule, Field{size, rule.channels}, edges};
    fillWithNoise(world, 7, rule.smoothLife ? 0.6 : 0.4);
    return world;
}

inline World stepped(const World& world, int steps, std::string_view engineName = "simd",
                     const EngineResources& resources = {}) {
    const EnginePointer engine = test::must(makeEngine(engineName, world, resources));
    test::must(engine->advance(steps));
    return engine->world();
}

}  // namespace vida::lenia
