#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "base/toml.hpp"
#include "show/scene.hpp"

namespace vida::show {

/// Walks the tables of a show's script, and starts every error with the file's name and a line.
class ScriptFile {
public:
    using KeyReader = std::function<Status(std::string_view, const toml::node&)>;

    explicit ScriptFile(std::filesystem::path path) : path_{std::move(path)} {}

    /// Where the files that the script names are.
    [[nodiscard]] std::filesystem::path folder() const {
        return std::filesystem::absolute(path_).parent_path();
    }
    [[nodiscard]] std::string placed(const toml::source_region& place,
                                     std::string_view message) const;
    [[nodiscard]] tl::unexpected<Error> failAt(const toml::source_region& place,
                                               std::string_view message) const;
    [[nodiscard]] Status readKeys(const toml::table& table,
                                  std::initializer_list<std::string_view> skipped,
                                  const KeyReader& readKey) const;
    /// Null if there is none. `header` is the line that starts it, for an error.
    [[nodiscard]] Result<const toml::table*> tableUnder(const toml::table& parent,
                                                        std::string_view key,
                                                        std::string_view header) const;
    [[nodiscard]] Result<std::vector<const toml::table*>> tablesUnder(
        const toml::table& parent, std::string_view key, std::string_view header) const;

    // These two leave the scene alone if `parent` has no such table.
    Status readColours(Scene& scene, const toml::table& parent, std::string_view header) const;
    Status readLogo(Scene& scene, const toml::table& parent) const;

private:
    std::filesystem::path path_;
};

}  // namespace vida::show
