#include "show/script_parts.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "life/formats/library.hpp"
#include "life/session/clip.hpp"
#include "show/script_values.hpp"

namespace vida::show {
namespace {

Result<life::Clip> turnedByName(const life::Clip& clip, std::string_view name) {
    using life::Turn;
    if (name == "cw") return life::turned(clip, Turn::Clockwise);
    if (name == "ccw") return life::turned(clip, Turn::Anticlockwise);
    if (name == "180") return life::turned(life::turned(clip, Turn::Clockwise), Turn::Clockwise);
    if (name == "flip-x") return life::turned(clip, Turn::FlipLeftRight);
    if (name == "flip-y") return life::turned(clip, Turn::FlipTopBottom);
    return fail("a turn is one of {}", R"("cw", "ccw", "180", "flip-x", "flip-y")");
}

/// Adds the live cells of one part, and returns the rule that it names.
Result<std::optional<life::Rule>> addPart(life::Cells& cells, const toml::node& part,
                                          const std::optional<life::Rule>& rule) {
    const toml::table* table = part.as_table();
    if (table == nullptr || !table->contains("name") || !table->contains("at") ||
        table->size() != (table->contains("turn") ? 3U : 2U))
        return fail("write each part as {}", R"({ name = "eater", at = [28, 14], turn = "cw" })");
    VIDA_TRY(const std::string name, textOf(*table->get("name")));
    VIDA_TRY(const glm::dvec2 at, pairOf(*table->get("at"), 1e9));
    VIDA_TRY(const life::Pattern pattern, life::findPattern(name, rule));
    VIDA_TRY(life::Clip clip, life::clipOf(pattern.content));
    if (const toml::node* turn = table->get("turn")) {
        VIDA_TRY(const std::string way, textOf(*turn));
        VIDA_TRY(clip, turnedByName(clip, way));
    }
    const Point corner{static_cast<Coord>(at.x), static_cast<Coord>(at.y)};
    clip.cells.forEach([&](Point cell, life::State state) { cells.set(corner + cell, state); });
    return pattern.rule;
}

}  // namespace

Result<life::Pattern> patternOf(const toml::node& value, const std::optional<life::Rule>& rule) {
    const toml::array* parts = value.as_array();
    if (parts == nullptr) {
        VIDA_TRY(const std::string name, textOf(value));
        return life::findPattern(name, rule);
    }
    life::Pattern whole{.positioned = true};
    life::Cells cells;
    for (const toml::node& part : *parts) {
        VIDA_TRY(const std::optional<life::Rule> named, addPart(cells, part, rule));
        if (!whole.rule) whole.rule = named;
    }
    whole.content = std::move(cells);
    return whole;
}

}  // namespace vida::show
