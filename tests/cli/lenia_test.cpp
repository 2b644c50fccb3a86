#include <string>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("vida lenia goes on from a save exactly, and reads the creature that it wrote") {
    const ScratchFolder folder;
    const std::string save = folder.file("a.lenia");
    const std::string creature = folder.file("a.json");
    JsonFields whole = vidaJson({"lenia", "--size", "70x50", "--steps", "30", "-o", creature});
    vidaJson({"lenia", "--species", "O2u", "--size", "70x50", "--steps", "12", "-o", save});
    JsonFields parts = vidaJson({"lenia", save, "--steps", "18"});
    CHECK(whole["step"] == "30");
    CHECK(whole["engine"] == "simd");
    CHECK(std::stod(whole["mass"]) == Approx(73.6).margin(0.5));
    for (const char* field : {"step", "mass", "centre/x", "centre/y"})
        CHECK(parts[field] == whole[field]);

    JsonFields placed = vidaJson({"lenia", creature, "--size", "100x60", "--steps", "0"});
    CHECK(std::stod(placed["mass"]) == Approx(std::stod(whole["mass"])).margin(0.1));
    CHECK(std::stod(placed["centre/x"]) == Approx(50).margin(3));
}

TEST_CASE("vida lenia names what is wrong, and leaves its output alone") {
    const ScratchFolder folder;
    const std::string old = folder.write("old.lenia", "old");
    const Finished wrongValue = vida({"lenia", "--set", "s=0", "-o", old});
    CHECK(wrongValue.status == 1);
    CHECK_THAT(wrongValue.err, contains("s must be from 0.0001 to 1"));
    CHECK(folder.read("old.lenia") == "old");
    const Finished wrongSize = vida({"lenia", "--size", "4097x10"});
    CHECK(wrongSize.status == 2);
    CHECK_THAT(wrongSize.err, contains("4096"));
    CHECK(vida({"lenia", "-o", "-"}).status == 2);
}

TEST_CASE("vida verify checks Lenia's engines") {
    JsonFields verdict =
        vidaJson({"verify", "--mode", "lenia", "--size", "50x40", "--generations", "2"});
    CHECK(verdict["ok"] == "true");
    CHECK(verdict["engines/#"] == "3");
    CHECK(std::stod(verdict["largest_errors/simd"]) < 1e-5);
    CHECK(vida({"verify", "--species", "Orbium", "--rule", "B3/S23"}).status == 2);
}

}  // namespace vida::test
