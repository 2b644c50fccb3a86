#include "show/player.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "life/picture/viewports.hpp"
#include "life/session/timeline.hpp"
#include "life/session/view_options.hpp"
#include "life/true_cells.hpp"

namespace vida::show {
namespace {

constexpr double kSceneFadeSeconds = 0.8;
constexpr double kCaptionSeconds = 7;
constexpr double kSecondsBetweenChecks = 2;

/// Starts and ends at rest.
double eased(double share) {
    return glm::smoothstep(0.0, 1.0, share);
}

/// By a steady factor, as zooms and speeds are felt to change.
double scaledTowards(double first, double last, double share) {
    return first > 0 && last > 0 ? first * std::pow(last / first, share)
                                 : glm::mix(first, last, share);
}

double heightInCells(const view::Camera& camera) {
    return static_cast<double>(camera.picture.height) / camera.pixelsPerCell;
}

view::Camera tiltedUnlessUpright(const view::Camera& camera, double tilt, double orbit) {
    return tilt == 0 && orbit == 0 ? camera.flattened() : camera.tiltedBy(tilt, orbit);
}

/// Moves a view so that it shows as little as it can of what lies beyond the field.
glm::dvec2 keptInField(glm::dvec2 centre, const view::Camera& camera,
                       const life::Topology& topology) {
    if (!topology.bounded() || camera.hexagonal || camera.tilted()) return centre;
    const glm::dvec2 middle = view::Position::centreOf(topology.area()).from({});
    const glm::dvec2 half = glm::dvec2{topology.size.width, topology.size.height} / 2.0;
    const glm::dvec2 slack = glm::max(half - camera.toCells(camera.middle()), 0.0);
    return glm::clamp(centre, middle - slack, middle + slack);
}

}  // namespace

Result<bool> Player::advance(double seconds, Size picture, const Stop& stop) {
    camera_.picture = picture;
    clock_ += seconds;
    if (!world_.engine || clock_ >= scene_.seconds - 1e-9) {
        std::optional<Scene> next = sceneSource_();
        if (!next) return false;
        VIDA_CHECK(open(std::move(*next)));
        return true;
    }
    while (nextMove_ < scene_.moves.size() && clock_ >= glide_.start + glide_.seconds) {
        glide();
        VIDA_CHECK(begin(scene_.moves[nextMove_++], glide_.start + glide_.seconds));
    }
    VIDA_CHECK(step(seconds, stop));
    VIDA_CHECK(followCamera());
    return true;
}

Status Player::open(Scene scene) {
    VIDA_TRY(world_, openScene(scene, resources_));
    keepPast();
    scene_ = std::move(scene);
    ++scenesOpened_;
    clock_ = owed_ = 0;
    nextMove_ = untilChecked_ = 0;
    nextCheck_ = kSecondsBetweenChecks;
    colouring_ = view::Colouring::Plain;
    caption_ = {};
    camera_.centre = {};
    stance_ = {};
    diveCell_.reset();
    nested_.restart();
    subject_ = {};
    subjectSeenAt_ = 0;

    Shot opening = scene_.opening;
    if (!opening.view)
        opening.view =
            std::holds_alternative<life::Soup>(scene_.source) ? Framing::Field : Framing::Pattern;
    opening.speed = opening.speed.value_or(30);
    // The last of the generations before the scene give its first frame a past to colour.
    const std::uint64_t watched = scene_.generations.atMost(
        opening.tilt || opening.orbit ? life::reachOf(life::HistoryKind::Depth)
        : opening.colouring           ? 32
                                      : 0);
    // Behind the fade, so that the dive itself does not stall. A failure is told when it starts.
    if (opening.dive ||
        std::ranges::any_of(scene_.moves, [](const Shot& move) { return move.dive.has_value(); }))
        static_cast<void>(nested_.prepare());
    // Embers reach further back than a subject lasts, so the camera is aimed twice for them.
    const std::uint64_t glowing = (scene_.generations - watched)
                                      .atMost(opening.colouring == view::Colouring::Activity
                                                  ? life::reachOf(*opening.colouring)
                                                  : 0);
    VIDA_CHECK(world_.engine->advance(scene_.generations - watched - glowing));
    if (glowing > 0) {
        VIDA_CHECK(begin(opening, 0));
        VIDA_CHECK(followCamera());
        VIDA_CHECK(world_.engine->advance(glowing));
    }
    VIDA_CHECK(begin(opening, 0));
    VIDA_CHECK(followCamera());
    VIDA_CHECK(world_.engine->advance(watched));
    return followCamera();
}

void Player::keepPast() {
    past_.reset();  // Two need not be held at once.
    past_ = life::WorldSnapshot::take(*world_.engine, life::Timeline::kDefaultBudget / 2);
}

Status Player::begin(const Shot& shot, double start) {
    life::Engine& engine = *world_.engine;
    if (shot.rule) {
        VIDA_CHECK(life::changeRule(engine, *shot.rule));
        keepPast();
        untilChecked_ = 0;
    }
    camera_.hexagonal = life::isHexagonal(engine.rule());
    colouring_ = shot.colouring.value_or(colouring_);
    const double height = heightInCells(camera_);
    glide_ = {start, shot.seconds, {0, 0}, height, height, speed_, shot.speed.value_or(speed_)};
    glide_.firstStance = stance_;
    glide_.lastStance = {shot.tilt.value_or(stance_.tilt), shot.orbit.value_or(stance_.orbit),
                         shot.dive.value_or(stance_.dive)};
    // A caption about something that was not found would be a lie.
    if (aim(shot) && shot.caption) {
        caption_ = *shot.caption;
        captionStart_ = start;
    }
    if (glide_.lastStance.dive > 0 || stance_.dive > 0) {
        nesting_ =
            life::checkMetapixelRule(engine.rule()).and_then([this] { return nested_.prepare(); });
        if (!nesting_) {
            caption_ = {"The zoom stops here", nesting_.error().message + "."};
            captionStart_ = start;
        }
    }
    glide_.firstOffset = camera_.centre.from({}) - subjectNow();
    return {};
}

bool Player::aim(const Shot& shot) {
    const life::Engine& engine = *world_.engine;
    subject_.place += subject_.drift * (engine.generation() - subjectSeenAt_).toDouble();
    subjectSeenAt_ = engine.generation();

    if (const auto* framing = shot.view ? std::get_if<Framing>(&*shot.view) : nullptr) {
        const bool whole = *framing == Framing::Field && engine.topology().bounded();
        const Rect cells = whole ? engine.topology().area() : life::cellsToFit(engine);
        const view::Camera fitted =
            tiltedUnlessUpright(camera_, glide_.lastStance.tilt, glide_.lastStance.orbit)
                .fitting(cells, Rect::at({}, camera_.picture), HUGE_VAL);
        // A pattern gets room to move, and to clear the caption.
        glide_.lastHeight = heightInCells(fitted) * (whole ? 1 : fitted.tilted() ? 1.2 : 1.6);
        subject_ = {fitted.centre.from({})};
    } else if (shot.view) {
        glide_.lastHeight = std::get<double>(*shot.view);
    }

    bool found = true;
    if (const auto* cell = shot.centre ? std::get_if<Point>(&*shot.centre) : nullptr) {
        subject_ = {glm::dvec2{cell->x, cell->y} + 0.5};
    } else if (shot.centre) {
        const bool wantsGlider = std::get<Subject>(*shot.centre) == Subject::Glider;
        const auto glider = wantsGlider ? findGlider(engine, camera_.centre.cell) : std::nullopt;
        found = !wantsGlider || glider;
        subject_ =
            glider
                ? *glider
                : findAction(engine, camera_.centre.cell).value_or(PointOfInterest{subject_.place});
    }
    subject_.drift = shot.drift.value_or(subject_.drift);
    return found;
}

glm::dvec2 Player::subjectNow() const {
    // With the part of a generation, so that the camera moves evenly while the cells jump.
    return subject_.place +
           subject_.drift * ((world_.engine->generation() - subjectSeenAt_).toDouble() + owed_);
}

void Player::glide() {
    const Glide& glide = glide_;
    const double share = glide.seconds > 0 ? eased((clock_ - glide.start) / glide.seconds) : 1;
    speed_ = scaledTowards(glide.firstSpeed, glide.lastSpeed, share);

    // Moving in step with the view's height keeps the subject in the picture all through a zoom.
    double height = scaledTowards(glide.firstHeight, glide.lastHeight, share);
    const double change = glide.lastHeight - glide.firstHeight;
    const double travelled =
        std::abs(change) > 0.01 * height ? (height - glide.firstHeight) / change : share;
    // On a long way the camera rises, so that the cells do not rush past.
    const double pictures =
        glm::length(glide.firstOffset) / std::max(glide.firstHeight, glide.lastHeight);
    height *= std::pow(std::max(pictures, 1.0), 4 * share * (1 - share));

    const life::Engine& engine = *world_.engine;
    const auto& [first, last] = std::pair{glide.firstStance, glide.lastStance};
    stance_ = {glm::mix(first.tilt, last.tilt, share), glm::mix(first.orbit, last.orbit, share),
               glm::mix(first.dive, last.dive, share)};
    camera_ = tiltedUnlessUpright(camera_, stance_.tilt, stance_.orbit);
    camera_.pixelsPerCell = static_cast<double>(camera_.picture.height) / height;
    camera_.centre = view::Position{}.moved(
        keptInField(subjectNow() + glide.firstOffset * (1 - travelled), camera_,
                    scene_.tiled && life::canBeTiled(engine.topology()) ? life::Topology{}
                                                                        : engine.topology()));
}

void Player::followDive() {
    if (stance_.dive <= 0) {
        diveCell_.reset();
        return nested_.look({{}, camera_});
    }
    if (!diveCell_) diveCell_ = camera_.centre.cell;
    // Cells open up at the same share of any picture's height, and never before the dive.
    constexpr double kOrdinaryHeight = 720;
    const double scale = std::max(static_cast<double>(camera_.picture.height) / kOrdinaryHeight,
                                  camera_.pixelsPerCell / view::Dive::kOpeningZoom);
    const double levelsToOpen = std::log(view::Dive::kOpeningZoom * scale / camera_.pixelsPerCell) /
                                std::log(view::Dive::kSide);
    nested_.look(view::Dive::into(camera_, *diveCell_,
                                  nesting_ ? stance_.dive : std::min(stance_.dive, levelsToOpen),
                                  scale));
}

Status Player::followCamera() {
    glide();
    followDive();
    return life::keepHistoryFor(*world_.engine, pictureRequest());
}

Status Player::step(double seconds, const Stop& stop) {
    const auto start = Clock::now();
    owed_ +=
        nested_.inside() ? static_cast<double>(nested_.pass(seconds, speed_)) : seconds * speed_;
    auto due = static_cast<std::uint64_t>(owed_ + 1e-9);
    owed_ -= static_cast<double>(due);
    if (scene_.endsWhenSettled) VIDA_CHECK(watchForSettling(due, stop));
    Status stepped = world_.engine->advance(due, stop);
    steppingSeconds_ += secondsSince(start);
    return stepped;
}

/// Takes those of the generations due that a check needs. A field that has settled fades out.
Status Player::watchForSettling(std::uint64_t& due, const Stop& stop) {
    life::Engine& engine = *world_.engine;
    if (untilChecked_ == 0) {
        if (clock_ < nextCheck_) return {};
        checked_.emplace(engine);
        untilChecked_ = kLookAheadGap;
    }
    const Count before = engine.generation();
    const std::uint64_t wanted = std::min(due, untilChecked_);
    due -= wanted;
    VIDA_CHECK(engine.advance(wanted, stop));
    untilChecked_ -= (engine.generation() - before).atMost(wanted);
    if (untilChecked_ > 0) {
        due = 0;
        return {};
    }
    nextCheck_ = clock_ + kSecondsBetweenChecks;
    // A few gliders among much debris are not enough to go on for.
    if (checked_->matchesWithin(engine, checked_->population().atMost(UINT64_MAX) / 500))
        scene_.seconds = std::min(scene_.seconds, clock_ + 2 * kSceneFadeSeconds);
    return {};
}

double Player::brightness() const {
    const double fade = std::min(kSceneFadeSeconds, scene_.seconds / 4);
    return eased(std::min(clock_, scene_.seconds - clock_) / fade);
}

double Player::captionOpacity() const {
    const double shown = clock_ - captionStart_;
    return caption_ == Caption{} ? 0 : eased(std::min(shown, kCaptionSeconds - shown) / 0.5);
}

}  // namespace vida::show
