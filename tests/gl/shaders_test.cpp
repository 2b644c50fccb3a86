// Mesa forgives much that other drivers refuse, so every shader also goes through Khronos's
// compiler.
#include <algorithm>
#include <regex>

#include "gl/shader_source.hpp"
#include "lenia/engines/gpu_shaders.hpp"
#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/readers.hpp"
#include "life/engines/gpu/state_kernel_source.hpp"
#include "life/engines/gpu/stencil_stepper.hpp"
#include "life/engines/gpu/stepper.hpp"
#include "life/engines/gpu/texture_history.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/worlds.hpp"

namespace vida::gl {
namespace {

std::vector<ProgramSource> engineSources() {
    std::vector<ProgramSource> sources;
    for (const auto& [words, rule, grid] : {std::tuple{1, "B03/S23", "T99,99"},
                                            {2, "B2-a/S12", "P99,99"},
                                            {4, "345/2/200", "K99,99"}}) {
        const life::Rule parsed = test::rule(rule);
        const auto& table = std::get<life::BlockTable>(parsed.transition());
        const auto steps = life::storedSteps(table);
        const auto layout =
            test::must(life::gpu::Layout::plan(test::grid(grid), words, parsed.planes(), 1024));
        for (const life::gpu::Kind kind : {life::gpu::Kind::Compute, life::gpu::Kind::Fragment}) {
            sources.push_back(life::gpu::generalKernel(kind, layout, table));
            sources.push_back(life::gpu::inForm(sources.back(), life::gpu::StripForm::Lean));
            sources.push_back(life::gpu::specialisedKernel(kind, layout, steps[0], steps[1], 4));
        }
        for (const bool stepsAhead : {false, true})
            sources.push_back(life::gpu::probeKernel(layout, table, stepsAhead));
        for (const auto shape : {life::Neighbourhood::Square, life::Neighbourhood::Disc}) {
            std::ranges::copy(life::gpu::longRangeSources(layout, shape),
                              std::back_inserter(sources));
            std::ranges::copy(
                life::gpu::slidingSources(layout, {.shape = shape, .range = 6 * words * words - 1}),
                std::back_inserter(sources));
        }
        for (const bool weighsStates : {false, true})
            std::ranges::copy(life::gpu::stencilSources(layout, weighsStates),
                              std::back_inserter(sources));
        const auto tiled =
            test::must(life::gpu::Layout::plan(test::grid(grid), 4, parsed.planes(), 1024));
        for (const auto& each : {steps, life::storedSteps(life::conwayTable())})
            sources.push_back(life::gpu::tileKernel(tiled, {4, 4, 16, 256}, each[0], each[1]));
        sources.push_back(life::gpu::moveSource(layout, 4));
        using life::HistoryKind;
        for (const auto kind :
             {HistoryKind::Age, HistoryKind::Trails, HistoryKind::Heat, HistoryKind::Period})
            std::ranges::copy(life::gpu::historySources(layout, kind), std::back_inserter(sources));
        for (const int level : {0, 3, 8}) sources.push_back(life::gpu::shadeSource(layout, level));
        for (const int level : {1, 4}) sources.push_back(life::gpu::countSource(layout, level));
        for (const char* file :
             {"cells/ghosts.frag", "cells/survey.frag", "cells/squares.frag", "fill.frag"})
            sources.push_back({file, layout.prelude()});
    }
    return sources;
}

void addManyStateSources(std::vector<ProgramSource>& sources) {
    using namespace life::gpu;
    const life::Rule wires = test::rule("WireWorld");
    const life::StateLookup lookup{std::get<life::StateTree>(wires.transition())};
    const life::MarkedTable history{life::conwayTable()};
    for (const auto& [kind, words, generations] :
         {std::tuple{Kind::Compute, 4, 2}, {Kind::Fragment, 1, 1}}) {
        const Layout layout = test::must(Layout::plan(test::grid("P99,99"), words, 3, 1024));
        sources.push_back(LookupTexture::kernel(kind, layout, lookup));
        sources.push_back(inForm(sources.back(), StripForm::Lean));
        sources.push_back(
            withStateGates(specialisedKernel(kind, layout, history.base, history.base, generations),
                           circuitOf(history)));
    }
}

void addLeniaSources(std::vector<ProgramSource>& sources) {
    for (const char* name : {"tiles.vert", "wake.frag", "list.comp", "pad.frag", "survey.frag"})
        sources.push_back(lenia::helperSource(name));
    for (const bool compute : {false, true})
        for (const bool smoothLife : {false, true})
            sources.push_back(lenia::stepSource(compute, smoothLife ? 12 : 1, smoothLife));
}

/// A shader once for each macro that it asks about, or once as it is if there are none.
std::vector<ProgramSource> variantsOf(const std::string& file) {
    const std::string text = expandShader(file, "");
    const std::regex asked{R"((?:defined\(|#ifn?def )(\w+))"};
    std::vector<ProgramSource> variants;
    for (std::sregex_iterator match{text.begin(), text.end(), asked};
         match != std::sregex_iterator{}; ++match)
        variants.push_back({file, "#define " + match->str(1)});
    return variants.empty() ? std::vector<ProgramSource>{{file}} : variants;
}

}  // namespace

TEST_CASE("every shader passes glslangValidator, as GLSL 3.30 unless it is a compute shader") {
    std::vector<ProgramSource> sources = engineSources();
    addManyStateSources(sources);
    addLeniaSources(sources);
    for (const EmbeddedFile& file : embedded::shaders())
        if (!file.name.ends_with(".glsl") &&
            std::ranges::count(sources, file.name, &ProgramSource::main) == 0)
            std::ranges::copy(variantsOf(std::string{file.name}), std::back_inserter(sources));

    const test::ScratchFolder folder;
    std::vector<std::string> command{"glslangValidator"};
    std::string everything;
    for (const ProgramSource& source : sources) {
        const std::string text = expandShader(source.main, source.prelude);
        CAPTURE(source.main);
        CHECK(text.starts_with(source.main.ends_with(".comp") ? "#version 430 core"
                                                              : "#version 330 core"));
        CHECK(text.find("#extension") == std::string::npos);
        command.push_back(
            folder.write(fmt::format("{}-{}", command.size(),
                                     std::filesystem::path{source.main}.filename().string()),
                         text));
        everything += text;
    }
    const test::Finished finished = test::run(command);
    INFO(finished.out);
    CHECK(finished.status == 0);

    for (const EmbeddedFile& file : embedded::shaders()) {
        CAPTURE(file.name);
        if (file.name.ends_with(".glsl"))
            CHECK(everything.find(fmt::format("#line {}001\n", &file - embedded::shaders().data() +
                                                                   1)) != std::string::npos);
    }
}

}  // namespace vida::gl
