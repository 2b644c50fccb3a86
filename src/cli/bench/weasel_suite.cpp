// Trials of cumulative selection at the default values.
#include "base/translation.hpp"
#include "cli/bench/bench.hpp"
#include "weasel/model/forecast.hpp"
#include "weasel/model/trials.hpp"

namespace vida::cli {

Status benchWeasel(Bench& bench) {
    constexpr std::size_t kTrials = 1000;
    VIDA_TRY(const weasel::SharedExperiment experiment, weasel::prepare({}));
    for (const unsigned threads : {1U, 0U}) {
        ThreadPool pool{threads};
        Measurement measurement{.task = "Weasel, 1,000 trials at the defaults",
                                .runner = threads == 1 ? "one thread" : "all cores",
                                .unit = translatable("children")};
        for (int repeat = 0; repeat < bench.repeats; ++repeat) {
            const auto start = Clock::now();
            const auto trials = weasel::runTrials(experiment, kTrials, weasel::kUsualLimit, pool);
            measurement.seconds.push_back(secondsSince(start));
            measurement.work =
                *weasel::summarise(*trials).generations.mean() * kTrials * experiment->progeny;
        }
        bench.add(measurement);
        if (threads == 0)
            bench.add(Target{"Seconds for 1,000 weasel trials",
                             measurement.work / measurement.rate(), 1, true});
    }
    return {};
}

}  // namespace vida::cli
