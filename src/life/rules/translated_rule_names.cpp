#include "life/rules/translated_rule_names.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace vida::life {
namespace {

struct TranslatedRuleName {
    std::string_view name;
    /// Unused places are empty.
    std::array<std::string_view, 3> others;
};

constexpr TranslatedRuleName kTranslatedRuleNames[] = {
    {"Life", {"Vida", "Juego de la vida", "Joc de la vida"}},
    {"Day & Night", {"Día y noche", "Dia i nit"}},
    {"Seeds", {"Semillas", "Llavors"}},
    {"Maze", {"Laberinto", "Laberint"}},
    {"Amoeba", {"Amebas", "Amebes", "Ameba"}},
    {"Stains", {"Mancha de tinta", "Taca de tinta"}},
    // Not Long Life, which is another rule.
    {"Larga Vida", {"Llarga Vida"}},
    {"Life without Death", {"Vida sin muerte", "Vida sense mort"}},
    {"Replicator", {"Replicador"}}};

}  // namespace

std::optional<std::string_view> ruleNameBehind(std::string_view translated) {
    constexpr std::size_t kLongestTranslatedName = 60;
    if (translated.size() > kLongestTranslatedName) return std::nullopt;
    const std::string key = foldedForSearch(translated);
    const auto isKey = [&](std::string_view other) { return foldedForSearch(other) == key; };
    for (const TranslatedRuleName& each : kTranslatedRuleNames)
        if (!key.empty() && std::ranges::any_of(each.others, isKey)) return each.name;
    return std::nullopt;
}

std::vector<std::string> translatedNamesOfRule(std::string_view name) {
    std::vector<std::string> names;
    for (const TranslatedRuleName& each : kTranslatedRuleNames)
        for (const std::string_view other : each.others)
            if (each.name == name && !other.empty()) names.emplace_back(other);
    return names;
}

}  // namespace vida::life
