// All that a report about a graphics device needs: whether its cells are right, and how fast.
#include "cli/bench/bench.hpp"
#include "gl/device.hpp"
#include "life/analysis/verify.hpp"
#include "life/engines/tuning.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::cli {
namespace {

/// One of each kind of kernel.
constexpr std::string_view kRulesToVerify[] = {"B3/S23",
                                               "B3678/S34678",
                                               "B017/S1",
                                               "B2/S34H",
                                               "B3/S2-i34q",
                                               "345/2/4",
                                               "2/13/21",
                                               "R5,C0,M1,S34..58,B34..45,NM",
                                               "R7,C3,M1,S40..70,B45..60,NC"};

/// On an awkward size, and on one whose rows join up exactly.
Status verifyOnEveryEdge(const std::string& engine, std::string_view ruleText,
                         const life::EngineResources& resources) {
    using life::Edges;
    VIDA_TRY(const life::Rule rule, life::parseRule(ruleText));
    for (const auto& [edges, size] : {std::pair{Edges::Wrap, Size{640, 420}},
                                      {Edges::Wall, {333, 171}},
                                      {Edges::Klein, {201, 77}},
                                      {Edges::Cross, {130, 90}},
                                      {Edges::Sphere, {99, 99}}}) {
        simulation::Notices unheard;
        const auto open = [&, edges = edges, size = size](const std::string& name) {
            return life::openWorld(life::Soup{},
                                   {.rule = rule, .size = size, .edges = edges, .engine = name},
                                   resources, unheard);
        };
        VIDA_TRY(const life::World reference, open("reference"));
        VIDA_TRY(const life::World world, open(engine));
        VIDA_CHECK(world.engine->prepare());
        VIDA_TRY(
            const auto mismatch,
            life::verifyEngines(*reference.engine, std::array{world.engine.get()},
                                rule.range() > 1 ? 2 : 23, {.cancel = Environment::interrupted()}));
        if (mismatch)
            return fail("{}{}: {}", ruleText, world.engine->topology().suffix(),
                        describe(*mismatch));
    }
    return {};
}

Status verifyKernels(Bench& bench, const std::string& engine) {
    life::EngineResources resources = bench.environment.resources;
    for (const std::string_view rule : kRulesToVerify)
        VIDA_CHECK(verifyOnEveryEdge(engine, rule, resources));
    std::size_t shapes = 0;
    for (const Size size : {Size{4096, 4096}, {65536, 65536}}) {
        for (const life::gpu::Shape& shape : life::shapesOf(engine, size, resources)) {
            resources.shape = shape;
            VIDA_CHECK(verifyOnEveryEdge(engine, kRulesToVerify[0], resources));
            ++shapes;
        }
    }
    bench.note(fmt::format("{} matches the reference in {} rules and {} shapes, on every edge",
                           engine, std::size(kRulesToVerify), shapes));
    return {};
}

/// The engines as tuned, then each shape of `compute`. Their cells must agree with `simd`'s.
Status timeLife(Bench& bench, Size size, std::uint64_t generations,
                std::vector<std::string> names) {
    std::vector<Task> tasks{soupTask("B3/S23", size, generations, std::move(names))};
    for (const life::gpu::Shape& shape :
         life::shapesOf("compute", size, bench.environment.resources)) {
        Task& task = tasks.emplace_back(soupTask("B3/S23", size, generations, {"compute"}));
        task.variant = ", " + describe(shape);
        task.shape = shape;
    }
    return timeTasks(bench, tasks);
}

}  // namespace

Status benchGpu(Bench& bench) {
    const life::EngineResources& resources = bench.environment.resources;
    VIDA_TRY(const gl::Device* device, resources.device());
    const gl::Capabilities& driver = device->capabilities();
    bench.note(fmt::format("{}, OpenGL {}", driver.renderer, driver.version));
    for (const std::string& engine : life::usableEngines(resources))
        if (life::usesDevice(engine)) VIDA_CHECK(verifyKernels(bench, engine));

    // Long enough to time on a GPU, and short enough that a soup is still busy everywhere.
    const std::uint64_t generations = driver.software ? 64 : 1024;
    VIDA_CHECK(timeLife(bench, {4096, 4096}, generations, {"simd", "compute", "fragment"}));
    constexpr Size kHuge{65536, 65536};
    if (const auto room = life::makeEngine("compute", {life::Edges::Wrap, kHuge}, {}, resources)
                              .map([](const auto&) {});
        !room)
        bench.note("65536x65536 is not timed: " + room.error().message);
    else
        VIDA_CHECK(timeLife(bench, kHuge, generations / 4, {"simd", "compute"}));

    for (const std::string_view rule : {"B3678/S34678", "345/2/4", "B3/S2-i34q"})
        VIDA_CHECK(timeTasks(
            bench, {soupTask(rule, {16384, 16384}, generations / 4, {"simd", "compute"})}));
    return timeTasks(bench, {soupTask("R5,C0,M1,S34..58,B34..45,NM", {4096, 4096}, generations / 16,
                                      {"simd", "compute", "fragment"})});
}

}  // namespace vida::cli
