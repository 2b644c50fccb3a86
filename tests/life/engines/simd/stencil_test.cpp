#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/engine.hpp"
#include "life/engines/simd/stencil_plan.hpp"
#include "support/catch.hpp"
#include "support/neighbourhoods.hpp"
#include "support/worlds.hpp"

namespace vida::life::simd {
namespace {

using test::must;

void requireAsReference(const RangeCounts& counts, const Topology& topology, Random& random,
                        const Options& options = {}) {
    const Rule rule = Rule::largerThanLife(counts);
    const auto fast = makeEngine(topology, rule, options);
    const auto trusted = must(reference::makeReferenceEngine(topology, rule));
    const Field cells = test::randomCells(topology.size, rule.states(), random);
    for (Engine* engine : {fast.get(), trusted.get()}) {
        must(engine->write(cells, topology.area().corner()));
        must(engine->advance(2));
    }
    test::requireSameWorld(*fast, *trusted);
}

}  // namespace

TEST_CASE("simd runs every neighbourhood on every kind of edge", "[simd][neighbourhoods]") {
    Random random{61};
    for (const NeighbourhoodInfo& info : neighbourhoods()) {
        for (const Edges edges :
             {Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross, Edges::Sphere}) {
            for (const int range : {1, 2, random.between(3, 9)}) {
                const int states = random.chance(0.5) ? 2 : random.between(3, 20);
                RangeCounts counts = test::randomFates(info.shape, range, states, random);
                if (const int empty = countLimits(counts).empty;
                    states == 2 && empty >= 0 && random.chance(0.3))
                    counts.birth.add(empty, empty);
                const Size size{random.between(1, 70), random.between(1, 30)};
                requireAsReference(counts, test::randomTopology(edges, size, random), random);
            }
        }
        requireAsReference(test::randomFates(info.shape, 3, 3, random), test::grid("T461,195"),
                           random);
    }
}

TEST_CASE("simd runs long neighbourhoods with every instruction set", "[simd][neighbourhoods]") {
    Random random{62};
    for (const Kernels& kernels : supportedKernels()) {
        CAPTURE(kernels.name);
        for (const NeighbourhoodInfo& info : neighbourhoods()) {
            // At 31 the margin is as narrow as it gets.
            for (const int range : {4, 31}) {
                const bool heavy =
                    info.shape == Neighbourhood::Weighted || info.shape == Neighbourhood::Gaussian;
                RangeCounts counts =
                    test::randomFates(info.shape, heavy ? range / 4 + 1 : range, 2, random);
                if (range == 4) {  // Few intervals are compared, and many are looked up.
                    const int most = counts.highestCount();
                    counts.birth = CountSet::between(most / 4 + 1, most / 2);
                    counts.survival = CountSet::between(most / 3, most);
                }
                requireAsReference(counts, test::grid("T66,5"), random, {.kernels = kernels});
            }
        }
    }
    for (const auto shape : {Neighbourhood::Star, Neighbourhood::Hexagonal})
        requireAsReference(test::randomFates(shape, kMaxRange, 2, random), test::grid("T5+2,7"),
                           random);
    requireAsReference(test::randomFates(Neighbourhood::Checkerboard, 63, 2, random),
                       test::grid("T66,5"), random);
    // Its counts need lanes of 32 bits.
    requireAsReference(test::randomFates(Neighbourhood::Gaussian, 16, 2, random),
                       test::grid("T66,9"), random);
}

TEST_CASE("a neighbourhood of straight lines costs the same at any range", "[neighbourhoods]") {
    for (const auto shape : {Neighbourhood::Cross, Neighbourhood::Saltire, Neighbourhood::Star,
                             Neighbourhood::Hash, Neighbourhood::Hexagonal, Neighbourhood::Asterisk,
                             Neighbourhood::Tripod, Neighbourhood::Triangular}) {
        const auto tapsAt = [&](int range) {
            const StencilPlan plan = planStencil({.shape = shape, .range = range}, 0);
            std::size_t taps = 0;
            for (const auto& group : plan.sums.front()) taps += group.taps.size();
            return taps;
        };
        CAPTURE(infoOf(shape).name);
        CHECK(tapsAt(100) == tapsAt(20));
        CHECK(tapsAt(100) <= 40);
    }
}

}  // namespace vida::life::simd
