#include "base/random.hpp"
#include "life/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/skip.hpp"

namespace vida::test {

TEST_CASE("a pattern with no size lives on the infinite plane") {
    const Finished acorn = vida({"run", "--pattern", "acorn", "--generations", "100000"});
    CHECK_THAT(acorn.out, contains("population  633\n") && contains("B3/S23\n"));
    CHECK(acorn.err.empty());

    const JsonFields gun = vidaJson({"run", "--pattern", "gosper-gun", "--generations", "2^40"});
    CHECK(gun.at("population") == "183251938004");
    CHECK(gun.at("engine") == "hashlife");
}

TEST_CASE("every engine agrees on the infinite plane") {
    const std::string rule = GENERATE("B3/S23", "B013/S2", "345/2/4");
    const Finished verified = vida({"verify", "--size", "90x70", "--edges", "infinite", "--rule",
                                    rule, "--generations", "70"});
    CHECK(verified.status == 0);
    for (const std::string engine : {"compute", "fragment", "hashlife"})
        CHECK_THAT(verified.out, contains(engine + " matches"));
}

TEST_CASE("a pattern beyond all coordinates is saved as macrocell and runs on") {
    const ScratchFolder folder;
    vidaJson(
        {"run", "--pattern", "gosper-gun", "--generations", "3e30", "-o", folder.file("a.mc")});
    const Finished later = vida({"run", folder.file("a.mc"), "--generations", "30"});
    CHECK_THAT(later.out, contains("population  500,000,000,000,000,000,000,000,000,041\n"));
    CHECK_THAT(vida({"run", folder.file("a.mc"), "--size", "99x99"}).err, contains("2^61"));
}

TEST_CASE("a run that outgrows --memory saves what it has") {
    const ScratchFolder folder;
    const Arguments seeds{"run",     "--random", "0.1",    "--size", "900x900",
                          "--edges", "infinite", "--rule", "B2/S"};
    const auto with = [&](Arguments more) {
        more.insert(more.begin(), seeds.begin(), seeds.end());
        return more;
    };
    const Finished stopped = vida(with({"--engine", "hashlife", "--memory", "1", "--generations",
                                        "1e6", "-o", folder.file("stopped.rle")}));
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, contains("1 MiB") && contains("--memory"));
    const Count reached = must(life::loadPattern(folder.file("stopped.rle"))).generation;
    CHECK(reached > 0);
    vidaJson(with({"--generations", reached.toString(), "-o", folder.file("roomy.rle")}));
    CHECK((folder.read("stopped.rle") == folder.read("roomy.rle")));

    const Finished onAuto = vida(with({"--memory", "2", "--generations", "1e6"}));
    CHECK(onAuto.status == 1);
    CHECK_THAT(onAuto.err, contains("memory"));
    CHECK(vida(with({"--memory", "0"})).status == 2);
}

TEST_CASE("scattered blinkers and thin fields run in 300 MiB") {
    if (!kMemoryCanBeLimited) SKIP("memory cannot be limited under a sanitizer");
    const ScratchFolder folder;
    std::string blinkers = "#Life 1.06\n";
    Random random{1};
    for (int i = 0; i < 30'000; ++i) {
        const int x = i % 200 * 5000 + random.between(0, 4000);
        const int y = i / 200 * 5000 + random.between(0, 4000);
        blinkers += fmt::format("{0} {3}\n{1} {3}\n{2} {3}\n", x, x + 1, x + 2, y);
    }
    const auto ranWithin = [&](Arguments arguments) {
        arguments.insert(arguments.end(),
                         {"--engine", "simd", "--threads", "1", "--generations", "3"});
        const Finished finished = run(prefixed({"prlimit", fmt::format("--data={}", 300 << 20)},
                                               vidaCommand(folder, arguments)));
        CHECK(finished.status == 0);
        return finished.out;
    };
    CHECK_THAT(ranWithin({"run", folder.write("blinkers.lif", blinkers)}),
               contains("population  90,000\n"));
    for (const char* size : {"16777216x1", "1x16777216"})
        CHECK_THAT(ranWithin({"run", "--random", "1", "--size", size, "--edges", "wall"}),
                   contains("population  16,777,210\n"));
}

TEST_CASE("hashlife is never swapped for an engine that fits") {
    const Finished bounded =
        vida({"run", "--pattern", "glider", "--size", "20x20", "--engine", "hashlife"});
    CHECK(bounded.status == 1);
    CHECK_THAT(bounded.err, contains("--edges infinite"));
}

}  // namespace vida::test
