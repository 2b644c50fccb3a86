#include "life/analysis/object_names.hpp"

#include "life/analysis/shape.hpp"
#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::life {
namespace {

/// Still lifes that Life's soups often leave, and that the library lacks.
constexpr std::pair<const char*, const char*> kCommonAsh[] = {
    {"xs6_39c", "Aircraft carrier"},     {"xs8_178k8", "Tub with tail"},
    {"xs8_25ak8", "Long barge"},         {"xs8_35ac", "Long ship"},
    {"xs8_3pm", "Shillelagh"},           {"xs8_69ic", "Mango"},
    {"xs9_31ego", "Integral sign"},      {"xs9_4aar", "Hat"},
    {"xs10_g8o652z01", "Boat-tie"},      {"xs12_g8o653z11", "Ship-tie"},
    {"xs14_69bqic", "Paperclip"},        {"xs14_g88b96z123", "Big S"},
    {"xs14_g88m952z121", "Half-bakery"}, {"xs16_g88m996z1221", "Bi-pond"},
};

}  // namespace

std::map<std::string, std::string> objectNames(const Rule& rule) {
    constexpr Coord kLongestNamedPeriod = 1024;
    std::map<std::string, std::string> names;
    ShapeRunner runner{rule};
    for (const LibraryEntry& entry : builtInLibrary()) {
        const bool periodic = entry.behaviour == "still" || entry.behaviour.starts_with("period") ||
                              entry.behaviour.starts_with("moves");
        if (!periodic || parseRule(entry.rule) != rule) continue;
        const auto cells =
            entry.load().and_then([](const Pattern& pattern) { return toCells(pattern.content); });
        if (!cells) continue;
        if (const auto orbit = runner.trace(shapeOf(*cells), false, kLongestNamedPeriod))
            names.emplace(canonicalForm(*orbit, rule).apgcode, entry.title);
    }
    if (rule == Rule{}) names.insert(std::begin(kCommonAsh), std::end(kCommonAsh));
    return names;
}

}  // namespace vida::life
