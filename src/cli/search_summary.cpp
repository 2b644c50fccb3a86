#include "cli/search_summary.hpp"

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "life/analysis/census.hpp"

namespace vida::cli {
namespace {

void printUnsettledSoups(const life::search::SearchResults& results) {
    constexpr std::size_t kMostListed = 20;
    if (results.unsettled.empty()) return;
    print("");
    print(trn("{} soup did not settle, and is not in the census:",
              "{} soups did not settle, and are not in the census:", results.unsettled.size()));
    for (std::size_t i = 0; i < std::min(results.unsettled.size(), kMostListed); ++i) {
        const std::string& id = results.unsettled[i];
        print(fmt::format("  {:<20} {}", printable(id), life::search::whyUnsettled(results, id)));
    }
    if (results.unsettled.size() > kMostListed)
        print("  " + std::string{tr("The JSON lists them all.")});
}

}  // namespace

void printSearchSummary(const life::search::SearchResults& results, const life::Rule& rule,
                        const std::map<std::string, std::string>& names) {
    print(trn("{} soup under {} with symmetry {}, in {:.1f} s",
              "{} soups under {} with symmetry {}, in {:.1f} s", results.soups(),
              printable(results.rule), results.symmetry, results.seconds));
    if (!results.census.empty()) print("");
    for (const std::string& code : life::search::commonestFirst(results)) {
        const life::search::ObjectTally& tally = results.census.at(code);
        const auto name = names.find(code);
        print(fmt::format("{:>13}  {:<24} {:<16} {:<16} {}", trNumber(tally.count),
                          name == names.end() ? "" : tr(name->second),
                          life::entryOf(code, rule).behaviour, printable(tally.samples.front()),
                          printable(code, 400)));
    }
    if (!results.longestLived.empty()) {
        print("");
        print(tr("The longest-lived soups, in generations:"));
    }
    for (const life::search::LongLivedSoup& soup : results.longestLived)
        print(fmt::format("{:>13}  {}", trNumber(soup.lifespan), printable(soup.id)));
    printUnsettledSoups(results);
}

}  // namespace vida::cli
