#include "life/rules/tables/built_in_rules.hpp"

#include <algorithm>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/von_neumann.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> ruleFiles();
}

namespace vida::life {
namespace {

constexpr const char* kTableFiles[] = {"WireWorld.rule", "Langtons-Ant.rule",
                                       "Langtons-Loops.rule"};

template <std::size_t kIndex>
const Rule& tableOnce() {
    constexpr std::string_view kName = kTableFiles[kIndex];
    static const Rule kRule =
        readRuleText(std::ranges::find(embedded::ruleFiles(), kName, &EmbeddedFile::name)->bytes,
                     kName, {.builtIn = true})
            .value();
    return kRule;
}

template <VonNeumannVariant kVariant>
const Rule& vonNeumannOnce() {
    static const Rule kRule = vonNeumannRule(kVariant);
    return kRule;
}

// clang-format off
constexpr BuiltInRule kBuiltInRules[] = {
    {"WireWorld", "WireWorld", translatable("Electrons run along wires, through diodes and gates."), tableOnce<0>},
    {"Langtons-Ant", "Langton's ant", translatable("An ant flips squares at random, it seems, then builds a highway."), tableOnce<1>},
    {"Langtons-Loops", "Langton's loops", translatable("A loop of signals builds copies of itself, into a coral."), tableOnce<2>},
    {"JvN29", "von Neumann 29", translatable("The first cellular automaton, made for machines that build themselves."), vonNeumannOnce<VonNeumannVariant::JvN29>},
    {"Nobili32", "Nobili 32", translatable("Von Neumann's automaton, in which signals may cross."), vonNeumannOnce<VonNeumannVariant::Nobili32>},
    {"Hutton32", "Hutton 32", translatable("Von Neumann's automaton, in which one wire can build and draw back."), vonNeumannOnce<VonNeumannVariant::Hutton32>},
};
// clang-format on

std::string lettersAndDigitsOf(std::string_view name) {
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return isSpace(c) || c == '\'' || c == '-' || c == '_'; });
    return key;
}

}  // namespace

std::span<const BuiltInRule> builtInRules() {
    return kBuiltInRules;
}

std::optional<Rule> findBuiltInRule(std::string_view name) {
    std::string key = lettersAndDigitsOf(name);
    // What old pattern files call them.
    if (key == "jvn32") key = "nobili32";
    if (key == "modjvn32") key = "hutton32";
    for (const BuiltInRule& each : kBuiltInRules)
        if (key == lettersAndDigitsOf(each.name) || key == lettersAndDigitsOf(each.title))
            return each.rule();
    return std::nullopt;
}

}  // namespace vida::life
