#include "life/session/script_run.hpp"

#include <algorithm>
#include <cmath>

#include "life/rules/neighbourhood.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

/// Runs the cells alone for as long as the script asks.
Status evolvePaste(ScriptedPaste& paste, const Rule& rule) {
    constexpr Coord kLongestSide = 8192;
    if (paste.evolution == 0) return {};
    VIDA_TRY(const EngineChoice choice,
             makeEngine(kAutoEngine, {}, rule, {.threads = 1, .memoryBytes = 64 << 20}));
    Engine& engine = *choice.engine;
    VIDA_CHECK(engine.write(paste.cells, paste.corner));
    VIDA_CHECK(engine.advance(paste.evolution));
    VIDA_TRY(const Rect box, engine.bounds());
    if (std::max(box.width, box.height) > kLongestSide) return fail("the pattern is too large");
    paste.cells = engine.read(box);
    paste.corner = box.corner();
    return {};
}

ViewerScript evolvedScript(const Description& description, const Rule& rule) {
    ViewerScript script = readViewerScript(description, rule.states());
    for (ScriptedPaste& paste : script.pastes)
        if (!evolvePaste(paste, rule)) paste.cells = {};
    return script;
}

/// `under` as the paste leaves it.
Field pastedOver(Field under, const ScriptedPaste& paste) {
    constexpr unsigned kKeepsWorld = 0b0101;
    if (paste.mode == kKeepsWorld) return under;
    for (Coord y = 0; y < under.height(); ++y) {
        for (Coord x = 0; x < under.width(); ++x) {
            const State pasted = paste.cells.get({x, y});
            const State there = under.get({x, y});
            const unsigned bit = (pasted != 0 ? 0U : 2U) + (there != 0 ? 0U : 1U);
            const State alive = pasted != 0 ? pasted : std::max<State>(there, 1);
            under.set({x, y}, (paste.mode >> bit & 1U) != 0 ? alive : State{0});
        }
    }
    return under;
}

/// The cells that a paste covers in a generation of the script; empty if it is not due then.
Rect pastedRegion(const ScriptedPaste& paste, std::uint64_t generation, Point origin) {
    if (paste.nextFrom(generation) != generation) return {};
    const std::uint64_t repeats =
        paste.every > 0 ? (generation - paste.generations[0]) / paste.every : 0;
    const auto longest = std::max(std::abs(paste.shift.x), std::abs(paste.shift.y));
    if (static_cast<double>(repeats) * static_cast<double>(longest) > 0x1p59) return {};
    const Point shift = longest == 0 ? Point{}
                                     : Point{paste.shift.x * static_cast<Coord>(repeats),
                                             paste.shift.y * static_cast<Coord>(repeats)};
    return paste.cells.area().moved(origin + paste.corner + shift);
}

}  // namespace

std::optional<Pattern> withScriptStarted(const Pattern& pattern, const Rule& rule) {
    const ViewerScript script = evolvedScript(pattern.description, rule);
    const bool namesCells = !script.pastes.empty() || !script.labels.empty();
    const bool namesTimes = script.stop || script.loop || script.track;
    if (script.origin || !(namesCells || (namesTimes && !pattern.generation.isZero())))
        return std::nullopt;

    Pattern started = pattern;
    Point origin = pattern.firstCell.value_or(Point{});
    for (const ScriptedPaste& paste : script.pastes) {
        const Rect region = pastedRegion(paste, 0, origin);
        if (region.empty()) continue;
        Result<Cells> cells = toCells(std::move(started.content));
        if (!cells) return std::nullopt;
        cells->write(pastedOver(cells->read(region), paste), region.corner());
        started.content = std::move(*cells);
    }
    if (const Rect box = boundsOf(started.content).value_or(Rect{}); !started.positioned) {
        Point offset = Rect::centred(box.size()).corner() - box.corner();
        // Triangles keep their way up only if they move by an even number of cells.
        if (tilingOf(rule) == Tiling::Triangles) offset.x += (offset.x + offset.y) & 1;
        started.content = moved(std::move(started.content), offset);
        origin = origin + offset;
    }
    started.positioned = true;
    started.description.comments.push_back(originNote({origin, pattern.generation}));
    return started;
}

bool ScriptRun::follow(const World& world) {
    const Rule& rule = world.engine->rule();
    if (comments_ == world.description.comments && (!script_.mentionsPaste || rule_ == rule))
        return false;
    comments_ = world.description.comments;
    rule_ = rule;
    ViewerScript script = evolvedScript(world.description, rule);
    const ScriptOrigin origin = script.origin.value_or(ScriptOrigin{});
    const bool changed =
        script.pastes != script_.pastes || (!script.pastes.empty() && origin != origin_);
    script_ = std::move(script);
    origin_ = origin;

    std::optional<std::uint64_t> last;
    for (const ScriptedPaste& paste : script_.pastes) {
        const std::uint64_t first = paste.generations.front();
        const bool ends = paste.until != ScriptedPaste::kNever;
        last = std::max(last.value_or(0), paste.every == 0 || paste.until < first
                                              ? paste.generations.back()
                                          : ends ? paste.until - (paste.until - first) % paste.every
                                                 : ScriptedPaste::kNever);
    }
    const bool repeatsForEver = last == ScriptedPaste::kNever || (script_.loop && last > 0);
    lastPaste_ = repeatsForEver ? std::nullopt : inWorld(last);
    return changed;
}

std::optional<Count> ScriptRun::inWorld(std::optional<std::uint64_t> generation) const {
    if (!generation) return std::nullopt;
    return origin_.generation + *generation;
}

std::optional<Count> ScriptRun::nextPaste(const Count& generation) const {
    const std::uint64_t from =
        generation < start() ? 0 : (generation - start()).atMost(ScriptedPaste::kNever - 1) + 1;
    std::uint64_t next = ScriptedPaste::kNever;
    for (const ScriptedPaste& paste : script_.pastes) next = std::min(next, paste.nextFrom(from));
    return next == ScriptedPaste::kNever ? std::nullopt : inWorld(next);
}

Status ScriptRun::advance(Engine& engine, const Count& generations, const Stop& stop) const {
    const Count goal = engine.generation() + generations;
    do {
        const std::optional<Count> next = nextPaste(engine.generation());
        VIDA_CHECK(engine.advance(std::min(next.value_or(goal), goal) - engine.generation(), stop));
        if (next == engine.generation()) VIDA_CHECK(pasteInto(engine));
    } while (engine.generation() < goal && !stop.due());
    return {};
}

Status ScriptRun::pasteInto(Engine& engine) const {
    const std::uint64_t generation = (engine.generation() - start()).atMost(ScriptedPaste::kNever);
    for (const ScriptedPaste& paste : script_.pastes) {
        const Rect region = pastedRegion(paste, generation, origin_.cell);
        const Rect inField = region.intersection(engine.topology().area());
        if (inField.empty()) continue;
        VIDA_CHECK(engine.write(pastedOver(readTrueCells(engine, region), paste), region.corner()));
        VIDA_CHECK(takeAsTrueCells(engine, inField));
    }
    return {};
}

std::uint64_t ScriptRun::limit(const Count& now, std::uint64_t due) const {
    for (const std::optional<Count>& end : {stop(), loop()})
        if (end && now < *end) due = (*end - now).atMost(due);
    return due;
}

}  // namespace vida::life
