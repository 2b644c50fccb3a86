#include "life/engines/engines.hpp"
#include "life/engines/reference/reference.hpp"
#include "support/catch.hpp"
#include "support/graphics.hpp"
#include "support/neighbourhoods.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

using test::must;

/// `standIn` is the reference's field, which for an unbounded world is large enough.
void requireDeviceAsReference(const test::Graphics& graphics, std::string_view name,
                              const RangeCounts& counts, const Topology& topology,
                              const Topology& standIn, std::span<const Rect> filled,
                              std::uint64_t generations, Random& random) {
    const Rule rule = Rule::largerThanLife(counts);
    const EngineResources resources{
        .device = [&] { return Result<gl::Device*>{&graphics.device()}; }};
    const auto fast = must(makeEngine(name, topology, rule, resources)).engine;
    const auto trusted = must(reference::makeReferenceEngine(standIn, rule));
    for (const Rect& region : filled) {
        const Field cells = test::randomCells(region.size(), rule.states(), random);
        for (Engine* engine : {fast.get(), trusted.get()})
            must(engine->write(cells, region.corner()));
    }
    for (Engine* engine : {fast.get(), trusted.get()}) must(engine->advance(generations));
    test::requireSameWorld(*fast, *trusted);
}

void requireDeviceAsReference(const test::Graphics& graphics, std::string_view name,
                              const RangeCounts& counts, const Topology& topology, Random& random) {
    requireDeviceAsReference(graphics, name, counts, topology, topology,
                             std::array{topology.area()}, 2, random);
}

}  // namespace

TEST_CASE("the GPU runs every neighbourhood on every kind of edge", "[neighbourhoods]") {
    const test::Graphics graphics;
    Random random{63};
    for (const NeighbourhoodInfo& info : neighbourhoods()) {
        if (hasOutline(info.shape) && info.shape != Neighbourhood::Euclidean) continue;
        for (const Edges edges :
             {Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross, Edges::Sphere}) {
            const int states = random.chance(0.5) ? 2 : 4;
            RangeCounts counts =
                test::randomFates(info.shape, random.between(2, 7), states, random);
            if (const int empty = countLimits(counts).empty;
                states == 2 && empty >= 0 && random.chance(0.3))
                counts.birth.add(empty, empty);
            const Size size{random.between(1, 140), random.between(1, 30)};
            requireDeviceAsReference(graphics, random.chance(0.5) ? "compute" : "fragment", counts,
                                     test::randomTopology(edges, size, random), random);
        }
    }
}

TEST_CASE("the GPU counts a neighbourhood across chunks, and in several draws",
          "[neighbourhoods]") {
    const test::Graphics graphics;
    Random random{64};
    for (const char* grid : {"T1030,3", "T3,1030"})
        requireDeviceAsReference(graphics, "fragment",
                                 test::randomFates(Neighbourhood::Triangular, 2, 2, random),
                                 test::grid(grid), random);
    for (const auto& [shape, range] : {std::pair{Neighbourhood::Checkerboard, 130},
                                       {Neighbourhood::Hexagonal, 300},
                                       {Neighbourhood::Gaussian, 30}})
        requireDeviceAsReference(graphics, "fragment", test::randomFates(shape, range, 2, random),
                                 test::grid("T9,5"), random);
    RangeCounts weighsStates = test::randomFates(Neighbourhood::Weighted, 1, 4, random);
    weighsStates.stateWeights = {0, 15, 3, 8};
    weighsStates.birth = weighsStates.survival =
        CountSet::between(1, std::max(1, weighsStates.highestCount() / 4));
    requireDeviceAsReference(graphics, "compute", weighsStates, test::grid("P70,20"), random);
}

TEST_CASE("triangles keep their way up on the plane", "[neighbourhoods]") {
    const test::Graphics graphics;
    Random random{65};
    // Patches far enough apart to be packed one by one, at odd and even places.
    const std::array filled{Rect{-231, -8, 9, 9}, Rect{0, 0, 8, 9}, Rect{220, 3, 9, 8}};
    for (const char* name : {"simd", "compute", "fragment", "reference"})
        for (const Topology& topology : {Topology{}, test::grid("P0,80"), test::grid("T600,0")})
            requireDeviceAsReference(graphics, name,
                                     test::randomFates(Neighbourhood::Triangular, 1, 2, random),
                                     topology, test::grid("P600,80"), filled, 9, random);
}

}  // namespace vida::life
