#include "cli/lenia_flags.hpp"

#include <string>

namespace vida::cli {

void declareLeniaCreature(Options& options, lenia::WorldOptions& world) {
    options.value("--species", "NAME", world.species, anyText,
                  tr("A code or a name, from the file or else from vida's own (default Orbium)"));
    options.value("--count", "N", world.count, wholeNumber(1, 10'000),
                  tr("How many of the creature (default 1)"));
    options.add(
        "--set", "KEY=VALUE", tr("A parameter of the rule, such as m=0.16; may be repeated"),
        [&world](const std::string& text) {
            world.settings.push_back(text);
            return Status{};
        },
        true);
}

lenia::EngineResources leniaResources(const Environment& environment) {
    return {environment.resources.device, environment.resources.threads};
}

}  // namespace vida::cli
