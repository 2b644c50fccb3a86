#include "show/script.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/text.hpp"
#include "life/cells/soup_shapes.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/text_cells.hpp"
#include "life/formats/viewer_script.hpp"
#include "life/nested/metapixels.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"
#include "show/other_world.hpp"
#include "show/script_file.hpp"
#include "show/script_parts.hpp"
#include "show/script_values.hpp"

namespace vida::show {
namespace {

/// Version 2 only adds keys. Its number makes an older vida say so, instead of naming a key.
constexpr int kNewestShowVersion = 2;
/// Of a scene that waits for a click and gives no duration, where nobody is there to click.
constexpr double kWaitingSceneSeconds = 5;
/// How long words or a scaled picture stand still, unless the scene says.
constexpr double kReadingSeconds = 2;

/// Follows a scene's shots, to see that each can be shown.
class DiveCheck {
public:
    Status take(const Shot& shot, const life::Rule& rule) {
        const bool tiltedBefore = tilt_ != 0 || orbit_ != 0;
        const bool divingBefore = dive_ > 0;
        tilt_ = shot.tilt.value_or(tilt_);
        orbit_ = shot.orbit.value_or(orbit_);
        dive_ = shot.dive.value_or(dive_);
        if (!divingBefore && dive_ == 0) return {};
        if (tiltedBefore || tilt_ != 0 || orbit_ != 0)
            return fail("a dive needs the flat view, with tilt and orbit at 0 all through it");
        return life::checkMetapixelRule(rule);
    }

private:
    double tilt_ = 0;
    double orbit_ = 0;
    double dive_ = 0;
};

/// A list gives the setting once for each of its values.
Status addSetting(OtherWorldRecipe& recipe, std::string_view key, const toml::node& value) {
    if (const toml::array* list = value.as_array()) {
        for (const toml::node& each : *list) VIDA_CHECK(addSetting(recipe, key, each));
    } else if (value.is_integer()) {
        recipe.settings.emplace_back(key, fmt::format("{}", value.as_integer()->get()));
    } else if (value.is_floating_point()) {
        recipe.settings.emplace_back(key, fmt::format("{}", value.as_floating_point()->get()));
    } else if (value.is_boolean()) {
        recipe.settings.emplace_back(key, value.as_boolean()->get() ? "true" : "false");
    } else {
        VIDA_TRY(const std::string text, textOf(value));
        recipe.settings.emplace_back(key, text);
    }
    return {};
}

/// The keys that make a scene's cells, which can be used only once all are read.
struct SourceKeys {
    life::Soup soup;
    std::string text;
    Coord textHeight = life::kDefaultTextHeight;
    std::string file;
    life::PictureOptions picture;
};

class ShowReader : private ScriptFile {
public:
    ShowReader(const std::filesystem::path& path, const ThemeCheck& checkTheme)
        : ScriptFile{path}, checkTheme_{checkTheme} {}

    [[nodiscard]] Result<std::vector<Scene>> read(const toml::table& show) const {
        VIDA_CHECK(checkVersion(show));
        Scene common;
        VIDA_CHECK(readKeys(
            show, {"version", "scene", "colors", "logo"},
            [&](std::string_view key, const toml::node& value) -> Status {
                if (key == "theme") return readTheme(common, value);
                return fail("there is no such key here; is a [[scene]] line missing above it?");
            }));
        VIDA_CHECK(readColours(common, show, "[colors]"));
        VIDA_CHECK(readLogo(common, show));
        VIDA_TRY(const auto tables, tablesUnder(show, "scene", "[[scene]]"));
        if (tables.empty()) return failAt({}, tr("a show needs at least one [[scene]]"));
        std::vector<Scene> scenes;
        for (const toml::table* table : tables) {
            VIDA_TRY(scenes.emplace_back(), readScene(*table, common));
        }
        return scenes;
    }

private:
    [[nodiscard]] Status checkVersion(const toml::table& show) const {
        const toml::node* version = show.get("version");
        if (version == nullptr)
            return failAt({}, tr("a show starts with 'version = 1' or 'version = 2'"));
        if (version->is_string())
            return failAt(version->source(),
                          tr("version: it is a number, so write it without quotes: version = 1"));
        const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
        if (number < 1 || number > kNewestShowVersion)
            return failAt(version->source(),
                          tr("version: this vida reads shows of versions 1 and 2"));
        return {};
    }

    Status readTheme(Scene& scene, const toml::node& value) const {
        VIDA_TRY(scene.theme, textOf(value));
        scene.ownTheme = nullptr;
        scene.textColour.reset();
        return checkTheme_(scene.theme);
    }

    Status readMarks(Shot& shot, const toml::table& parent, std::string_view header) const {
        VIDA_TRY(const auto marks, tablesUnder(parent, "mark", header));
        for (const toml::table* mark : marks) {
            Label& label = shot.labels.emplace_back();
            VIDA_CHECK(readKeys(*mark, {}, std::bind_front(readMarkKey, std::ref(label))));
            if (label.text.empty() && label.radius == 0)
                return failAt(mark->source(), tr("a mark needs a label or a radius"));
            if (!label.at && mark->contains("drift"))
                return failAt(mark->source(), tr("{} goes with {}", "drift", "at = [x, y]"));
        }
        return {};
    }

    /// Those of a scene of any world.
    Status readSceneKey(Scene& scene, std::string_view key, const toml::node& value) const {
        if (key == "generations") return assign(scene.generations, integerOf(value, 0, INT64_MAX));
        if (key == "glow") return assign(scene.glow, switchOf(value));
        if (key == "grid") return assign(scene.grid, switchOf(value));
        if (key == "wait") return assign(scene.waits, switchOf(value));
        if (key == "hold") return assign(scene.holdSeconds, numberOf(value, 0, kLongestScene));
        if (key == "theme") return readTheme(scene, value);
        return readMoveKey(scene, scene.opening, key, value);
    }

    static Status readMoveKey(const Scene& scene, Shot& shot, std::string_view key,
                              const toml::node& value) {
        const bool needsLife = key == "rule" || key == "color" || key == "tilt" || key == "orbit" ||
                               key == "dive" ||
                               (key == "center" && value.value_or(std::string_view{}) == "glider");
        if (needsLife && scene.otherWorld) return fail("only a scene of Life can do this");
        return readShotKey(shot, key, value);
    }

    Status readLifeKey(Scene& scene, SourceKeys& source, std::string_view key,
                       const toml::node& value) const {
        if (key == "pattern") return assign(scene.source, patternOf(value, scene.opening.rule));
        life::Soup& soup = source.soup;
        if (key == "file") return assign(source.file, textOf(value));
        if (key == "fit")
            return assign(source.picture.fit, textOf(value).and_then(life::parseSize));
        if (key == "dither") return assign(source.picture.dither, switchOf(value));
        if (key == "text") return assign(source.text, textOf(value));
        if (key == "text_size")
            return assign(source.textHeight,
                          integerOf(value, life::kLeastTextHeight, life::kMostTextHeight));
        if (key == "random") return assign(soup.density, numberOf(value, 0, 1));
        if (key == "seed") return assign(soup.seed, integerOf(value, 0, INT64_MAX));
        if (key == "fill") return assign(soup.shape, textOf(value).and_then(life::parseSoupShape));
        if (key == "islands") return assign(scene.islands, integerOf(value, 1, 1000));
        if (key == "radius") return assign(scene.islandRadius, integerOf(value, 1, 2048));
        if (key == "size") return assign(scene.world.size, textOf(value).and_then(life::parseSize));
        if (key == "edges")
            return assign(scene.world.edges, textOf(value).and_then(life::parseEdges));
        if (key == "engine") {
            VIDA_TRY(scene.world.engine, textOf(value));
            if (scene.world.engine == "simd" || scene.world.engine == "hashlife") return {};
            return fail(R"(expected "simd" or "hashlife", which every machine has)");
        }
        if (key == "tile") return assign(scene.tiled, switchOf(value));
        if (key == "scale_bar") return assign(scene.scaleBar, switchOf(value));
        return readSceneKey(scene, key, value);
    }

    [[nodiscard]] Status checkSourceKeys(const toml::table& table) const {
        const auto has = [&table](const char* key) { return table.contains(key); };
        if (has("pattern") + has("file") + has("random") + has("text") != 1)
            return failAt(table.source(),
                          tr("a scene needs exactly one of pattern, file, random and text"));
        constexpr std::pair<const char*, const char*> kNeeds[] = {
            {"seed", "random"},   {"fill", "random"},    {"islands", "random"},
            {"radius", "random"}, {"text_size", "text"}, {"fit", "file"}};
        for (const auto& [key, needed] : kNeeds)
            if (has(key) && !has(needed))
                return failAt(table.get(key)->source(), tr("{} goes with {}", key, needed));
        if (has("dither") && !has("file") && !has("text"))
            return failAt(table.get("dither")->source(), tr("dither goes with file or text"));
        if (has("fill") && has("islands"))
            return failAt(table.get("fill")->source(), tr("give only one of fill and islands"));
        return {};
    }

    Status loadSource(Scene& scene, const SourceKeys& source, const toml::table& table) const {
        if (table.contains("random")) scene.source = source.soup;
        const bool isText = table.contains("text");
        if (!isText && !table.contains("file")) return {};
        auto pattern =
            isText ? life::textAsCells(source.text, source.textHeight, source.picture.dither)
                   : life::loadPattern(folder() / source.file, {.picture = source.picture});
        const std::string key = isText ? "text" : "file";
        if (!pattern) return failAt(table.get(key)->source(), key + ": " + pattern.error().message);
        scene.source = std::move(*pattern);
        if (!table.contains("hold") && (isText || source.picture.fit || source.picture.dither))
            scene.holdSeconds = kReadingSeconds;
        return {};
    }

    /// Returns the scene's world, which the moves are tried on.
    Result<life::World> readLife(Scene& scene, const toml::table& table) const {
        SourceKeys source;
        // An apgcode is read under the scene's rule. A fault in that rule is told in its turn.
        if (const auto rule = life::parseRule(table["rule"].value_or(std::string{})))
            scene.opening.rule = *rule;
        VIDA_CHECK(readKeys(table, {"world", "move", "mark", "colors"},
                            [&](std::string_view key, const toml::node& value) {
                                return readLifeKey(scene, source, key, value);
                            }));
        VIDA_CHECK(checkSourceKeys(table));
        VIDA_CHECK(loadSource(scene, source, table));
        scene.world.rule = std::exchange(scene.opening.rule, {});
        auto world = openScene(scene, {});
        if (!world) return failAt(table.source(), world.error().message);
        if (life::readViewerScript(world->description, world->engine->rule().states())
                .mentionsPaste)
            scene.warning = placed(table.source(),
                                   tr("the pattern's LifeViewer script adds cells with PASTE, "
                                      "which a show does not follow; this scene is without them"));
        return world;
    }

    Status readOtherWorld(Scene& scene, const toml::table& table) const {
        const toml::node& name = *table.get("world");
        const auto kind = textOf(name).and_then(findWorldKind);
        if (!kind) return failAt(name.source(), fmt::format("world: {}", kind.error().message));
        OtherWorldRecipe& recipe = scene.otherWorld.emplace();
        recipe = {std::string{(*kind)->name}, {}, folder()};
        VIDA_CHECK(readKeys(table, {"world", "move", "mark", "colors"},
                            [&](std::string_view key, const toml::node& value) {
                                return (*kind)->hasKey(key) ? addSetting(recipe, key, value)
                                                            : readSceneKey(scene, key, value);
                            }));
        const auto world = openOtherWorld(recipe, {});
        if (world) return {};
        const std::string& message = world.error().message;
        const toml::node* culprit = table.get(message.substr(0, message.find(':')));
        return failAt(culprit != nullptr ? culprit->source() : table.source(), message);
    }

    /// `engine` is null in another world.
    Status readMoves(Scene& scene, const toml::table& table, life::Engine* engine) const {
        DiveCheck dives;
        if (const Status fits = engine ? dives.take(scene.opening, engine->rule()) : Status{};
            !fits)
            return failAt(table.source(), fits.error().message);
        VIDA_TRY(const auto moves, tablesUnder(table, "move", "[[scene.move]]"));
        for (const toml::table* each : moves) {
            Shot& move = scene.moves.emplace_back();
            VIDA_CHECK(
                readKeys(*each, {"mark"}, [&](std::string_view key, const toml::node& value) {
                    return readMoveKey(scene, move, key, value);
                }));
            VIDA_CHECK(readMarks(move, *each, "[[scene.move.mark]]"));
            if (move.seconds == 0) return failAt(each->source(), tr("a move needs a duration"));
            scene.seconds += move.seconds;
            if (engine == nullptr) continue;
            if (const Status fits = move.rule ? life::changeRule(*engine, *move.rule) : Status{};
                !fits)
                return failAt(each->get("rule")->source(), fits.error().message);
            if (const Status fits = dives.take(move, engine->rule()); !fits)
                return failAt(each->source(), fits.error().message);
        }
        return {};
    }

    [[nodiscard]] Result<Scene> readScene(const toml::table& table, const Scene& common) const {
        Scene scene = common;
        life::World world;
        if (table.contains("world") && table["world"].value_or(std::string_view{}) != "life") {
            VIDA_CHECK(readOtherWorld(scene, table));
        } else {
            VIDA_TRY(world, readLife(scene, table));
        }
        VIDA_CHECK(readColours(scene, table, "[scene.colors]"));
        VIDA_CHECK(readMarks(scene.opening, table, "[[scene.mark]]"));
        VIDA_CHECK(readMoves(scene, table, world.engine.get()));

        const double stated = std::exchange(scene.opening.seconds, 0);
        if (stated > 0 && stated < scene.seconds - 1e-6)
            return failAt(table.get("duration")->source(),
                          trn("duration: the scene's moves take {} second",
                              "duration: the scene's moves take {} seconds",
                              trFigures(fmt::format("{:g}", scene.seconds))));
        scene.seconds = std::max(scene.seconds, stated);
        if (scene.seconds == 0 && scene.waits) scene.seconds = kWaitingSceneSeconds;
        if (scene.seconds == 0)
            return failAt(table.source(), tr("a scene needs a duration or a move"));
        return scene;
    }

    const ThemeCheck& checkTheme_;
};

}  // namespace

Result<std::vector<Scene>> parseShow(std::string_view text, const std::filesystem::path& path,
                                     const ThemeCheck& checkTheme) {
    VIDA_TRY(const toml::table table, parseToml(text, path.string()));
    return ShowReader{path, checkTheme}.read(table);
}

Result<std::vector<Scene>> loadShow(const std::string& name, const ThemeCheck& checkTheme) {
    std::error_code ignored;
    const auto builtIn = std::ranges::find(embedded::shows(), name + ".toml", &EmbeddedFile::name);
    if (builtIn != embedded::shows().end() && !std::filesystem::is_regular_file(name, ignored)) {
        VIDA_TRY(std::vector<Scene> scenes, parseShow(builtIn->bytes, builtIn->name, checkTheme));
        for (Scene& scene : scenes) scene.translated = true;
        return scenes;
    }
    const auto text = readFile(name, kLargestScriptBytes);
    if (!text)
        return fail("{}; the built-in shows are {}", text.error().message, builtInShowNames());
    return parseShow(*text, name, checkTheme);
}

std::string builtInShowNames() {
    std::string names;
    for (const EmbeddedFile& file : embedded::shows())
        names += fmt::format("{}{}", names.empty() ? "" : ", ",
                             file.name.substr(0, file.name.rfind('.')));
    return names;
}

}  // namespace vida::show
