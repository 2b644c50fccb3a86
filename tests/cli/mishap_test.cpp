// What the machine may do to a command: fill the disk, run out of memory, close a pipe, kill it.
#include <algorithm>
#include <csignal>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/skip.hpp"

namespace vida::test {
namespace {

/// Runs `line` under one of prlimit's limits.
Finished runLimited(const ScratchFolder& home, const std::string& limit, const std::string& line) {
    return run(prefixed({"prlimit", limit}, vidaCommand(home, shellWords(line))));
}

void checkCleanFailure(const Finished& finished, const std::string& cause) {
    CHECK(finished.status == 1);
    CHECK_THAT(finished.err, contains(cause));
    CHECK(std::ranges::count(finished.err, '\n') == 1);
}

}  // namespace

TEST_CASE("a full disk is reported by every writer, and costs no old file") {
    const auto [command, file] = GENERATE(table<std::string, std::string>({
        {"run --random 0.5 --size 200x200 --engine simd -o", "a.rle"},
        {"run --random 0.5 --size 200x200 --engine simd -o", "a.rle.gz"},
        {"run --random 0.5 --size 200x200 --engine simd -o", "a.mc"},
        {"render --random 0.5 --size 200x200 --image 200x200 -o", "a.png"},
        {"demo zoo --quit-after 1 --image 320x180 -o", "a.png"},
        {"render --random 0.5 --size 64x64 --image 64x64 --frames 9 -o", "a.mp4"},
        {"render --random 0.5 --size 64x64 --image 64x64 --frames 9 -o", "a.gif"},
        {"ecosystem --turns 30 -o", "a.eco"},
        {"ecosystem --turns 30 --csv", "a.csv"},
        {"weasel --json --csv", "a.csv"},
    }));
    CAPTURE(command, file);
    const ScratchFolder home;
    home.write(file, "old");
    const Finished limited = runLimited(home, "--fsize=1000", command + " " + file);
    checkCleanFailure(limited, file + ": ");
    CHECK(home.read(file) == "old");
    CHECK(home.names() == Arguments{file});
    if (command.find("--frames") != std::string::npos)
        return;  // ffmpeg gives the reason in its own words.
    CHECK_THAT(limited.err, contains("File too large"));

    std::filesystem::create_symlink("/dev/full", home.file("full-" + file));
    checkCleanFailure(run(vidaCommand(home, shellWords(command + " full-" + file))),
                      "No space left on device");
}

TEST_CASE("kills in mid-write leave the old file, and no litter piles up") {
    const auto [command, file, bytes] = GENERATE(table<std::string, std::string, std::uint64_t>({
        {"ecosystem --csv a.csv --turns", "a.csv", 10'000},
        {"render --random 0.5 --size 32x32 --image 160x160 -o a.gif --frames", "a.gif", 1'000'000},
    }));
    const ScratchFolder home;
    home.write(file, "old");
    for (int kills = 0; kills < 2; ++kills) {
        Process doomed{vidaCommand(home, shellWords(command + " 1e8"))};
        doomed.waitUntil("it to write",
                         [&, least = bytes] { return doomed.bytesWritten() > least; });
        doomed.signal(SIGKILL);
        CHECK(doomed.wait().status == 128 + SIGKILL);
        CHECK(home.read(file) == "old");
    }
    CHECK(run(vidaCommand(home, shellWords(command + " 2"))).status == 0);
    CHECK(home.read(file).size() > 100);
    CHECK(home.names() == Arguments{file});
}

TEST_CASE("a closed output pipe ends a command quietly, with its files written") {
    const ScratchFolder home;
    // The pipe has lost its reader before the program starts.
    const Arguments closed{"sh", "-c", R"(mkfifo "$0"; exec 3<>"$0" >"$0" 3<&-; exec "$@")",
                           home.file("pipe")};
    const auto [line, file] = GENERATE(table<std::string, std::string>({
        {"patterns", ""},
        {"weasel --csv a.csv", "a.csv"},
        {"run --pattern glider -o a.rle", "a.rle"},
        {"ecosystem --turns 3 -o a.eco", "a.eco"},
    }));
    CAPTURE(line);
    const Finished finished = run(prefixed(closed, vidaCommand(home, shellWords(line))));
    CHECK(finished.status == 1);
    CHECK(finished.err.empty());
    if (file.empty()) return;
    const std::string written = home.read(file);
    REQUIRE(run(vidaCommand(home, shellWords(line))).status == 0);
    CHECK((home.read(file) == written));
}

TEST_CASE("results that do not fit on the disk are a failure") {
    const ScratchFolder home;
    checkCleanFailure(run(prefixed({"sh", "-c", R"(exec "$@" >/dev/full)", "sh"},
                                   vidaCommand(home, {GENERATE("patterns", "--help")}))),
                      "standard output: No space left on device");
}

TEST_CASE("running out of memory is reported by every command, and costs no old file") {
    if (!kMemoryCanBeLimited) SKIP("memory cannot be limited under a sanitizer");
    const std::string line =
        GENERATE("run --random 0.5 --size 32768x32768 --engine reference -o a.rle",
                 "run --random 0.5 --size 100000x100000 --engine simd -o a.rle",
                 "run --random 0.5 --size 60000x60000 --engine compute -o a.rle",
                 "run --pattern acorn --engine hashlife --generations 9 -o a.rle",
                 "identify --random 0.5 --size 100000x100000", "verify --size 32768x32768",
                 "render --pattern glider --image 16384x16384 -o a.png",
                 "demo zoo --quit-after 0 --image 16384x16384 -o a.png",
                 "ecosystem --size 8192x8192 --cells 4e6 --turns 1 -o a.rle");
    CAPTURE(line);
    const ScratchFolder home;
    for (const char* file : {"a.png", "a.rle"}) home.write(file, "old");
    // The driver's threads and their heaps would take more of the limit on a larger machine.
    checkCleanFailure(run(prefixed({"prlimit", "--as=700000000"},
                                   vidaCommand(home, shellWords(line),
                                               {"LP_NUM_THREADS=1", "MALLOC_ARENA_MAX=1"}))),
                      "memory");
    CHECK(home.names() == Arguments{"a.png", "a.rle"});
    CHECK(home.read("a.png") + home.read("a.rle") == "oldold");
}

TEST_CASE("a command makes do with the threads that it can start") {
    if (!kMemoryCanBeLimited) SKIP("memory cannot be limited under a sanitizer");
    const ScratchFolder home;
    const Finished finished =
        runLimited(home, "--as=300000000", "weasel --trials 20 --threads 1024 --json");
    CAPTURE(finished.err);
    REQUIRE(finished.status == 0);
    CHECK(parseJson(finished.out).at("mean_generations") ==
          vidaJson({"weasel", "--trials", "20"}).at("mean_generations"));
}

}  // namespace vida::test
