#include "life/session/settings.hpp"

#include <sstream>

#include "base/error_cause.hpp"
#include "base/files.hpp"
#include "base/language_choice.hpp"
#include "base/system/file_lock.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "base/translation.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "simulation/playback.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kSettingsName = "settings.toml";

Result<toml::table> readSettingsTable(const std::filesystem::path& file) {
    constexpr std::size_t kMostBytes = 256 << 10;
    if (std::error_code error; !std::filesystem::exists(file, error)) return toml::table{};
    VIDA_TRY(const std::string text, readFile(file, kMostBytes));
    return parseToml(text, file.string());
}

/// Under a name that no earlier one has.
Result<std::filesystem::path> setAside(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::path aside = file.string() + ".damaged";
    for (int number = 2; std::filesystem::exists(aside, error); ++number)
        aside = fmt::format("{}.damaged-{}", file.string(), number);
    std::filesystem::rename(file, aside, error);
    if (error) return fail("cannot rename {}: {}", file.string(), causeOf(error));
    return aside;
}

/// A number or a string, as the text that a flag would take.
Result<std::string> settingText(const toml::node& node) {
    if (const auto text = node.value<std::string>()) return *text;
    if (const auto number = node.value<double>(); number && node.is_number())
        return fmt::format("{}", *number);
    return fail("expected a number or a string");
}

Result<double> parseDensitySetting(std::string_view text) {
    const auto number = parseNumber(text);
    if (!number || *number < 0 || *number > 1) return fail("expected a number from 0 to 1");
    return *number;
}

Result<Size> parseWindowSetting(std::string_view text) {
    VIDA_TRY(const Size size, parseSize(text));
    return Size{std::clamp<Coord>(size.width, 320, 8192),
                std::clamp<Coord>(size.height, 240, 8192)};
}

Result<double> parseTextSizeSetting(std::string_view text) {
    const auto number = parseNumber(text);
    if (!number || *number < 0.75 || *number > 4) return fail("expected a number from 0.75 to 4");
    return *number;
}

Result<std::string> parseLanguageSetting(std::string_view text) {
    if (text == kAutomaticLanguage) return std::string{text};
    return parseLanguage(text);
}

class SettingsReader {
public:
    SettingsReader(const toml::table& table, simulation::Notices& notices)
        : table_{table}, notices_{notices} {}

    template <class Value, class Parse>
    void read(std::string_view key, std::optional<Value>& target, Parse parse) {
        const toml::node* node = table_.at_path(key).node();
        if (node == nullptr) return;
        if (const Result<Value> value = settingText(*node).and_then(parse))
            target = *value;
        else
            ignore(key, value.error().message);
    }

    void read(std::string_view key, std::optional<bool>& target) {
        const auto node = table_.at_path(key);
        target = node.value_exact<bool>();
        if (node && !target) ignore(key, tr("expected true or false"));
    }

    void read(std::string_view key, std::vector<std::string>& target) {
        const auto node = table_.at_path(key);
        if (!node) return;
        if (!node.is_array()) return ignore(key, tr("expected a list of strings"));
        for (const toml::node& item : *node.as_array())
            if (const auto text = item.value<std::string>()) target.push_back(*text);
    }

private:
    void ignore(std::string_view key, std::string_view reason) {
        notices_.complain(tr("{}: {} is ignored: {}", kSettingsName, key, reason));
    }

    const toml::table& table_;
    simulation::Notices& notices_;
};

template <class Value>
void putSetting(toml::table& root, std::string_view section, std::string_view key, Value value) {
    if (!root[section].is_table()) root.insert_or_assign(section, toml::table{});
    root[section].as_table()->insert_or_assign(key, std::move(value));
}

toml::array listSetting(const std::vector<std::string>& items) {
    toml::array list;
    // TOML is UTF-8, and the name of a file need not be.
    for (const std::string& item : items)
        if (printable(item, item.size()) == item) list.push_back(item);
    return list;
}

std::string sizeSetting(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

void putChanges(toml::table& table, const Settings& old, const Settings& now) {
    const auto changed = [&](auto member) { return now.*member && now.*member != old.*member; };
    if (changed(&Settings::size)) putSetting(table, "life", "size", sizeSetting(*now.size));
    if (changed(&Settings::edges))
        putSetting(table, "life", "edges", std::string{life::nameOf(*now.edges)});
    if (const auto rule = changed(&Settings::rule) ? lastingNameOf(*now.rule) : std::nullopt)
        putSetting(table, "life", "rule", *rule);
    if (changed(&Settings::density)) putSetting(table, "life", "density", *now.density);
    if (changed(&Settings::speed) && *now.speed == simulation::kMaximumSpeed)
        putSetting(table, "life", "speed", std::string{"max"});
    else if (changed(&Settings::speed))
        putSetting(table, "life", "speed", *now.speed);
    if (changed(&Settings::theme)) putSetting(table, "window", "theme", *now.theme);
    if (changed(&Settings::windowSize))
        putSetting(table, "window", "size", sizeSetting(*now.windowSize));
    if (changed(&Settings::fullScreen)) putSetting(table, "window", "full_screen", *now.fullScreen);
    if (changed(&Settings::colouring))
        putSetting(table, "window", "color", std::string{view::nameOf(*now.colouring)});
    if (changed(&Settings::gridLines)) putSetting(table, "window", "grid", *now.gridLines);
    if (changed(&Settings::glow)) putSetting(table, "window", "glow", *now.glow);
    if (changed(&Settings::flashGuard)) putSetting(table, "window", "flash_guard", *now.flashGuard);
    if (changed(&Settings::tiled)) putSetting(table, "window", "tile", *now.tiled);
    if (changed(&Settings::scaleBar)) putSetting(table, "window", "scale_bar", *now.scaleBar);
    if (changed(&Settings::textSize)) putSetting(table, "window", "text_size", *now.textSize);
    if (changed(&Settings::language)) putSetting(table, "window", "language", *now.language);
    if (now.favouriteRules != old.favouriteRules)
        putSetting(table, "life", "favourite_rules", listSetting(now.favouriteRules));
    if (now.recentFiles != old.recentFiles)
        putSetting(table, "files", "recent", listSetting(now.recentFiles));
    if (now.libraryFolders != old.libraryFolders)
        putSetting(table, "files", "library_folders", listSetting(now.libraryFolders));
}

}  // namespace

WorldOptions Settings::under(WorldOptions flags) const {
    if (!flags.rule) flags.rule = rule;
    // --size without --edges wraps, whatever was saved.
    if (flags.grid || flags.size) return flags;
    if (!flags.edges) flags.edges = edges;
    const Edges kind = flags.edges.value_or(Edges::Wrap);
    if (size && kind != Edges::Infinite && Topology::make(kind, *size)) flags.size = size;
    return flags;
}

std::optional<std::string> savedLanguage(const std::filesystem::path& folder) {
    if (folder.empty()) return std::nullopt;
    const Result<toml::table> table = readSettingsTable(folder / kSettingsName);
    if (!table) return std::nullopt;
    const auto code = parseLanguage(table->at_path("window.language").value_or(""));
    return code ? std::optional{*code} : std::nullopt;
}

SettingsFile::SettingsFile(std::filesystem::path folder, simulation::Notices& notices)
    : folder_{std::move(folder)} {
    if (folder_.empty()) return;
    const Result<toml::table> table = readSettingsTable(folder_ / kSettingsName);
    if (!table) {
        const auto aside = setAside(folder_ / kSettingsName);
        notices.complain(aside
                             ? tr("The settings could not be read, so the defaults are in use; the "
                                  "file is now {}. {}",
                                  aside->filename().string(), table.error().message)
                             : tr("The settings could not be read, so the defaults are in use. {}",
                                  table.error().message));
        return;
    }
    if ((*table)["version"].is_string())
        notices.complain(tr("{}: version is ignored: it is a number, so write it without quotes",
                            kSettingsName));
    if ((*table)["version"].value_or(kVersion) > kVersion)
        notices.inform(
            tr("The settings are from a newer vida. Those that this one knows are in use."));

    SettingsReader reader{*table, notices};
    reader.read("life.size", values_.size, parseSize);
    reader.read("life.edges", values_.edges, parseEdges);
    reader.read("life.rule", values_.rule, parseRule);
    reader.read("life.density", values_.density, parseDensitySetting);
    reader.read("life.speed", values_.speed, simulation::parseSpeed);
    reader.read("life.favourite_rules", values_.favouriteRules);
    reader.read("window.size", values_.windowSize, parseWindowSetting);
    reader.read("files.recent", values_.recentFiles);
    reader.read("files.library_folders", values_.libraryFolders);
    reader.read("window.theme", values_.theme,
                [](const std::string& name) { return Result<std::string>{name}; });
    reader.read("window.color", values_.colouring, view::parseColouring);
    reader.read("window.language", values_.language, parseLanguageSetting);
    reader.read("window.full_screen", values_.fullScreen);
    reader.read("window.grid", values_.gridLines);
    reader.read("window.glow", values_.glow);
    reader.read("window.flash_guard", values_.flashGuard);
    reader.read("window.tile", values_.tiled);
    reader.read("window.scale_bar", values_.scaleBar);
    reader.read("window.text_size", values_.textSize, parseTextSizeSetting);
}

Status SettingsFile::save(const Settings& settings) {
    if (folder_.empty() || settings == values_) return {};
    const std::filesystem::path file = folder_ / kSettingsName;
    std::error_code error;  // Writing names the cause, if there is no folder after this.
    std::filesystem::create_directories(folder_, error);
    // Two windows that close together would each save over the other's changes. One that is stuck
    // must not hold up the rest, so the wait is short.
    const auto turn = FileLock::take(file.string() + ".lock", std::chrono::seconds{1});
    Result<toml::table> table = readSettingsTable(file);
    if (!table) {  // It was damaged while the window was open.
        VIDA_CHECK(setAside(file));
        table = toml::table{};
    }
    putChanges(*table, table->empty() ? Settings{} : values_, settings);
    if ((*table)["version"].value_or(0) < kVersion) table->insert_or_assign("version", kVersion);

    std::ostringstream text;
    text << *table << '\n';
    VIDA_CHECK(writeFile(file, text.str()));
    values_ = settings;
    return {};
}

}  // namespace vida::life
