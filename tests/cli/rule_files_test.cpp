#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("a rule is found in --rule-dir and in the user's folder, and saved with the cells") {
    const ScratchFolder home;
    const auto vidaAtHome = [&](const std::string& line) {
        return run(vidaCommand(home, shellWords(line), {"VIDA_GOLLY_DIR=" + home.file("none")}));
    };
    const auto writeRule = [&](const std::string& folder, int born) {
        std::filesystem::create_directories(home.path() / folder);
        home.write(folder + "/Grow.table",
                   fmt::format("n_states:3\nneighborhood:vonNeumann\nsymmetries:{}\n0,1,0,0,0,2\n",
                               born == 4 ? "rotate4" : "none"));
    };
    home.write("a.rle", "x = 1, y = 1, rule = Grow\nA!");
    const std::string step = "run a.rle --generations 1 ";

    const Finished missing = vidaAtHome(step + "--rule-dir .");
    CHECK(missing.status != 0);
    CHECK_THAT(missing.err, contains("no Grow.rule in") && contains("vida/rules"));
    CHECK_THAT(vidaAtHome(step + "--rule-dir mine").err, contains("'mine' is not a folder"));

    writeRule("mine", 4);
    CHECK_THAT(vidaAtHome(step + "--rule Grow --rule-dir . --rule-dir mine -o b.rle").out,
               contains("population  5"));
    CHECK_THAT(vidaAtHome(step + "--rule mine/Grow.table").out, contains("population  5"));
    CHECK_THAT(vidaAtHome("run b.rle --generations 1").out, contains("rule        Grow"));

    writeRule("config/vida/rules", 1);
    CHECK_THAT(vidaAtHome(step).out, contains("population  2"));
    CHECK_THAT(vidaAtHome(step + "--rule-dir mine").out, contains("population  5"));
}

}  // namespace vida::test
