#include "life/analysis/live_world.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "life/cell_states.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life {
namespace {

// The states of the rule for walls, after empty and alive.
constexpr State kPlainWall = 2;
/// A dead cell that a wall is about to erase, and that so cannot be born. Only Super has them.
constexpr State kErased = 3;

StateMap oddStatesAlive() {
    StateMap map{};
    for (std::size_t state = 1; state < map.size(); state += 2) map[state] = 1;
    return map;
}

Rule ruleForWalls(const Rule& rule) {
    const BlockTable& base = std::get<MarkedTable>(rule.transition()).base;
    constexpr InputFold::Summary kIsWall = kBlockCount;
    constexpr InputFold::Summary kIsErased = 2 * kIsWall;
    constexpr InputFold::Summary kSeesWall = 4 * kIsWall;
    const auto bitAt = [](int at) { return kBlockCount >> (at + 1); };
    std::vector<int> inputs{place::kCentre};
    for (int at = 0; at < 9; ++at)
        if ((neighbourBits(base.shape) & bitAt(at)) != 0) inputs.push_back(at);

    const auto add = [&](InputFold::Summary seen, int at, int state) {
        if (state == 1) return seen | bitAt(at);
        if (state == kPlainWall) return seen | (at == place::kCentre ? kIsWall : kSeesWall);
        return state == kErased && at == place::kCentre ? seen | kIsErased : seen;
    };
    const auto next = [&](InputFold::Summary seen) -> int {
        if ((seen & kIsWall) != 0) return kPlainWall;
        if ((seen & kSeesWall) != 0 && (seen & (kCentreBit | kIsErased)) != 0) return 0;
        return base.lives[seen % kBlockCount] ? 1 : 0;
    };
    constexpr int kStates = kErased + 1;
    return Rule{WrittenFile{
        std::make_shared<const RuleFile>(RuleFile{.name = toString(rule) + "-walls",
                                                  .tree = foldedTree(kStates, inputs, {add, next}),
                                                  .colours = std::vector<std::uint32_t>(kStates),
                                                  .names = std::vector<std::string>(kStates),
                                                  .isotropic = rule.isotropic(),
                                                  .active = {false, true, false, false}})}};
}

/// Sets kErased in `plain` where a wall of `marked` erases a cell that might otherwise be born.
void noteErasedCells(const Pattern& world, const Cells& marked, Cells& plain) {
    const auto& table = std::get<MarkedTable>(world.rule->transition());
    const Point corner = world.topology.area().corner();
    marked.forEach([&](Point cell, State state) {
        // Every label and the second mark; Super has no other dead state that a wall changes.
        if (state % 2 != 0 || (state != 8 && state < 14)) return;
        for (int at = 0; at < 9; ++at) {
            if ((neighbourBits(table.base.shape) & kBlockCount >> (at + 1)) == 0) continue;
            const auto seen = world.topology.resolve(cell + Point{at % 3 - 1, at / 3 - 1} - corner);
            if (seen && marked.get(*seen + corner) == kWallState) plain.set(cell, kErased);
        }
    });
}

}  // namespace

Pattern liveCellsOf(const Pattern& world) {
    if (!world.rule || !marksOf(*world.rule)) return world;
    const Rule base = withoutMarks(*world.rule);
    // Under B0 the marked cells are those that differ from the background, and follow its negative.
    const Rule plain =
        base.background() == Background::Dead
            ? base
            : Rule::fromTable(std::get<MarkedTable>(world.rule->transition()).base.lives);
    return {withStatesMapped(world.content, oddStatesAlive()),
            plain,
            world.topology,
            world.generation,
            world.positioned,
            world.description};
}

Result<LiveWorld> withoutRecord(const Pattern& world) {
    const Count walls = countStates(world.content)[kWallState];
    if (walls.isZero()) return LiveWorld{liveCellsOf(world), walls};
    StateMap map = oddStatesAlive();
    map[kWallState] = kPlainWall;
    Content content = withStatesMapped(world.content, map);
    if (marksOf(*world.rule) == Marks::Super) {
        VIDA_TRY(const Cells marked, toCells(world.content));
        VIDA_TRY(Cells plain, toCells(std::move(content)));
        noteErasedCells(world, marked, plain);
        content = std::move(plain);
    }
    return LiveWorld{
        {std::move(content), ruleForWalls(*world.rule), world.topology, world.generation}, walls};
}

Result<Walls> Walls::of(const Pattern& world) {
    Walls walls;
    if (!world.rule || !marksOf(*world.rule)) return walls;
    StateMap onlyWalls{};
    onlyWalls[kWallState] = 1;
    VIDA_TRY(walls.cells_, toCells(withStatesMapped(world.content, onlyWalls)));
    walls.topology_ = world.topology;
    walls.neighbours_ = neighbourBits(std::get<MarkedTable>(world.rule->transition()).base.shape);
    return walls;
}

bool Walls::isAt(Point cell) const {
    const Point corner = topology_.area().corner();
    const std::optional<Point> inField = topology_.resolve(cell - corner);
    return inField && cells_.get(*inField + corner) != 0;
}

bool Walls::seenFrom(Point cell) const {
    for (int at = 0; at < 9; ++at)
        if ((neighbours_ & kBlockCount >> (at + 1)) != 0 &&
            isAt(cell + Point{at % 3 - 1, at / 3 - 1}))
            return true;
    return false;
}

bool Walls::disturb(const Orbit& orbit, Point place) const {
    if (cells_.empty()) return false;
    for (Coord phase = 0; phase < orbit.period(); ++phase) {
        const Shape& before = orbit.phases[phase];
        for (const ShapeCell& cell : orbit.at(phase + 1)) {
            const bool survives = std::binary_search(before.begin(), before.end(), cell);
            if (survives ? seenFrom(cell.at + place) : isAt(cell.at + place)) return true;
        }
    }
    return false;
}

Count judgedPopulation(const Engine& engine) {
    if (!marksOf(engine.rule())) return engine.population();
    const std::vector<Count> counts = countStates(engine.snapshot());
    Count alive;
    for (std::size_t state = 1; state < counts.size(); state += 2) alive += counts[state];
    return alive;
}

}  // namespace vida::life
