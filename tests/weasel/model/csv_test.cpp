#include "weasel/model/csv.hpp"

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;

TEST_CASE("text in a CSV file cannot become a formula or another field") {
    CHECK(csvText("A B ") == "\"A B \"");
    CHECK(csvText("") == "\"\"");
    CHECK(csvText("a,\"b\"\n") == "\"a,\"\"b\"\"\n\"");
    CHECK(csvText("1=1") == "\"1=1\"");
    for (const std::string text : {"=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", "  =1", "'a"})
        CHECK(csvText(text) == "\"'" + text + "\"");
}

TEST_CASE("a race and its trials are written a row each") {
    const auto experiment = prepared({.target = "=A ", .initial = "=B ", .alphabet = "=AB "});
    CHECK(raceCsvRow(Race{experiment}, experiment->alphabet) == "0,\"'=B \",2,\"'=B \",2\n");
    CHECK(trialsCsv({{10, true, 28, 0}, {99, false, 20, 3}}) ==
          "trial,generations,reached,selected_fitness,unselected_fitness\n"
          "1,10,1,28,0\n2,99,0,20,3\n");
}

TEST_CASE("a sweep's table leaves empty what is not known") {
    Sweep sweep{.cells = {{.mutation = 0.05, .progeny = 10, .limit = 99, .done = true}}};
    sweep.cells[0].generations.add(4);
    sweep.cells.push_back(sweep.cells[0]);
    sweep.cells[0].exact = {5, 1};
    sweep.cells[1].gaveUp = true;
    CHECK_THAT(sweepCsv(sweep),
               Catch::EndsWith("\n0.05,10,99,1,1,4,,40,5,50\n0.05,10,99,2,1,,,,,\n"));
}

}  // namespace vida::weasel
