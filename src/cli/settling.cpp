#include "cli/settling.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/environment.hpp"
#include "cli/terminal.hpp"
#include "life/analysis/outcome_search.hpp"

namespace vida::cli {

Settled settleWorld(life::World& world, const std::optional<Count>& limit) {
    life::Engine& engine = *world.engine;
    Settled settled;
    settled.ending = engine.prepare();
    if (!settled.ending) return settled;

    Progress progress;
    life::SearchOptions options{.limit = limit.value_or(life::kDefaultSearchLimit),
                                .stop = {.cancel = Environment::interrupted()}};
    options.progress = [&](std::uint64_t generations) {
        progress.show(static_cast<double>(generations) / options.limit.toDouble(),
                      tr("generation {}", trNumber(engine.generation())));
    };
    const auto start = Clock::now();
    if (auto outcome = life::findOutcome(engine, options))
        settled.outcome = std::move(*outcome);
    else
        settled.ending = tl::make_unexpected(outcome.error());
    settled.seconds = secondsSince(start);
    return settled;
}

Json describeOutcome(const life::Outcome& outcome) {
    using Kind = life::Outcome::Kind;
    Json json = Json::object({{"kind", nameOf(outcome.kind)}});
    if (!outcome.known()) return json;
    if (outcome.kind != Kind::Extinct) json.add("period", outcome.period);
    json.add("since", outcome.since);
    if (outcome.kind == Kind::Moving) json.add("dx", outcome.shift.x).add("dy", outcome.shift.y);
    if (outcome.kind == Kind::Growing) json.add("growth", outcome.growth);
    return json.add("proved", outcome.proved());
}

void printOutcome(const life::Outcome& outcome, const life::Engine& engine) {
    if (outcome.known())
        print(outcome.proved() ? tr("outcome     {}", describe(outcome))
                               : tr("outcome     {} (inferred)", describe(outcome)));
    else
        print(tr("outcome     Unknown at generation {}; raise --generations to look further",
                 trNumber(engine.generation())));
}

}  // namespace vida::cli
