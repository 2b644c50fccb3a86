#include "golly.hpp"

namespace vida::test {
namespace {

void checkSamePattern(const life::Pattern& ours, const life::Pattern& gollys) {
    CHECK_FALSE(cellsOf(ours).empty());
    CHECK(cellsOf(ours) == cellsOf(gollys));
    CHECK(ours.rule.value_or(life::Rule{}) == gollys.rule);
    CHECK(ours.topology == gollys.topology);
    CHECK(ours.generation == gollys.generation);
}

}  // namespace

TEST_CASE("files of Golly's collection load as in Golly", "[golly]") {
    const auto [file, algorithm] = GENERATE(table<std::string, std::string>({
        {"Life/Oscillators/DRH-oscillators.rle", "HashLife"},
        {"Life/Methuselahs/rabbits.lif", "HashLife"},
        {"Life-Like/persian-rugs.lif", "HashLife"},
        {"Non-Totalistic/JustFriends/spaceships.rle", "HashLife"},
        {"HashLife/jagged.mc", "HashLife"},
        {"HashLife/triple-Snark-wick-extruder.rle.gz", "HashLife"},
        {"Generations/Sawfish.rle", "Generations"},
        {"Generations/Caterpillars.mcl", "Generations"},
        {"Generations/What-a-mess.mcl", "Generations"},
    }));
    CAPTURE(file);
    const std::string path = "/usr/share/golly/Patterns/" + file;
    checkSamePattern(must(life::loadPattern(path)), runInGolly(path, algorithm));
}

TEST_CASE("Golly resumes what vida saves", "[golly]") {
    const std::string name = GENERATE("a.rle", "a.mc", "a.rle.gz");
    const int states = GENERATE(2, 40);
    CAPTURE(name, states);
    Random random{5};
    const life::Pattern pattern{life::Cells{randomCells({90, 70}, states, random), {-80, 3}},
                                rule("B36/S23").withStates(states),
                                grid("K300*,200"),
                                123,
                                true,
                                {"Name", "Author", {"A comment"}}};
    const ScratchFolder folder;
    must(life::savePattern(pattern, folder.file(name)));
    checkSamePattern(pattern,
                     runInGolly(folder.file(name), states > 2 ? "Generations" : "HashLife"));
}

}  // namespace vida::test
