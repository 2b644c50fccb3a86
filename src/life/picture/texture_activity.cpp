#include "life/picture/texture_activity.hpp"

#include <utility>
#include <vector>

namespace vida::life {
namespace {

constexpr gl::Format kActivityStateFormat{GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, false};

Status useProgram(std::optional<gl::Program>& program, const gl::ProgramSource& source) {
    if (!program) {
        VIDA_TRY(program, gl::Program::build(source));
    }
    program->use();
    return {};
}

}  // namespace

Status TextureActivity::beginPass(std::optional<gl::Program>& program, const char* stage) {
    const Size size = region().blocks;
    VIDA_CHECK(shades_.reserve(gl::kR8, size));
    VIDA_CHECK(blocks_[0].reserve(kActivityStateFormat, {1, 1}));
    VIDA_CHECK(blocks_[1].reserve(kActivityStateFormat, size));
    if (engine().shadesOnDevice(region())) {
        VIDA_CHECK(engine().shadeInto(region(), shades_));
    } else {
        std::vector<Shade> shades(size.width * size.height);
        engine().shade(region(), shades);
        shades_.upload(Rect::at({}, size), shades.data());
    }
    VIDA_CHECK(useProgram(program, {"activity/sample.frag", fmt::format("#define {}", stage)}));
    program->set("shades", shades_, 0);
    program->set("blocks", blocks_[0], 1);
    return {};
}

void TextureActivity::finishPass() {
    canvas_.attach(blocks_[1]);
    canvas_.cover(Rect::at({}, region().blocks));
    std::swap(blocks_[0], blocks_[1]);
}

Status TextureActivity::start() {
    VIDA_CHECK(beginPass(starting_, "START"));
    finishPass();
    return {};
}

Status TextureActivity::carry(const Viewport& before) {
    constexpr Coord kFarAway = 1 << 29;
    const Viewport& now = region();
    const int finer = std::min(now.level, before.level);
    // Blocks so different in size have little to tell each other.
    if (now.level + before.level - 2 * finer > 12) return start();
    VIDA_CHECK(beginPass(carrying_, "CARRY"));
    const Point way = now.corner - before.corner;
    carrying_->set("way", Point{std::clamp(way.x >> finer, -kFarAway, kFarAway),
                                std::clamp(way.y >> finer, -kFarAway, kFarAway)});
    carrying_->set("newLevel", now.level - finer);
    carrying_->set("oldLevel", before.level - finer);
    carrying_->set("oldSize", before.blocks);
    finishPass();
    return {};
}

Status TextureActivity::sample(const Fading& fading) {
    VIDA_CHECK(beginPass(sampling_, "SAMPLE"));
    sampling_->set("flameKept", std::uint32_t{fading.flameKept});
    sampling_->set("embersKept", std::uint32_t{fading.embersKept});
    sampling_->set("boost", fading.boost);
    finishPass();
    glFinish();
    return {};
}

Status TextureActivity::describeInto(const Viewport& viewport, const gl::Texture& blocks) {
    const Viewport& kept = region();
    const Point way = viewport.corner - kept.corner;
    VIDA_CHECK(useProgram(describing_, {"activity/mean.frag"}));
    describing_->set("blocks", blocks_[0], 0);
    describing_->set("first", Point{way.x >> kept.level, way.y >> kept.level});
    describing_->set("size", kept.blocks);
    describing_->set("levels", viewport.level - kept.level);
    canvas_.attach(blocks);
    canvas_.cover(Rect::at({}, viewport.blocks));
    return {};
}

}  // namespace vida::life
