#include <algorithm>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("weasel reaches the target with selection and not without") {
    const JsonFields result = vidaJson({"weasel"});
    CHECK(result.at("selected/genome") == "METHINKS IT IS LIKE A WEASEL");
    CHECK(result.at("selected/fitness") == "28");
    CHECK(result.at("selected/reached") == "true");
    CHECK(result.at("unselected/reached") == "false");
    CHECK(result.at("unselected/generations") == result.at("selected/generations"));
    CHECK(std::stoi(result.at("unselected/fitness")) < 5);
    CHECK(std::stod(result.at("exact/mean_generations")) == Approx(164.8).margin(0.05));
    CHECK_THAT(vida({"weasel"}).out,
               contains("28 \"METHINKS IT IS LIKE A WEASEL\"") && contains("1 in 2.4e50"));
}

TEST_CASE("weasel trials match theory and do not depend on the threads") {
    const JsonFields result =
        vidaJson({"weasel", "--trials", "400", "--seed", "9", "--threads", "1"});
    CHECK(result.at("trials") == "400");
    CHECK(result.at("reached") == "400");
    CHECK(std::stod(result.at("mean_generations")) == Approx(164.8).margin(3.5 * 59.2 / 20));
    CHECK(std::stod(result.at("sd_generations")) == Approx(59.2).margin(12));
    CHECK(std::stod(result.at("mean_unselected_fitness")) == Approx(0.44).margin(0.12));
    CHECK(vidaJson({"weasel", "--trials", "400", "--seed", "9", "--threads", "5"}) == result);
}

TEST_CASE("weasel keeps any text as it is") {
    const std::string target =
        GENERATE("a ", " ", "é🐾\"\\\n", "%s%n", "{}", "[a,b]", "-x", "--json", "=1+1");
    const JsonFields result =
        vidaJson({"weasel", "--target", target, "--initial", "", "--alphabet", target});
    CHECK(result.at("selected/genome") == target);
    CHECK(result.at("selected/reached") == "true");
}

TEST_CASE("weasel stops at a stated limit and says why") {
    const Finished finished =
        vida({"weasel", "--mutation", "0.3", "--generations", "50", "--json"});
    CHECK(finished.status == 0);
    CHECK_THAT(finished.err,
               contains("limit of 50 generations") && contains("faster than selection"));
    CHECK(parseJson(finished.out).at("selected/generations") == "50");
    CHECK(parseJson(finished.out).at("selected/reached") == "false");

    const JsonFields stuck = vidaJson({"weasel", "--mutation", "0", "--trials", "3"});
    CHECK(stuck.at("limit") == "100000");
    CHECK(stuck.at("reached") == "0");
    CHECK(stuck.at("mean_generations") == "null");
    CHECK_THAT(stuck.at("stopped_because"), contains("rate of 0"));
}

TEST_CASE("weasel refuses bad input as wrong usage") {
    const auto [flag, value, message] = GENERATE(table<const char*, const char*, const char*>({
        {"--target", "", "target is empty"},
        {"--target", "CAFÉ", "'É' (U+00C9)"},
        {"--initial", "a!", "initial genome has '!'"},
        {"--mutation", "1.5", "from 0 to 1"},
        {"--mutation", "nan", "from 0 to 1"},
        {"--indel", "-0.1", "from 0 to 1"},
        {"--progeny", "0", "--progeny"},
        {"--trials", "0", "--trials"},
        {"--mutations", "0.1,,0.2", "--mutations"},
        {"--progenies", "10", "go with --sweep"},
    }));
    const Finished finished = vida({"weasel", flag, value});
    CHECK(finished.status == 2);
    CHECK(finished.out.empty());
    CHECK_THAT(finished.err, contains(message));
}

TEST_CASE("weasel saves generations, trials or a sweep as CSV") {
    const ScratchFolder folder;
    const std::string path = folder.file("out.csv");
    const auto lines = [&] { return std::ranges::count(folder.read("out.csv"), '\n'); };

    const JsonFields race =
        vidaJson({"weasel", "--target", "=1+2", "--alphabet", "=+12", "--csv", path});
    CHECK(lines() == std::stoi(race.at("selected/generations")) + 2);
    CHECK_THAT(folder.read("out.csv"), contains(",\"'=1+2\",4,") && !contains("\"="));

    vidaJson({"weasel", "--trials", "7", "--csv", path});
    CHECK(lines() == 8);

    const JsonFields sweep = vidaJson({"weasel", "--sweep", "--mutations", "0.01,0.05",
                                       "--progenies", "30,300", "--trials", "20", "--csv", path});
    CHECK(lines() == 5);
    CHECK(sweep.at("sweep/complete") == "true");
    CHECK(sweep.at("sweep/best_by_generations/progeny") == "300");
    CHECK(sweep.at("sweep/best_by_children/progeny") == "30");
    CHECK(sweep.at("sweep/best_by_children/mutation") == "0.05");

    const Finished nowhere = vida({"weasel", "--csv", folder.file("missing/out.csv")});
    CHECK(nowhere.status == 1);
    CHECK(nowhere.out.empty());
}

}  // namespace vida::test
