#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "core/text.hpp"
#include "ecosystem/cell.hpp"
#include "ecosystem/parameters.hpp"
#include "model/commands.hpp"

namespace vida::model::eco {

/// A new world, at turn 0.
struct Restart {
    ecosystem::Parameters parameters;
};
struct StartScenario {
    std::string name;
};
/// Swaps the world with the one that the last Restart, StartScenario or Open replaced.
struct BringBack {};
/// Changes the running world. The value is as `--set` takes it.
struct SetParameter {
    std::string key;
    std::string value;
};
/// Sets the food under a round brush that moves along a line. An amount of 0 erases.
struct PaintFood {
    ecosystem::Square from;
    ecosystem::Square to;
    int radius;
    int amount;
};
struct DropCells {
    ecosystem::Square square;
    ecosystem::Genome genome;
    int count;
};
/// An id of 0 selects nothing.
struct Select {
    ecosystem::CellId id;
};
/// A save replaces the world; a `.toml` file changes the parameters of the running one.
struct Open {
    std::filesystem::path path;
};
/// The history for `.csv`, the parameters for `.toml`, and the whole world for any other name.
struct Save {
    std::filesystem::path path;
};

inline bool isConfig(const std::filesystem::path& path) {
    return core::lowered(path.extension().string()) == ".toml";
}

/// Everything that can be asked of an EcosystemSession.
using Command = std::variant<SetRunning, SetSpeed, StepOnce, Restart, StartScenario, BringBack,
                             SetParameter, PaintFood, DropCells, Select, Open, Save>;

}  // namespace vida::model::eco
