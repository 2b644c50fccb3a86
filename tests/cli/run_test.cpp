#include "life/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

life::Cells cellsIn(const std::string& path) {
    return must(life::toCells(must(life::loadPattern(path)).content));
}

/// bgolly writes no position, so its results are compared up to translation.
life::Field shapeIn(const std::string& path) {
    const life::Cells cells = cellsIn(path);
    return cells.read(cells.bounds());
}

}  // namespace

TEST_CASE("every engine gives the known populations") {
    const std::string engine = GENERATE("compute", "fragment", "reference");
    const auto [name, generations, population] =
        GENERATE(table<const char*, const char*, const char*>({{"pulsar", "5", "72"},
                                                               {"lwss", "41", "12"},
                                                               {"gosper-gun", "300", "86"},
                                                               {"diehard", "130", "0"},
                                                               {"r-pentomino", "821", "319"}}));
    CAPTURE(engine, name);
    const JsonFields result =
        vidaJson({"run", "--pattern", name, "--generations", generations, "--size",
                  std::string{name} == "r-pentomino" ? "500x500" : "200x200", "--edges", "wall",
                  "--engine", engine});
    CHECK(result.at("population") == population);
    CHECK(result.at("generation") == generations);
    CHECK(result.at("engine") == engine);
}

TEST_CASE("the long-lived methuselahs end as they should on the compute engine") {
    CHECK(vidaJson({"run", "--pattern", "r-pentomino", "--generations", "1103", "--size", "768x768",
                    "--engine", "compute"})
              .at("population") == "116");
    CHECK(vidaJson({"run", "--pattern", "acorn", "--generations", "5206", "--size", "3072x3072",
                    "--engine", "compute"})
              .at("population") == "633");
}

TEST_CASE("a glider moves one cell diagonally in four generations, and an empty field has no box") {
    const JsonFields before = vidaJson({"run", "-", "--size", "9x9"}, {}, "bo$2bo$3o!");
    const JsonFields after =
        vidaJson({"run", "-", "--size", "9x9", "--generations", "4"}, {}, "bo$2bo$3o!");
    CHECK((before.at("bbox/x") == "-1" && before.at("bbox/y") == "-1"));
    CHECK(
        (after.at("bbox/x") == "0" && after.at("bbox/y") == "0" && after.at("bbox/width") == "3"));
    CHECK(vidaJson({"run", "--random", "0", "--size", "5x5"}).at("bbox") == "null");
}

TEST_CASE("bgolly agrees, for every family and every kind of edge") {
    const auto [rule, algorithm] = GENERATE(table<const char*, const char*>({
        {"B3/S23:T97,64", "QuickLife"},
        {"B36/S23:P70,51", "QuickLife"},
        {"B3678/S34678:T40+7,33", "QuickLife"},
        {"B3/S23:T40,33-5", "QuickLife"},
        {"B34/S34:K40*,31", "QuickLife"},
        {"B34/S34:K41,30*+1", "QuickLife"},
        {"B34/S34:K40*+1,30", "QuickLife"},
        {"B357/S1358:C35,28", "QuickLife"},
        {"B357/S1358:S31", "QuickLife"},
        {"B03/S23:T40,30", "QuickLife"},
        {"B013/S2:P40,30", "QuickLife"},
        {"B0123478/S34678:P40,30", "QuickLife"},
        {"B2/S34H:K30*,30", "QuickLife"},
        {"B24/S13H:S24", "QuickLife"},
        {"B13/S012V:T31,30", "QuickLife"},
        {"B2-ak3aikq/S12ei3-r4nt:C40,30", "QuickLife"},
        {"B2cn3jy4cwz5-eq6ik7c/S1e2k3-cn4ejqr5ny6-a7e:T40,30", "QuickLife"},
        {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDo7IA3gACAAIxAAAzAAA"
         ":K30,30*",
         "QuickLife"},
        {"MAPFgFoF2gXgH5oF4B+gH4A6A:T30,30", "QuickLife"},
        {"MAPPgFoF2gXgH5oF4B+gH4x6A/3:T30,30", "Generations"},
        {"MAPbOTYgA:P30,30", "QuickLife"},
        {"345/2/4:T50,40", "Generations"},
        {"234/34678/40:P50,40", "Generations"},
        {"R5,C0,M1,S34..58,B34..45,NM:T70,60", "Larger than Life"},
        {"R3,C4,M0,S5..14,B7..12,NN:P50,40", "Larger than Life"},
        {"R4,C0,M1,S20..38,B22..33,NC:T50,40", "Larger than Life"},
    }));
    CAPTURE(rule);
    const ScratchFolder folder;
    const std::string start = folder.file("start.rle");
    vidaJson({"run", "--random", "0.4", "--rule", rule, "--engine", "reference", "-o", start});
    vidaJson({"run", start, "--generations", "15", "--engine", "reference", "-o",
              folder.file("ours.rle")});
    REQUIRE(run({"bgolly", "-a", algorithm, "-m", "15", "-o", folder.file("golly.rle"), start})
                .status == 0);
    REQUIRE_FALSE(cellsIn(folder.file("ours.rle")).empty());
    CHECK(shapeIn(folder.file("ours.rle")) == shapeIn(folder.file("golly.rle")));
}

TEST_CASE("running A and then B generations from the saved file equals running A + B") {
    const std::string rule = GENERATE("B3/S23:P61,40", "B03/S23:T33,33");
    const ScratchFolder folder;
    vidaJson({"run", "--random", "0.3", "--rule", rule, "--generations", "7", "-o",
              folder.file("a.rle")});
    vidaJson({"run", folder.file("a.rle"), "--generations", "12", "-o", folder.file("ab.rle")});
    vidaJson({"run", "--random", "0.3", "--rule", rule, "--generations", "19", "-o",
              folder.file("whole.rle")});
    CHECK(folder.read("ab.rle") == folder.read("whole.rle"));
}

TEST_CASE("under B0 the population is the true one") {
    CHECK(vidaJson({"run", "--random", "0", "--rule", "B0/S:T10,7", "--generations", "1"})
              .at("population") == "70");
    CHECK(vidaJson({"run", "--random", "0", "--rule", "B0/S:T10,7", "--generations", "1"})
              .at("bbox/width") == "10");
    CHECK(vidaJson({"run", "--random", "0", "--rule", "B0/S:T10,7", "--generations", "2"})
              .at("population") == "0");
    CHECK(vidaJson({"run", "--random", "0", "--rule", "AntiLife", "--size", "10x7"})
              .at("population") == "0");
}

TEST_CASE("a flag beats the file") {
    const char* file = "x = 3, y = 1, rule = B36/S23:P20,20\n3o!";
    CHECK(vidaJson({"run", "-"}, {}, file).at("rule") == "B36/S23");
    CHECK(vidaJson({"run", "-", "--rule", "51/346"}, {}, file).at("rule") == "B346/S15");
    CHECK_THAT(vida({"run", "-", "--size", "30x10"}, {}, file).out, contains(":T30,10"));
    CHECK_THAT(vida({"run", "-", "--edges", "klein"}, {}, file).out, contains(":K20,20*"));
}

TEST_CASE("an input that held more than was read is kept when the output replaces it") {
    const ScratchFolder folder;
    const std::string text = "x = 3, y = 1\n3o!\nx = 2, y = 1\n2o!\n";
    const std::string file = folder.write("a.rle", text);
    for (int round = 0; round < 2; ++round)
        vidaJson({"run", file, "--generations", "1", "-o", file});
    CHECK(folder.names() == std::vector<std::string>{"a.rle", "a.rle.orig"});
    CHECK(folder.read("a.rle.orig") == text);
    CHECK_THAT(folder.read("a.rle"), contains("Gen=2"));
}

TEST_CASE("a Generations apgcode runs under --rule") {
    CHECK(vidaJson({"run", "--pattern", "xq1_55_33", "--rule", "345/2/4", "--generations", "9"})
              .at("population") == "6");
}

}  // namespace vida::test
