#include "model/moment.hpp"

#include "analysis/anchor.hpp"
#include "model/clip.hpp"

namespace vida::model {
namespace {

template <class Held>
std::shared_ptr<const Moment> momentOf(const core::Engine& engine, Held cells, std::size_t bytes) {
    return std::make_shared<const Moment>(Moment{std::move(cells), engine.rule(), engine.topology(),
                                                 engine.generation(), bytes + sizeof(Moment)});
}

Status loadMoment(const Moment& moment, core::Engine& engine) {
    engine.setGeneration(moment.generation);
    const auto* piece = std::get_if<Patch::Piece>(&moment.cells);
    if (piece == nullptr) return engine.load(std::get<core::Content>(moment.cells));
    engine.clear();
    return engine.write(piece->cells, piece->corner);
}

Status loadIntoNewEngine(const Moment& moment, std::string_view name, World& world,
                         const engines::Resources& resources) {
    VIDA_TRY(engines::Choice choice,
             engines::makeEngine(name, moment.topology, moment.rule, resources));
    VIDA_CHECK(loadMoment(moment, *choice.engine));
    world.engine = std::move(choice.engine);
    world.engineReason = std::move(choice.reason);
    return {};
}

}  // namespace

std::shared_ptr<const Moment> Moment::take(const core::Engine& engine, std::size_t mostBytes) {
    if (engine.topology().bounded()) {
        const core::Rect box = engine.bounds().value_or(engine.topology().area());
        const int planes = engine.rule().planes();
        if (denseBytes(box.size(), planes) <= static_cast<double>(mostBytes))
            return takePart(engine, box);
        // At worst, each cell has a tile to itself.
        constexpr std::size_t kTileBytes = 640;
        if (engine.population() > core::Count{mostBytes / kTileBytes / planes}) return nullptr;
    }
    core::Content content = engine.snapshot();
    const std::size_t bytes = analysis::bytesOf(content);
    return bytes <= mostBytes ? momentOf(engine, std::move(content), bytes) : nullptr;
}

std::shared_ptr<const Moment> Moment::takePart(const core::Engine& engine,
                                               const core::Rect& region) {
    Patch::Piece piece{region.corner(), region.empty() ? core::Field{} : engine.read(region)};
    const std::size_t bytes = piece.cells.bytes();
    return momentOf(engine, std::move(piece), bytes);
}

bool Moment::quickToTake(const core::Engine& engine) {
    constexpr double kQuickBytes = 8 << 20;
    return engine.topology().bounded()
               ? denseBytes(engine.topology().size, engine.rule().planes()) <= kQuickBytes
               : engine.population() <= core::Count{1'000'000};
}

Status Moment::restore(World& world, const engines::Resources& resources) const {
    const bool reused =
        world.engine && world.engine->topology() == topology && world.engine->setRule(rule);
    Status restored = reused ? loadMoment(*this, *world.engine)
                             : loadIntoNewEngine(*this, world.engineChoice, world, resources);
    if (restored || world.engineChoice == engines::kAuto) return restored;

    // The engine may have been chosen later, for another field, rule or pattern.
    if (!loadIntoNewEngine(*this, engines::kAuto, world, resources)) return restored;
    world.engineReason = fmt::format("The {} engine cannot hold this world. {}", world.engineChoice,
                                     world.engineReason);
    world.engineChoice = engines::kAuto;
    return {};
}

core::Pattern Moment::toPattern(const core::Description& description) const {
    const auto* piece = std::get_if<Patch::Piece>(&cells);
    return {.content = piece != nullptr ? core::Content{core::Cells{piece->cells, piece->corner}}
                                        : std::get<core::Content>(cells),
            .rule = rule,
            .topology = topology,
            .generation = generation,
            .positioned = true,
            .description = description};
}

}  // namespace vida::model
