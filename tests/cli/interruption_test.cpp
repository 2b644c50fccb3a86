// A long command that is interrupted writes what it has, says so, and ends with status 1.
#include <algorithm>
#include <csignal>
#include <thread>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// Waits until it has begun and has written `bytes`. It then signals as `timeout` does: the
/// process, and again its whole group, which is also where a terminal sends Ctrl+C.
Finished interrupt(const ScratchFolder& home, const std::string& line, int signal = SIGINT,
                   std::uint64_t bytes = 0) {
    Process process{prefixed({"setsid"}, vidaCommand(home, shellWords(line)))};
    process.waitUntil("it to begin",
                      [&] { return process.catches(SIGTERM) && process.bytesWritten() >= bytes; });
    if (bytes == 0) std::this_thread::sleep_for(std::chrono::milliseconds{250});
    process.signal(signal);
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
    kill(-process.id(), signal);
    Finished finished = process.wait(30);
    CAPTURE(line);
    CHECK(finished.status == 1);
    REQUIRE_THAT(finished.err, contains("interrupted"));
    return finished;
}

/// The first number after `words`, without its separators.
std::string numberAfter(const std::string& words, const std::string& text) {
    REQUIRE_THAT(text, contains(words));
    const std::size_t from = text.find(words) + words.size();
    std::string number = text.substr(from, text.find_first_not_of("0123456789,", from) - from);
    std::erase(number, ',');
    return number;
}

void runToEnd(const ScratchFolder& home, const std::string& line) {
    const Finished finished = run(vidaCommand(home, shellWords(line)));
    if (finished.status != 0) FAIL(line << ": " << finished.err);
}

constexpr const char* kRestlessSoup = "--random 0.5 --rule B34/S34 --size 128x128 --engine simd";

}  // namespace

TEST_CASE("an interrupted run saves the generation that it reached") {
    const auto [flag, signal] = GENERATE(
        table<const char*, int>({{"", SIGINT}, {"", SIGHUP}, {"--until-settled", SIGTERM}}));
    const ScratchFolder home;
    const Finished finished = interrupt(
        home, fmt::format("run {} {} --generations 1e12 --json -o cut.rle", kRestlessSoup, flag),
        signal);
    const std::string reached = parseJson(finished.out).at("generation");
    CHECK(reached != "0");
    runToEnd(home, fmt::format("run {} --generations {} -o whole.rle", kRestlessSoup, reached));
    CHECK(home.read("cut.rle") == home.read("whole.rle"));
}

TEST_CASE("an interrupted search or check says how far it got") {
    const ScratchFolder home;
    const Finished search =
        interrupt(home, fmt::format("identify {} --generations 1e12 --json", kRestlessSoup));
    CHECK(parseJson(search.out).at("outcome/kind") == "unknown");
    CHECK(std::stoll(numberAfter("at generation ", search.err)) > 0);

    const JsonFields check = parseJson(
        interrupt(home, fmt::format("verify {} --generations 1e12 --json", kRestlessSoup)).out);
    CHECK(check.at("ok") == "false");
    CHECK_FALSE(check.contains("mismatch/engine"));
    CHECK(std::stoll(check.at("generations")) > 0);
}

TEST_CASE("an interrupted picture shows the moment that it reached") {
    const ScratchFolder home;
    const std::string render = fmt::format("render {} --image 128x128", kRestlessSoup);
    const Finished finished = interrupt(home, render + " --generations 1e12 -o cut.png");
    runToEnd(home, fmt::format("{} --generations {} -o whole.png", render,
                               numberAfter("at generation ", finished.err)));
    CHECK((home.read("cut.png") == home.read("whole.png")));

    interrupt(home, "demo zoo --loop --image 64x36 --quit-after 1e8 -o show.png", SIGTERM);
    CHECK(home.read("show.png").starts_with("\x89PNG"));
}

TEST_CASE("an interrupted video keeps every frame so far") {
    const auto [command, file] = GENERATE(table<const char*, const char*>(
        {{"render --random 0.5 --size 32x32 --frames 1e8", "a.gif"},
         {"render --random 0.5 --size 32x32 --frames 1e8", "a.webm"},
         {"demo zoo --loop --quit-after 1e6", "a.mp4"}}));
    const ScratchFolder home;
    const Finished finished =
        interrupt(home, fmt::format("{} --image 160x160 -o {}", command, file), SIGINT, 1'500'000);
    const Finished probed = run({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                                 "stream=nb_read_frames", "-of", "csv=p=0", home.file(file)});
    CHECK(probed.out == numberAfter("at frame ", finished.err) + "\n");
}

TEST_CASE("an interrupted ecosystem saves the turn that it reached") {
    const ScratchFolder home;
    const JsonFields cut = parseJson(
        interrupt(home, "ecosystem --turns 1e9 --csv a.csv -o a.eco --json", SIGTERM, 10'000).out);
    CHECK(std::ranges::count(home.read("a.csv"), '\n') == std::stoll(cut.at("turn")) + 2);
    CHECK(vidaJson({"ecosystem", home.file("a.eco"), "--turns", "0"}).at("state_hash") ==
          cut.at("state_hash"));
}

TEST_CASE("an interrupted benchmark reports no task that it cut short") {
    const ScratchFolder home;
    const JsonFields report = parseJson(
        interrupt(home,
                  "bench --rule B34/S34 --size 8200x8200 --engine simd --generations 1e12 --json")
            .out);
    CHECK(report.contains("version"));
    CHECK_FALSE(report.contains("results/0/rate"));
}

TEST_CASE("an interrupted weasel keeps its rows") {
    const ScratchFolder home;
    const JsonFields race = parseJson(
        interrupt(home, "weasel --mutation 0.9 --generations 1e15 --csv race.csv --json").out);
    CHECK(std::ranges::count(home.read("race.csv"), '\n') ==
          std::stoll(race.at("selected/generations")) + 2);

    const JsonFields trials =
        parseJson(interrupt(home, "weasel --trials 1e6 --csv cut.csv --json").out);
    runToEnd(home, "weasel --csv whole.csv --trials " + trials.at("trials"));
    CHECK(home.read("cut.csv") == home.read("whole.csv"));

    interrupt(home, "weasel --sweep --trials 1e6 --csv sweep.csv");
    CHECK(std::ranges::count(home.read("sweep.csv"), '\n') == 1 + 13 * 9);
}

}  // namespace vida::test
