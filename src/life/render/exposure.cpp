#include "life/render/exposure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "life/activity/activity_meter.hpp"
#include "view/contrast.hpp"

namespace vida::life {
namespace {

constexpr gl::Format kSumsFormat{GL_RGBA32F, GL_RGBA, GL_FLOAT, false};
/// As in the shaders.
constexpr Rect kMeterColumns{0, 0, 64, 1};
constexpr int kMeterLayers = 2;

/// A glider changes about one cell in sixteen of the finest blocks that it is crossing.
float gliderFlameIn(const ActivityMap& map) {
    return 0.055F * std::pow(0.4F, static_cast<float>(std::min(
                                       map.viewport.level - ActivityMeter::kFinestLevel, 3)));
}

}  // namespace

Status Exposure::reset() {
    constexpr std::array<float, 4> kZero{};
    VIDA_CHECK(sums_.reserve(kSumsFormat, kMeterColumns.size(), kMeterLayers));
    canvas_.attach(sums_, 0, kMeterLayers);
    for (int layer = 0; layer < kMeterLayers; ++layer)
        glClearBufferfv(GL_COLOR, layer, kZero.data());
    return {};
}

Result<gl::SharedProgram> Exposure::beginPart(const Picture& part, const std::string& prelude) {
    VIDA_TRY(gl::SharedProgram program, device_.program({"exposure/meter.frag", prelude}));
    const Size blocks = part.viewport.blocks;
    program->use();
    program->set("blocks", blocks);
    program->set("weight", static_cast<float>(blocks.width * blocks.height));
    return program;
}

void Exposure::finishPart() {
    canvas_.attach(sums_, 0, kMeterLayers);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    canvas_.cover(kMeterColumns);
    glDisable(GL_BLEND);
}

void Exposure::bind(const gl::Program& program, int unit, const Picture& part,
                    const view::Theme& theme) const {
    program.set("meterSums", sums_, unit);
    program.set("level", part.viewport.level - part.historyLevel);
    program.set("gliderFlame",
                part.colouring == view::Colouring::Activity ? gliderFlameIn(part.activity) : 1.0F);
    program.set("deadColour", view::toLight(theme.dead));
    program.set("aliveColour", view::toLight(theme.alive));
    program.set("legibleLuminance", view::legibleLuminance(theme));
}

}  // namespace vida::life
