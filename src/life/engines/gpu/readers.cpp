#include "life/engines/gpu/readers.hpp"

#include <array>

namespace vida::life::gpu {
namespace {

constexpr int kSurveyRows = 256;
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
    VIDA_CHECK(readers.strips_.reserve(gl::kRgba32ui,
                                       {places.width, ceilDiv(places.height, kSurveyRows)}));
    return readers;
}

Survey Readers::survey(const Storage& storage) {
    const auto all = Rect::at({}, strips_.size());
    storage.use(*surveyProgram_);
    surveyProgram_->set("stripRows", kSurveyRows);
    canvas_.attach(strips_);
    canvas_.cover(all);
    std::vector<std::array<std::uint32_t, 4>> strips(all.width * all.height);
    canvas_.read(all, strips.data());

    Survey total;
    for (Coord i = 0; i < std::ssize(strips); ++i) {
        const auto [population, across, top, bottom] = strips[i];
        if (population == 0) continue;
        const Coord left = across & 0xff;
        total.population += population;
        total.bounds = total.bounds.hull({i % all.width * storage.layout().cellsPerTexel() + left,
                                          top, (across >> 8) - left + 1, bottom - top + 1});
    }
    return total;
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
