#include "life/session/world_snapshot.hpp"

#include "base/translation.hpp"
#include "life/analysis/anchor.hpp"
#include "life/session/clip.hpp"

namespace vida::life {
namespace {

template <class Held>
std::shared_ptr<const WorldSnapshot> snapshotOf(const Engine& engine, Held cells,
                                                std::size_t bytes) {
    return std::make_shared<const WorldSnapshot>(
        WorldSnapshot{std::move(cells), engine.rule(), engine.topology(), engine.generation(),
                      bytes + sizeof(WorldSnapshot)});
}

Status loadSnapshot(const WorldSnapshot& snapshot, Engine& engine) {
    engine.setGeneration(snapshot.generation);
    const auto* piece = std::get_if<Patch::Piece>(&snapshot.cells);
    if (piece == nullptr) return engine.load(std::get<Content>(snapshot.cells));
    engine.clear();
    return engine.write(piece->cells, piece->corner);
}

Status loadIntoNewEngine(const WorldSnapshot& snapshot, std::string_view name, World& world,
                         const EngineResources& resources) {
    VIDA_TRY(EngineChoice choice, makeEngine(name, snapshot.topology, snapshot.rule, resources));
    VIDA_CHECK(loadSnapshot(snapshot, *choice.engine));
    world.engine = std::move(choice.engine);
    world.engineReason = std::move(choice.reason);
    return {};
}

}  // namespace

std::shared_ptr<const WorldSnapshot> WorldSnapshot::take(const Engine& engine,
                                                         std::size_t mostBytes) {
    if (engine.topology().bounded()) {
        const Rect box = engine.bounds().value_or(engine.topology().area());
        const int planes = engine.rule().planes();
        if (denseBytes(box.size(), planes) <= static_cast<double>(mostBytes))
            return takePart(engine, box);
        // At worst, each cell has a tile to itself.
        constexpr std::size_t kTileBytes = 640;
        if (engine.population() > Count{mostBytes / kTileBytes / planes}) return nullptr;
    }
    Content content = engine.snapshot();
    const std::size_t bytes = bytesOf(content);
    return bytes <= mostBytes ? snapshotOf(engine, std::move(content), bytes) : nullptr;
}

std::shared_ptr<const WorldSnapshot> WorldSnapshot::takePart(const Engine& engine,
                                                             const Rect& region) {
    Patch::Piece piece{region.corner(), region.empty() ? Field{} : engine.read(region)};
    const std::size_t bytes = piece.cells.bytes();
    return snapshotOf(engine, std::move(piece), bytes);
}

bool WorldSnapshot::quickToTake(const Engine& engine) {
    constexpr double kQuickBytes = 8 << 20;
    return engine.topology().bounded()
               ? denseBytes(engine.topology().size, engine.rule().planes()) <= kQuickBytes
               : engine.population() <= Count{1'000'000};
}

Status WorldSnapshot::restore(World& world, const EngineResources& resources) const {
    const bool reused =
        world.engine && world.engine->topology() == topology && world.engine->setRule(rule);
    Status restored = reused ? loadSnapshot(*this, *world.engine)
                             : loadIntoNewEngine(*this, world.engineChoice, world, resources);
    if (restored) return restored;
    // `auto` may have moved a later, smaller world to the GPU.
    if (world.engineChoice == kAutoEngine)
        return reused && usesDevice(world.engine->name())
                   ? loadIntoNewEngine(*this, kAutoEngine, world, resources.withoutDevice())
                   : restored;

    // The engine may have been chosen later, for another field, rule or pattern.
    if (!loadIntoNewEngine(*this, kAutoEngine, world, resources)) return restored;
    world.engineReason =
        tr("The {} engine cannot hold this world. {}", world.engineChoice, world.engineReason);
    world.engineChoice = kAutoEngine;
    return {};
}

Status WorldSnapshot::restoreAfterReset(World& world, const EngineResources& resources) const {
    VIDA_CHECK(loadIntoNewEngine(*this, kAutoEngine, world, resources.withoutDevice()));
    world.engineReason = tr("The graphics device was reset, so the CPU steps the cells.");
    return {};
}

Pattern WorldSnapshot::toPattern(const Description& description) const {
    const auto* piece = std::get_if<Patch::Piece>(&cells);
    return {.content = piece != nullptr ? Content{Cells{piece->cells, piece->corner}}
                                        : std::get<Content>(cells),
            .rule = rule,
            .topology = topology,
            .generation = generation,
            .positioned = true,
            .description = description};
}

}  // namespace vida::life
