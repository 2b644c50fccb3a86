#include "show/director.hpp"

#include <numeric>

#include "life/rules/named_rules.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::show {
namespace {

/// How a rule is shown at its best.
struct Act {
    std::string_view rule;
    /// Of a 16:9 field.
    Coord height;
    double density;
    int islands;
    int radius;
    double speed;
    view::Colouring colouring;
    /// The rule that takes over its cells.
    std::string_view sequel;
};

// clang-format off
constexpr Act kActs[] = {
    {"Day & Night",         540, 0.5,   0,   0, 60, view::Colouring::Heat,   "Anneal"},
    {"Brian's Brain",       720, 0.2,  12,  40, 24, view::Colouring::Trails, "Star Wars"},
    {"Star Wars",           540, 0.3,  10,  50, 24, view::Colouring::Trails, "Brian's Brain"},
    {"Maze",                540, 0.3,  14,  16, 40, view::Colouring::Age,    "Life"},
    {"Coral",               288, 0.4,  14,  24, 90, view::Colouring::Age,    "Maze"},
    {"Life without Death",  720, 0.3,   8,  12, 36, view::Colouring::Age,    "Day & Night"},
    {"HighLife",            720, 0.35, 24, 140, 40, view::Colouring::Heat,   "Maze"},
    {"Anneal",              540, 0.5,   0,   0, 40, view::Colouring::Heat,   "Day & Night"},
    {"Diamoeba",            540, 0.55, 20,  90, 40, view::Colouring::Heat,   "Life"},
    {"Coagulations",        720, 0.3,  12,  24, 50, view::Colouring::Age,    "Life"},
    {"Bloomerang",          360, 0.35,  8,  40, 24, view::Colouring::Plain,  "Star Wars"},
    {"Lava",                540, 0.3,   7,  16, 14, view::Colouring::Plain,  "Star Wars"},
    {"Spirals",             288, 0.1,   0,   0, 15, view::Colouring::Plain,  "Brian's Brain"},
    {"Morley",              540, 0.3,   0,   0, 16, view::Colouring::Trails, "Life"},
    {"Bosco's Rule",        432, 0.5,  30,  50, 20, view::Colouring::Trails, "Bugsmovie"},
};
// clang-format on

constexpr std::array<std::string_view, 4> kStageThemes{"night", "ember", "moss", "colour-blind"};

life::Rule ruleNamed(std::string_view name) {
    return *life::parseRule(life::findNamedRule(name)->text);
}

Caption captionFor(std::string_view name, std::string_view lead = {}) {
    const life::NamedRule& rule = *life::findNamedRule(name);
    return {fmt::format("{}{}", lead, rule.name),
            fmt::format("{}  ·  {}", rule.text, rule.description)};
}

Shot changeOfRule(std::string_view name, double view, double speed) {
    return {.seconds = 10,
            .view = view,
            .speed = speed,
            .rule = ruleNamed(name),
            .caption = captionFor(name, "Same cells, new rule: ")};
}

}  // namespace

Scene Director::next() {
    Scene scene = scenes_ % 3 == 0 ? lifeScene() : ruleScene();
    if (scenes_++ > 0)
        theme_ = (theme_ + random_.between(1, kStageThemes.size() - 1)) % kStageThemes.size();
    scene.theme = kStageThemes[theme_];
    scene.endsWhenSettled = true;
    for (const Shot& move : scene.moves) scene.seconds += move.seconds;
    return scene;
}

Scene Director::lifeScene() {
    constexpr std::array kColourings{view::Colouring::Activity, view::Colouring::Trails,
                                     view::Colouring::Activity, view::Colouring::Age,
                                     view::Colouring::Activity, view::Colouring::Period};
    constexpr std::array<std::pair<std::string_view, view::Colouring>, 4> kSequels{
        {{"Maze", view::Colouring::Age},
         {"Star Wars", view::Colouring::Trails},
         {"Coagulations", view::Colouring::Heat},
         {"Brian's Brain", view::Colouring::Trails}}};
    const auto [sequel, sequelColouring] = kSequels[random_.below(kSequels.size())];
    Shot change = changeOfRule(sequel, 480, 20);
    change.colouring = sequelColouring;

    Scene scene{.source = life::Soup{0.35, random_.next()},
                .islands = random_.between(30, 50),
                .islandRadius = 420,
                .world = {.size = life::kDefaultFieldSize},
                .generations = 240};
    scene.opening = {
        .view = Framing::Field,
        .speed = 60,
        .colouring = kColourings[scenes_ / 3 % kColourings.size()],
        .caption = Caption{"Conway's Game of Life",
                           "16,777,216 cells. Each is born with three live neighbours, "
                           "and survives with two or three."}};
    scene.moves = {
        {.seconds = 5, .view = 2300.0},
        {.seconds = 9, .view = 240.0, .centre = Subject::Action, .speed = 30},
        {.seconds = 7,
         .view = 44.0,
         .centre = Subject::Glider,
         .speed = 12,
         .colouring = view::Colouring::Trails,
         .caption =
             Caption{
                 "A spaceship",
                 "Nobody drew it. It came out of the noise, and flies until it hits something."}},
        {.seconds = 5, .view = 32.0},
        {.seconds = 8,
         .view = 200.0,
         .centre = Subject::Action,
         .speed = 40,
         .colouring = view::Colouring::Age},
        change,
        {.seconds = 8, .view = Framing::Field, .speed = 40}};
    return scene;
}

Scene Director::ruleScene() {
    if (waiting_.empty()) {
        waiting_.resize(std::size(kActs));
        std::iota(waiting_.begin(), waiting_.end(), 0);
    }
    std::swap(waiting_[random_.below(waiting_.size())], waiting_.back());
    const Act& act = kActs[waiting_.back()];
    waiting_.pop_back();

    Scene scene{
        .source = life::Soup{act.density, random_.next()},
        .islands = act.islands,
        .islandRadius = act.radius,
        .world = {.rule = ruleNamed(act.rule), .size = Size{act.height * 16 / 9, act.height}},
        .generations = 20};
    const auto height = static_cast<double>(act.height);
    scene.opening = {.view = 70.0 + random_.below(50),
                     .centre = Subject::Action,
                     .speed = act.speed / 2,
                     .colouring = act.colouring,
                     .caption = captionFor(act.rule)};
    scene.moves = {{.seconds = 14, .view = Framing::Field, .speed = act.speed},
                   {.seconds = 3},
                   {.seconds = 8, .view = height / 3, .centre = Subject::Action},
                   changeOfRule(act.sequel, height * 0.7, 20)};
    return scene;
}

}  // namespace vida::show
