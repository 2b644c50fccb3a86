#include "life/session/experiment.hpp"

#include <map>

#include "base/plural.hpp"
#include "base/text.hpp"
#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::life {
namespace {

using Meter = decltype(Trial::meter);

Result<Field> toDrawing(Result<Pattern> pattern) {
    VIDA_CHECK(pattern);
    VIDA_TRY(const Cells cells, toCells(std::move(pattern->content)));
    return cells.read(cells.bounds());
}

/// With the drawing in the middle. On the infinite plane `size` is only that of the view.
Status addTrial(std::vector<Trial>& trials, std::string title, const Field& drawing, Edges edges,
                Size size, Meter meter, const Rule& rule = {}) {
    const Topology topology{edges, edges == Edges::Infinite ? Size{} : size};
    VIDA_TRY(EngineChoice made, makeEngine(kAutoEngine, topology, rule, {.threads = 1}));
    VIDA_CHECK(made.engine->write(drawing, Rect::centred(drawing.size()).corner()));
    Reading first = meter(*made.engine);
    trials.push_back({std::move(title), std::move(made.engine), Rect::centred(size),
                      std::move(meter), std::move(first)});
    return {};
}

std::uint64_t generationNow(const Engine& engine) {
    return engine.generation().atMost(UINT64_MAX);
}

std::string inFigures(const Count& count) {
    return withSeparators(count.toString());
}

/// Waits for the first shape to show in another place, and then in the first place again.
Meter journeyMeter() {
    return [start = Rect{}, shape = Field{},
            stride = std::string{}](const Engine& engine) mutable -> Reading {
        const Rect box = engine.bounds().value_or(Rect{});
        const std::uint64_t now = generationNow(engine);
        if (now == 0) {
            start = box;
            shape = engine.read(box);
        } else if (engine.read(box) == shape) {
            if (box == start)
                return {fmt::format("{} It is back where it began after {}.", stride, now), true};
            if (stride.empty())
                stride = fmt::format("It moves {} across and {} down in {}.", box.x - start.x,
                                     box.y - start.y, counted(now, "generation"));
        }
        return {stride.empty() ? "Waiting for the first shape to come back…" : stride};
    };
}

std::uint64_t fingerprintOf(const Field& cells) {
    std::uint64_t hash = 0;
    for (Coord y = 0; y < cells.height(); ++y)
        for (Coord word = 0; word < cells.wordsPerRow(); ++word)
            hash = mix64(hash + cells.row(y)[word] + 1);
    return hash;
}

/// Waits for a bounded field to repeat.
Meter repeatMeter() {
    return
        [seen = std::map<std::uint64_t, std::uint64_t>{}](const Engine& engine) mutable -> Reading {
            const std::uint64_t now = generationNow(engine);
            const auto [entry, fresh] =
                seen.emplace(fingerprintOf(engine.read(engine.topology().area())), now);
            if (fresh) return {"Still changing…"};
            const std::string since = inFigures(entry->second);
            const std::string cells = inFigures(engine.population());
            if (engine.population().isZero())
                return {fmt::format("Nothing is left from generation {}.", since), true};
            if (now - entry->second == 1)
                return {fmt::format("A still life of {} from generation {}.",
                                    counted(cells, "cell"), since),
                        true};
            return {fmt::format("Settles at generation {} with {}, repeating every {}.", since,
                                counted(cells, "cell"), now - entry->second),
                    true};
        };
}

/// Gliders that fly away keep the plane from ever repeating, so this waits for the population to.
Meter steadyPopulationMeter() {
    return [populations = std::vector<Count>{},
            since = std::size_t{0}](const Engine& engine) mutable -> Reading {
        constexpr std::size_t kCommonPeriod = 12;
        constexpr std::size_t kSureAfter = 120;
        const std::size_t now = populations.size();
        populations.push_back(engine.population());
        if (now >= kCommonPeriod && populations[now] != populations[now - kCommonPeriod])
            since = now - kCommonPeriod + 1;
        if (now - since < kSureAfter) return {"Still changing…"};
        return {fmt::format("Settles at generation {} with {}, counting the gliders that fly away.",
                            inFigures(since), counted(inFigures(populations[since]), "cell")),
                true};
    };
}

/// Counts the times that the gun is back in its first state.
Meter gunMeter() {
    return [box = Rect{}, gun = Field{},
            shots = std::uint64_t{0}](const Engine& engine) mutable -> Reading {
        constexpr std::uint64_t kShotsToBeSure = 3;
        const std::uint64_t now = generationNow(engine);
        if (now == 0) {
            box = engine.bounds().value_or(Rect{});
            gun = engine.read(box);
        } else if (engine.read(box) == gun) {
            ++shots;
        }
        if (shots < kShotsToBeSure) return {fmt::format("Shots so far: {}", shots)};
        return {
            fmt::format("It fires every {} generations, and each shot adds {} cells.", now / shots,
                        inFigures((engine.population() - gun.population()) / shots)),
            true};
    };
}

/// Counts the cells that change in a generation, up to the hundredth.
Meter turnoverMeter() {
    return [before = Field{}](const Engine& engine) mutable -> Reading {
        const Field now = engine.read(engine.topology().area());
        if (before.size() != now.size()) before = now;
        int changed = 0;
        for (Coord y = 0; y < now.height(); ++y)
            for (Coord word = 0; word < now.wordsPerRow(); ++word)
                changed += std::popcount(now.row(y)[word] ^ before.row(y)[word]);
        before = now;
        return {fmt::format("{} alive; {} changed in the last step.",
                            counted(inFigures(now.population()), "cell"), inFigures(changed)),
                generationNow(engine) == 100};
    };
}

Result<std::vector<Trial>> setUpGlider(const Field& /*drawing*/) {
    VIDA_TRY(const Field glider, toDrawing(findPattern("glider")));
    std::vector<Trial> trials;
    VIDA_CHECK(addTrial(trials, "16 by 16, with wrapped edges", glider, Edges::Wrap, {16, 16},
                        journeyMeter()));
    return trials;
}

Result<std::vector<Trial>> setUpCollisions(const Field& /*drawing*/) {
    VIDA_TRY(const Field glider, toDrawing(findPattern("glider")));
    std::vector<Trial> trials;
    for (const int headStart : {4, 10}) {
        // The right glider is the mirror image of the left, some generations further on.
        std::vector<Trial> ahead;
        VIDA_CHECK(addTrial(ahead, "", glider, Edges::Wall, {16, 16}, repeatMeter()));
        VIDA_CHECK(ahead[0].engine->advance(headStart));
        const Field right = ahead[0].engine->read({-1, -1, 6, 6});
        Field both{{18, 18}};
        both.copy(glider, {0, 0});
        for (Coord y = 0; y < right.height(); ++y)
            for (Coord x = 0; x < right.width(); ++x) both.set({17 - x, y}, right.get({x, y}));
        VIDA_CHECK(addTrial(
            trials, fmt::format("The right one is {} ahead", counted(headStart, "generation")),
            both, Edges::Wall, {24, 24}, repeatMeter()));
    }
    return trials;
}

Result<std::vector<Trial>> setUpGun(const Field& /*drawing*/) {
    VIDA_TRY(const Field gun, toDrawing(findPattern("gosper-gun")));
    std::vector<Trial> trials;
    VIDA_CHECK(addTrial(trials, "Gosper's gun, on the infinite plane", gun, Edges::Infinite,
                        {64, 36}, gunMeter()));
    trials[0].view = trials[0].view.moved({8, 10});
    return trials;
}

Result<std::vector<Trial>> setUpEdges(const Field& /*drawing*/) {
    VIDA_TRY(const Field seed, toDrawing(findPattern("r-pentomino")));
    std::vector<Trial> trials;
    VIDA_CHECK(
        addTrial(trials, "Wrapped edges, 64 by 64", seed, Edges::Wrap, {64, 64}, repeatMeter()));
    VIDA_CHECK(addTrial(trials, "Walls, 64 by 64", seed, Edges::Wall, {64, 64}, repeatMeter()));
    VIDA_CHECK(addTrial(trials, "The infinite plane", seed, Edges::Infinite, {128, 128},
                        steadyPopulationMeter()));
    trials.back().view = trials.back().view.moved({12, 0});
    return trials;
}

Result<std::vector<Trial>> setUpRules(const Field& drawing) {
    // The word "vida".
    VIDA_TRY(const Field word,
             toDrawing(readPattern("7bo6bo$14bo$o3bo2bo3b4o3b3o$o3bo2bo2bo3bo6bo$"
                                   "o3bo2bo2bo3bo3b4o$bobo3bo2bo3bo2bo3bo$2bo4bo3b4o3b4o!",
                                   "drawing")));
    std::vector<Trial> trials;
    for (const char* name : {"Life", "Seeds", "Maze"}) {
        VIDA_TRY(const Rule rule, parseRule(name));
        VIDA_CHECK(addTrial(trials, fmt::format("{}, {}", name, toString(rule)),
                            drawing.empty() ? word : drawing, Edges::Wall,
                            {kLargestDrawing + 8, kLargestDrawing + 8}, turnoverMeter(), rule));
        trials.back().runsOn = false;
    }
    return trials;
}

constexpr ExperimentType kExperimentTypes[] = {
    {"Glider", "Glider", "How many generations does a glider take to move one cell?",
     "No cell moves: some die behind and others are born in front. The edges of this field are "
     "joined, so watch the glider leave by one side and come in by the other.",
     6, false, setUpGlider},
    {"Collision", "Collision", "What happens when two gliders meet?",
     "Both pairs fly along the same two paths. Only the timing differs.", 8, false,
     setUpCollisions},
    {"Gun", "Gun", "How often does the Gosper gun fire?",
     "A shot is counted each time that the gun is exactly as it began.", 15, false, setUpGun},
    {"Edges", "Edges", "Do the edges of the world matter?",
     "The same five cells, the R-pentomino, start in three worlds. They agree until something "
     "reaches an edge.",
     120, false, setUpEdges},
    {"Other rules", "Other rules", "What do other rules make of one drawing?",
     "B lists the numbers of neighbours that give a birth, and S those that let a cell survive. "
     "Each world runs for 100 generations.",
     10, true, setUpRules},
};

}  // namespace

std::span<const ExperimentType> experimentTypes() {
    return kExperimentTypes;
}

Status stepTrials(std::span<Trial> trials) {
    for (Trial& trial : trials) {
        if (trial.reading.final && !trial.runsOn) continue;
        VIDA_CHECK(trial.engine->advance(1));
        if (!trial.reading.final) trial.reading = trial.meter(*trial.engine);
    }
    return {};
}

}  // namespace vida::life
