#include "show/player.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "life/picture/viewports.hpp"
#include "life/session/timeline.hpp"
#include "life/session/view_options.hpp"
#include "life/true_cells.hpp"

namespace vida::show {
namespace {

constexpr double kSceneFadeSeconds = 0.8;
constexpr double kClickFadeSeconds = 0.2;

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

bool waitsAnywhere(const Scene& scene) {
    return scene.waits || std::ranges::any_of(scene.moves, &Shot::waits);
}

}  // namespace

Result<bool> Player::advance(double seconds, Size picture, const Stop& stop) {
    camera_.picture = picture;
    if (scenesOpened_ == 0) return openNumber(0);
    if (leaving_ && (pastEnd_ || (*leaving_ -= seconds) <= 0)) {
        leaving_.reset();
        VIDA_TRY(const bool opened, openNumber(wanted_));
        pastEnd_ = !opened;
        return true;
    }
    fadedIn_ += seconds;
    if (paused_ || pastEnd_) seconds = 0;
    age_ += seconds;
    clock_ = std::min(clock_ + seconds, presented_ ? nextWait() : HUGE_VAL);
    const bool endsByItself = (!presented_ || std::isinf(nextWait())) && !leaving_ && !pastEnd_;
    if (endsByItself && clock_ >= scene_.seconds - 1e-9) return openNumber(playlist_.number() + 1);

    while (nextMove_ < scene_.moves.size() && clock_ >= glide_.start + glide_.seconds) {
        if (presented_ && scene_.moves[nextMove_].waits && nextMove_ >= clickedMoves_) break;
        VIDA_TRY(const bool caughtUp, catchUpWith(scene_.moves[nextMove_], stop));
        if (!caughtUp) return followCamera().map([] { return true; });
        glide();
        annotations_.endMove(age_);
        VIDA_CHECK(begin(scene_.moves[nextMove_++], glide_.start + glide_.seconds));
    }
    if (age_ > scene_.holdSeconds) VIDA_CHECK(step(seconds, stop));
    VIDA_CHECK(followCamera());
    return true;
}

double Player::nextWait() const {
    double start = 0;
    for (std::size_t move = 0; move < scene_.moves.size(); ++move) {
        if (scene_.moves[move].waits && move >= clickedMoves_) return start;
        start += scene_.moves[move].seconds;
    }
    return scene_.waits ? scene_.seconds : HUGE_VAL;
}

void Player::goOn() {
    if (leaving_ || pastEnd_) return goTo(wanted_ + 1);
    for (std::size_t move = clickedMoves_; move < scene_.moves.size(); ++move) {
        if (!scene_.moves[move].waits) continue;
        clock_ = std::max(clock_, nextWait());
        clickedMoves_ = move + 1;
        paused_ = false;
        return;
    }
    goTo(wanted_ + 1);
}

void Player::goBack() {
    goTo(std::max<std::uint64_t>(wanted_, 1) - 1);
}

void Player::goTo(std::uint64_t number) {
    wanted_ = playlist_.nearest(number);
    leaving_ = leaving_.value_or(kClickFadeSeconds);
    paused_ = false;
}

Result<bool> Player::openNumber(std::uint64_t number) {
    std::optional<Scene> next = playlist_.take(wanted_ = number);
    if (!next) return false;
    VIDA_CHECK(open(std::move(*next)));
    return true;
}

Count Player::steps() const {
    return otherWorld_ ? Count{otherWorld_->steps()} : world_.engine->generation();
}

life::Topology Player::topology() const {
    return otherWorld_ ? life::Topology{life::Edges::Wall, otherWorld_->size()}
                       : world_.engine->topology();
}

Status Player::open(Scene scene) {
    if (scene.otherWorld) {
        VIDA_TRY(otherWorld_, openOtherWorld(*scene.otherWorld, resources_));
        world_ = {};
    } else {
        VIDA_TRY(world_, openScene(scene, resources_));
        otherWorld_.reset();
    }
    keepPast();
    scene_ = std::move(scene);
    ++scenesOpened_;
    age_ = clock_ = fadedIn_ = owed_ = 0;
    nextMove_ = clickedMoves_ = 0;
    colouring_ = view::Colouring::Plain;
    annotations_ = {};
    camera_.centre = {};
    stance_ = {};
    diveCell_.reset();
    nested_.restart();
    subject_ = {};
    subjectSeenAt_ = 0;

    Shot opening = scene_.opening;
    if (!opening.view)
        opening.view = otherWorld_ || std::holds_alternative<life::Soup>(scene_.source)
                           ? Framing::Field
                           : Framing::Pattern;
    opening.speed = opening.speed.value_or(otherWorld_ ? otherWorld_->usualSpeed() : 30);
    if (!otherWorld_) return runUpTo(opening);
    VIDA_CHECK(otherWorld_->advance(scene_.generations.atMost(UINT64_MAX), {}));
    return begin(opening, 0).and_then([this] { return followCamera(); });
}

/// Runs the generations that come before a scene of Life, and aims the camera.
Status Player::runUpTo(const Shot& opening) {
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
        annotations_ = {};
    }
    VIDA_CHECK(begin(opening, 0));
    VIDA_CHECK(followCamera());
    VIDA_CHECK(world_.engine->advance(watched));
    annotations_.startDrifts(steps());
    return followCamera();
}

void Player::keepPast() {
    past_.reset();  // Two need not be held at once.
    if (otherWorld_) return;
    past_ = life::WorldSnapshot::take(*world_.engine, life::Timeline::kDefaultBudget / 2);
}

Status Player::begin(const Shot& shot, double start) {
    if (shot.rule) {
        VIDA_CHECK(life::changeRule(*world_.engine, *shot.rule));
        keepPast();
    }
    camera_.hexagonal = !otherWorld_ && life::isHexagonal(world_.engine->rule());
    colouring_ = shot.colouring.value_or(colouring_);
    const double height = heightInCells(camera_);
    glide_ = {start, shot.seconds, {0, 0}, height, height, speed_, shot.speed.value_or(speed_)};
    glide_.firstStance = stance_;
    glide_.lastStance = {shot.tilt.value_or(stance_.tilt), shot.orbit.value_or(stance_.orbit),
                         shot.dive.value_or(stance_.dive)};
    // A caption about something that was not found would be a lie.
    const bool found = aim(shot);
    const double begun = age_ - (clock_ - start);
    if (found && shot.caption)
        annotations_.showCaption(*shot.caption, begun, presented_ && waitsAnywhere(scene_));
    for (const Label& label : shot.labels)
        if (found || label.at) annotations_.pin(label, subject_, steps(), begun, nextMove_ > 0);
    if (glide_.lastStance.dive > 0 || stance_.dive > 0) {
        nesting_ = life::checkMetapixelRule(world_.engine->rule()).and_then([this] {
            return nested_.prepare();
        });
        if (!nesting_)
            annotations_.showCaption({tr("The zoom stops here"), nesting_.error().message + "."},
                                     begun, false);
    }
    glide_.firstOffset = camera_.centre.from({}) - subjectNow();
    return {};
}

bool Player::aim(const Shot& shot) {
    subject_.place += subject_.drift * (steps() - subjectSeenAt_).toDouble();
    subjectSeenAt_ = steps();

    if (const auto* framing = shot.view ? std::get_if<Framing>(&*shot.view) : nullptr) {
        const bool whole = otherWorld_ || (*framing == Framing::Field && topology().bounded());
        const Rect cells = whole ? topology().area() : life::cellsToFit(*world_.engine);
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
    } else if (shot.centre && otherWorld_) {
        subject_ = otherWorld_->findAction().value_or(PointOfInterest{subject_.place});
    } else if (shot.centre) {
        const life::Engine& engine = *world_.engine;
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
    return subject_.place + subject_.drift * ((steps() - subjectSeenAt_).toDouble() + owed_);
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

    const auto& [first, last] = std::pair{glide.firstStance, glide.lastStance};
    stance_ = {glm::mix(first.tilt, last.tilt, share), glm::mix(first.orbit, last.orbit, share),
               glm::mix(first.dive, last.dive, share)};
    camera_ = tiltedUnlessUpright(camera_, stance_.tilt, stance_.orbit);
    camera_.pixelsPerCell = static_cast<double>(camera_.picture.height) / height;
    const bool endless =
        (scene_.tiled && life::canBeTiled(topology())) || (otherWorld_ && otherWorld_->repeats());
    camera_.centre =
        view::Position{}.moved(keptInField(subjectNow() + glide.firstOffset * (1 - travelled),
                                           camera_, endless ? life::Topology{} : topology()));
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
    if (otherWorld_) return {};
    return life::keepHistoryFor(*world_.engine, pictureRequest());
}

Status Player::step(double seconds, const Stop& stop) {
    const auto start = Clock::now();
    owed_ +=
        nested_.inside() ? static_cast<double>(nested_.pass(seconds, speed_)) : seconds * speed_;
    auto due = static_cast<std::uint64_t>(owed_ + 1e-9);
    owed_ -= static_cast<double>(due);
    if (nextMove_ < scene_.moves.size())
        if (const std::optional<Count>& limit = scene_.moves[nextMove_].generation)
            due = (std::max(*limit, steps()) - steps()).atMost(due);
    Status stepped =
        otherWorld_ ? otherWorld_->advance(due, stop) : world_.engine->advance(due, stop);
    steppingSeconds_ += secondsSince(start);
    return stepped;
}

/// A machine that has fallen behind takes the generations that it dropped, while the camera waits.
Result<bool> Player::catchUpWith(const Shot& move, const Stop& stop) {
    if (!move.generation || steps() >= *move.generation) return true;
    const auto start = Clock::now();
    const std::uint64_t behind = (*move.generation - steps()).atMost(UINT64_MAX);
    VIDA_CHECK(otherWorld_ ? otherWorld_->advance(behind, stop)
                           : world_.engine->advance(behind, stop));
    steppingSeconds_ += secondsSince(start);
    if (steps() == *move.generation) return true;
    clock_ = glide_.start + glide_.seconds;
    return false;
}

double Player::brightness() const {
    if (pastEnd_) return 0;
    const double fade = std::min(kSceneFadeSeconds, scene_.seconds / 4);
    const double left = presented_ && scene_.waits ? HUGE_VAL : scene_.seconds - clock_;
    return eased(std::min(fadedIn_, waiting() ? HUGE_VAL : left) / fade) *
           (leaving_ ? eased(*leaving_ / kClickFadeSeconds) : 1);
}

std::vector<ShownLabel> Player::labels() const {
    if (nested_.inside()) return {};
    return annotations_.labels(age_, steps(), owed_, camera(), topology());
}

}  // namespace vida::show
