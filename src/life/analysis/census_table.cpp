#include "life/analysis/census_table.hpp"

#include <algorithm>
#include <tuple>

#include "base/unicode.hpp"

namespace vida::life {
namespace {

/// A spreadsheet would take text that starts like a formula for one.
std::string censusCsvText(std::string_view text) {
    std::string field = text.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field.find_first_of(",\"") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace

std::vector<CensusLine> linesOf(const Census& census) {
    std::vector<CensusLine> lines;
    for (const CensusEntry& entry : census.entries)
        lines.push_back({std::make_shared<const CensusEntry>(CensusEntry{
                             entry.apgcode, entry.name, entry.behaviour, entry.picture}),
                         entry.places.size()});
    return lines;
}

std::vector<std::size_t> arrangeCensus(std::span<const CensusLine> lines, CensusOrder order,
                                       std::optional<ObjectKind> only) {
    using Key = std::tuple<Coord, std::string, Coord, Coord, std::size_t>;
    std::vector<Key> keys;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const CensusEntry& object = *lines[index].object;
        if (only && objectKindOf(object.apgcode) != *only) continue;
        const auto count = static_cast<Coord>(lines[index].count);
        const auto cells = static_cast<Coord>(object.picture.population());
        const Coord period = periodOf(object.apgcode);
        switch (order) {
            case CensusOrder::Commonest: keys.emplace_back(-count, "", 0, 0, index); break;
            // Of the many that were seen once, those that move or blink are the finds.
            case CensusOrder::Rarest: keys.emplace_back(count, "", -period, -cells, index); break;
            case CensusOrder::Largest: keys.emplace_back(-cells, "", count, 0, index); break;
            case CensusOrder::LongestPeriod: keys.emplace_back(-period, "", count, 0, index); break;
            case CensusOrder::Name:
                keys.emplace_back(object.name.empty() ? 1 : 0, foldedForSearch(tr(object.name)),
                                  cells, 0, index);
                break;
        }
    }
    std::sort(keys.begin(), keys.end());
    std::vector<std::size_t> indices;
    for (const Key& key : keys) indices.push_back(std::get<std::size_t>(key));
    return indices;
}

std::string censusCsv(std::span<const CensusLine> lines, std::span<const std::size_t> chosen) {
    constexpr const char* kKinds[] = {"still life", "oscillator", "spaceship"};
    const bool ofSoups = !lines.empty() && !lines[0].soups.empty();
    std::string csv =
        fmt::format("apgcode,name,kind,period,cells,count{}\n", ofSoups ? ",soup" : "");
    for (const std::size_t index : chosen) {
        const CensusEntry& object = *lines[index].object;
        csv += fmt::format(
            "{},{},{},{},{},{}{}\n", censusCsvText(object.apgcode), censusCsvText(object.name),
            kKinds[static_cast<int>(objectKindOf(object.apgcode))], periodOf(object.apgcode),
            object.picture.population(), lines[index].count,
            ofSoups ? "," + censusCsvText(lines[index].soups[0]) : "");
    }
    return csv;
}

}  // namespace vida::life
