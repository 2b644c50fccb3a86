#include "cli/lenia_verify.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/lenia_flags.hpp"
#include "cli/terminal.hpp"
#include "lenia/engines/verify.hpp"

namespace vida::cli {
namespace {

struct VerifiedEngine {
    lenia::EnginePointer engine;
    double largestError = 0;
};

Result<std::vector<VerifiedEngine>> enginesToVerify(const std::string& wanted,
                                                    const lenia::World& world,
                                                    const lenia::EngineResources& resources) {
    std::vector<VerifiedEngine> engines;
    for (const std::string& name :
         wanted == lenia::kAutoEngine ? lenia::usableEngines(resources) : std::vector{wanted}) {
        if (name == "reference") continue;
        VIDA_TRY(engines.emplace_back().engine, lenia::makeEngine(name, world, resources));
    }
    return engines;
}

/// Takes one step on each. It fails at the first wrong cell, which it also adds to the verdict.
Status verifyOneStep(std::vector<VerifiedEngine>& engines, Json& verdict) {
    for (VerifiedEngine& one : engines) {
        const lenia::World before = one.engine->world();
        VIDA_CHECK(one.engine->advance(1));
        const lenia::StepCheck check = lenia::checkStep(before, one.engine->world().field);
        one.largestError = std::max(one.largestError, check.largestError);
        if (!check.wrong) continue;
        const lenia::WrongCell& wrong = *check.wrong;
        verdict.add("mismatch", Json::object({{"engine", one.engine->name()},
                                              {"generation", before.step + 1},
                                              {"x", wrong.cell.x},
                                              {"y", wrong.cell.y},
                                              {"channel", wrong.channel}}));
        return fail("{} differs from the reference in step {}: the cell at {},{} is {}, not {}",
                    one.engine->name(), before.step + 1, wrong.cell.x, wrong.cell.y, wrong.value,
                    wrong.expected);
    }
    return {};
}

}  // namespace

Status verifyLenia(lenia::WorldOptions options, const std::string& engine, std::uint64_t steps,
                   bool json, const Environment& environment) {
    options.usualSize = {150, 90};  // No whole number of tiles or texels.
    options.random = !options.file && options.species.empty();
    // Under Orbium's rule noise soon dies, and leaves nothing to compare.
    if (options.random) options.species = "Gyrorbium";
    VIDA_TRY(const lenia::OpenedWorld opened, lenia::openWorld(options));
    VIDA_TRY(auto engines, enginesToVerify(engine, opened.world, leniaResources(environment)));

    Json verdict = Json::object({{"tolerance", lenia::kCellTolerance}});
    Status verified;
    std::uint64_t agreed = 0;
    const auto* interrupted = Environment::interrupted();
    for (Progress progress; agreed < steps && !*interrupted; ++agreed) {
        verified = verifyOneStep(engines, verdict);
        if (!verified) break;
        progress.show(static_cast<double>(agreed) / static_cast<double>(steps), tr("verifying"));
    }

    Json names = Json::array();
    Json errors = Json::object();
    for (const VerifiedEngine& one : engines) {
        names.add(one.engine->name());
        errors.add(one.engine->name(), one.largestError);
        if (verified && !json)
            print(trn("{1} matches the reference over {0} step; the largest error is {2:.1e}",
                      "{1} matches the reference over {0} steps; the largest error is {2:.1e}",
                      agreed, one.engine->name(), one.largestError));
    }
    verdict.add("ok", agreed == steps).add("engines", names).add("generations", agreed);
    if (json) printJson(verdict.add("largest_errors", errors));
    VIDA_CHECK(verified);
    if (agreed < steps) return fail("interrupted at step {}", trNumber(agreed));
    return {};
}

}  // namespace vida::cli
