#pragma once

#include <initializer_list>
#include <memory>

#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {

/// An engine and the reference, given the same orders. The reference stands in for an unbounded
/// world with a field that is large enough.
struct CheckedEngine {
    std::unique_ptr<life::Engine> engine;
    std::unique_ptr<life::Engine> expected;

    CheckedEngine(std::unique_ptr<life::Engine> tested, const life::Topology& field)
        : engine{std::move(tested)},
          expected{must(life::reference::makeReferenceEngine(field, engine->rule()))} {}

    void write(const life::Field& cells, Point corner) const {
        for (life::Engine* each : {engine.get(), expected.get()}) must(each->write(cells, corner));
    }
    /// Random cells in the first `states` states.
    void scatter(const Rect& region, int states, Random& random) const {
        write(randomCells(region.size(), states, random), region.corner());
    }
    void fill(Random& random) const {
        scatter(expected->topology().area(), engine->rule().states(), random);
    }
    void setRule(const life::Rule& next) const {
        for (life::Engine* each : {engine.get(), expected.get()}) must(each->setRule(next));
    }
    /// Compares the two after each of the steps.
    void advance(std::initializer_list<int> steps) const {
        for (const int generations : steps) {
            for (life::Engine* each : {engine.get(), expected.get()})
                must(each->advance(generations));
            requireSameWorld(*engine, *expected);
        }
    }
};

}  // namespace vida::test
