#include "lenia/session/session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/shielded.hpp"
#include "base/text.hpp"
#include "gl/device.hpp"
#include "lenia/formats/files.hpp"
#include "lenia/model/measures.hpp"

namespace vida::lenia {

Session::Session(simulation::Notices& notices, const SessionOptions& options)
    : notices_{notices}, resources_{.threads = options.threads}, wantedEngine_{options.engine} {
    if (gl::Device* device = options.device) resources_.device = [device] { return device; };
}

Result<std::unique_ptr<Session>> Session::create(OpenedWorld opened, simulation::Notices& notices,
                                                 const SessionOptions& options) {
    std::unique_ptr<Session> session{new Session{notices, options}};
    VIDA_CHECK(session->load(opened.world));
    session->catalogue_ = std::move(opened.catalogue);
    return session;
}

bool Session::apply(const Command& command) {
    return notices_.check(shielded(
        [&] { return std::visit([this](const auto& one) { return run(one); }, command); }));
}

void Session::advance(double elapsedSeconds, const Stop& stop) {
    const std::uint64_t due = playback_.due(elapsedSeconds);
    const Result<std::uint64_t> taken = due > 0 ? takeSteps(due, stop) : Result<std::uint64_t>{0};
    playback_.noteTaken(static_cast<double>(taken.value_or(0)));
    if (!notices_.check(taken)) playback_.setRunning(false);
}

Status Session::step(std::uint64_t steps) {
    if (steps > 0) VIDA_CHECK(takeSteps(steps, {}));
    return {};
}

Result<std::uint64_t> Session::takeSteps(std::uint64_t most, const Stop& stop) {
    return shielded([&]() -> Result<std::uint64_t> {
        // No creature swims out of the follower's sight in one unit of time.
        const auto betweenLooks = static_cast<std::uint64_t>(world_->rule.timeSteps);
        std::uint64_t taken = 0;
        std::uint64_t unseen = 0;
        for (; taken < most && (taken == 0 || !stop.due()); ++taken) {
            VIDA_CHECK(engine_->advance(1));
            if (++unseen == betweenLooks && followed_)
                updateFollowed(engine_->world(), std::exchange(unseen, 0));
        }
        world_ = std::make_shared<const World>(engine_->world());
        if (unseen > 0) updateFollowed(*world_, unseen);
        return taken;
    });
}

SessionStatus Session::status() {
    if (!shown_ || !playback_.midStep() || !playback_.running()) {
        if (shown_ != world_) shownMass_ = massOf(world_->field);
        shown_ = world_;
        shownFollowed_ = followed_;
    }
    return {.playback = playback_,
            .world = shown_,
            .mass = shownMass_,
            .followed = shownFollowed_,
            .worldNumber = worldNumber_,
            .canUndo = history_.earlier() != nullptr,
            .canRedo = history_.later() != nullptr,
            .engine = std::string{engine_->name()},
            .wantedEngine = wantedEngine_,
            .catalogue = catalogue_};
}

void Session::follow(glm::dvec2 place) {
    followed_.reset();
    if (const auto start = nearestMatter(*world_, place)) {
        followed_ = {.unwrapped = place + wayBetween(*world_, place, *start)};
        updateFollowed(*world_, 0);
    }
}

void Session::updateFollowed(const World& world, std::uint64_t steps) {
    if (!followed_) return;
    const auto centre = creatureCentre(world, followed_->unwrapped);
    if (!centre) return followed_.reset();
    if (steps > 0)
        followed_->velocity = (*centre - followed_->unwrapped) / static_cast<double>(steps);
    followed_->unwrapped = *centre;
    followed_->centre = wrapped(world, *centre);
}

Status Session::load(const World& world) {
    auto next = std::make_shared<const World>(world);
    const bool resized = world_ && world.field.size() != world_->field.size();
    if (!engine_ || (resized && wantedEngine_ == kAutoEngine)) {
        VIDA_TRY(engine_, makeEngine(wantedEngine_, world, resources_));
    } else {
        VIDA_CHECK(engine_->load(world));
    }
    const bool jumped =
        world_ && (resized || world.step != world_->step || world.edges != world_->edges);
    world_ = std::move(next);
    shown_.reset();
    if (resized) ++worldNumber_;
    if (jumped && followed_) follow(followed_->centre);
    return {};
}

Status Session::edit(const World& world, Drag drag, bool continues) {
    World before = *world_;
    VIDA_CHECK(load(world));
    if (!continues || drag != lastEdit_) history_.noteEdit(std::move(before));
    lastEdit_ = drag;
    return {};
}

Status Session::replace(const World& world) {
    VIDA_CHECK(edit(world));
    ++worldNumber_;
    if (followed_) follow(followed_->centre);
    return {};
}

Status Session::run(const simulation::SetRunning& command) {
    playback_.setRunning(command.running);
    return {};
}

Status Session::run(const simulation::SetSpeed& command) {
    playback_.setSpeed(command.speed);
    return {};
}

Status Session::run(const simulation::SetStep& command) {
    playback_.setStep(command.steps);
    return {};
}

Status Session::run(const simulation::StepOnce&) {
    playback_.setRunning(false);
    return step(1);
}

Status Session::run(const SetRule& command) {
    VIDA_CHECK(checkRule(command.rule));
    World world = *world_;
    world.rule = command.rule;
    world.field = refitted(world.field, world.field.size(), world.rule.channels);
    return edit(world, Drag::Rule, command.continues);
}

Status Session::run(const Paint& command) {
    World world = *world_;
    VIDA_CHECK(paint(world, command.stroke));
    return edit(world, Drag::Brush, command.continues);
}

Status Session::run(const Place& command) {
    const Creature& creature = command.creature;
    VIDA_CHECK(checkPlace(command.middle));
    VIDA_CHECK(checkRule(creature.rule));
    if (!std::isfinite(command.degrees)) return fail("the angle is not a number");
    if (creature.cells.empty())
        return fail("{} has no creature to place; start it instead", creature.name);
    World world = *world_;
    if (world.field.empty()) {
        world.rule = creature.rule;
        world.name = creature.name;
        world.field = Field{world.field.size(), world.rule.channels};
    }
    const double scale = world.rule.radius / creature.rule.radius;
    const Size own = creature.cells.size();
    if (static_cast<double>(std::max(own.width, own.height)) * scale > kMaxSide)
        return fail("at that scale the creature is larger than any world");
    stamp(world, transformed(creature.cells, command.degrees, scale), command.middle);
    return edit(world);
}

Status Session::run(const Start& command) {
    VIDA_TRY(const Creature creature, enlarged(command.creature, command.scale));
    VIDA_TRY(World world, worldOf(creature, roomFor(creature, world_->field.size(), command.count),
                                  command.count, command.seed));
    world.edges = world_->edges;
    return replace(world);
}

Status Session::run(const Randomise& command) {
    World world = *world_;
    world.step = 0;
    fillRandomly(world, command.seed);
    return replace(world);
}

Status Session::run(const Clear&) {
    World world = *world_;
    world.step = 0;
    world.field = Field{world.field.size(), world.rule.channels};
    return replace(world);
}

Status Session::run(const Reshape& command) {
    VIDA_CHECK(checkSize(command.size));
    World world = *world_;
    world.edges = command.edges;
    world.field = refitted(world.field, command.size, world.rule.channels);
    return edit(world);
}

Status Session::run(const Undo&) {
    if (history_.earlier() == nullptr) return fail("there is nothing to undo");
    World now = *world_;
    VIDA_CHECK(load(*history_.earlier()));
    history_.noteUndo(std::move(now));
    lastEdit_ = Drag::None;
    return {};
}

Status Session::run(const Redo&) {
    if (history_.later() == nullptr) return fail("there is nothing to redo");
    World now = *world_;
    VIDA_CHECK(load(*history_.later()));
    history_.noteRedo(std::move(now));
    lastEdit_ = Drag::None;
    return {};
}

Status Session::run(const Follow& command) {
    if (command.place) VIDA_CHECK(checkPlace(*command.place));
    shown_.reset();
    followed_.reset();
    if (!command.place) return {};
    follow(*command.place);
    if (!followed_) return fail("there is no creature to follow");
    return {};
}

Status Session::run(const SetEngine& command) {
    VIDA_TRY(engine_, makeEngine(command.name, *world_, resources_));
    wantedEngine_ = command.name;
    return {};
}

Status Session::run(const Open& command) {
    VIDA_TRY(OpenedWorld opened, openWorld({.file = command.path,
                                            .species = command.species,
                                            .skipsRefusals = true,
                                            .usualSize = world_->field.size()}));
    VIDA_CHECK(replace(opened.world));
    notices_.succeed(tr("Opened {}", printable(command.path.filename().string())));
    if (!opened.catalogue) return {};
    catalogue_ = std::move(opened.catalogue);
    if (const auto& refusals = catalogue_->refusals; !refusals.empty())
        notices_.inform(trn("{} entry was left out. {}", "{} entries were left out. The first: {}",
                            refusals.size(), refusals[0].error.message));
    return {};
}

Status Session::run(const Save& command) {
    VIDA_CHECK(saveWorld(*world_, command.path));
    notices_.succeed(tr("Saved {}", printable(command.path.string())));
    return {};
}

}  // namespace vida::lenia
