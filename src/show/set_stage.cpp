// The cells and the rule that an act of the repertoire starts from.
#include <algorithm>
#include <string>

#include "life/formats/library.hpp"
#include "life/formats/source.hpp"
#include "life/rules/rule_text.hpp"
#include "life/session/clip.hpp"
#include "show/repertoire.hpp"

namespace vida::show {
namespace {

std::string_view pickBetweenBars(std::string_view choices, Random& random) {
    const auto bars = static_cast<std::uint32_t>(std::ranges::count(choices, '|'));
    for (std::uint32_t skipped = random.below(bars + 1); skipped > 0; --skipped)
        choices.remove_prefix(choices.find('|') + 1);
    return choices.substr(0, choices.find('|'));
}

/// A Generations rule. Births on two neighbours, or on three and four, let it spread. With births
/// on one it would only be a growing square.
std::string madeUpRule(Random& random) {
    std::string survivals;
    std::string births = random.chance(0.3) ? "2" : "34";
    for (char count = '0'; count <= '8'; ++count) {
        if (random.chance(count >= '2' && count <= '4' ? 0.8 : 0.45)) survivals += count;
        if (count > births.back() && random.chance(0.6)) births += count;
    }
    return fmt::format("{}/{}/{}", survivals, births, random.between(6, 24));
}

life::Cells emblemCells(const FirstCells& first, Random& random) {
    life::Cells cells;
    for (Coord y = 0; y <= first.radius; ++y)
        for (Coord x = 0; x <= y && x * x + y * y <= Coord{first.radius} * first.radius; ++x)
            if (random.chance(first.density))
                for (const Point cell : {Point{x, y}, {-x, y}, {x, -y}, {-x, -y}}) {
                    cells.set(cell, 1);
                    cells.set({cell.y, cell.x}, 1);
                }
    return cells;
}

Point randomCellOf(const Rect& area, Random& random) {
    return area.corner() + Point{random.below(static_cast<std::uint32_t>(area.width)),
                                 random.below(static_cast<std::uint32_t>(area.height))};
}

Result<life::Cells> patternCopies(const FirstCells& first, const Rect& area, Random& random) {
    VIDA_TRY(const life::Pattern pattern,
             life::findPattern(pickBetweenBars(first.patterns, random)));
    VIDA_TRY(life::Clip clip, life::clipOf(pattern.content));
    if (first.sideways) clip = life::turned(clip, life::Turn::Clockwise);
    const Coord room = std::max(clip.size.width, clip.size.height);
    life::Cells cells;
    for (int copy = 0; copy < first.count; ++copy) {
        const Rect box = Rect::centred(clip.size).moved(
            copy == 0 ? Point{} : randomCellOf(area.grown(-room), random));
        if (cells.read(box.grown(room / 2)).empty())
            cells.write(clip.cells.read(Rect::at({}, clip.size)), box.corner());
        clip = life::turned(clip,
                            random.chance(0.5) ? life::Turn::Clockwise : life::Turn::FlipLeftRight);
    }
    return cells;
}

Result<life::Source> firstSource(const FirstCells& first, const Rect& area, Random& random) {
    life::Cells cells;
    switch (first.kind) {
        case FirstCells::Kind::OtherWorld:
        case FirstCells::Kind::Fill:
        case FirstCells::Kind::Islands:
            return life::Soup{first.density, random.next(), first.shape};
        case FirstCells::Kind::Emblem: cells = emblemCells(first, random); break;
        case FirstCells::Kind::Patterns: {
            VIDA_TRY(cells, patternCopies(first, area, random));
            break;
        }
        case FirstCells::Kind::Row:
            for (int cell = 0; cell < first.count; ++cell)
                cells.set(randomCellOf({area.x / 2, area.y + 8, area.width / 2, 1}, random), 1);
            break;
    }
    return life::Pattern{.content = std::move(cells), .positioned = true};
}

/// `settings` are as in "species=orbium count=9".
OtherWorldRecipe otherWorldFor(const Act& act, std::string_view settings, Random& random) {
    OtherWorldRecipe recipe{std::string{act.cells.patterns},
                            {{"size", fmt::format("{}x{}", act.field.width, act.field.height)},
                             {"seed", std::to_string(random.below(1'000'000))}}};
    while (!settings.empty()) {
        const std::string_view setting = life::takeWord(settings);
        const std::size_t equals = setting.find('=');
        recipe.settings.emplace_back(setting.substr(0, equals), setting.substr(equals + 1));
    }
    return recipe;
}

}  // namespace

Result<Scene> setStage(const Act& act, Random& random) {
    Scene scene;
    const std::string rule =
        act.rules.empty() ? madeUpRule(random) : std::string{pickBetweenBars(act.rules, random)};
    if (act.cells.kind == FirstCells::Kind::OtherWorld) {
        scene.otherWorld = otherWorldFor(act, rule, random);
    } else {
        VIDA_TRY(scene.world.rule, life::parseRule(rule));
        scene.world.size = act.field;
        VIDA_TRY(scene.source, firstSource(act.cells, Rect::centred(act.field), random));
    }
    if (act.cells.kind == FirstCells::Kind::Islands) {
        scene.islands = act.cells.count;
        scene.islandRadius = act.cells.radius;
    }
    scene.opening.speed = act.speed;
    scene.opening.colouring = act.colourings[random.below(act.colourings.size())];
    scene.opening.caption = Caption{act.title, act.note};
    scene.translated = true;
    return scene;
}

}  // namespace vida::show
