#include "life/session/writer.hpp"

#include <utility>
#include <variant>

#include "base/shielded.hpp"
#include "base/translation.hpp"
#include "life/cell_states.hpp"
#include "life/rules/marked.hpp"
#include "life/session/clip.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

/// Has no case for "any other edit", so that a new one does not compile until it says how it is
/// undone.
struct IntentOfEdit {
    using Kind = Change::Kind;

    Intent operator()(const Clear& /*edit*/) const {
        return {Kind::NewWorld, translatable("clearing")};
    }
    Intent operator()(const FillRandom& edit) const {
        return {Kind::NewWorld, translatable("the fill"), false, edit.soup.density > 0};
    }
    Intent operator()(const OpenWorld& edit) const {
        const auto* soup = std::get_if<Soup>(&edit.source);
        return {Kind::NewWorld, translatable("opening"), false,
                soup != nullptr && soup->density > 0};
    }
    Intent operator()(const SetRule& edit) const {
        const bool newField = edit.grid && *edit.grid != engine.topology();
        if (edit.rule == engine.rule())
            return newField ? (*this)(SetTopology{*edit.grid}) : Intent{};
        return newField ? Intent{Kind::RuleAndField, translatable("the change of rule and field")}
                        : Intent{Kind::Rule, translatable("the change of rule")};
    }
    Intent operator()(const SetTopology& edit) const {
        return edit.topology == engine.topology()
                   ? Intent{}
                   : Intent{Kind::Field, translatable("the change of field")};
    }
    Intent operator()(const DrawLine& edit) const {
        return {Kind::Cells, translatable("drawing"), edit.continues};
    }
    Intent operator()(const PlaceCells& /*edit*/) const {
        return {Kind::Cells, translatable("pasting")};
    }
    Intent operator()(const EraseRegion& /*edit*/) const {
        return {Kind::Cells, translatable("deleting")};
    }
    Intent operator()(const FillRegion& /*edit*/) const {
        return {Kind::Cells, translatable("the fill")};
    }
    Intent operator()(const ReplaceCells& edit) const {
        return {Kind::Cells, edit.name, edit.continues};
    }
    Intent operator()(const Describe& edit) const {
        return {Kind::Description, translatable("the description"), edit.continues};
    }

    const Engine& engine;
};

/// To or from History or Super, the live cells stay the live cells.
Status convertTo(Engine& engine, const Rule& rule) {
    const std::optional<StateMap> conversion = stateConversion(engine.rule(), rule);
    const auto change = [&] {
        // Under B0, the cells that History marks are those that were stored, not the true ones.
        const bool sameBase = withoutMarks(engine.rule()) == withoutMarks(rule);
        return sameBase ? engine.setRule(rule) : changeRule(engine, rule);
    };
    if (!conversion) return change();
    // Before the change, which kills the states that the new rule lacks.
    const Content before = engine.snapshot();
    Status changed = engine.load(withStatesMapped(before, *conversion));
    if (changed) changed = change();
    if (!changed) VIDA_CHECK(engine.load(before));
    return changed;
}

struct EditWriter {
    Status operator()(const Clear& /*edit*/) const {
        engine().clear();
        engine().setGeneration(0);
        world.description = {};
        return {};
    }

    Status operator()(const FillRandom& edit) const {
        VIDA_CHECK((*this)(Clear{}));
        const Topology& topology = engine().topology();
        const Rect region = topology.bounded()
                                ? topology.area()
                                : Rect::centred(kDefaultFieldSize).intersection(topology.area());
        return fillWorld(engine(), edit.soup, region);
    }

    Status operator()(const OpenWorld& edit) const {
        VIDA_TRY(world, openWorld(edit.source, edit.options, resources, notices));
        return {};
    }

    Status operator()(const SetRule& edit) const {
        if (!edit.grid || *edit.grid == engine().topology()) return convertTo(engine(), edit.rule);
        VIDA_TRY(World copy, copyWorld(world, *edit.grid, world.engineChoice, resources));
        VIDA_CHECK(convertTo(*copy.engine, edit.rule));
        world = std::move(copy);
        return {};
    }

    Status operator()(const SetTopology& edit) const {
        VIDA_TRY(world, copyWorld(world, edit.topology, world.engineChoice, resources));
        return {};
    }

    Status operator()(const DrawLine& edit) const {
        return painter().line(edit.from, edit.to, edit.state, edit.brush);
    }

    Status operator()(const PlaceCells& edit) const {
        return painter().place(edit.cells, edit.offset);
    }

    Status operator()(const EraseRegion& edit) const {
        VIDA_TRY(const Clip clip, readClip(engine(), edit.region));
        return painter().erase(clip.cells, edit.region.corner());
    }

    Status operator()(const FillRegion& edit) const {
        return painter().fill(edit.soup, edit.region);
    }

    Status operator()(const ReplaceCells& edit) const {
        VIDA_CHECK(painter().erase(edit.erased, {}));
        return painter().place(edit.placed, {});
    }

    Status operator()(const Describe& edit) const {
        if (world.description == edit.description) change.kind = Change::Kind::None;
        world.description = edit.description;
        return {};
    }

    [[nodiscard]] Engine& engine() const { return *world.engine; }
    [[nodiscard]] Painter painter() const { return {engine(), change.covered}; }

    World& world;
    Change& change;
    const EngineResources& resources;
    simulation::Notices& notices;
};

}  // namespace

bool isLocal(Change::Kind kind) {
    return kind == Change::Kind::None || kind == Change::Kind::Cells ||
           kind == Change::Kind::Description;
}

Intent intentOf(const World& world, const Edit& edit) {
    return std::visit(IntentOfEdit{*world.engine}, edit);
}

Result<Change> applyEdit(World& world, const Edit& edit, const EngineResources& resources,
                         simulation::Notices& notices) {
    Change change{intentOf(world, edit).kind};
    if (change.kind == Change::Kind::None) return change;
    const Status written = shielded([&] {
        return std::visit(EditWriter{world, change, resources, notices}, edit);
    });
    if (!written) VIDA_CHECK(change.covered.swapWith(*world.engine));
    VIDA_CHECK(written);

    for (const Patch::Piece& piece : change.covered.pieces)
        change.region = change.region.value_or(Rect{}).hull(piece.cells.area().moved(piece.corner));
    if (change.kind == Change::Kind::Cells && !change.region) change.kind = Change::Kind::None;
    return change;
}

}  // namespace vida::life
