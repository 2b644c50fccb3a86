#include "ecosystem/model/scenarios.hpp"

#include <algorithm>

#include "base/embedded_file.hpp"
#include "base/text.hpp"
#include "ecosystem/model/config.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> ecosystemScenarios();
}

namespace vida::ecosystem {
namespace {

std::string_view takeCommentLine(std::string_view& text) {
    const std::size_t end = text.find('\n');
    const std::string_view line = trimmed(text.substr(1, end - 1));
    text.remove_prefix(end + 1);
    return line;
}

Gene takeGeneLine(std::string_view& text) {
    const std::string_view line = takeCommentLine(text);
    for (const Gene gene : kGenes)
        if (line.ends_with(kGeneNames[gene])) return gene;
    return kVision;
}

}  // namespace

std::vector<Scenario> scenarios() {
    std::vector<Scenario> all;
    for (const EmbeddedFile& file : embedded::ecosystemScenarios()) {
        std::string_view text = file.bytes;
        all.push_back({.name = file.name.substr(0, file.name.rfind('.')),
                       .title = takeCommentLine(text),
                       .description = takeCommentLine(text),
                       .gene = takeGeneLine(text),
                       .parameters = readConfig(file.bytes, file.name).value()});
    }
    std::stable_partition(all.begin(), all.end(),
                          [](const Scenario& scenario) { return scenario.name == "default"; });
    return all;
}

Result<Scenario> findScenario(std::string_view name) {
    std::string names;
    for (const Scenario& scenario : scenarios()) {
        if (scenario.name == lowered(name)) return scenario;
        names.append(names.empty() ? "" : ", ").append(scenario.name);
    }
    return fail("unknown scenario '{}'; choose from {}", printable(name, 40), names);
}

Gene geneToWatch(const Parameters& parameters) {
    for (Scenario& scenario : scenarios()) {
        scenario.parameters.seed = parameters.seed;
        scenario.parameters.width = parameters.width;
        scenario.parameters.height = parameters.height;
        if (scenario.parameters == parameters) return scenario.gene;
    }
    return parameters.cooperation ? kStrategy : parameters.hunting ? kAttack : kVision;
}

}  // namespace vida::ecosystem
