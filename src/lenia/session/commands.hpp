#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>

#include "lenia/model/drawing.hpp"
#include "lenia/model/world.hpp"
#include "simulation/commands.hpp"

// Places are in cells from the field's top-left corner. Every command that changes the world is one
// step of undo, but one that `continues` a drag joins the step of its own kind before it.
namespace vida::lenia {

/// The cells stay, and go on under the new rule.
struct SetRule {
    Rule rule;
    bool continues = false;
};
/// A stroke of value 0 erases.
struct Paint {
    Stroke stroke;
    bool continues = false;
};
/// Adds a creature, scaled to the world's radius. An empty world takes its rule instead.
struct Place {
    Creature creature;
    glm::dvec2 middle{0};
    double degrees = 0;
};
/// A new world with the creature's rule. It keeps the size, unless they need more room.
struct Start {
    Creature creature;
    int count = 1;
    double scale = 1;
    std::uint64_t seed = 1;
};
/// Keeps the rule.
struct Randomise {
    std::uint64_t seed = 1;
};
struct Clear {};
/// Keeps the middle.
struct Reshape {
    Size size;
    Edges edges = Edges::Wrap;
};
/// Goes back to the world as it was just before the last edit, so what a change killed lives again.
struct Undo {};
struct Redo {};
/// Follows the creature nearest to a place, or with none stops following.
struct Follow {
    std::optional<glm::dvec2> place;
};
struct SetEngine {
    std::string name;
};
/// A save, or Chan's JSON, whose creatures then appear in the status.
struct Open {
    std::filesystem::path path;
    std::string species;
};
/// Chan's JSON for `.json`, and the whole world for any other name.
struct Save {
    std::filesystem::path path;
};

using Command = std::variant<simulation::SetRunning, simulation::SetSpeed, simulation::SetStep,
                             simulation::StepOnce, SetRule, Paint, Place, Start, Randomise, Clear,
                             Reshape, Undo, Redo, Follow, SetEngine, Open, Save>;

}  // namespace vida::lenia
