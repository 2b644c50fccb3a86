#include "lenia/formats/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "lenia/formats/cell_text.hpp"
#include "lenia/model/parameters.hpp"

namespace vida::lenia {
namespace {

using Json = nlohmann::json;

Result<Json> parseJson(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        return fail("it is not valid JSON: {}", printable(what.substr(what.find(' ') + 1), 160));
    }
}

/// Null if there is no such member.
const Json& member(const Json& object, const char* key) {
    static const Json kNothing;
    return object.contains(key) ? object[key] : kNothing;
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

/// As `--set` would take it. Structures inside an array become a word that no parameter accepts.
std::string settingOf(const Json& value) {
    const auto plain = [](const Json& one) -> std::string {
        if (one.is_structured()) return one.type_name();
        return one.is_string() ? textOf(one) : one.dump();
    };
    if (!value.is_array()) return plain(value);
    std::string text;
    for (const Json& one : value) text += (text.empty() ? "" : ",") + plain(one);
    return text;
}

Status readKernel(Rule& rule, int index, const Json& params, bool needsChannels) {
    if (!params.is_object()) return fail("'params' must be an object, or an array of objects");
    std::vector<const char*> needed{"b", "m", "s"};
    if (rule.smoothLife) needed = {"b1", "b2", "d1", "d2", "an", "am"};
    if (index == 0) needed.insert(needed.begin(), {"R", "T"});
    if (needsChannels) needed.push_back("c");
    for (const char* key : needed)
        if (!params.contains(key)) return fail("the parameter {} is missing", key);
    for (const auto& item : params.items()) {
        const std::string& key = item.key();
        // Every kernel repeats these, and those of the first count.
        if (index > 0 && (key == "R" || key == "T" || key == "gn")) continue;
        VIDA_CHECK(setParameter(rule, key, settingOf(item.value()), index));
    }
    return {};
}

Result<Rule> readRule(const Json& params, std::size_t channels) {
    if (channels > kMaxChannels)
        return fail("it has {} channels, and vida runs up to {}", channels, kMaxChannels);
    Rule rule{.channels = static_cast<int>(channels)};
    if (params.contains("mix")) rule.smoothLife.emplace();
    rule.kernels.resize(params.is_array() ? std::min<std::size_t>(params.size(), kMaxKernels + 1)
                                          : 1);
    for (std::size_t index = 0; index < rule.kernels.size(); ++index) {
        const Status read = readKernel(rule, static_cast<int>(index),
                                       params.is_array() ? params[index] : params, channels > 1);
        if (!read && rule.kernels.size() > 1)
            return fail("kernel {}: {}", index + 1, read.error().message);
        VIDA_CHECK(read);
    }
    VIDA_CHECK(checkRule(rule));
    return rule;
}

/// An array holds a text for each channel, or else the pieces of one. A '!' ends each channel.
Result<std::vector<std::string>> channelTexts(const Json& cells) {
    if (cells.is_string()) return std::vector{textOf(cells)};
    if (!cells.is_array() || cells.empty() ||
        !std::all_of(cells.begin(), cells.end(), [](const Json& one) { return one.is_string(); }))
        return fail("'cells' must be a text, or an array of texts");
    std::vector<std::string> texts;
    for (const Json& piece : cells) {
        if (texts.empty() || trimmed(texts.back()).ends_with('!')) texts.emplace_back();
        texts.back() += textOf(piece);
    }
    return texts;
}

Result<Creature> readCreature(const Json& entry) {
    for (const char* key : {"params", "cells"})
        if (!entry.contains(key)) return fail("'{}' is missing", key);
    Creature creature{.code = printable(textOf(member(entry, "code"))),
                      .name = printable(textOf(member(entry, "name")))};
    VIDA_TRY(std::vector<std::string> texts, channelTexts(entry["cells"]));
    VIDA_TRY(creature.rule, readRule(entry["params"], texts.size()));
    if (texts.size() == 1) texts = std::vector(creature.rule.channels, texts[0]);
    if (std::ssize(texts) != creature.rule.channels)
        return fail("the rule and the cells have different numbers of channels: {} and {}",
                    creature.rule.channels, texts.size());
    VIDA_TRY(creature.cells, readCellTexts(texts));
    return creature;
}

void addEntry(Catalogue& catalogue, const Json& entry) {
    // Headings and remarks have neither.
    if (!entry.contains("params") && !entry.contains("cells")) return;
    auto creature = readCreature(entry);
    if (creature) return catalogue.creatures.push_back(std::move(*creature));
    Catalogue::Refusal refusal{textOf(member(entry, "code")), textOf(member(entry, "name")),
                               creature.error(), catalogue.creatures.empty()};
    if (const std::string& title = refusal.name.empty() ? refusal.code : refusal.name;
        !title.empty())
        refusal.error.message = printable(title) + ": " + refusal.error.message;
    catalogue.refusals.push_back(std::move(refusal));
}

std::string inQuotes(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string paramsText(const Rule& rule) {
    const std::string common = fmt::format(R"("R":{},"T":{})", rule.radius, rule.timeSteps);
    if (const auto& smooth = rule.smoothLife)
        return fmt::format(R"({{{},"mix":{},"b1":{},"b2":{},"d1":{},"d2":{},"an":{},"am":{}}})",
                           common, static_cast<int>(smooth->mix), smooth->birthLow,
                           smooth->birthHigh, smooth->survivalLow, smooth->survivalHigh,
                           smooth->ringSoftness, smooth->discSoftness);
    const Kernel& first = rule.kernels[0];
    const bool plain =
        rule.kernels.size() == 1 && rule.channels == 1 && first.share == 1 && first.weight == 1;
    std::string text;
    for (const Kernel& kernel : rule.kernels) {
        text +=
            fmt::format(R"({}{{{},"b":"{}","m":{},"s":{},"kn":{},"gn":{})", text.empty() ? "" : ",",
                        common, ringsText(kernel.rings), kernel.mu, kernel.sigma,
                        static_cast<int>(kernel.core), static_cast<int>(rule.growth));
        if (!plain)
            text += fmt::format(R"(,"r":{},"h":{},"c":[{},{}])", kernel.share, kernel.weight,
                                kernel.source, kernel.target);
        text += rule.asymptotic ? R"(,"asymptotic":1})" : "}";
    }
    return plain ? text : "[" + text + "]";
}

Result<std::uint64_t> wholeMember(const Json& object, const char* key, std::uint64_t most) {
    const Json& value = member(object, key);
    if (value.is_number_unsigned() && value.get<std::uint64_t>() <= most)
        return value.get<std::uint64_t>();
    return fail("'{}' must be a whole number up to {}", key, most);
}

}  // namespace

Result<Catalogue> readCatalogue(std::string_view text) {
    Result<Json> json = parseJson(text);
    if (!json && !trimmed(text).starts_with('[')) {
        // It may be a list whose brackets were left out. Lines keep their numbers in the errors.
        std::string_view list = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
        if (list.ends_with(',')) list.remove_suffix(1);
        json = parseJson(fmt::format("[{}]", list));
    }
    VIDA_CHECK(json);
    Catalogue catalogue;
    if (!json->is_array()) {
        addEntry(catalogue, *json);
        return catalogue;
    }
    // A few bytes can say a field full of cells.
    constexpr std::size_t kMostTiles = 1 << 15;
    std::size_t tiles = 0;
    for (const Json& entry : *json) {
        const std::size_t before = catalogue.creatures.size();
        addEntry(catalogue, entry);
        if (catalogue.creatures.size() > before)
            tiles += 1 + catalogue.creatures.back().cells.tileCount();
        if (tiles > kMostTiles) return fail("its creatures would take too much memory; split it");
    }
    return catalogue;
}

Result<std::string> writeCatalogue(std::span<const Creature> creatures) {
    std::string text;
    for (const Creature& creature : creatures) {
        if (creature.rule.smoothLife || creature.rule.asymptotic)
            return fail("Chan's JSON cannot hold SmoothLife or an asymptotic rule; save as .lenia");
        const std::string params = paramsText(creature.rule);
        std::string cells;
        for (int channel = 0; channel < creature.cells.channels(); ++channel)
            cells += (channel > 0 ? "," : "") + inQuotes(cellText(creature.cells, channel));
        text +=
            fmt::format(R"({}{{"code":{},"name":{},"cname":"","params":{},"cells":{}}})",
                        text.empty() ? "" : ",\n", inQuotes(creature.code), inQuotes(creature.name),
                        params, params.starts_with('[') ? "[" + cells + "]" : cells);
    }
    return creatures.size() == 1 ? text + "\n" : "[" + text + "]\n";
}

std::string writeSaveHeading(const World& world) {
    return fmt::format(
        R"({{"name":{},"width":{},"height":{},"channels":{},"edges":"{}","step":{},"params":{}}})",
        inQuotes(world.name), world.field.size().width, world.field.size().height,
        world.rule.channels, world.edges == Edges::Wrap ? "wrap" : "wall", world.step,
        paramsText(world.rule));
}

Result<World> readSaveHeading(std::string_view line) {
    VIDA_TRY(const Json heading, parseJson(line));
    World world{.name = printable(textOf(member(heading, "name")))};
    VIDA_TRY(const Coord width, wholeMember(heading, "width", kMaxSide));
    VIDA_TRY(const Coord height, wholeMember(heading, "height", kMaxSide));
    VIDA_TRY(const std::uint64_t channels, wholeMember(heading, "channels", kMaxChannels));
    VIDA_TRY(world.step, wholeMember(heading, "step", std::uint64_t{1} << 62));
    VIDA_TRY(world.edges, parseEdges(textOf(member(heading, "edges"))));
    VIDA_TRY(world.rule, readRule(member(heading, "params"), channels));
    world.field = Field{{width, height}, static_cast<int>(channels)};
    VIDA_CHECK(checkWorld(world));
    return world;
}

}  // namespace vida::lenia
