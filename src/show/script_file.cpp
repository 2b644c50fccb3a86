#include "show/script_file.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/picture_file.hpp"
#include "show/own_theme.hpp"
#include "show/script_values.hpp"

namespace vida::show {
namespace {

Status loadLogoPixels(Logo& logo, const std::filesystem::path& file) {
    constexpr std::size_t kMostPixels = std::size_t{8192} * 8192;
    VIDA_TRY(const std::string bytes, readFile(file, kMostPixels));
    VIDA_TRY(const Bitmap bitmap,
             decodePicture(bytes, file.string(), PixelFormat::Rgba, kMostPixels));
    logo.size = bitmap.size;
    logo.pixels.assign(bitmap.bytes.get(),
                       bitmap.bytes.get() + 4 * bitmap.size.width * bitmap.size.height);
    return {};
}

}  // namespace

std::string ScriptFile::placed(const toml::source_region& place, std::string_view message) const {
    return fmt::format("{}:{}: {}", path_.string(), std::max<int>(place.begin.line, 1), message);
}

tl::unexpected<Error> ScriptFile::failAt(const toml::source_region& place,
                                         std::string_view message) const {
    return failWith(placed(place, message));
}

Status ScriptFile::readKeys(const toml::table& table,
                            std::initializer_list<std::string_view> skipped,
                            const KeyReader& readKey) const {
    for (const auto& [key, value] : table) {
        if (std::ranges::count(skipped, key.str()) > 0) continue;
        if (const Status status = readKey(key.str(), value); !status)
            return failAt(key.source(), printable(key.str()) + ": " + status.error().message);
    }
    return {};
}

Result<const toml::table*> ScriptFile::tableUnder(const toml::table& parent, std::string_view key,
                                                  std::string_view header) const {
    const toml::node* table = parent.get(key);
    if (table == nullptr) return nullptr;
    if (!table->is_table())
        return failAt(table->source(), tr("{}: its keys go under a line {}", key, header));
    return table->as_table();
}

Result<std::vector<const toml::table*>> ScriptFile::tablesUnder(const toml::table& parent,
                                                                std::string_view key,
                                                                std::string_view header) const {
    std::vector<const toml::table*> tables;
    const toml::node* list = parent.get(key);
    if (list == nullptr) return tables;
    if (!list->is_array_of_tables())
        return failAt(list->source(), tr("start each {} with {}", key, header));
    for (const toml::node& each : *list->as_array()) tables.push_back(each.as_table());
    return tables;
}

Status ScriptFile::readColours(Scene& scene, const toml::table& parent,
                               std::string_view header) const {
    VIDA_TRY(const toml::table* table, tableUnder(parent, "colors", header));
    if (table == nullptr) return {};
    OwnColours colours;
    VIDA_CHECK(readKeys(*table, {}, [&](std::string_view key, const toml::node& value) -> Status {
        if (key == "background") return assign(colours.background, colourOf(value));
        if (key == "cells") return assign(colours.cells, colourOf(value));
        if (key == "accent") return assign(colours.accent, colourOf(value));
        if (key == "text") return assign(colours.text, colourOf(value));
        return fail("there is no such key here; the colours are {}",
                    "background, cells, accent, text");
    }));
    scene.textColour = colours.text;
    if (!colours.background && !colours.cells && !colours.accent) return {};
    scene.ownTheme = std::make_shared<const view::Theme>(themeFrom(colours));
    scene.theme = scene.ownTheme->name;
    return {};
}

Status ScriptFile::readLogo(Scene& scene, const toml::table& parent) const {
    VIDA_TRY(const toml::table* table, tableUnder(parent, "logo", "[logo]"));
    if (table == nullptr) return {};
    Logo logo;
    VIDA_CHECK(readKeys(*table, {}, [&](std::string_view key, const toml::node& value) -> Status {
        if (key == "place") return assign(logo.place, placeOf(value));
        if (key == "height") return assign(logo.height, numberOf(value, 0.01, 0.9));
        if (key != "file") return fail("there is no such key here");
        VIDA_TRY(const std::string file, textOf(value));
        return loadLogoPixels(logo, folder() / file);
    }));
    if (logo.pixels.empty()) return failAt(table->source(), tr("a logo needs a file"));
    scene.logo = std::make_shared<const Logo>(std::move(logo));
    return {};
}

}  // namespace vida::show
