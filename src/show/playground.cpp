#include "show/playground.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "life/formats/library.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"

namespace vida::show {
namespace {

constexpr int kNearestPlaygroundZoom = 3;
constexpr double kPlaygroundSpeed = 15;

life::Rule playgroundRule(std::size_t index) {
    return *life::parseRule(life::findNamedRule(playgroundRules()[index])->text);
}

double viewHeightAt(int zoomLevel) {
    return std::ldexp(static_cast<double>(Playground::kSize.height), -zoomLevel);
}

}  // namespace

std::span<const Creature> playgroundCreatures() {
    static constexpr Creature kCreatures[] = {
        {"glider", translatable("Glider")},       {"hwss", translatable("Spaceship")},
        {"pulsar", translatable("Pulsar")},       {"gosper-gun", translatable("Glider gun")},
        {"puffer-train", translatable("Puffer")}, {"acorn", translatable("Acorn")}};
    return kCreatures;
}

std::span<const char* const> playgroundRules() {
    static constexpr const char* kRules[] = {"Life",  "Day & Night",   "Maze",
                                             "Coral", "Brian's Brain", "Star Wars"};
    return kRules;
}

Playground::Start Playground::startFrom(const Player& player) {
    if (player.otherWorld() != nullptr) return {};
    const life::Engine& engine = *player.world().engine;
    const view::Camera camera = player.camera();
    return {engine.read(Rect::at(camera.centre.cell + Rect::centred(kSize).corner(), kSize)),
            engine.rule(), static_cast<double>(camera.picture.height) / camera.pixelsPerCell};
}

Result<Playground> Playground::open(const Start& start) {
    Playground ground;
    for (std::size_t rule = 0; rule < playgroundRules().size(); ++rule)
        if (playgroundRule(rule) == start.rule) ground.rule_ = rule;
    simulation::Notices unheard;
    VIDA_TRY(
        ground.world_,
        life::openWorld(life::Soup{0},
                        {.rule = playgroundRule(ground.rule_), .size = kSize, .engine = "simd"},
                        {.threads = 1}, unheard));
    VIDA_CHECK(ground.world_.engine->write(start.cells, Rect::centred(kSize).corner()));
    // From the show's view to one in which a finger can draw.
    ground.zoomLevel_ = start.viewHeight > 100 ? 1 : 2;
    ground.viewHeight_ =
        std::clamp(start.viewHeight, viewHeightAt(kNearestPlaygroundZoom), viewHeightAt(0));
    return ground;
}

Status Playground::draw(glm::dvec2 fromPixel, glm::dvec2 toPixel) {
    // A line one cell thick would vanish at once under most rules.
    life::Field nib{{2, 2}};
    nib.fill(nib.area(), 1);
    const double cells = glm::distance(fromPixel, toPixel) / camera_.pixelsPerCell;
    const int steps = 1 + static_cast<int>(std::min(cells, 2.0 * kSize.width));
    for (int step = 0; step <= steps; ++step) {
        const glm::dvec2 pixel = glm::mix(fromPixel, toPixel, static_cast<double>(step) / steps);
        VIDA_CHECK(world_.engine->write(nib, camera_.cellAt(pixel - camera_.pixelsPerCell / 2)));
    }
    return {};
}

Status Playground::drop(std::size_t creature, glm::dvec2 pixel) {
    constexpr Coord kRoom = 6;
    VIDA_TRY(const life::Pattern pattern,
             life::findPattern(playgroundCreatures()[creature].pattern));
    simulation::Notices unheard;
    VIDA_TRY(const life::World alone,
             life::openWorld(pattern, {.size = Size{128, 128}, .engine = "simd"}, {.threads = 1},
                             unheard));
    VIDA_TRY(const Rect box, alone.engine->bounds());
    const life::Field cells = alone.engine->read(box.grown(kRoom));
    VIDA_CHECK(setRule(0));
    return world_.engine->write(cells,
                                camera_.cellAt(pixel) + Rect::centred(cells.size()).corner());
}

Status Playground::setRule(std::size_t rule) {
    VIDA_CHECK(life::changeRule(*world_.engine, playgroundRule(rule)));
    rule_ = rule;
    return {};
}

void Playground::zoom(int levels) {
    zoomLevel_ = std::clamp(zoomLevel_ + levels, 0, kNearestPlaygroundZoom);
}

void Playground::pan(glm::dvec2 pixels) {
    camera_.centre = camera_.centre.moved(-camera_.toCells(pixels));
}

Status Playground::playFrame(double seconds, bool held, Size picture, SessionStatus& frame) {
    constexpr double kZoomSeconds = 0.12;
    viewHeight_ *=
        std::pow(viewHeightAt(zoomLevel_) / viewHeight_, 1 - std::exp(-seconds / kZoomSeconds));
    camera_.picture = picture;
    camera_.pixelsPerCell = static_cast<double>(picture.height) / viewHeight_;
    const glm::dvec2 slack = glm::max(
        glm::dvec2{kSize.width, kSize.height} / 2.0 - camera_.toCells(camera_.middle()), 0.0);
    camera_.centre = view::Position{}.moved(glm::clamp(camera_.centre.from({}), -slack, slack));

    life::Engine& engine = *world_.engine;
    const life::PictureRequest request{camera_, view::Colouring::Trails};
    VIDA_CHECK(life::keepHistoryFor(engine, request));
    if (!held) owed_ += seconds * kPlaygroundSpeed;
    const auto due = static_cast<std::uint64_t>(owed_);
    owed_ -= static_cast<double>(due);
    VIDA_CHECK(engine.advance(due));

    VIDA_TRY(frame.picture, pictureMaker_.make(engine, request));
    frame.camera = camera_;
    frame.dive = {{}, camera_};
    frame.style.colouring = request.colouring;
    return {};
}

}  // namespace vida::show
