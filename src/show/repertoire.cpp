#include "show/repertoire.hpp"

#include <algorithm>
#include <utility>

#include "base/translation.hpp"

namespace vida::show {
namespace {

using enum view::Colouring;
using life::SoupShape;

constexpr FirstCells filled(double density, SoupShape shape = SoupShape::Even) {
    return {.kind = FirstCells::Kind::Fill, .density = density, .shape = shape};
}
constexpr FirstCells islandsOf(double density, int count, int radius) {
    return {
        .kind = FirstCells::Kind::Islands, .density = density, .count = count, .radius = radius};
}
constexpr FirstCells emblemOf(double density, int radius) {
    return {.kind = FirstCells::Kind::Emblem, .density = density, .radius = radius};
}
constexpr FirstCells copiesOf(std::string_view patterns, int count = 1) {
    return {.kind = FirstCells::Kind::Patterns, .count = count, .patterns = patterns};
}

constexpr FirstCells worldOf(std::string_view kind) {
    return {.kind = FirstCells::Kind::OtherWorld, .patterns = kind};
}

constexpr Size kTinyStage{256, 144};
constexpr Size kSmallStage{512, 288};
constexpr Size kUsualStage{768, 432};
constexpr Size kLargeStage{1280, 720};
constexpr Size kSquareStage{768, 768};

// Each act: title, note, kind, rules, first cells, field,
//           warm-up, speed, closest and widest view, colourings, and the rest if it has them.
// clang-format off
const Act kRepertoire[] = {
    {translatable("Conway's Game of Life"),
     translatable("Sixteen million cells. Each is born with three live neighbours, and survives with two or three."),
     ActKind::Life, "B3/S23", filled(0.55, SoupShape::Clouds), {4096, 4096},
     120, 36, 110, 2300, {Activity, Activity}},
    {translatable("A spaceship"),
     translatable("Nobody drew it. It came out of the noise, and flies until it hits something."),
     ActKind::Life, "B3/S23", filled(0.35), kUsualStage,
     500, 12, 56, 80, {Trails, Trails}, Filming::Spaceship, {translatable("A glider"), 5}},
    {translatable("Life in a kaleidoscope"),
     translatable("The rule treats all directions alike, so a symmetry is never lost."),
     ActKind::Life, "B3/S23", filled(0.4, SoupShape::Symmetric), kSquareStage,
     40, 11, 90, 360, {Activity, Activity}, Filming::Centred},
    {translatable("A small beginning"),
     translatable("It began with fewer than ten cells, and takes thousands of generations to settle."),
     ActKind::Life, "B3/S23", copiesOf("acorn|rabbits|multum-in-parvo"), kLargeStage,
     350, 60, 70, 320, {Activity, Trails}},
    {translatable("A puffer"),
     translatable("A spaceship that leaves smoke and debris behind it."),
     ActKind::Life, "B3/S23", {.kind = FirstCells::Kind::Patterns, .patterns = "puffer-train", .sideways = true}, {1536, 432},
     300, 30, 66, 220, {Activity, Activity}, Filming::Roaming,
     {translatable("The puffer"), 13, {0, 0}, {0.5, 0}}},
    {translatable("Crossfire"),
     translatable("Guns shoot gliders for ever, until something hits them."),
     ActKind::Machine, "B3/S23", copiesOf("gosper-gun", 26), kSmallStage,
     150, 30, 80, 200, {Trails, Trails}, Filming::Roaming,
     {.text = translatable("A gun"), .radius = 22, .unharmed = {36, 9}}},
    {translatable("Life's footprints"),
     translatable("Every cell that has ever lived stays marked."),
     ActKind::Life, "LifeHistory", copiesOf("history-trails", 14), kUsualStage,
     140, 36, 80, 220, {Plain, Plain}},
    {translatable("Rival colours"),
     translatable("The rule is Life, and newborn cells take the colour of their parents."),
     ActKind::Life, "LifeSuper", copiesOf("super-rivals", 22), kSmallStage,
     80, 24, 80, 260, {Plain, Plain}},

    {translatable("Time as depth"),
     translatable("Past generations sink below the present. What stands still becomes a column."),
     ActKind::Depth, "B3/S23", filled(0.35), kSmallStage,
     300, 18, 50, 130, {Plain, Plain}, Filming::Tilted},
    {translatable("Sculpture in time"),
     translatable("A symmetric seed, with its last 64 generations hanging below it."),
     ActKind::Depth, "B36/S23|B38/S23|B3/S23", emblemOf(0.4, 44), {384, 384},
     64, 9, 76, 130, {Plain, Plain}, Filming::Tilted},
    {translatable("Life in Life"),
     translatable("Every cell is a machine, built of Life by Brice Due."),
     ActKind::Depth, "B3/S23", copiesOf("pulsar|koks-galaxy|octagon-2"), kTinyStage,
     0, 4, 18, 18, {Plain, Plain}, Filming::Diving},

    {"Maze",
     translatable("It grows outwards, and freezes into corridors."),
     ActKind::Growth, "B3/S12345|B3/S1234", islandsOf(0.3, 16, 14), kUsualStage,
     30, 16, 70, 400, {Age, Age}, Filming::Roaming, {},
     {"B3/S23", translatable("Under Conway's Life, the walls catch fire.")}},
    {"Coral",
     translatable("Slow growth, with the texture of a reef."),
     ActKind::Growth, "B3/S45678", islandsOf(0.4, 24, 20), kSmallStage,
     90, 30, 70, 280, {Age, Age}},
    {"Life without Death",
     translatable("Nothing ever dies, and ladders shoot out of the growing flakes."),
     ActKind::Growth, "B3/S012345678", islandsOf(0.3, 12, 10), kLargeStage,
     60, 24, 110, 700, {Age, Age}},

    {"Day & Night",
     translatable("The living and the dead obey the same law, and their lands slowly merge."),
     ActKind::Blots, "B3678/S34678", filled(0.5), kUsualStage,
     200, 45, 110, 400, {Activity, Activity}},
    {"Anneal",
     translatable("Each cell votes with its neighbours, and noise melts into islands."),
     ActKind::Blots, "B4678/S35678", filled(0.5), kUsualStage,
     24, 20, 150, 430, {Age, Age}},

    {"Brian's Brain",
     translatable("Cells fire, rest, and are ready again, as nerve cells are."),
     ActKind::Swarm, "/2/3", islandsOf(0.2, 8, 30), kUsualStage,
     60, 18, 80, 400, {Trails, Trails}},
    {"Star Wars",
     translatable("Sparks fly between fortresses that build themselves."),
     ActKind::Swarm, "345/2/4", islandsOf(0.3, 8, 30), kUsualStage,
     50, 18, 80, 380, {Plain, Trails}},
    {"Frogs",
     translatable("Swarms that hop across a quiet pond."),
     ActKind::Swarm, "12/34/3", filled(0.3, SoupShape::Islands), kSmallStage,
     20, 9, 60, 200, {Plain, Plain}},

    {"Fireworks",
     translatable("Each cell takes twenty generations to fade."),
     ActKind::Flames, "2/13/21", islandsOf(0.1, 9, 4), kUsualStage,
     30, 12, 130, 430, {Plain, Plain}},
    {"Bloomerang",
     translatable("Petals curl open, and sweep back."),
     ActKind::Flames, "234/34678/24", islandsOf(0.35, 9, 30), kUsualStage,
     50, 13, 110, 420, {Plain, Plain}},
    {"Spirals",
     translatable("Broken waves curl up, as they do in some chemical reactions."),
     ActKind::Flames, "2/234/5", islandsOf(0.3, 12, 16), kUsualStage,
     20, 7, 70, 400, {Plain, Plain}},
    {translatable("A rule with no name"),
     translatable("Made up at random a moment ago, and kept for its looks."),
     ActKind::Flames, "", islandsOf(0.35, 9, 16), kUsualStage,
     30, 16, 100, 420, {Plain, Plain}},

    {"Persian Rug",
     translatable("No cell survives, yet a small seed weaves a carpet."),
     ActKind::Lace, "B234/S", emblemOf(0.4, 5), kSquareStage,
     24, 5, 56, 230, {Plain, Trails}, Filming::Centred},
    {translatable("A snowflake"),
     translatable("On a grid of hexagons, a cell freezes when exactly one neighbour is frozen."),
     ActKind::Lace, "B1/S0123456H", emblemOf(1, 0), kSquareStage,
     22, 5, 70, 340, {Age, Age}, Filming::Centred},
    {translatable("Copies of copies"),
     translatable("A cell lives if it has an odd number of neighbours, and so every shape multiplies."),
     ActKind::Lace, "B1357/S1357", emblemOf(0.5, 3), kSquareStage,
     14, 5, 60, 400, {Trails, Age}, Filming::Centred},
    {translatable("A flower of chance"),
     translatable("A symmetric seed, under a rule that was made up at random."),
     ActKind::Lace, "", emblemOf(0.4, 16), kSquareStage,
     24, 9, 60, 330, {Plain, Plain}, Filming::Centred},

    {"Bosco's Rule",
     translatable("Each cell looks five cells away, and hollow bugs glide out of the noise."),
     ActKind::Creatures, "R5,C0,M1,S34..58,B34..45,NM", islandsOf(0.5, 44, 44), kUsualStage,
     16, 9, 130, 380, {Trails, Trails}},
    {"Waffle",
     translatable("Each cell counts more than two hundred neighbours, and a lattice grows."),
     ActKind::Growth, "R7,C0,M1,S100..200,B75..170,NM", islandsOf(0.5, 7, 18), kUsualStage,
     6, 4, 170, 430, {Age, Trails}},
    {"Gnarl",
     translatable("A cell lives where it finds exactly one, and single cells unfold into lace."),
     ActKind::Lace, "R1,C0,M1,S1..1,B1..1,NN", filled(0.00005), kUsualStage,
     20, 3, 80, 300, {Trails, Trails}},
    {"Globe",
     translatable("Each cell looks eight cells away, and round worlds with banded surfaces form."),
     ActKind::Blots, "R8,C0,M0,S163..223,B74..252,NM", islandsOf(0.4, 12, 22), kUsualStage,
     6, 5, 170, 430, {Trails, Age}},

    {translatable("An ecosystem"),
     translatable("These cells eat, move and divide, and their genes change from parent to child."),
     ActKind::Creatures, "scenario=predators|scenario=oases|scenario=colonies", worldOf("ecosystem"), {96, 54},
     150, 5, 20, 34, {Plain, Plain}},
    {"Lenia",
     translatable("Life made smooth, by Bert Chan. Nobody drew these swimmers: they grew out of noise."),
     ActKind::Creatures, "species=O2u count=12|species=OG2g count=8", worldOf("lenia"), kTinyStage,
     10, 12, 45, 120, {Plain, Plain}},
    {translatable("Living tissue"),
     translatable("In Lenia a cell can be partly alive. Creatures that collide may melt into a growing mass."),
     ActKind::Blots, "species=3GH2n count=3|species=K4d count=10", worldOf("lenia"), {384, 216},
     10, 12, 90, 216, {Plain, Plain}},
    {"SmoothLife",
     translatable("Stephan Rafler's Life without squares: a cell is a disc, and its neighbours are a ring."),
     ActKind::Swarm, "species=SLL", worldOf("lenia"), kTinyStage,
     80, 18, 70, 144, {Plain, Plain}},

    {translatable("Langton's loops"),
     translatable("Each loop carries the instructions for building another."),
     ActKind::Machine, "Langtons-Loops", copiesOf("langtons-loop"), kSmallStage,
     420, 45, 44, 170, {Plain, Plain}, Filming::Roaming, {translatable("The first loop"), 9, {-2, 0}}},
    {translatable("Langton's ants"),
     translatable("Ants drew all this. They turn one way on a bright cell and the other on a dark one, and flip it."),
     ActKind::Machine, "Langtons-Ant", copiesOf("langtons-ant", 30), kTinyStage,
     1200, 360, 70, 144, {Plain, Plain}},
    {"WireWorld",
     translatable("Electrons run along wires. The gate lets one through only if it comes alone."),
     ActKind::Machine, "WireWorld", copiesOf("wireworld-xor"), {64, 36},
     0, 6, 16, 21, {Plain, Plain}, Filming::Centred, {translatable("The gate"), 3.5, {3, 0.5}}},
    {translatable("One dimension"),
     translatable("Each row is worked out from the row above it, so time runs downwards."),
     ActKind::Lace, "W30|W90|W110|W150|W22", {.kind = FirstCells::Kind::Row, .count = 7}, kUsualStage,
     50, 9, 70, 260, {Age, Age}},
};
// clang-format on

/// Acts that look too much alike to be shown in the same ten minutes.
constexpr std::pair<std::string_view, std::string_view> kLookAlikes[] = {
    {"Life's footprints", "Rival colours"},
    {"Brian's Brain", "Star Wars"},
    {"Anneal", "Day & Night"},
    {"A small beginning", "A spaceship"},
    {"Persian Rug", "A flower of chance"},
    {"Waffle", "Globe"},
    {"Frogs", "A spaceship"},
    {"Lenia", "Living tissue"},
    {"Coral", "Life without Death"},
    {"A puffer", "A small beginning"},
    {"Bloomerang", "A rule with no name"}};

}  // namespace

bool lookAlike(const Act& a, const Act& b) {
    const auto listed = [](std::string_view first, std::string_view second) {
        return std::ranges::find(kLookAlikes, std::pair{first, second}) != std::end(kLookAlikes);
    };
    return &a == &b || listed(a.title, b.title) || listed(b.title, a.title);
}

std::span<const Act> repertoire() {
    return kRepertoire;
}

}  // namespace vida::show
