#include "cli/bench/golly.hpp"

#include <filesystem>
#include <random>
#include <sstream>

#include "base/system/child_process.hpp"
#include "base/text.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::cli {
namespace {

/// bgolly -b prints "SECONDS GENERATION" at each step and, unless quiet, "SECONDS pop COUNT".
struct GollyLog {
    double seconds = 0;
    std::optional<Count> generation;
    std::optional<Count> population;
};

Result<GollyLog> runGolly(const std::vector<std::string>& arguments) {
    VIDA_TRY(auto child, ChildProcess::start(arguments));
    const auto ending = child.wait();
    if (ending.status != 0) return fail("bgolly failed: {}", printable(ending.errors, 300));

    GollyLog log;
    std::optional<double> start;
    std::istringstream lines{ending.output};
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ',');
        const auto time = parseNumber(line.substr(0, line.find(' ')));
        const auto count = Count::parse(line.substr(line.rfind(' ') + 1));
        if (!time || !count) continue;
        const bool isPopulation = line.find(" pop ") != std::string::npos;
        (isPopulation ? log.population : log.generation) = *count;
        if (!start) start = time;
        if (!isPopulation) log.seconds = *time - *start;
    }
    return log;
}

}  // namespace

Result<std::unique_ptr<GollyRun>> GollyRun::prepare(const life::Pattern& pattern,
                                                    const std::string& algorithm,
                                                    const Count& generations) {
    if (auto probe = ChildProcess::start({"bgolly"}); !probe) return nullptr;
    const bool isTree = std::holds_alternative<life::QuadTree>(pattern.content);
    auto run = std::make_unique<GollyRun>();
    run->file_ = std::filesystem::temp_directory_path() /
                 fmt::format("vida-bench-{:08x}.{}", std::random_device{}(), isTree ? "mc" : "rle");
    VIDA_CHECK(life::savePattern(pattern, run->file_));

    const Count last = pattern.generation + generations;
    run->arguments_ = {"bgolly",
                       "-b",
                       "-a",
                       algorithm,
                       "-M",
                       "4096",
                       "-m",
                       last.toString(),
                       "-i",
                       generations.toString(),
                       run->file_.string()};
    // The last separator is needed: bgolly simply appends a rule's name.
    if (const auto golly = life::gollyFolder())
        run->arguments_.insert(run->arguments_.begin() + 1,
                               {"-s", (*golly / "Rules" / "").string()});
    VIDA_TRY(const GollyLog counted, runGolly(run->arguments_));
    if (counted.generation != last || !counted.population)
        return fail("bgolly did not reach generation {}", last.toString());
    run->population_ = *counted.population;
    // On a bounded grid bgolly counts the population at every generation, which it is spared when
    // timed.
    run->arguments_.insert(run->arguments_.begin() + 1, "-q");
    return run;
}

GollyRun::~GollyRun() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

Result<double> GollyRun::time() const {
    VIDA_TRY(const GollyLog timed, runGolly(arguments_));
    return timed.seconds;
}

}  // namespace vida::cli
