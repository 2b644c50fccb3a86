#include "life/session/experiment.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/translation.hpp"
#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::life {
namespace {

using Meter = decltype(Trial::meter);

Wording wordingOf(const char* english) {
    return [english] { return tr(english); };
}

Result<Field> toDrawing(Result<Pattern> pattern) {
    VIDA_CHECK(pattern);
    VIDA_TRY(const Cells cells, toCells(std::move(pattern->content)));
    return cells.read(cells.bounds());
}

/// With the drawing in the middle. On the infinite plane `size` is only that of the view.
Status addTrial(std::vector<Trial>& trials, Wording title, const Field& drawing, Edges edges,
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

std::uint64_t populationNow(const Engine& engine) {
    return engine.population().atMost(UINT64_MAX);
}

/// Waits for the first shape to show in another place, and then in the first place again.
Meter journeyMeter() {
    return [start = Rect{}, shape = Field{},
            stride = Reading{wordingOf(translatable("Waiting for the first shape to come back…"))}](
               const Engine& engine) mutable -> Reading {
        const Rect box = engine.bounds().value_or(Rect{});
        const std::uint64_t now = generationNow(engine);
        if (now == 0) {
            start = box;
            shape = engine.read(box);
        } else if (engine.read(box) == shape) {
            if (box == start)
                return {[now, moves = stride.words] {
                            return moves() + ' ' + tr("It is back where it began after {}.", now);
                        },
                        true, stride.figure};
            if (!stride.figure)
                stride = {[now, way = box.corner() - start.corner()] {
                              return trn("It moves {1} across and {2} down in {0} generation.",
                                         "It moves {1} across and {2} down in {0} generations.",
                                         now, way.x, way.y);
                          },
                          false, now};
        }
        return stride;
    };
}

std::uint64_t fingerprintOf(const Field& cells) {
    std::uint64_t hash = 0;
    for (Coord y = 0; y < cells.height(); ++y)
        for (Coord word = 0; word < cells.wordsPerRow(); ++word)
            hash = mix64(hash + cells.row(y)[word] + 1);
    return hash;
}

std::string repeatInWords(std::uint64_t cells, std::uint64_t since, std::uint64_t period) {
    if (cells == 0) return tr("Nothing is left from generation {}.", trNumber(since));
    if (period == 1)
        return trn("A still life of {} cell from generation {}.",
                   "A still life of {} cells from generation {}.", cells, trNumber(since));
    return trn("Settles at generation {1} with {0} cell, repeating every {2}.",
               "Settles at generation {1} with {0} cells, repeating every {2}.", cells,
               trNumber(since), period);
}

/// Waits for a bounded field to repeat.
Meter repeatMeter() {
    return
        [seen = std::map<std::uint64_t, std::uint64_t>{}](const Engine& engine) mutable -> Reading {
            const std::uint64_t now = generationNow(engine);
            const auto [entry, fresh] =
                seen.emplace(fingerprintOf(engine.read(engine.topology().area())), now);
            if (fresh) return {wordingOf(translatable("Still changing…"))};
            const std::uint64_t since = entry->second;
            const std::uint64_t cells = populationNow(engine);
            return {[=] { return repeatInWords(cells, since, now - since); }, true, cells};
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
        if (now - since < kSureAfter) return {wordingOf(translatable("Still changing…"))};
        const auto words = [since, cells = populations[since]] {
            return trn(
                "Settles at generation {1} with {0} cell, counting the gliders that fly away.",
                "Settles at generation {1} with {0} cells, counting the gliders that fly away.",
                cells, trNumber(since));
        };
        return {words, true, populations[since].atMost(UINT64_MAX)};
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
        if (shots < kShotsToBeSure) return {[shots] { return tr("Shots so far: {}", shots); }};
        const auto words = [period = now / shots,
                            gain = (engine.population() - gun.population()) / shots] {
            return trn("It fires every {} generation, and each shot adds {} cells.",
                       "It fires every {} generations, and each shot adds {} cells.", period,
                       trNumber(gain));
        };
        return {words, true, now / shots};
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
        const bool last = generationNow(engine) == 100;
        const auto words = [changed, cells = populationNow(engine)] {
            return trn("{} cell alive; {} changed in the last step.",
                       "{} cells alive; {} changed in the last step.", cells, trNumber(changed));
        };
        return {words, last, last ? std::optional{populationNow(engine)} : std::nullopt};
    };
}

Result<std::vector<Trial>> setUpGlider(const Field& /*drawing*/) {
    VIDA_TRY(const Field glider, toDrawing(findPattern("glider")));
    std::vector<Trial> trials;
    VIDA_CHECK(addTrial(trials, wordingOf(translatable("16 by 16, with wrapped edges")), glider,
                        Edges::Wrap, {16, 16}, journeyMeter()));
    return trials;
}

Result<std::vector<Trial>> setUpCollisions(const Field& /*drawing*/) {
    VIDA_TRY(const Field glider, toDrawing(findPattern("glider")));
    std::vector<Trial> trials;
    for (const int headStart : {4, 10}) {
        // The right glider is the mirror image of the left, some generations further on.
        std::vector<Trial> ahead;
        VIDA_CHECK(addTrial(ahead, {}, glider, Edges::Wall, {16, 16}, repeatMeter()));
        VIDA_CHECK(ahead[0].engine->advance(headStart));
        const Field right = ahead[0].engine->read({-1, -1, 6, 6});
        Field both{{18, 18}};
        both.copy(glider, {0, 0});
        for (Coord y = 0; y < right.height(); ++y)
            for (Coord x = 0; x < right.width(); ++x) both.set({17 - x, y}, right.get({x, y}));
        const auto title = [headStart] {
            return trn("The right one is {} generation ahead",
                       "The right one is {} generations ahead", headStart);
        };
        VIDA_CHECK(addTrial(trials, title, both, Edges::Wall, {24, 24}, repeatMeter()));
    }
    return trials;
}

Result<std::vector<Trial>> setUpGun(const Field& /*drawing*/) {
    VIDA_TRY(const Field gun, toDrawing(findPattern("gosper-gun")));
    std::vector<Trial> trials;
    VIDA_CHECK(addTrial(trials, wordingOf(translatable("Gosper's gun, on the infinite plane")), gun,
                        Edges::Infinite, {64, 36}, gunMeter()));
    trials[0].view = trials[0].view.moved({8, 10});
    return trials;
}

Result<std::vector<Trial>> setUpEdges(const Field& /*drawing*/) {
    VIDA_TRY(const Field seed, toDrawing(findPattern("r-pentomino")));
    std::vector<Trial> trials;
    VIDA_CHECK(addTrial(trials, wordingOf(translatable("Wrapped edges, 64 by 64")), seed,
                        Edges::Wrap, {64, 64}, repeatMeter()));
    VIDA_CHECK(addTrial(trials, wordingOf(translatable("Walls, 64 by 64")), seed, Edges::Wall,
                        {64, 64}, repeatMeter()));
    VIDA_CHECK(addTrial(trials, wordingOf(translatable("The infinite plane")), seed,
                        Edges::Infinite, {128, 128}, steadyPopulationMeter()));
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
        const auto title = [name, rule] { return fmt::format("{}, {}", name, toString(rule)); };
        VIDA_CHECK(addTrial(trials, title, drawing.empty() ? word : drawing, Edges::Wall,
                            {kLargestDrawing + 8, kLargestDrawing + 8}, turnoverMeter(), rule));
        trials.back().runsOn = false;
    }
    return trials;
}

using TrialFigures = std::span<const std::uint64_t>;

/// For a question whose guesses are these numbers.
template <std::uint64_t... Guesses>
std::optional<std::size_t> judgeNumber(TrialFigures figures) {
    const std::array guesses{Guesses...};
    const auto found = std::ranges::find(guesses, figures[0]);
    if (found == guesses.end()) return std::nullopt;
    return found - guesses.begin();
}

std::optional<std::size_t> judgeCollisions(TrialFigures cells) {
    return cells[0] != cells[1] ? 2 : cells[0] == 0 ? 1 : 0;
}

std::optional<std::size_t> judgeEdges(TrialFigures cells) {
    const std::uint64_t wrapped = cells[0];
    return wrapped != cells[2] ? 2 : wrapped != cells[1] ? 1 : 0;
}

std::optional<std::size_t> judgeMostCells(TrialFigures cells) {
    const auto most = std::ranges::max_element(cells);
    return std::ranges::count(cells, *most) > 1 ? cells.size() : most - cells.begin();
}

constexpr ExperimentType kExperimentTypes[] = {
    {"Glider",
     translatable("Glider"),
     {translatable("How many generations does a glider take to move one cell?"),
      translatable("No cell moves: some die behind and others are born in front. The edges of this "
                   "field are "
                   "joined, so watch the glider leave by one side and come in by the other."),
      {"1", "2", "4", "8"},
      translatable(
          "The glider goes through four shapes, and then is itself again, one cell further along "
          "the diagonal.")},
     6,
     false,
     setUpGlider,
     judgeNumber<1, 2, 4, 8>},
    {"Collision",
     translatable("Collision"),
     {translatable("What happens when two gliders meet?"),
      translatable("Both pairs fly along the same two paths. Only the timing differs."),
      {translatable("They pass through each other"), translatable("They always destroy each other"),
       translatable("It depends on the timing")},
      translatable(
          "A small difference at the start gives a different end: nothing at all, or a block.")},
     8,
     false,
     setUpCollisions,
     judgeCollisions},
    {"Gun",
     translatable("Gun"),
     {translatable("How many generations does the Gosper gun take for each shot?"),
      translatable("A shot is counted each time that the gun is exactly as it began."),
      {"4", "15", "30", "100"},
      translatable("The gun never tires, so a pattern of 36 cells can grow without end.")},
     15,
     false,
     setUpGun,
     judgeNumber<4, 15, 30, 100>},
    {"Edges",
     translatable("Edges"),
     {translatable("Do the edges of the world matter?"),
      translatable("The same five cells, the R-pentomino, start in three worlds."),
      {translatable("No: all three end alike"), translatable("Only walls make a difference"),
       translatable("Yes: each world ends in its own way")},
      translatable(
          "The worlds agree until something reaches an edge. From there the difference spreads.")},
     120,
     false,
     setUpEdges,
     judgeEdges},
    {"Other rules",
     translatable("Other rules"),
     {translatable("Which rule will make the most cells from one drawing?"),
      translatable("B lists the numbers of neighbours that give a birth, and S those that let a "
                   "cell survive. "
                   "Each world runs for 100 generations."),
      {"Life, B3/S23", "Seeds, B2/S", "Maze, B3/S12345", translatable("It will be a draw")},
      translatable("A few digits of the rule decide whether a drawing cools, boils or freezes.")},
     10,
     true,
     setUpRules,
     judgeMostCells},
};

}  // namespace

std::span<const ExperimentType> experimentTypes() {
    return kExperimentTypes;
}

std::optional<std::size_t> measuredAnswer(const ExperimentType& type,
                                          std::span<const Trial> trials) {
    std::vector<std::uint64_t> figures;
    for (const Trial& trial : trials) {
        if (!trial.reading.figure) return std::nullopt;
        figures.push_back(*trial.reading.figure);
    }
    return type.judge(figures);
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
