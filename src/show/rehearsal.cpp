#include "show/rehearsal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "base/translation.hpp"
#include "life/nested/metapixels.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"
#include "show/camera_plan.hpp"
#include "show/look_ahead.hpp"
#include "show/other_world.hpp"

namespace vida::show {
namespace {

constexpr int kGlimpsesAMove = 3;
/// How often the start is put off, for a pattern that is still too small or too even.
constexpr int kMostPostponements = 6;

/// How wide the view should be as a scene opens and after each move, from 0 to 1.
using ZoomPlan = std::array<double, kMostMoves + 1>;
constexpr ZoomPlan kPullingBack{0, 0.3, 0.65, 1, 0.8};
constexpr ZoomPlan kZoomPlans[] = {
    kPullingBack, {0.9, 0.6, 0.1, 0.35, 0.9}, {0.4, 0.1, 0.6, 1, 0.5}, {0.1, 0.6, 1, 0.5, 0.15}};

/// The world of a scene, as the rehearsal runs it: Life, or else another.
struct RehearsedWorld {
    life::EnginePointer engine;
    std::unique_ptr<OtherWorld> other;

    static Result<RehearsedWorld> open(Scene scene) {
        const life::EngineResources oneCore{.threads = 1};
        RehearsedWorld world;
        if (scene.otherWorld) {
            VIDA_TRY(world.other, openOtherWorld(*scene.otherWorld, oneCore));
            return world;
        }
        scene.world.engine = "simd";
        VIDA_TRY(life::World opened, openScene(scene, oneCore));
        world.engine = std::move(opened.engine);
        return world;
    }

    [[nodiscard]] std::uint64_t steps() const {
        return other ? other->steps() : engine->generation().atMost(UINT64_MAX);
    }
    [[nodiscard]] Result<life::Field> cellsAfter(std::uint64_t more, const Stop& stop) const {
        VIDA_CHECK(other ? other->advance(more, stop) : engine->advance(more, stop));
        if (stop.cancelled()) return fail("interrupted");
        return other ? other->occupied() : engine->read(engine->topology().area());
    }
};

class Rehearsal {
public:
    Rehearsal(const Act& act, Scene scene, RehearsedWorld world, Random random, const Stop& stop)
        : act_{act},
          take_{std::move(scene)},
          world_{std::move(world)},
          random_{random},
          stop_{stop},
          mark_{act.mark},
          markedAtFirst_{markedCells()} {
        // What starts as one small thing, or has a mark, is seen from close by first.
        const bool startsSmall = act.mark.text != nullptr || act.field.height > 2000 ||
                                 act.cells.kind == FirstCells::Kind::Emblem;
        plan_ = startsSmall ? kPullingBack : kZoomPlans[random_.below(std::size(kZoomPlans))];
    }

    Result<Take> run() {
        VIDA_TRY(bool going, open());
        // What leaves the camera no room to zoom has soon been seen.
        const std::size_t moves = act_.widest < 1.5 * act_.closest ? kMostMoves / 2 : kMostMoves;
        while (going && take_.scene.moves.size() < moves) {
            VIDA_TRY(going, addMove());
        }
        take_.scene.seconds = kMoveSeconds * static_cast<double>(take_.scene.moves.size());
        return std::move(take_);
    }

private:
    [[nodiscard]] std::uint64_t now() const { return world_.steps(); }

    [[nodiscard]] glm::dvec2 markedAt(std::uint64_t generation) const {
        return mark_.place + mark_.drift * static_cast<double>(generation);
    }

    [[nodiscard]] life::Field markedCells() const {
        return mark_.unharmed == Size{} ? life::Field{}
                                        : world_.engine->read(Rect::centred(mark_.unharmed));
    }

    Result<Glimpse> glimpseAt(std::uint64_t generation) {
        // A third of a second or more, in which the common oscillators come back to where they
        // were.
        const std::uint64_t gap = std::min<std::uint64_t>(
            generation - now(), kLookAheadGap * std::max(act_.speed / (3 * kLookAheadGap), 1));
        VIDA_TRY(const life::Field earlier, world_.cellsAfter(generation - gap - now(), stop_));
        VIDA_TRY(const life::Field cells, world_.cellsAfter(gap, stop_));
        return Glimpse{cells, earlier, Rect::centred(cells.size()).corner(),
                       world_.engine ? world_.engine->rule() : life::Rule{}, colouring_};
    }

    /// Returns whether it found a spaceship, if the act needs one.
    bool findMark() {
        if (act_.filming != Filming::Spaceship) return true;
        const std::optional<PointOfInterest> ship =
            findGlider(*world_.engine, {}, static_cast<int>(kMoveSeconds) * act_.speed);
        // Of the spaceships, only the glider flies along a diagonal.
        if (!ship || ship->drift.x == 0 || ship->drift.y == 0) return false;
        mark_.drift = ship->drift;
        mark_.place = ship->place - ship->drift * static_cast<double>(now());
        return true;
    }

    /// Returns whether there came a moment that is not dull.
    Result<bool> open() {
        for (int postponed = 0; postponed <= kMostPostponements; ++postponed) {
            const auto start =
                static_cast<std::uint64_t>(std::max(act_.warmUp, 2) + postponed * 2 * act_.speed);
            VIDA_TRY(const Glimpse glimpse, glimpseAt(start));
            if (!findMark()) continue;
            const glm::dvec2 marked = markedAt(start);
            const CameraChoice choice =
                chooseCamera(act_, std::nullopt, {&glimpse, 1},
                             {plan_[0], {&marked, mark_.text != nullptr ? 1U : 0U}}, random_);
            if (choice.weakest < 1) continue;
            take_.scene.generations = start;
            orbit_ = random_.between(-60, 60);
            aim(take_.scene.opening, choice.viewpoint);
            return true;
        }
        return false;
    }

    /// Returns false, and adds nothing, if every move would be dull at some point.
    Result<bool> addMove() {
        const std::size_t number = take_.scene.moves.size();
        const std::uint64_t start = now();
        Shot move{.seconds = kMoveSeconds};
        move.generation = start;
        if (number == kMostMoves / 2 && !act_.sequel.rule.empty()) {
            VIDA_TRY(move.rule, life::parseRule(act_.sequel.rule));
            VIDA_CHECK(life::changeRule(*world_.engine, *move.rule));
            move.colouring = colouring_ = view::Colouring::Activity;
            move.caption = Caption{translatable("Same cells, new rule"), act_.sequel.note};
        }
        const bool marks = number == 0 && mark_.text != nullptr;
        if (marks) move.labels = {{mark_.text, markedAt(start), mark_.drift, mark_.radius}};

        std::vector<Glimpse> glimpses;
        std::vector<glm::dvec2> marked;
        for (int part = 1; part <= kGlimpsesAMove; ++part) {
            const double generations = kMoveSeconds * act_.speed * part / kGlimpsesAMove;
            VIDA_TRY(Glimpse glimpse, glimpseAt(start + std::llround(generations)));
            glimpses.push_back(std::move(glimpse));
            if (marks) marked.push_back(markedAt(now()));
        }
        if (marks && markedCells() != markedAtFirst_) return false;
        const CameraChoice choice =
            chooseCamera(act_, viewpoint_, glimpses, {plan_[number + 1], marked}, random_);
        if (choice.weakest < 1) return false;
        aim(move, choice.viewpoint);
        take_.scene.moves.push_back(std::move(move));
        take_.score += choice.score;
        return true;
    }

    void aim(Shot& shot, const Viewpoint& viewpoint) {
        viewpoint_ = viewpoint;
        shot.view = viewpoint.height;
        shot.centre = Point{static_cast<Coord>(std::floor(viewpoint.centre.x)),
                            static_cast<Coord>(std::floor(viewpoint.centre.y))};
        if (act_.filming != Filming::Tilted) return;
        shot.tilt = random_.between(46, 62);
        shot.orbit = orbit_ += 24;
    }

    const Act& act_;
    Take take_;
    RehearsedWorld world_;
    Random random_;
    Stop stop_;
    Mark mark_;
    life::Field markedAtFirst_;
    view::Colouring colouring_ = take_.scene.opening.colouring.value();
    ZoomPlan plan_{};
    Viewpoint viewpoint_;
    double orbit_ = 0;
};

/// The cells inside a cell are the same machine whatever the pattern, so there is nothing to try.
Result<Take> planDive(const Act& act, Scene scene) {
    VIDA_CHECK(life::findMetapixelFile());
    const life::Cells& cells = std::get<life::Cells>(std::get<life::Pattern>(scene.source).content);
    Point nearest{kCoordLimit / 2, 0};
    cells.forEach([&](Point cell, life::State /*state*/) {
        if (std::abs(cell.x) + std::abs(cell.y) < std::abs(nearest.x) + std::abs(nearest.y))
            nearest = cell;
    });
    scene.opening.view = act.closest;
    scene.opening.centre = nearest;
    scene.moves = {{.seconds = 2}, {.seconds = 22, .speed = 60, .dive = 1.15}};
    scene.seconds = 24;
    return Take{std::move(scene), 1};
}

}  // namespace

Result<Take> rehearse(const Act& act, std::uint64_t seed, const std::atomic<bool>* cancel) {
    Random random{seed};
    VIDA_TRY(Scene scene, setStage(act, random));
    if (act.filming == Filming::Diving) return planDive(act, std::move(scene));
    VIDA_TRY(RehearsedWorld world, RehearsedWorld::open(scene));
    return Rehearsal{act, std::move(scene), std::move(world), random, {.cancel = cancel}}.run();
}

}  // namespace vida::show
