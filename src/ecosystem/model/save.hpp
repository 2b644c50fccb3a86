#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ecosystem/model/world.hpp"

namespace vida::ecosystem {

/// docs/ecosystem-files.md describes the format.
std::string encodeSave(const State& state);
/// Errors begin with `name`.
Result<World> decodeSave(std::string_view bytes, std::string_view name);

Status saveWorld(const World& world, const std::filesystem::path& path);
Result<World> loadWorld(const std::filesystem::path& path);

/// 16 hexadecimal digits that sum up the turn, the totals, the cells, the food and the signals.
std::string stateHash(const State& state);

}  // namespace vida::ecosystem
