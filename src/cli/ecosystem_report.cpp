#include "cli/ecosystem_report.hpp"

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "ecosystem/model/gene_words.hpp"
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
    const auto row = [](std::string_view name, std::string_view value) {
        print(fmt::format("{:<11} {}", name, value));
    };
    const ecosystem::Statistics statistics = ecosystem::statisticsOf(world.state());
    const ecosystem::Totals& totals = statistics.totals;
    row(tr("turn"), trNumber(statistics.turn));
    row(tr("population"), world.extinct() ? tr("0 (extinct)") : trNumber(statistics.population));
    row(tr("births"), trNumber(totals.births));
    row(tr("deaths"),
        tr("{} starved, {} of old age, {} killed", trNumber(totals.deaths[ecosystem::kStarved]),
           trNumber(totals.deaths[ecosystem::kOldAge]),
           trNumber(totals.deaths[ecosystem::kKilled])));
    row(tr("energy"), tr("{} initial + {} added - {} spent = {} held", trNumber(totals.initial),
                         trNumber(totals.added), trNumber(totals.spent),
                         trNumber(ecosystem::heldEnergy(world.state()))));
    row(tr("state hash"), ecosystem::stateHash(world.state()));
    if (world.extinct()) return;

    print("");
    row(tr("gene"),
        fmt::format("{:<12} {}", tr("mean level"), tr("share of the cells at each level")));
    for (const ecosystem::Gene gene : ecosystem::kGenes) {
        const bool strategy = gene == ecosystem::kStrategy;
        if (strategy && !world.parameters().cooperation) continue;
        std::string line = fmt::format(
            "{:<11}", strategy ? "" : trFigures(fmt::format("{:.2f}", statistics.meanLevel(gene))));
        for (int level = 0; level < ecosystem::levelCount(gene); ++level)
            if (statistics.expressed[gene][level] > 0)
                line += fmt::format(
                    "  {}: {}%", ecosystem::levelName(gene, level),
                    trFigures(fmt::format("{:.1f}", 100 * statistics.expressedShare(gene, level))));
        row(ecosystem::geneWord(gene), line);
    }
}

}  // namespace vida::cli
