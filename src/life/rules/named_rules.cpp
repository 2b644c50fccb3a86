#include "life/rules/named_rules.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/forum_rules.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/translated_rule_names.hpp"

namespace vida::life {
namespace {

// clang-format off
constexpr NamedRule kNamedRules[] = {
    {"Life", "B3/S23", 0.35, translatable("Conway's rule: chaos that cools into still lifes, blinkers and gliders.")},
    {"HighLife", "B36/S23", 0.35, translatable("Much like Life, with a small pattern that copies itself.")},
    {"Day & Night", "B3678/S34678", 0.5, translatable("Live and dead regions obey the same law and slowly coarsen.")},
    {"Seeds", "B2/S", 0.003, translatable("Every cell dies at once, yet nearly everything explodes.")},
    {"Maze", "B3/S12345", 0.03, translatable("Grows outwards and freezes into corridors.")},
    {"Mazectric", "B3/S1234", 0.03, translatable("A maze with longer, straighter halls.")},
    {"Long Life", "B345/S5", 0.15, translatable("Knots of activity that oscillate with very long periods.")},
    {"Larga Vida", "B346/S15", 0.5, translatable("A classroom cousin of Long Life, with a rule of its own.")},
    {"Stains", "B3678/S235678", 0.1, translatable("Ink blots that spread a little and dry.")},
    {"Amoeba", "B357/S1358", 0.2, translatable("Seething bodies balanced between growing and shrinking.")},
    {"Diamoeba", "B35678/S5678", 0.48, translatable("Solid diamonds with restless borders.")},
    {"Life without Death", "B3/S012345678", 0.02, translatable("Nothing dies; ladders shoot out of the growing flakes.")},
    {"Coral", "B3/S45678", 0.28, translatable("Slow growth with the texture of a reef.")},
    {"Anneal", "B4678/S35678", 0.5, translatable("A majority vote with a twist, which rounds noise into smooth islands.")},
    {"Morley", "B368/S245", 0.3, translatable("Settles quickly, and is rich in slow spaceships and puffers.")},
    {"2x2", "B36/S125", 0.3, translatable("Patterns made of 2 by 2 blocks stay made of them.")},
    {"3-4 Life", "B34/S34", 0.1, translatable("Small patterns oscillate or fly; large ones boil for ever.")},
    {"Persian Rug", "B234/S", 0.0005, translatable("Symmetric seeds weave carpets.")},
    {"Replicator", "B1357/S1357", 0.0001, translatable("Every pattern turns into copies of itself.")},
    {"Fredkin", "B1357/S02468", 0.0001, translatable("Like Replicator, and the original stays among its copies.")},
    {"Coagulations", "B378/S235678", 0.06, translatable("Expanding fronts that leave clots behind.")},
    {"Assimilation", "B345/S4567", 0.17, translatable("Diamonds that swallow what they touch, then rest.")},
    {"Walled Cities", "B45678/S2345", 0.22, translatable("Busy districts enclosed by fixed walls.")},
    {"Pedestrian Life", "B38/S23", 0.35, translatable("Life with one more birth, in which guns arise by themselves.")},
    {"AntiLife", "B0123478/S01234678", 0.65, translatable("Life in negative: dead gliders on a living background.")},
    {"Hexagonal Life", "B2/S34H", 0.3, translatable("A honeycomb world of small spinning oscillators.")},
    {"Just Friends", "B2-a/S12", 0.15, translatable("A birth needs two parents that do not sit side by side.")},
    {"tlife", "B3/S2-i34q", 0.35, translatable("A calmer Life in which the T-tetromino flies.")},
    {"Brian's Brain", "/2/3", 0.2, translatable("Cells fire, rest, and fill the sky with spaceships.")},
    {"Star Wars", "345/2/4", 0.3, translatable("Fleets fly between fortresses that build themselves.")},
    {"Frogs", "12/34/3", 0.3, translatable("Small creatures hop across a quiet pond.")},
    {"Fireworks", "2/13/21", 0.0005, translatable("Bursts that fade through many colours.")},
    {"Lava", "12345/45678/8", 0.04, translatable("Flows that creep forward behind a glowing crust.")},
    {"Bloomerang", "234/34678/24", 0.3, translatable("Curling petals that open and sweep back.")},
    {"Sticks", "3456/2/6", 0.2, translatable("Sparks run along straight twigs and lengthen them.")},
    {"Caterpillars", "124567/378/4", 0.3, translatable("Bodies that crawl and shed.")},
    {"Banners", "2367/3457/5", 0.4, translatable("Waving strips that trail behind their poles.")},
    {"Spirals", "2/234/5", 0.08, translatable("Broken wave fronts curl into spirals.")},
    {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", 0.5, translatable("Hollow bugs glide in many directions.")},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", 0.5, translatable("Bosco's bugs at twice the size.")},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM", 0.22, translatable("Round worlds with banded surfaces.")},
    {"Gnarl", "R1,C0,M1,S1..1,B1..1,NN", 0.0001, translatable("Single cells unfold into lace.")},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM", 0.5, translatable("Each cell joins the larger party, and borders smooth out.")},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM", 0.29, translatable("Discs that grow with a lattice inside.")},
    {"Factorio", "R3,C2,S2,B3,N+", 0.12, translatable("Cells see only along their row and column, and build thin machines.")},
    {"ModernArt", "R10,C255,M1,S2..3,B3..3,NM", 0.0002, translatable("Overlapping rectangles in slowly fading colours.")},
    {"Rule 30", "W30", 0.00002, translatable("One dimension, with time running down: each cell seeds a cone of noise.")},
    {"Rule 110", "W110", 0.00002, translatable("One dimension: particles cross a regular ether, and can compute.")},
};
// clang-format on

struct RuleAlias {
    std::string_view alias;
    std::string_view name;
};

constexpr RuleAlias kRuleAliases[] = {{"Conway", "Life"},
                                      {"Conway's Life", "Life"},
                                      {"Conway's Game of Life", "Life"},
                                      {"Day and Night", "Day & Night"},
                                      {"Move", "Morley"},
                                      {"Bosco", "Bosco's Rule"},
                                      {"Bugs", "Bosco's Rule"}};

std::string nameKey(std::string_view name) {
    constexpr std::size_t kLongestName = 200;
    if (name.size() > kLongestName) return {};
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return isSpace(c) || c == '\'' || c == '_' || c == '&'; });
    // A hyphen between words is punctuation, but the minus signs of "Conway--" make another name.
    const auto inWord = [](char c) { return isLetter(c) || isDigit(c); };
    for (std::size_t i = 1; i + 1 < key.size(); ++i)
        if (key[i] == '-' && inWord(key[i - 1]) && inWord(key[i + 1])) key.erase(i, 1);
    return key;
}

std::optional<std::string_view> textIn(std::span<const ForumRule> rules, std::string_view name) {
    const std::string key = nameKey(name);
    for (const ForumRule& each : rules)
        if (key.starts_with(toLower(each.name.front())) && nameKey(each.name) == key)
            return each.text;
    return std::nullopt;
}

}  // namespace

std::span<const NamedRule> namedRules() {
    return kNamedRules;
}

const NamedRule* findNamedRule(std::string_view name) {
    std::string key = nameKey(ruleNameBehind(name).value_or(name));
    for (const RuleAlias& each : kRuleAliases)
        if (nameKey(each.alias) == key) key = nameKey(each.name);
    const auto* found = std::ranges::find_if(
        kNamedRules, [&](const NamedRule& each) { return nameKey(each.name) == key; });
    return found == std::end(kNamedRules) ? nullptr : found;
}

const NamedRule* findNamedRule(const Rule& rule) {
    const auto* found = std::ranges::find(kNamedRules, toString(rule), &NamedRule::text);
    return found == std::end(kNamedRules) ? nullptr : found;
}

std::optional<std::string_view> textOfRuleCalled(std::string_view name) {
    if (const NamedRule* named = findNamedRule(name)) return named->text;
    return textIn(forumRules(), name);
}

std::optional<std::string_view> otherRuleCalled(std::string_view name) {
    return textIn(disputedRules(), name);
}

}  // namespace vida::life
