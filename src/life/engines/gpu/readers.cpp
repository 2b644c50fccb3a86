#include "life/engines/gpu/readers.hpp"

#include <array>

#include "gl/failure.hpp"

namespace vida::life::gpu {
namespace {

/// Up to here, a pair of blocks fits a word.
constexpr int kMaxCountedLevel = 4;

}  // namespace

gl::ProgramSource shadeSource(const Layout& layout, int level) {
    const char* blocks = level == 0                  ? "SINGLE_CELLS"
                         : level <= kMaxCountedLevel ? "COUNTED"
                                                     : "ANY_SIZE";
    return {"cells/shade.frag", layout.prelude() + "#define BLOCKS " + blocks};
}

gl::ProgramSource countSource(const Layout& layout, int level) {
    return {"cells/count.frag", fmt::format("{}#define LEVEL {}", layout.prelude(), level)};
}

Result<Readers> Readers::create(gl::Device& device, const Layout& layout) {
    Readers readers;
    readers.device_ = &device;
    VIDA_TRY(readers.surveyProgram_, device.program({"cells/survey.frag", layout.prelude()}));
    const Rect places = layout.fieldPlaces();
    // Strips grow with the field, so that little comes back from any. The tallest keeps within
    // llvmpipe's limit on loops.
    constexpr Coord kMostStrips = 8192;
    readers.stripSize_ = {
        layout.cellsPerTexel(),
        std::clamp<Coord>(places.width * places.height / kMostStrips, 256, 16384)};
    VIDA_CHECK(readers.strips_.reserve(
        gl::kRgba32ui, {places.width, ceilDiv(places.height, readers.stripSize_.height)}));
    return readers;
}

Rect Readers::drawSurvey(const Storage& storage) {
    const auto all = Rect::at({}, strips_.size());
    storage.use(*surveyProgram_);
    surveyProgram_->set("stripRows", static_cast<int>(stripSize_.height));
    canvas_.attach(strips_);
    canvas_.cover(all);
    return all;
}

Survey Readers::addUp(std::span<const StripSurvey> strips) const {
    Survey total;
    for (Coord i = 0; i < std::ssize(strips); ++i) {
        const auto [population, across, top, bottom] = strips[i];
        if (population == 0) continue;
        const Coord left = across & 0xff;
        total.population += population;
        total.bounds = total.bounds.hull({i % strips_.size().width * stripSize_.width + left, top,
                                          (across >> 8) - left + 1, bottom - top + 1});
    }
    return total;
}

Survey Readers::survey(const Storage& storage) {
    const Rect all = drawSurvey(storage);
    std::vector<StripSurvey> strips(all.width * all.height);
    canvas_.read(all, strips.data());
    return addUp(strips);
}

void Readers::orderSurvey(const Storage& storage) {
    const Rect all = drawSurvey(storage);
    if (orderedStrips_.name() == 0) orderedStrips_ = gl::Buffer::create();
    glBindBuffer(GL_PIXEL_PACK_BUFFER, orderedStrips_.name());
    glBufferData(GL_PIXEL_PACK_BUFFER, all.width * all.height * Coord{sizeof(StripSurvey)}, nullptr,
                 GL_STREAM_READ);
    canvas_.read(all, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    ordered_ = gl::Fence::insert();
}

std::optional<Survey> Readers::collectSurvey() {
    if (!ordered_.passed()) return std::nullopt;
    std::vector<StripSurvey> strips(strips_.size().width * strips_.size().height);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, orderedStrips_.name());
    glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, std::ssize(strips) * Coord{sizeof(StripSurvey)},
                       strips.data());
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return addUp(strips);
}

Result<std::vector<std::uint16_t>> Readers::countSquares(const Storage& storage) {
    VIDA_TRY(const gl::SharedProgram program,
             device_->program({"cells/squares.frag", storage.layout().prelude()}));
    const auto [width, height] = storage.layout().topology.size;
    const Rect all{0, 0, ceilDiv(width, kSquareSide), ceilDiv(height, kSquareSide)};
    VIDA_CHECK(squares_.reserve(gl::kR16ui, all.size()));
    storage.use(*program);
    canvas_.attach(squares_);
    canvas_.cover(all);
    std::vector<std::uint16_t> counts(all.width * all.height);
    canvas_.read(all, counts.data());
    VIDA_CHECK(gl::checkCommandsRan());
    return counts;
}

Result<Point> Readers::countBlocks(const Storage& storage, const Rect& cells, int level) {
    VIDA_TRY(const gl::SharedProgram program,
             device_->program(countSource(storage.layout(), level)));
    const Rect places = storage.layout().placesOf(cells);
    const Point first{places.x, places.y >> level};
    const Size size{2 * places.width, ((places.bottom() - 1) >> level) - first.y + 1};
    VIDA_CHECK(counts_.reserve(gl::kRgba32ui, size));
    storage.use(*program);
    program->set("firstCount", first);
    canvas_.attach(counts_);
    canvas_.cover(Rect::at({}, size));
    return first;
}

Status Readers::shade(const Storage& storage, const Viewport& viewport, const gl::Texture& shades) {
    VIDA_TRY(const gl::SharedProgram program,
             device_->program(shadeSource(storage.layout(), viewport.level)));
    const Rect area = storage.layout().topology.area();
    const Point corner = viewport.corner - area.corner();
    const Rect seen = viewport.cells().intersection(area).from(area.corner());
    Point firstCount;
    if (viewport.level > 0 && viewport.level <= kMaxCountedLevel && !seen.empty()) {
        VIDA_TRY(firstCount, countBlocks(storage, seen, viewport.level));
    }
    storage.use(*program);
    program->set("counts", counts_, 1);
    program->set("firstCount", firstCount);
    program->set("firstBlock", Point{corner.x >> viewport.level, corner.y >> viewport.level});
    program->set("level", viewport.level);
    canvas_.attach(shades);
    canvas_.cover(Rect::at({}, viewport.blocks));
    return {};
}

}  // namespace vida::life::gpu
