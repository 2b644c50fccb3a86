#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/environment.hpp"
#include "cli/json.hpp"
#include "life/session/world.hpp"

namespace vida::cli {

/// Repeated timings of one runner on one task.
struct Measurement {
    std::string task;
    /// An engine, or a peer such as "bgolly QuickLife".
    std::string runner;
    std::vector<double> seconds;
    /// Done in each run, in `unit`: "cell updates", "generations"...
    double work = 0;
    std::string unit;

    /// Of the median run.
    [[nodiscard]] double rate() const;
    /// The slowest run less the quickest, as a share of the median.
    [[nodiscard]] double spread() const;
    /// How many times as fast it is as another that ran in the same rounds: the median over them.
    [[nodiscard]] double over(const Measurement& other) const;
};

/// A figure that vida means to reach: at least `goal`, or at most if `ceiling` is set.
struct Target {
    std::string name;
    double value = 0;
    double goal = 0;
    bool ceiling = false;

    [[nodiscard]] bool met() const { return ceiling ? value <= goal : value >= goal; }
};

/// Collects results, and prints them as they come unless the report is JSON.
class Bench {
public:
    Bench(Environment& where, int repeatCount, bool json)
        : environment{where}, repeats{repeatCount}, json_{json} {}

    Environment& environment;
    const int repeats;

    /// The table shows each rate against the first of its task. What comes after an interruption
    /// may have been cut short, and is dropped.
    void add(const Measurement& measurement);
    void add(const Target& target);
    /// A line of the report that is no measurement.
    void note(const std::string& text);
    /// A target for the ratio of two rates. It is left out unless both were measured.
    void addRatio(const std::string& name, const std::optional<Measurement>& of,
                  const std::optional<Measurement>& over, double goal);
    /// A ceiling on the most memory that the process has held so far.
    void addPeakMemory(const std::string& name, double mebibytes);
    /// The latest that was added.
    [[nodiscard]] std::optional<Measurement> find(std::string_view task,
                                                  std::string_view runner) const;

    void finish() const;

private:
    bool json_;
    std::vector<Measurement> measurements_;
    std::size_t firstOfTask_ = 0;
    std::vector<Target> targets_;
    std::vector<std::string> notes_;
};

/// A Life world to time, from generation 0 each time.
struct Task {
    std::string name;
    life::Source source;
    life::WorldOptions world;
    Count generations = 256;
    /// Those that are not usable on this machine are left out.
    std::vector<std::string> engines;
    /// For `bgolly -a`; empty to leave Golly out.
    std::string gollyAlgorithm;
    /// Added to the runners' names, to tell apart runs such as those on one thread.
    std::string variant;
    /// In place of the command line's.
    std::optional<unsigned> threads;
    bool skipping = true;
    /// For a GPU engine, in place of the tuned one.
    std::optional<life::gpu::Shape> shape;
};

/// Times Golly, where it is installed, and each engine. Loading is left out of both. Every runner
/// of every task has one turn in each round, so that a change in the machine's speed falls on them
/// all alike. Fails if any of them ends with other cells than the rest on a task of that name.
Status timeTasks(Bench& bench, const std::vector<Task>& tasks, int roundsPerRepeat = 1);
std::string gollyRunner(std::string_view algorithm);

// The suites. Each is a row of the table in bench_command.cpp.
Status benchLife(Bench& bench);
Status benchRules(Bench& bench);
Status benchFamilies(Bench& bench);
Status benchTables(Bench& bench);
Status benchNeighbourhoods(Bench& bench);
Status benchSizes(Bench& bench);
Status benchSkipping(Bench& bench);
Status benchGpu(Bench& bench);
Status benchPlane(Bench& bench);
Status benchHashLife(Bench& bench);
Status benchWindow(Bench& bench);
Status benchOutcomes(Bench& bench);
Status benchSearch(Bench& bench);
Status benchEcosystem(Bench& bench);
Status benchWeasel(Bench& bench);
Status benchLenia(Bench& bench);
Status benchEcosystemSizes(Bench& bench);

/// A 50% soup on a torus.
Task soupTask(std::string_view rule, Size size, const Count& generations,
              std::vector<std::string> engines, std::string gollyAlgorithm = "");

}  // namespace vida::cli
