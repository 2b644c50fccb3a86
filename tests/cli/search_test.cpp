#include <csignal>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

Finished searchIn(const ScratchFolder& home, const std::string& line) {
    return run(vidaCommand(home, shellWords("search " + line)));
}

JsonFields withoutSeconds(const std::string& json) {
    JsonFields fields = parseJson(json);
    CHECK(fields.erase("seconds") == 1);
    return fields;
}

}  // namespace

TEST_CASE("a search counts what identify finds in the soup that it prints") {
    const JsonFields found =
        vidaJson(shellWords("search --symmetry c2_4 --seed a --first 12 --soups 1"));
    const JsonFields identified = vidaJson(
        {"identify", "-"}, {}, vida(shellWords("search --symmetry C2_4 --print-soup a12")).out);
    CHECK(found.at("symmetry") == "C2_4");
    CHECK(found.at("longest_lived/0/soup") == "a12");
    CHECK(found.at("longest_lived/0/lifespan") == identified.at("outcome/since"));
    CHECK(found.at("census/#") == identified.at("census/#"));
    for (const auto& [path, count] : identified)
        if (path.starts_with("census/")) CHECK(found.at(path) == count);
}

TEST_CASE("a killed search goes on from its file, and its parts merge into the whole") {
    const ScratchFolder home;
    {
        Process process{vidaCommand(home, shellWords("search --soups 1e9 --threads 1 -o a.json"))};
        process.waitUntil("it to begin", [&] { return process.catches(SIGTERM); });
        CHECK_THAT(searchIn(home, "--soups 5 -o a.json").err, contains("another search"));
        process.signal(SIGKILL);
        process.wait();
    }
    const std::uint64_t saved = std::stoull(parseJson(home.read("a.json")).at("soups"));
    CHECK(searchIn(home, fmt::format("--soups {} -o a.json", saved + 20)).status == 0);
    CHECK(searchIn(home, fmt::format("--soups {} -o a.json", saved + 40)).status == 0);
    CHECK(searchIn(home, fmt::format("--first {} --soups 30 -o b.json", saved + 40)).status == 0);
    CHECK(searchIn(home, "--merge b.json a.json -o all.json").status == 0);
    CHECK(withoutSeconds(home.read("all.json")) ==
          withoutSeconds(searchIn(home, fmt::format("--soups {} --json", saved + 70)).out));

    const std::string before = home.read("all.json");
    for (const auto& [line, cause] : {std::pair{"--merge a.json all.json", "overlap"},
                                      {"--merge a.json -o all.json", "soups that the merged"},
                                      {"--rule B36/S23 --soups 1 -o all.json", "its rule is"}}) {
        const Finished refused = searchIn(home, line);
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, contains(cause));
    }
    CHECK(home.read("all.json") == before);
    for (const char* line : {"", "--merge", "--soups 1 --symmetry C3", "--soups 1 a.json"})
        CHECK(searchIn(home, line).status == 2);
}

}  // namespace vida::test
