#include "cli/bench/gpu_checks.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "cli/lenia_flags.hpp"
#include "gl/device.hpp"
#include "lenia/engines/verify.hpp"
#include "lenia/model/drawing.hpp"
#include "life/analysis/mixed_states.hpp"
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
                                               "R7,C3,M1,S40..70,B45..60,NC",
                                               "R3,C2,S2-4,B3-4,N+",
                                               "LifeHistory",
                                               "B2/S34HSuper",
                                               "WireWorld",
                                               "JvN29"};

struct FieldToVerify {
    life::Edges edges;
    Size size;
};

/// Of awkward sizes, but for one whose rows join up exactly. The first two take every kernel, since
/// only a wall is compiled in.
constexpr FieldToVerify kFieldsToVerify[] = {{life::Edges::Wall, {333, 171}},
                                             {life::Edges::Klein, {201, 77}},
                                             {life::Edges::Wrap, {640, 420}},
                                             {life::Edges::Cross, {130, 90}},
                                             {life::Edges::Sphere, {99, 99}}};

Status verifyRule(const std::string& engine, std::string_view ruleText,
                  std::span<const FieldToVerify> fields, const life::EngineResources& resources) {
    VIDA_TRY(const life::Rule rule, life::parseRule(ruleText));
    for (const FieldToVerify& field : fields) {
        simulation::Notices unheard;
        const auto open = [&](const std::string& name) {
            return life::openWorld(
                life::Soup{},
                {.rule = rule, .size = field.size, .edges = field.edges, .engine = name}, resources,
                unheard);
        };
        VIDA_TRY(const life::World reference, open("reference"));
        VIDA_TRY(const life::World world, open(engine));
        VIDA_CHECK(life::mixStates(*reference.engine));
        VIDA_CHECK(life::mixStates(*world.engine));
        const auto compare = [&](int generations) -> Status {
            VIDA_TRY(const auto mismatch,
                     life::verifyEngines(*reference.engine, std::array{world.engine.get()},
                                         generations, {.cancel = Environment::interrupted()}));
            if (*Environment::interrupted()) return fail("interrupted");
            if (!mismatch) return {};
            return fail("{}{}: {}", ruleText, world.engine->topology().suffix(),
                        describe(*mismatch));
        };
        // A general kernel steps until the rule's own is built.
        VIDA_CHECK(compare(1));
        VIDA_CHECK(world.engine->prepare());
        VIDA_CHECK(compare(rule.range() > 1 ? 1 : 23));
    }
    return {};
}

/// What the engine starts with on a large field of this device. A software driver stands in for
/// each kind of GPU instead, since a rule's kernel depends on the registers.
std::vector<life::gpu::Shape> otherFirstShapes(const std::string& engine,
                                               const gl::Capabilities& driver) {
    using namespace life::gpu;
    const Kind kind = engine == nameOf(Kind::Compute) ? Kind::Compute : Kind::Fragment;
    if (!driver.software) return {candidateShapes(kind, driver, SizeClass::Large).front()};
    return {shapesWithin(kFewRegisters, kind, SizeClass::Large).front(),
            shapesWithin(kManyRegisters, kind, SizeClass::Large).front()};
}

Status verifyLifeKernels(Bench& bench, const std::string& engine) {
    life::EngineResources resources = bench.environment.resources;
    VIDA_TRY(const gl::Device* device, resources.device());
    for (const std::string_view rule : kRulesToVerify) {
        resources.shape.reset();
        VIDA_CHECK(verifyRule(engine, rule, kFieldsToVerify, resources));
        for (const life::gpu::Shape& shape : otherFirstShapes(engine, device->capabilities())) {
            resources.shape = shape;
            VIDA_CHECK(verifyRule(engine, rule, std::span{kFieldsToVerify}.first(2), resources));
        }
    }
    std::vector<life::gpu::Shape> shapes;
    for (const Size size : {Size{4096, 4096}, {65536, 65536}}) {
        for (const life::gpu::Shape& shape : life::shapesOf(engine, size, resources)) {
            if (std::ranges::count(shapes, shape) > 0) continue;
            resources.shape = shapes.emplace_back(shape);
            VIDA_CHECK(verifyRule(engine, kRulesToVerify[0], kFieldsToVerify, resources));
        }
    }
    bench.note(fmt::format("{} matches the reference in {} rules and {} shapes, on every edge",
                           engine, std::size(kRulesToVerify), shapes.size()));
    return {};
}

Status verifyLeniaKernels(Bench& bench, const std::string& name) {
    lenia::World world{.field = lenia::Field{{150, 90}}};
    lenia::fillWithNoise(world, 1, 0.3);
    for (const int radius : {13, 40}) {
        world.rule.radius = radius;
        VIDA_TRY(const lenia::EnginePointer engine,
                 lenia::makeEngine(name, world, leniaResources(bench.environment)));
        VIDA_CHECK(engine->advance(1));
        if (const auto wrong = lenia::checkStep(world, engine->world().field).wrong)
            return fail("{} differs from the reference in step {}: the cell at {},{} is {}, not {}",
                        name, 1, wrong->cell.x, wrong->cell.y, wrong->value, wrong->expected);
    }
    bench.note(fmt::format("{} matches the reference in Lenia", name));
    return {};
}

}  // namespace

Status verifyGpuKernels(Bench& bench) {
    for (const std::string& engine : life::usableEngines(bench.environment.resources)) {
        if (!life::usesDevice(engine)) continue;
        VIDA_CHECK(verifyLifeKernels(bench, engine));
        VIDA_CHECK(verifyLeniaKernels(bench, engine));
    }
    return {};
}

}  // namespace vida::cli
