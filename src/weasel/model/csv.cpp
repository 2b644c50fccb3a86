#include "weasel/model/csv.hpp"

#include <cmath>

namespace vida::weasel {
namespace {

std::string csvNumber(std::optional<double> value) {
    return value && std::isfinite(*value) ? fmt::format("{:.8g}", *value) : "";
}

bool needsApostrophe(std::string_view text) {
    // Some spreadsheets drop leading spaces before they look for a formula.
    const std::size_t first = text.find_first_not_of(' ');
    if (first == std::string_view::npos) return false;
    return text.front() == '\'' ||
           std::string_view{"=+-@\t\r\n"}.find(text[first]) != std::string_view::npos;
}

}  // namespace

std::string csvText(std::string_view text) {
    std::string field = needsApostrophe(text) ? "\"'" : "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

std::string raceCsvRow(const Race& race, const Alphabet& alphabet) {
    const Individual& selected = race.selected.current();
    const Individual& unselected = race.unselected.current();
    return fmt::format("{},{},{},{},{}\n", race.selected.generation(),
                       csvText(alphabet.write(selected.genome)), selected.fitness,
                       csvText(alphabet.write(unselected.genome)), unselected.fitness);
}

std::string trialsCsv(const std::vector<Trial>& trials) {
    std::string table = "trial,generations,reached,selected_fitness,unselected_fitness\n";
    std::size_t number = 0;
    for (const Trial& trial : trials) {
        table += fmt::format("{},{},{:d},{},{}\n", ++number, trial.generations, trial.reached,
                             trial.selectedFitness, trial.unselectedFitness);
    }
    return table;
}

std::string sweepCsv(const Sweep& sweep) {
    std::string table =
        "mutation,progeny,limit,trials,reached,mean_generations,sd_generations,mean_children,"
        "expected_generations,expected_children\n";
    for (const SweepCell& cell : sweep.cells) {
        table += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", cell.mutation, cell.progeny,
                             cell.limit, cell.trials(), cell.generations.count(),
                             csvNumber(cell.cost(Cost::Generations, Evidence::Measured)),
                             csvNumber(cell.gaveUp ? std::nullopt : cell.generations.deviation()),
                             csvNumber(cell.cost(Cost::Children, Evidence::Measured)),
                             csvNumber(cell.cost(Cost::Generations, Evidence::Exact)),
                             csvNumber(cell.cost(Cost::Children, Evidence::Exact)));
    }
    return table;
}

}  // namespace vida::weasel
