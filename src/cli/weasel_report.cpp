#include "cli/weasel_report.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/terminal.hpp"
#include "weasel/model/wording.hpp"

namespace vida::cli {
namespace {

using weasel::Evidence;

Json numberOrNull(std::optional<double> value) {
    return value ? Json{*value} : Json{};
}

Json describeLineage(const weasel::Lineage& lineage, const weasel::Alphabet& alphabet) {
    return Json::object({{"genome", alphabet.write(lineage.current().genome)},
                         {"fitness", lineage.current().fitness},
                         {"generations", lineage.generation()},
                         {"reached", lineage.reached()}});
}

Json describeSweepCell(const weasel::SweepCell* cell) {
    if (cell == nullptr) return {};
    return Json::object(
        {{"mutation", cell->mutation},
         {"progeny", cell->progeny},
         {"limit", cell->limit},
         {"trials", cell->trials()},
         {"reached", cell->generations.count()},
         {"mean_generations",
          numberOrNull(cell->cost(weasel::Cost::Generations, Evidence::Measured))},
         {"mean_children", numberOrNull(cell->cost(weasel::Cost::Children, Evidence::Measured))},
         {"expected_generations",
          numberOrNull(cell->cost(weasel::Cost::Generations, Evidence::Exact))},
         {"expected_children", numberOrNull(cell->cost(weasel::Cost::Children, Evidence::Exact))}});
}

void printSweepTable(const weasel::Sweep& sweep, weasel::Cost cost) {
    const bool byGenerations = cost == weasel::Cost::Generations;
    print("");
    if (sweep.cells[0].exact)
        print(byGenerations
                  ? tr("Generations to the target: measured mean/exact expectation")
                  : tr("Children evaluated to the target: measured mean/exact expectation"));
    else
        print(byGenerations ? tr("Generations to the target: measured mean")
                            : tr("Children evaluated to the target: measured mean"));
    std::string line =
        fmt::format("{:<12}", fmt::format("{}\\{}", trc("mutation rate", "rate"), tr("progeny")));
    for (const std::uint32_t progeny : sweep.progenies) line += fmt::format("{:>12}", progeny);
    print(line);
    const weasel::SweepCell* best = sweep.best(cost, Evidence::Measured);
    for (std::size_t rate = 0; rate < sweep.mutations.size(); ++rate) {
        line = fmt::format("{:<12}", trFigures(fmt::format("{}", sweep.mutations[rate])));
        for (std::size_t column = 0; column < sweep.progenies.size(); ++column) {
            const weasel::SweepCell& cell = sweep.at(rate, column);
            const auto measured = cell.cost(cost, Evidence::Measured);
            const auto exact = cell.cost(cost, Evidence::Exact);
            line +=
                fmt::format("{:>12}", fmt::format("{}{}{}", &cell == best ? "*" : "",
                                                  measured      ? weasel::shortNumber(*measured)
                                                  : cell.gaveUp ? "-"
                                                                : "?",
                                                  exact ? "/" + weasel::shortNumber(*exact) : ""));
        }
        print(line);
    }
    for (const Evidence evidence : {Evidence::Measured, Evidence::Exact}) {
        if (const weasel::SweepCell* cell = sweep.best(cost, evidence)) {
            const std::string least = weasel::describeCost(*cell->cost(cost, evidence), cost);
            print(evidence == Evidence::Exact
                      ? tr("best in theory: {} at progeny {}, mutation {}", least, cell->progeny,
                           cell->mutation)
                      : tr("best measured (*): {} at progeny {}, mutation {}", least, cell->progeny,
                           cell->mutation));
        }
    }
}

}  // namespace

void addRace(Json& report, const weasel::Race& race, const weasel::Experiment& experiment) {
    report.add("selected", describeLineage(race.selected, experiment.alphabet))
        .add("unselected", describeLineage(race.unselected, experiment.alphabet));
}

void addTheory(Json& report, const weasel::Experiment& experiment,
               const Result<weasel::Forecast>& theory) {
    report.add("log10_odds", weasel::log10Odds(experiment))
        .add("exact",
             !theory
                 ? Json{}
                 : Json::object({{"mean_generations", theory->generations.mean},
                                 {"sd_generations", theory->generations.deviation},
                                 {"best_mutation", theory->advice.bestRate},
                                 {"hopeless_above", numberOrNull(theory->advice.hopelessAbove)}}));
}

void addTrials(Json& report, const weasel::TrialSummary& summary) {
    report.add("trials", summary.unselectedFitness.count())
        .add("reached", summary.generations.count())
        .add("mean_generations", numberOrNull(summary.generations.mean()))
        .add("sd_generations", numberOrNull(summary.generations.deviation()))
        .add("mean_unselected_fitness", numberOrNull(summary.unselectedFitness.mean()));
}

Json describeSweep(const weasel::Sweep& sweep) {
    Json cells = Json::array();
    for (const weasel::SweepCell& cell : sweep.cells) cells.add(describeSweepCell(&cell));
    Json rates = Json::array();
    for (std::size_t column = 0; column < sweep.progenies.size(); ++column) {
        if (const auto& advice = sweep.advice[column]) {
            rates.add(Json::object({{"progeny", sweep.progenies[column]},
                                    {"best_mutation", advice->bestRate},
                                    {"hopeless_above", numberOrNull(advice->hopelessAbove)}}));
        }
    }
    return Json::object(
        {{"complete", sweep.cellsDone() == sweep.cells.size()},
         {"best_by_generations",
          describeSweepCell(sweep.best(weasel::Cost::Generations, Evidence::Measured))},
         {"best_by_children",
          describeSweepCell(sweep.best(weasel::Cost::Children, Evidence::Measured))},
         {"exact_best_by_generations",
          describeSweepCell(sweep.best(weasel::Cost::Generations, Evidence::Exact))},
         {"exact_best_by_children",
          describeSweepCell(sweep.best(weasel::Cost::Children, Evidence::Exact))},
         {"rates", rates},
         {"cells", cells}});
}

void printRaceHeading() {
    print(tr("generation  fitness and genome with selection, then without"));
}

void printRaceRow(const weasel::Race& race, const weasel::Experiment& experiment) {
    // The quotes show a space at either end.
    const auto show = [&](const weasel::Individual& parent) {
        return fmt::format(
            "{:>4} \"{}\"", parent.fitness,
            printable(experiment.alphabet.write(parent.genome), 4 * weasel::kMaxGenes));
    };
    print(fmt::format("{:>10}{}{}", race.selected.generation(), show(race.selected.current()),
                      show(race.unselected.current())));
}

void printTheory(const weasel::Experiment& experiment, const Result<weasel::Forecast>& theory) {
    print(tr("by chance   1 in {}", weasel::roughPower(weasel::log10Odds(experiment))));
    if (!theory) return print(tr("in theory   {}", theory.error().message));
    print(tr("in theory   {}, standard deviation {}",
             weasel::describeCost(theory->generations.mean, weasel::Cost::Generations),
             weasel::roughNumber(theory->generations.deviation)));
    print(tr("mutation    best {:.2g}, hopeless above {}", theory->advice.bestRate,
             weasel::describeThreshold(theory->advice)));
}

void printTrials(const weasel::TrialSummary& summary) {
    print(tr("trials      {}, of which {} reached the target",
             weasel::grouped(summary.unselectedFitness.count()),
             weasel::grouped(summary.generations.count())));
    if (const auto mean = summary.generations.mean()) {
        const std::string generations = weasel::describeCost(*mean, weasel::Cost::Generations);
        const auto deviation = summary.generations.deviation();
        print(deviation ? tr("measured    {}, standard deviation {}", generations,
                             weasel::roughNumber(*deviation))
                        : tr("measured    {}", generations));
    }
    print(tr("unselected  mean fitness {:.2f}", *summary.unselectedFitness.mean()));
}

void printSweep(const weasel::Sweep& sweep) {
    print(trn("{} trial a cell; - marks a cell where a trial met the limit of {}",
              "{} trials a cell; - marks a cell where a trial met the limit of {}", sweep.trials,
              sweep.describeLimit()));
    printSweepTable(sweep, weasel::Cost::Generations);
    printSweepTable(sweep, weasel::Cost::Children);
    if (!sweep.advice.back()) return;
    std::string best = fmt::format("{:<12}", trc("mutation rate", "best"));
    std::string hopeless = fmt::format("{:<12}", tr("hopeless >"));
    for (const auto& advice : sweep.advice) {
        best += fmt::format("{:>12}",
                            advice ? trFigures(fmt::format("{:.2g}", advice->bestRate)) : "?");
        hopeless += fmt::format("{:>12}", advice ? weasel::describeThreshold(*advice) : "?");
    }
    print("");
    print(tr(
        "Exact mutation rates for each progeny (hopeless: over a million generations on average)"));
    print(best);
    print(hopeless);
}

}  // namespace vida::cli
