#include "show/script.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "life/cells/soup_shapes.hpp"
#include "life/formats/library.hpp"
#include "life/nested/metapixels.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"
#include "view/tilt.hpp"

namespace vida::show {
namespace {

constexpr int kShowVersion = 1;
constexpr double kLongestScene = 86'400;

Result<std::string> textOf(const toml::node& value) {
    if (!value.is_string()) return fail("expected text in quotes");
    return value.as_string()->get();
}

Result<double> numberOf(const toml::node& value, double low, double high) {
    const double number = value.is_integer() ? static_cast<double>(value.as_integer()->get())
                                             : value.value_or(std::nan(""));
    if (!(number >= low && number <= high))
        return fail("expected a number from {:g} to {:g}", low, high);
    return number;
}

Result<std::int64_t> integerOf(const toml::node& value, std::int64_t low, std::int64_t high) {
    const auto* integer = value.as_integer();
    if (integer == nullptr || integer->get() < low || integer->get() > high)
        return fail("expected a whole number from {} to {}", low, high);
    return integer->get();
}

Result<glm::dvec2> pairOf(const toml::node& value, double limit) {
    const toml::array* pair = value.as_array();
    if (pair == nullptr || pair->size() != 2) return fail("expected two numbers, like [20, -15]");
    VIDA_TRY(const double x, numberOf((*pair)[0], -limit, limit));
    VIDA_TRY(const double y, numberOf((*pair)[1], -limit, limit));
    return glm::dvec2{x, y};
}

Result<bool> switchOf(const toml::node& value) {
    if (!value.is_boolean()) return fail("expected true or false");
    return value.as_boolean()->get();
}

template <class Target, class Value>
Status assign(Target& target, Result<Value> value) {
    VIDA_TRY(target, std::move(value));
    return {};
}

Status readView(Shot& shot, const toml::node& value) {
    if (!value.is_string()) return assign(shot.view, numberOf(value, 1, 1e12));
    const std::string& word = value.as_string()->get();
    if (word != "fit" && word != "field")
        return fail(R"(expected a height in cells, "fit" or "field")");
    shot.view = word == "fit" ? Framing::Pattern : Framing::Field;
    return {};
}

Status readCentre(Shot& shot, const toml::node& value) {
    if (!value.is_string()) {
        VIDA_TRY(const glm::dvec2 cell, pairOf(value, 1e12));
        shot.centre = Point{std::llround(cell.x), std::llround(cell.y)};
        return {};
    }
    const std::string& word = value.as_string()->get();
    if (word != "action" && word != "glider")
        return fail(R"(expected [x, y], "action" or "glider")");
    shot.centre = word == "action" ? Subject::Action : Subject::Glider;
    return {};
}

/// The keys that scenes and moves share.
Status readShotKey(Shot& shot, std::string_view key, const toml::node& value) {
    if (key == "duration") return assign(shot.seconds, numberOf(value, 0.01, kLongestScene));
    if (key == "view") return readView(shot, value);
    if (key == "center") return readCentre(shot, value);
    if (key == "drift") return assign(shot.drift, pairOf(value, life::kMaxRange));
    if (key == "speed") return assign(shot.speed, numberOf(value, 0, 1e12));
    if (key == "tilt") return assign(shot.tilt, numberOf(value, 0, view::Tilt::kSteepestAngle));
    if (key == "orbit") return assign(shot.orbit, numberOf(value, -36'000, 36'000));
    if (key == "dive") return assign(shot.dive, numberOf(value, 0, 1000));
    if (key == "rule") return assign(shot.rule, textOf(value).and_then(life::parseRule));
    if (key == "color") return assign(shot.colouring, textOf(value).and_then(view::parseColouring));
    if (key != "caption" && key != "note") return fail("there is no such key here");
    if (!shot.caption) shot.caption.emplace();
    return assign(key == "caption" ? shot.caption->title : shot.caption->note, textOf(value));
}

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

class ShowReader {
public:
    ShowReader(const std::filesystem::path& path, const ThemeCheck& checkTheme)
        : path_{path}, checkTheme_{checkTheme} {}

    [[nodiscard]] tl::unexpected<Error> failAt(const toml::source_region& place,
                                               std::string_view message) const {
        return fail("{}:{}: {}", path_.string(), std::max<int>(place.begin.line, 1), message);
    }

    [[nodiscard]] Result<std::vector<Scene>> read(const toml::table& show) const {
        const toml::node* version = show.get("version");
        if (version == nullptr) return failAt({}, "a show starts with 'version = 1'");
        if (version->is_string())
            return failAt(version->source(),
                          "version: it is a number, so write it without quotes: version = 1");
        if (version->value_exact<std::int64_t>() != kShowVersion)
            return failAt(version->source(), "version: this vida reads shows of version 1");
        VIDA_CHECK(readKeys(show, "scene", [](std::string_view key, const toml::node&) -> Status {
            if (key == "version") return {};
            return fail("there is no such key here; is a [[scene]] line missing above it?");
        }));
        VIDA_TRY(const auto tables, tablesUnder(show, "scene", "[[scene]]"));
        if (tables.empty()) return failAt({}, "a show needs at least one [[scene]]");
        std::vector<Scene> scenes;
        for (const toml::table* table : tables) {
            VIDA_TRY(scenes.emplace_back(), readScene(*table));
        }
        return scenes;
    }

private:
    using KeyReader = std::function<Status(std::string_view, const toml::node&)>;

    [[nodiscard]] Status readKeys(const toml::table& table, std::string_view skipped,
                                  const KeyReader& readKey) const {
        for (const auto& [key, value] : table) {
            if (key.str() == skipped && !skipped.empty()) continue;
            if (const Status status = readKey(key.str(), value); !status)
                return failAt(key.source(), printable(key.str()) + ": " + status.error().message);
        }
        return {};
    }

    [[nodiscard]] Result<std::vector<const toml::table*>> tablesUnder(
        const toml::table& parent, std::string_view key, std::string_view header) const {
        std::vector<const toml::table*> tables;
        const toml::node* list = parent.get(key);
        if (list == nullptr) return tables;
        if (!list->is_array_of_tables())
            return failAt(list->source(), fmt::format("start each {} with {}", key, header));
        for (const toml::node& each : *list->as_array()) tables.push_back(each.as_table());
        return tables;
    }

    Status readSceneKey(Scene& scene, life::Soup& soup, std::string_view key,
                        const toml::node& value) const {
        const auto load = [this](const std::string& file) {
            return life::loadPattern(std::filesystem::absolute(path_).parent_path() / file);
        };
        const auto find = [&](const std::string& name) {
            return life::findPattern(name, scene.opening.rule);
        };
        if (key == "pattern") return assign(scene.source, textOf(value).and_then(find));
        if (key == "file") return assign(scene.source, textOf(value).and_then(load));
        if (key == "random") return assign(soup.density, numberOf(value, 0, 1));
        if (key == "seed") return assign(soup.seed, integerOf(value, 0, INT64_MAX));
        if (key == "fill") return assign(soup.shape, textOf(value).and_then(life::parseSoupShape));
        if (key == "islands") return assign(scene.islands, integerOf(value, 1, 1000));
        if (key == "radius") return assign(scene.islandRadius, integerOf(value, 1, 2048));
        if (key == "size") return assign(scene.world.size, textOf(value).and_then(life::parseSize));
        if (key == "edges")
            return assign(scene.world.edges, textOf(value).and_then(life::parseEdges));
        if (key == "generations") return assign(scene.generations, integerOf(value, 0, INT64_MAX));
        if (key == "engine") {
            VIDA_TRY(scene.world.engine, textOf(value));
            if (scene.world.engine == "simd" || scene.world.engine == "hashlife") return {};
            return fail(R"(expected "simd" or "hashlife", which every machine has)");
        }
        if (key == "glow") return assign(scene.glow, switchOf(value));
        if (key == "tile") return assign(scene.tiled, switchOf(value));
        if (key == "scale_bar") return assign(scene.scaleBar, switchOf(value));
        if (key == "grid") return assign(scene.grid, switchOf(value));
        if (key != "theme") return readShotKey(scene.opening, key, value);
        VIDA_TRY(scene.theme, textOf(value));
        return checkTheme_(scene.theme);
    }

    [[nodiscard]] Result<Scene> readScene(const toml::table& table) const {
        Scene scene;
        life::Soup soup;
        // An apgcode is read under the scene's rule. A fault in that rule is told in its turn.
        if (const auto rule = life::parseRule(table["rule"].value_or(std::string{})))
            scene.opening.rule = *rule;
        VIDA_CHECK(readKeys(table, "move", [&](std::string_view key, const toml::node& value) {
            return readSceneKey(scene, soup, key, value);
        }));
        if (table.contains("pattern") + table.contains("file") + table.contains("random") != 1)
            return failAt(table.source(), "a scene needs exactly one of pattern, file and random");
        for (const char* key : {"seed", "fill", "islands", "radius"})
            if (table.contains(key) && !table.contains("random"))
                return failAt(table.get(key)->source(), fmt::format("{} goes with random", key));
        if (table.contains("fill") && table.contains("islands"))
            return failAt(table.get("fill")->source(), "give only one of fill and islands");
        if (table.contains("random")) scene.source = soup;
        scene.world.rule = std::exchange(scene.opening.rule, {});
        auto world = openScene(scene, {});
        if (!world) return failAt(table.source(), world.error().message);

        DiveCheck dives;
        if (const Status fits = dives.take(scene.opening, world->engine->rule()); !fits)
            return failAt(table.source(), fits.error().message);

        VIDA_TRY(const auto moves, tablesUnder(table, "move", "[[scene.move]]"));
        for (const toml::table* each : moves) {
            Shot& move = scene.moves.emplace_back();
            VIDA_CHECK(readKeys(*each, "", std::bind_front(readShotKey, std::ref(move))));
            if (move.seconds == 0) return failAt(each->source(), "a move needs a duration");
            if (const Status fits =
                    move.rule ? life::changeRule(*world->engine, *move.rule) : Status{};
                !fits)
                return failAt(each->get("rule")->source(), fits.error().message);
            if (const Status fits = dives.take(move, world->engine->rule()); !fits)
                return failAt(each->source(), fits.error().message);
            scene.seconds += move.seconds;
        }
        const double stated = std::exchange(scene.opening.seconds, 0);
        if (stated > 0 && stated < scene.seconds - 1e-6)
            return failAt(table.get("duration")->source(),
                          fmt::format("duration: the scene's moves take {}",
                                      counted(fmt::format("{:g}", scene.seconds), "second")));
        scene.seconds = std::max(scene.seconds, stated);
        if (scene.seconds == 0) return failAt(table.source(), "a scene needs a duration or a move");
        return scene;
    }

    const std::filesystem::path& path_;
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
    if (builtIn != embedded::shows().end() && !std::filesystem::is_regular_file(name, ignored))
        return parseShow(builtIn->bytes, builtIn->name, checkTheme);
    const auto text = readFile(name, std::size_t{1} << 20);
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
