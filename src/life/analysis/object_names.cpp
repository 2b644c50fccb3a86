#include "life/analysis/object_names.hpp"

#include "life/analysis/shape.hpp"
#include "life/formats/apgcode.hpp"
#include "life/formats/library.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::life {
namespace {

/// Objects that Life's soups often leave, and that the library lacks.
constexpr std::pair<const char*, const char*> kCommonAsh[] = {
    {"xs6_39c", translatable("Aircraft carrier")},
    {"xs6_25a4", translatable("Barge")},
    {"xs6_bd", translatable("Snake")},
    {"xs7_25ac", translatable("Long boat")},
    {"xs7_3lo", translatable("Long snake")},
    {"xs8_178k8", translatable("Tub with tail")},
    {"xs8_25ak8", translatable("Long barge")},
    {"xs8_312ko", translatable("Canoe")},
    {"xs8_32qk", translatable("Hook with tail")},
    {"xs8_35ac", translatable("Long ship")},
    {"xs8_3pm", translatable("Shillelagh")},
    {"xs8_69ic", translatable("Mango")},
    {"xs9_178kc", translatable("Cis-boat with tail")},
    {"xs9_178ko", translatable("Trans-boat with tail")},
    {"xs9_25ako", translatable("Very long boat")},
    {"xs9_31ego", translatable("Integral sign")},
    {"xs9_4aar", translatable("Hat")},
    {"xs10_32qr", translatable("Block on table")},
    {"xs10_69ar", translatable("Loop")},
    {"xs10_g8o652z01", translatable("Boat-tie")},
    {"xs12_g8o653z11", translatable("Ship-tie")},
    {"xs12_raar", translatable("Table on table")},
    {"xs14_69bqic", translatable("Paperclip")},
    {"xs14_g88b96z123", translatable("Big S")},
    {"xs14_g88m952z121", translatable("Half-bakery")},
    {"xs15_354cgc453", translatable("Moose antlers")},
    {"xs16_g88m996z1221", translatable("Bi-pond")},
    {"xs17_2ege1ege2", translatable("Twin hat")},
    {"xs18_rhe0ehr", translatable("Dead spark coil")},
    {"xp2_31ago", translatable("Bipole")},
    {"xp2_rhewehr", translatable("Spark coil")},
};

constexpr Coord kLongestNamedPeriod = 1024;

Shape turnedShape(Shape shape, int orientation) {
    for (ShapeCell& cell : shape) {
        if ((orientation & 1) != 0) cell.at.x = -cell.at.x;
        if ((orientation & 2) != 0) cell.at.y = -cell.at.y;
        if ((orientation & 4) != 0) std::swap(cell.at.x, cell.at.y);
    }
    std::sort(shape.begin(), shape.end());
    return shape;
}

class Namer {
public:
    explicit Namer(const Rule& rule) : rule_{rule}, runner_{rule} {}

    void addOwn(const Shape& shape, const std::string& name) {
        if (const auto orbit = runner_.trace(shape, false, kLongestNamedPeriod))
            names.emplace(canonicalForm(*orbit, rule_).apgcode, name);
    }

    /// Only if it goes through the very phases that it has in Life.
    void addFromLife(const Shape& shape, const std::string& name) {
        for (int orientation = 0; orientation < (rule_.isotropic() ? 1 : 8); ++orientation) {
            const Shape first = turnedShape(shape, orientation);
            // Most fail at once, which saves following them.
            if (!runner_.fits(first) || runner_.next(first, false) != life_.next(first, false))
                continue;
            const auto asInLife = life_.trace(first, false, kLongestNamedPeriod);
            if (!asInLife) return;
            const auto here = runner_.trace(first, false, asInLife->period());
            if (here && here->phases == asInLife->phases && here->shift == asInLife->shift)
                names.emplace(canonicalForm(*here, rule_).apgcode, name);
        }
    }

    std::map<std::string, std::string> names;

private:
    const Rule& rule_;
    ShapeRunner runner_;
    ShapeRunner life_{Rule{}};
};

/// Calls `visit(Shape, name)` for the library's still lifes, oscillators and spaceships of a rule.
template <class Visit>
void forEachLibraryObject(const Rule& rule, const Visit& visit) {
    for (const LibraryEntry& entry : builtInLibrary()) {
        const bool periodic = entry.behaviour == "still" || entry.behaviour.starts_with("period") ||
                              entry.behaviour.starts_with("moves");
        if (!periodic || parseRule(entry.rule) != rule) continue;
        const auto cells =
            entry.load().and_then([](const Pattern& pattern) { return toCells(pattern.content); });
        if (cells) visit(shapeOf(*cells), entry.title);
    }
}

std::map<std::string, std::string> workOutNames(const Rule& rule) {
    Namer namer{rule};
    forEachLibraryObject(
        rule, [&](const Shape& shape, const std::string& name) { namer.addOwn(shape, name); });
    if (rule == Rule{}) {
        namer.names.insert(std::begin(kCommonAsh), std::end(kCommonAsh));
        return std::move(namer.names);
    }
    // Life's objects are a few cells across, and mean nothing to a rule that sees much further.
    constexpr int kLongestLifeLikeRange = 4;
    if (rule.range() > kLongestLifeLikeRange || rule.fillsEmptySpace())
        return std::move(namer.names);
    forEachLibraryObject(Rule{}, [&](const Shape& shape, const std::string& name) {
        namer.addFromLife(shape, name);
    });
    for (const auto& [code, name] : kCommonAsh)
        if (const auto cells = decodeApgcode(code)) namer.addFromLife(shapeOf(*cells), name);
    return std::move(namer.names);
}

}  // namespace

std::map<std::string, std::string> objectNames(const Rule& rule) {
    if (rule != Rule{}) return workOutNames(rule);
    static const std::map<std::string, std::string> kOfLife = workOutNames(rule);
    return kOfLife;
}

}  // namespace vida::life
