// All that a report about a graphics device needs: whether its cells are right, and how fast.
#include <functional>

#include "cli/bench/bench.hpp"
#include "cli/bench/gpu_checks.hpp"
#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/failure.hpp"
#include "life/analysis/mixed_states.hpp"
#include "life/engines/tuning.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/render/world_view.hpp"
#include "life/session/view_options.hpp"

namespace vida::cli {
namespace {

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

/// A soup of all the rule's states. Much of it may soon stand still, so nothing is skipped.
Status timeMixedSoup(Bench& bench, std::string_view rule, Size size,
                     std::vector<std::string> names) {
    Task task = soupTask(rule, size, 64, std::move(names));
    task.world.engine = "simd";
    task.variant = " without skipping";
    task.skipping = false;
    simulation::Notices unheard;
    VIDA_TRY(const life::World world,
             life::openWorld(task.source, task.world, bench.environment.resources, unheard));
    VIDA_CHECK(life::mixStates(*world.engine));
    task.source = life::toPattern(world);
    return timeTasks(bench, {task});
}

Status timeHugeField(Bench& bench, Size size) {
    const auto room =
        life::makeEngine("compute", {life::Edges::Wrap, size}, {}, bench.environment.resources)
            .map([](const auto&) {});
    if (room) return timeLife(bench, size, 64, {"simd", "compute"});
    bench.note(
        fmt::format("{}x{} is not timed: {}", size.width, size.height, room.error().message));
    return {};
}

/// Frames as the window makes them: a generation, its picture, and the drawing of that.
Result<Measurement> timeFrames(Bench& bench, const std::string& engine, view::Colouring colouring,
                               Size field, Size screen) {
    constexpr int kFrames = 32;
    const life::EngineResources& resources = bench.environment.resources;
    VIDA_TRY(gl::Device * device, resources.device());
    simulation::Notices unheard;
    VIDA_TRY(const life::World world,
             life::openWorld(life::Soup{}, {.size = field, .engine = engine}, resources, unheard));
    const life::PictureRequest request{life::cameraFor({}, *world.engine, screen), colouring};
    VIDA_CHECK(world.engine->prepare());
    VIDA_CHECK(life::keepHistoryFor(*world.engine, request));
    VIDA_TRY(const gl::Texture pixels, gl::Texture::create(gl::kRgba8, screen));
    gl::Canvas canvas;
    canvas.attach(pixels);
    life::PictureMaker maker;
    life::WorldView worldView{*device};

    Measurement measurement{
        .task = fmt::format("A {}x{} soup in {}x{} frames, a generation each", field.width,
                            field.height, screen.width, screen.height),
        .runner = fmt::format("{}, {}", engine, nameOf(colouring)),
        .work = kFrames,
        .unit = "frames"};
    // The round before the first builds the programs.
    for (int round = -1; round < bench.repeats; ++round) {
        const auto start = Clock::now();
        for (int frame = 0; frame < kFrames; ++frame) {
            VIDA_CHECK(world.engine->advance(1));
            VIDA_TRY(const life::SharedPicture picture, maker.make(*world.engine, request));
            VIDA_CHECK(
                worldView.drawFrame(*picture, request.camera, {}, canvas.framebuffer(), 1.0 / 60));
        }
        glFinish();
        VIDA_CHECK(gl::checkCommandsRan());
        if (*Environment::interrupted()) return fail("interrupted");
        if (round >= 0) measurement.seconds.push_back(secondsSince(start));
    }
    return measurement;
}

Status timeColourings(Bench& bench, const std::string& gpuEngine, Size field, Size screen) {
    for (const std::string& engine : {gpuEngine, std::string{"simd"}}) {
        for (const std::string_view name : view::kColouringNames) {
            VIDA_TRY(const Measurement frames,
                     timeFrames(bench, engine, *view::parseColouring(name), field, screen));
            bench.add(frames);
        }
    }
    return {};
}

}  // namespace

Status benchGpu(Bench& bench) {
    // No part begins after this, so that even on a slow GPU the report takes about five minutes.
    const Stop patience = Stop::after(240);
    const life::EngineResources& resources = bench.environment.resources;
    VIDA_TRY(const gl::Device* device, resources.device());
    const gl::Capabilities& driver = device->capabilities();
    bench.note(fmt::format("{}, OpenGL {}", driver.renderer, driver.version));
    VIDA_CHECK(verifyGpuKernels(bench));

    const Coord divisor = driver.software ? 16 : 1;
    if (driver.software) bench.note("On a software driver, every side is a sixteenth as long.");
    const auto square = [divisor](Coord side) { return Size{side / divisor, side / divisor}; };
    const std::vector<std::string> all{"simd", "compute", "fragment"};
    const auto timeRule = [&](std::string_view rule, Coord side,
                              const std::vector<std::string>& engines) {
        return timeTasks(bench, {soupTask(rule, square(side), 64, engines)});
    };
    // Each run is long enough to time on a GPU, and short enough that a soup stays busy everywhere.
    const std::pair<std::string_view, std::function<Status()>> parts[] = {
        {"Life", [&] { return timeLife(bench, square(4096), 1024, all); }},
        {"The huge field", [&] { return timeHugeField(bench, square(65536)); }},
        {"Colouring",
         [&] {
             return timeColourings(bench, driver.compute ? "compute" : "fragment", square(4096),
                                   {1920 / divisor, 1080 / divisor});
         }},
        {"Day & Night",
         [&] {
             return timeRule("B3678/S34678", 16384, {"simd", "compute"});
         }},
        {"Star Wars",
         [&] {
             return timeRule("345/2/4", 16384, {"simd", "compute"});
         }},
        {"tlife",
         [&] {
             return timeRule("B3/S2-i34q", 16384, {"simd", "compute"});
         }},
        {"LifeHistory", [&] { return timeRule("LifeHistory", 4096, all); }},
        {"WireWorld", [&] { return timeMixedSoup(bench, "WireWorld", square(4096), all); }},
        {"JvN29", [&] { return timeMixedSoup(bench, "JvN29", square(4096), all); }},
        {"Larger than Life", [&] { return timeRule("R5,C0,M1,S34..58,B34..45,NM", 4096, all); }}};
    for (const auto& [name, timePart] : parts) {
        if (patience.due())
            bench.note(fmt::format("{} is not timed, since the suite's time is up.", name));
        else
            VIDA_CHECK(timePart());
    }
    return {};
}

}  // namespace vida::cli
