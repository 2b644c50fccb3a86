#include "cli/bench/bench.hpp"

#include <algorithm>

#include "base/large_numbers.hpp"
#include "base/system/system.hpp"
#include "base/translation.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"

namespace vida::cli {
namespace {

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::string rateText(double rate) {
    if (const auto words = largeNumberInWords(rate)) return *words;
    return trFigures(rate < 1e6 ? fmt::format("{:.1f}", rate) : fmt::format("{:.3g}", rate));
}

}  // namespace

double Measurement::rate() const {
    return work / std::max(medianOf(seconds), 1e-9);
}

double Measurement::spread() const {
    const auto [quickest, slowest] = std::ranges::minmax(seconds);
    return (slowest - quickest) / std::max(medianOf(seconds), 1e-9);
}

double Measurement::over(const Measurement& other) const {
    if (seconds.size() != other.seconds.size()) return rate() / other.rate();
    std::vector<double> ratios;
    for (std::size_t round = 0; round < seconds.size(); ++round)
        ratios.push_back(other.seconds[round] / std::max(seconds[round], 1e-9));
    return medianOf(ratios) * work / other.work;
}

void Bench::add(const Measurement& measurement) {
    if (*Environment::interrupted()) return;
    const bool newTask = measurements_.empty() || measurements_.back().task != measurement.task;
    if (newTask) firstOfTask_ = measurements_.size();
    measurements_.push_back(measurement);
    if (json_) return;
    if (newTask)
        print(fmt::format("\n{}\n  {:<26}{:>10}{:>8}{:>22}{:>9}", measurement.task, "",
                          tr("seconds"), tr("spread"), tr(measurement.unit) + "/s", tr("ratio")));
    print(tr("  {:<26}{:>10.4f}{:>7.0f}%{:>22}{:>9.2f}", measurement.runner,
             medianOf(measurement.seconds), measurement.spread() * 100,
             rateText(measurement.rate()), measurement.over(measurements_[firstOfTask_])));
}

void Bench::add(const Target& target) {
    if (!*Environment::interrupted()) targets_.push_back(target);
}

void Bench::note(const std::string& text) {
    if (*Environment::interrupted()) return;
    notes_.push_back(text);
    if (!json_) print(text);
}

void Bench::addRatio(const std::string& name, const std::optional<Measurement>& of,
                     const std::optional<Measurement>& over, double goal) {
    if (of && over) add(Target{name, of->over(*over), goal});
}

void Bench::addPeakMemory(const std::string& name, double mebibytes) {
    add(Target{name, static_cast<double>(peakMemoryBytes()) / (1 << 20), mebibytes, true});
}

std::optional<Measurement> Bench::find(std::string_view task, std::string_view runner) const {
    for (auto each = measurements_.rbegin(); each != measurements_.rend(); ++each)
        if (each->task == task && each->runner == runner) return *each;
    return std::nullopt;
}

void Bench::finish() const {
    const auto device = environment.resources.device();
    if (!json_) {
        if (!targets_.empty()) print(tr("\nTargets"));
        for (const Target& target : targets_)
            print(tr("  {:<7}{}: {:.4g} ({} {:.4g})", target.met() ? tr("met") : tr("MISSED"),
                     target.name, target.value, target.ceiling ? tr("at most") : tr("at least"),
                     target.goal));
        if (device)
            print(
                fmt::format("\nOpenGL: {}{}", (*device)->capabilities().renderer,
                            (*device)->capabilities().software
                                ? tr(". It is a software driver, so these are not a GPU's figures.")
                                : ""));
        return;
    }
    Json results = Json::array();
    for (const Measurement& each : measurements_)
        results.add(Json::object({{"task", each.task},
                                  {"runner", each.runner},
                                  {"seconds", Json::arrayOf(each.seconds)},
                                  {"spread", each.spread()},
                                  {"rate", each.rate()},
                                  {"unit", each.unit}}));
    Json targets = Json::array();
    for (const Target& each : targets_)
        targets.add(Json::object({{"name", each.name},
                                  {"value", each.value},
                                  {"goal", each.goal},
                                  {"met", each.met()}}));
    printJson(
        Json::object({{"version", version()},
                      {"gl_renderer", device ? Json{(*device)->capabilities().renderer} : Json{}},
                      {"software_gl", device ? Json{(*device)->capabilities().software} : Json{}},
                      {"results", results},
                      {"targets", targets},
                      {"notes", Json::arrayOf(notes_)}}));
}

}  // namespace vida::cli
