#include "life/search/results_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "life/formats/apgcode.hpp"
#include "life/search/soup_ids.hpp"

namespace vida::life::search {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFormat = "vida search";
constexpr std::uint64_t kVersion = 1;

std::string asJson(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Joins what `write` makes of each item, leaving out empty texts. The library's own objects would
/// sort their members, and those of the census are in order of count.
template <class Items, class Write>
std::string listed(const Items& items, const Write& write) {
    std::string text;
    for (const auto& item : items)
        if (const std::string part = write(item); !part.empty())
            text.append(text.empty() ? "" : ", ").append(part);
    return text;
}

/// Reads the members of a file, and keeps the name of the first that is missing or wrong.
class MemberReader {
public:
    [[nodiscard]] const std::string& fault() const { return fault_; }
    void require(bool sound, const std::string& name) {
        if (!sound && fault_.empty()) fault_ = name;
    }

    /// Null if it is not there, or not of that type.
    const Json& member(const Json& object, const std::string& name, Json::value_t type) {
        const auto found = object.find(name);
        const bool sound = found != object.end() && found->type() == type;
        require(sound, name);
        return sound ? *found : null_;
    }
    std::uint64_t number(const Json& object, const std::string& name) {
        const Json& value = member(object, name, Json::value_t::number_unsigned);
        const std::uint64_t result = value.is_null() ? 0 : value.get<std::uint64_t>();
        require(result <= kSoupNumberLimit, name);
        return result;
    }
    std::string text(const Json& object, const std::string& name) {
        const Json& value = member(object, name, Json::value_t::string);
        return value.is_null() ? "" : value.get<std::string>();
    }
    std::vector<std::string> ids(const Json& object, const std::string& name) {
        std::vector<std::string> result;
        for (const Json& id : member(object, name, Json::value_t::array)) {
            require(id.is_string(), name);
            if (id.is_string()) result.push_back(id.get<std::string>());
        }
        std::sort(result.begin(), result.end(), idBefore);
        return result;
    }

private:
    const Json null_;
    std::string fault_;
};

SearchResults resultsIn(const Json& json, MemberReader& read) {
    SearchResults results{.rule = read.text(json, "rule"),
                          .symmetry = read.text(json, "symmetry"),
                          .limit = read.number(json, "generations")};
    if (json.contains("rule_file_hash")) results.ruleFileHash = read.text(json, "rule_file_hash");
    read.require(findSymmetry(results.symmetry).has_value(), "symmetry");
    for (const Json& range : read.member(json, "ranges", Json::value_t::array)) {
        SearchResults part = results.emptied();
        part.ranges = {
            {read.text(range, "seed"), read.number(range, "first"), read.number(range, "soups")}};
        read.require(results.merge(part).has_value(), "ranges");
    }
    read.require(read.number(json, "soups") == results.soups(), "soups");

    const Json& census = read.member(json, "census", Json::value_t::object);
    const Json& samples = read.member(json, "samples", Json::value_t::object);
    for (auto entry = census.begin(); entry != census.end(); ++entry) {
        const std::string& code = entry.key();
        read.require(isApgcode(code), "census");
        results.census[code] = {read.number(census, code), read.ids(samples, code)};
        read.require(!results.census[code].samples.empty(), "samples");
    }
    for (const Json& soup : read.member(json, "longest_lived", Json::value_t::array))
        keepLongestLived(results.longestLived,
                         {read.text(soup, "soup"), read.number(soup, "lifespan")});
    results.unsettled = read.ids(json, "unsettled");
    results.growing = read.ids(json, "growing");
    results.exploded = read.ids(json, "exploded");
    const auto seconds = json.find("seconds");
    read.require(seconds != json.end() && seconds->is_number(), "seconds");
    if (read.fault().empty()) results.seconds = seconds->get<double>();
    return results;
}

}  // namespace

std::string toJson(const SearchResults& results, const std::map<std::string, std::string>& names) {
    const std::vector<std::string> codes = commonestFirst(results);
    const auto rangeOf = [](const SoupRange& range) {
        return fmt::format(R"({{"seed": {}, "first": {}, "soups": {}}})", asJson(range.seed),
                           range.first, range.soups);
    };
    const auto countOf = [&](const std::string& code) {
        return fmt::format("{}: {}", asJson(code), results.census.at(code).count);
    };
    const auto nameOf = [&](const std::string& code) {
        const auto name = names.find(code);
        return name == names.end() ? "" : asJson(code) + ": " + asJson(name->second);
    };
    const auto samplesOf = [&](const std::string& code) {
        return fmt::format("{}: [{}]", asJson(code),
                           listed(results.census.at(code).samples, asJson));
    };
    const auto lifeOf = [](const LongLivedSoup& soup) {
        return fmt::format(R"({{"soup": {}, "lifespan": {}}})", asJson(soup.id), soup.lifespan);
    };
    const std::string hashMember =
        results.ruleFileHash.empty()
            ? ""
            : fmt::format(R"("rule_file_hash": {}, )", asJson(results.ruleFileHash));
    return fmt::format(
        R"({{"format": "{}", "version": {}, "rule": {}, {}"symmetry": {}, "generations": {}, )"
        R"("soups": {}, "ranges": [{}], "explosive": {}, "census": {{{}}}, "names": {{{}}}, )"
        R"("samples": {{{}}}, "longest_lived": [{}], "unsettled": [{}], "growing": [{}], )"
        R"("exploded": [{}], "seconds": {:.6f}}})",
        kFormat, kVersion, asJson(results.rule), hashMember, asJson(results.symmetry),
        results.limit, results.soups(), listed(results.ranges, rangeOf), results.explosive(),
        listed(codes, countOf), listed(codes, nameOf), listed(codes, samplesOf),
        listed(results.longestLived, lifeOf), listed(results.unsettled, asJson),
        listed(results.growing, asJson), listed(results.exploded, asJson), results.seconds);
}

Result<SearchResults> readResults(std::string_view bytes, std::string_view sourceName) {
    const std::string name = printable(sourceName, 400);
    VIDA_TRY(const DecodedText decoded, decodeText(bytes));
    Json json;
    try {
        json = Json::parse(decoded.text);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        return fail("{} is not the JSON of a search: {}", name,
                    printable(cause.substr(cause.find(' ') + 1), 200));
    }
    MemberReader read;
    if (read.text(json, "format") != kFormat)
        return fail("{} is JSON, but not the results of 'vida search'", name);
    if (const std::uint64_t version = read.number(json, "version"); version > kVersion)
        return fail("{} holds search results of version {}, which need a newer vida", name,
                    version);
    SearchResults results = resultsIn(json, read);
    if (!read.fault().empty())
        return fail("{} is damaged: \"{}\" is missing or wrong", name, printable(read.fault()));
    return results;
}

Result<SearchResults> loadResults(const std::filesystem::path& path) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30;
    VIDA_TRY(const std::string bytes, readFile(path, kMostBytes));
    return readResults(bytes, path.string());
}

}  // namespace vida::life::search
