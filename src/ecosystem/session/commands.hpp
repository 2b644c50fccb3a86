#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "base/text.hpp"
#include "ecosystem/model/cell.hpp"
#include "ecosystem/model/parameters.hpp"
#include "simulation/commands.hpp"

namespace vida::ecosystem {

/// A new world, at turn 0.
struct Restart {
    Parameters parameters;
};
/// A new world with the same parameters and the next seed.
struct Reseed {};
struct StartScenario {
    std::string name;
};
/// Swaps the world with the one that the last Restart, Reseed, StartScenario or Open replaced.
struct BringBack {};
/// Changes the running world. The value is as `--set` takes it.
struct SetParameter {
    std::string key;
    std::string value;
};
/// Sets the food under a round brush that moves along a line. An amount of 0 erases.
struct PaintFood {
    Square from;
    Square to;
    int radius;
    int amount;
};
struct DropCells {
    Square square;
    Genome genome;
    int count;
};
/// An id of 0 selects nothing.
struct Select {
    CellId id;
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
    return lowered(path.extension().string()) == ".toml";
}

/// Everything that can be asked of a Session.
using Command = std::variant<simulation::SetRunning, simulation::SetSpeed, simulation::SetStep,
                             simulation::StepOnce, Restart, Reseed, StartScenario, BringBack,
                             SetParameter, PaintFood, DropCells, Select, Open, Save>;

}  // namespace vida::ecosystem
