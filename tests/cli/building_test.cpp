#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

std::string pipedRle(const std::string& line) {
    const Finished ran = vida(shellWords("run -o - " + line));
    REQUIRE(ran.status == 0);
    CHECK_THAT(ran.err, contains("population"));
    return ran.out;
}

std::string csvOfRun(const std::string& line) {
    const ScratchFolder home;
    REQUIRE(run(vidaCommand(home, shellWords("run --csv rows.csv " + line))).status == 0);
    const std::string csv = home.read("rows.csv");
    constexpr std::string_view kHeader = "generation,population,x,y,width,height\n";
    REQUIRE(csv.starts_with(kHeader));
    return csv.substr(kHeader.size());
}

}  // namespace

TEST_CASE("--place turns a pattern, runs it alone, and puts its corner down") {
    const auto [how, cells] =
        GENERATE(table<std::string, std::string>({{"", "bo$2bo$3o!"},
                                                  {",cw", "o$obo$2o!"},
                                                  {",ccw", "b2o$obo$2bo!"},
                                                  {",180", "3o$o$bo!"},
                                                  {",flip-x", "bo$o$3o!"},
                                                  {",flip-y", "3o$2bo$bo!"},
                                                  {",+1", "obo$b2o$bo!"},
                                                  {",flip-x,+401", "obo$2o$bo!"}}));
    const std::string rle = pipedRle("--place glider@7,-3" + how);
    CHECK_THAT(rle, contains("Pos=7,-3") && Catch::EndsWith("\n" + cells + "\n"));
}

TEST_CASE("--place adds to what is there, and wraps round a torus") {
    CHECK_THAT(pipedRle("--place block@0,0 --place blinker@1,1"), Catch::EndsWith("\n2o$4o!\n"));
    CHECK_THAT(pipedRle("--place block@1,1 --size 4x4"), Catch::EndsWith("\no2bo3$o2bo!\n"));
    CHECK_THAT(pipedRle("--place block@1,1 --rule B3/S23:T4,0"), Catch::EndsWith("\no2bo$o2bo!\n"));
    CHECK(vidaJson({"run", "--pattern", "gosper-gun", "--place", "block@90,0"}).at("population") ==
          "40");
}

TEST_CASE("--place takes the live cells of a History pattern into Life") {
    const ScratchFolder folder;
    const std::string file = folder.write("marked.rle", "x = 5, y = 1, rule = LifeHistory\nABCDE!");
    CHECK(vidaJson({"run", "--pattern", "block", "--place", file + "@9,9"}).at("population") ==
          "7");
}

TEST_CASE("run --csv has the first generation, every Nth and the last") {
    CHECK(csvOfRun("--place glider@0,0 --generations 10 --csv-every 4") ==
          "0,5,0,0,3,3\n4,5,1,1,3,3\n8,5,2,2,3,3\n10,5,2,3,3,3\n");
    CHECK(csvOfRun("--place block@0,0") == "0,4,0,0,2,2\n");
    CHECK(csvOfRun("--place diehard@0,0 --until-settled --csv-every 1000") ==
          "0,7,0,0,8,3\n130,0,,,0,0\n");
}

TEST_CASE("text is a source") {
    const JsonFields report = vidaJson({"run", "--text", "HI", "--text-size", "20"});
    CHECK(report.at("bbox/height") == "20");
}

TEST_CASE("a wrong placement, text or output is refused with the cause") {
    const auto [line, status, cause] = GENERATE(table<std::string, int, std::string>(
        {{"--place glider", 2, "not a placement"},
         {"--place glider@1,2,left", 2, "'left' is neither a turn"},
         {"--place glider@1,2,+1,cw", 2, "must come last"},
         {"--place missing.rle@0,0", 1, "missing.rle"},
         {"--place block@1,1 --size 4x4 --edges wall", 1, "not within the field"},
         {"--place block@0,0,+1 --rule B03/S23", 1, "out of step"},
         {"--pattern glider -o - --json", 2, "give only one"},
         {"a.rle --csv ./a.rle", 2, "would overwrite"},
         {"--pattern glider --csv-every 2", 2, "goes with --csv"},
         {"--pattern glider --text a", 2, "a source of its own"},
         {"--pattern glider --dither", 2, "--dither goes with"}}));
    const Finished ran = vida(shellWords("run " + line));
    CHECK(ran.status == status);
    CHECK_THAT(ran.err, contains(cause));
}

}  // namespace vida::test
