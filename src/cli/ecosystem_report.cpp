#include "cli/ecosystem_report.hpp"

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "ecosystem/model/save.hpp"
#include "ecosystem/model/statistics.hpp"

namespace vida::cli {
namespace {

Json describeGene(const ecosystem::Statistics& statistics, ecosystem::Gene gene) {
    Json alleles = Json::array();
    for (int level = 0; level < ecosystem::levelCount(gene); ++level) {
        for (const bool dominant : {true, false}) {
            const std::uint32_t count = statistics.alleles[gene][level][dominant ? 1 : 0];
            if (count == 0) continue;
            Json allele = Json::object({{"level", level},
                                        {"dominant", dominant},
                                        {"count", count},
                                        {"frequency", count / (2.0 * statistics.population)}});
            if (gene == ecosystem::kStrategy) allele.add("name", ecosystem::levelName(gene, level));
            alleles.add(allele);
        }
    }
    return Json::object({{"mean_level", statistics.meanLevel(gene)}, {"alleles", alleles}});
}

}  // namespace

Json describeEcosystem(const ecosystem::World& world, double seconds) {
    const ecosystem::Statistics statistics = ecosystem::statisticsOf(world.state());
    const ecosystem::Totals& totals = statistics.totals;
    Json deaths = Json::object();
    for (std::size_t cause = 0; cause < totals.deaths.size(); ++cause)
        deaths.add(ecosystem::kDeathNames[cause], totals.deaths[cause]);
    Json genes = Json::object();
    for (const ecosystem::Gene gene : ecosystem::kGenes)
        genes.add(ecosystem::kGeneNames[gene], describeGene(statistics, gene));
    return Json::object({{"turn", statistics.turn},
                         {"population", statistics.population},
                         {"extinct", world.extinct()},
                         {"food", statistics.food},
                         {"births", totals.births},
                         {"deaths", deaths},
                         {"energy", Json::object({{"initial", totals.initial},
                                                  {"added", totals.added},
                                                  {"spent", totals.spent},
                                                  {"held", ecosystem::heldEnergy(world.state())}})},
                         {"genes", genes},
                         {"state_hash", ecosystem::stateHash(world.state())},
                         {"cell_turns", totals.cellTurns},
                         {"seconds", seconds}});
}

void printEcosystem(const ecosystem::World& world) {
    const auto count = [](auto value) { return withSeparators(std::to_string(value)); };
    const ecosystem::Statistics statistics = ecosystem::statisticsOf(world.state());
    const ecosystem::Totals& totals = statistics.totals;
    print("turn        " + count(statistics.turn));
    print("population  " + count(statistics.population) + (world.extinct() ? " (extinct)" : ""));
    print("births      " + count(totals.births));
    print(fmt::format("deaths      {} starved, {} of old age, {} killed",
                      count(totals.deaths[ecosystem::kStarved]),
                      count(totals.deaths[ecosystem::kOldAge]),
                      count(totals.deaths[ecosystem::kKilled])));
    print(fmt::format("energy      {} initial + {} added - {} spent = {} held",
                      count(totals.initial), count(totals.added), count(totals.spent),
                      count(ecosystem::heldEnergy(world.state()))));
    print("state hash  " + ecosystem::stateHash(world.state()));
    if (world.extinct()) return;

    print("\ngene        mean level   share of the cells at each level");
    for (const ecosystem::Gene gene : ecosystem::kGenes) {
        if (gene == ecosystem::kStrategy && !world.parameters().cooperation) continue;
        std::string line = fmt::format(
            "{:<12}{:<11}", ecosystem::kGeneNames[gene],
            gene == ecosystem::kStrategy ? "" : fmt::format("{:.2f}", statistics.meanLevel(gene)));
        for (int level = 0; level < ecosystem::levelCount(gene); ++level)
            if (statistics.expressed[gene][level] > 0)
                line += fmt::format("  {}: {:.1f}%", ecosystem::levelName(gene, level),
                                    100 * statistics.expressedShare(gene, level));
        print(line);
    }
}

}  // namespace vida::cli
