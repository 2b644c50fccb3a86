#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"
#include "lenia/formats/catalogue.hpp"

namespace vida::lenia {

/// vida's own save, which keeps every bit of a world.
std::string encodeSave(const World& world);

using FileContent = std::variant<World, Catalogue>;

/// A save or Chan's JSON, told apart by content. Errors begin with `name`.
Result<FileContent> decodeFile(std::string_view bytes, std::string_view name);
Result<FileContent> loadFile(const std::filesystem::path& path);

/// Whether saveWorld writes Chan's JSON there.
bool isJsonPath(const std::filesystem::path& path);
/// For `.json`, all matter as one creature; for any other name, a save.
Status saveWorld(const World& world, const std::filesystem::path& path);

}  // namespace vida::lenia
