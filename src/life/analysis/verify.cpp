#include "life/analysis/verify.hpp"

#include <algorithm>
#include <array>

#include "life/engines/reference/reference.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

std::optional<Point> firstDifferentCell(const Cells& a, const Cells& b) {
    for (const Cells* each : {&a, &b}) {
        for (const auto& [corner, tile] : each->tiles()) {
            const Rect square = tile.area().moved(corner);
            if (const auto cell = firstDifference(a.read(square), b.read(square)))
                return *cell + corner;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string describe(const Mismatch& mismatch) {
    return tr("the {} engine differs from the reference at cell ({}, {}) in generation {}",
              mismatch.engine, mismatch.cell.x, mismatch.cell.y, mismatch.generation.toString());
}

Result<std::optional<Mismatch>> verifyEngines(Engine& reference, std::span<Engine* const> engines,
                                              const Count& generations, const Stop& stop,
                                              const std::function<void(const Count&)>& progress) {
    constexpr std::array<std::uint64_t, 8> kSteps{0, 1, 16, 2, 4, 37, 1, 195};
    Count done;
    for (std::size_t turn = 0; turn == 0 || done < generations; ++turn) {
        const std::uint64_t step = (generations - done).atMost(kSteps[turn % kSteps.size()]);
        VIDA_CHECK(reference.advance(step, stop));
        if (stop.due()) break;
        VIDA_TRY(const Cells expected, toCells(reference.snapshot()));
        for (Engine* engine : engines) {
            VIDA_CHECK(engine->advance(step));
            VIDA_TRY(const Cells cells, toCells(engine->snapshot()));
            if (cells != expected)
                return Mismatch{std::string{engine->name()}, reference.generation(),
                                *firstDifferentCell(cells, expected)};
        }
        done += step;
        if (progress) progress(done);
    }
    return std::nullopt;
}

Result<StepRecord> StepRecord::take(Engine& engine, Point focus) {
    // The reference looks at nine cells for each at range 1, and at many more beyond.
    const Coord range = engine.rule().range();
    const Coord side = range == 1 ? 4096 : std::max<Coord>(16, 2048 / range);
    StepRecord record{.engine = std::string{engine.name()},
                      .topology = engine.topology(),
                      .rule = engine.rule(),
                      .generation = engine.generation(),
                      .generations = range == 1 ? 21U : 1U};
    const Rect area = engine.topology().area();
    record.seen = record.compared = area;
    if (!engine.topology().bounded() || area.width * area.height > side * side) {
        // A patch inside the field, less the rim that cells outside the patch can reach.
        const Coord reach = range * static_cast<Coord>(record.generations);
        const Size size{std::min(side / 2 + 2 * reach, area.width),
                        std::min(side / 2 + 2 * reach, area.height)};
        Rect patch =
            Rect::at({std::clamp(focus.x - size.width / 2, area.x, area.right() - size.width),
                      std::clamp(focus.y - size.height / 2, area.y, area.bottom() - size.height)},
                     size);
        // The reference takes the top-left triangle of its field to be the right way up.
        if (tilingOf(record.rule) == Tiling::Triangles &&
            isUpsideDown(patch.corner(), engine.topology()))
            patch = patch.intersection(patch.moved({1, 0}));
        if (!patch.grown(-reach).empty()) {
            record.seen = patch;
            record.compared = patch.grown(-reach);
            record.topology = {.edges = Edges::Wall, .size = patch.size()};
        } else if (!engine.topology().bounded()) {
            return fail("this world is too narrow to check in the window; use 'vida verify'");
        }
    }
    record.before = engine.read(record.seen);
    VIDA_CHECK(engine.advance(record.generations));
    record.after = engine.read(record.compared);
    return record;
}

Result<std::optional<Mismatch>> StepRecord::check(const Stop& stop) const {
    VIDA_TRY(const auto reference, reference::makeReferenceEngine(topology, rule));
    reference->setGeneration(generation);
    VIDA_CHECK(reference->write(before, topology.area().corner()));
    VIDA_CHECK(reference->advance(generations, stop));
    if (reference->generation() != generation + generations) return fail("the check was stopped");

    const auto wrong = firstDifference(
        after, reference->read(compared.from(seen.corner()).moved(topology.area().corner())));
    if (!wrong) return std::nullopt;
    return Mismatch{engine, reference->generation(), *wrong + compared.corner()};
}

}  // namespace vida::life
