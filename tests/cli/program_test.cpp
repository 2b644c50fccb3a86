#include "support/program.hpp"

#include <algorithm>

#include "life/formats/formats.hpp"
#include "support/catch.hpp"

namespace vida::test {
namespace {

constexpr const char* kOpenGl33 = "MESA_GL_VERSION_OVERRIDE=3.3";
constexpr const char* kNoDriver = "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent";

bool listsEngine(const JsonFields& fields, const std::string& engine) {
    return std::ranges::any_of(fields, [&](const auto& field) {
        return field.first.starts_with("engines/") && field.second == engine;
    });
}

}  // namespace

TEST_CASE("bad input gets one line that names the cause, and the right exit status") {
    const auto [arguments, setting, status,
                cause] = GENERATE(table<Arguments, const char*, int, const char*>({
        {{"--frobnicate"}, "A=", 2, "--frobnicate"},
        {{"run"}, "A=", 2, "give a file, --pattern NAME or --random DENSITY"},
        {{"run", "a.rle", "--random", "0.5"}, "A=", 2, "only one of"},
        {{"run", "--random", "1.5"}, "A=", 2, "--random: '1.5' is not a number from 0 to 1"},
        {{"run", "--random", "nan"}, "A=", 2, "not a number"},
        {{"run", "--random", "0.5", "--rule", "B9/S23"}, "A=", 2, "cannot exceed 8"},
        {{"run", "--random", "0.5", "--rule", "NoSuchRule"}, "A=", 2, "NoSuchRule"},
        {{"run", "--random", "0.5", "--size", "0x5"}, "A=", 2, "not a size"},
        {{"run", "--random", "0.5", "--size", "9x5", "--edges", "sphere"}, "A=", 2, "square"},
        {{"run", "--random", "0.5", "--engine", "warp"}, "A=", 2, "not an engine"},
        {{"run", "--random", "0.5", "--generations", "-3"}, "A=", 2, "not a whole number"},
        {{"run", "--random", "0.5", "-o", "a.doc"}, "A=", 2, "a.doc"},
        {{"render", "--random", "0.5"}, "A=", 2, "-o"},
        {{"render", "--random", "0.5", "--theme", "plaid", "-o", "a.png"}, "A=", 2, "not a theme"},
        {{"run", "missing.rle"}, "A=", 1, "missing.rle"},
        {{"run", "--pattern", "pulsar", "--size", "10x10"}, "A=", 1, "13x13"},
        {{"run", "--pattern", "pulsar", "--size", "20x20", "--generations", "1e15", "-o",
          "no/such/folder.rle"},
         "A=",
         1,
         "cannot write"},
        {{"run", "--random", "0.5", "--size", "999999x999999", "--engine", "compute"},
         "A=",
         1,
         "too large"},
        {{"run", "--random", "0.5", "--size", "9x9", "--engine", "compute"},
         kOpenGl33,
         1,
         "needs OpenGL 4.3"},
        {{"run", "--random", "0.5", "--size", "9x9", "--engine", "fragment"},
         "MESA_GL_VERSION_OVERRIDE=3.1",
         1,
         "too old"},
        {{"render", "--random", "0.5", "--size", "9x9", "-o", "a.png"},
         kNoDriver,
         1,
         "no OpenGL driver"},
        {{"--paused"}, "A=", 1, "without a display"},
    }));
    CAPTURE(arguments);
    const Finished finished = vida(arguments, {setting});
    CHECK(finished.status == status);
    CHECK_THAT(finished.err, contains(cause));
    CHECK(std::ranges::count(finished.err, '\n') == 1);
    CHECK(finished.out.empty());
}

TEST_CASE("help and version go to standard output") {
    CHECK_THAT(vida({"--help"}).out, contains("verify"));
    CHECK_THAT(vida({"run", "--help"}).out, contains("--generations"));
    CHECK(vida({"--version"}).out == "vida " + vidaJson({"info"}).at("version") + "\n");
}

TEST_CASE("info lists the engines that the driver allows") {
    CHECK(listsEngine(vidaJson({"info"}), "compute"));
    const JsonFields old = vidaJson({"info"}, {kOpenGl33});
    CHECK(old.at("gl_version").starts_with("3.3"));
    CHECK((listsEngine(old, "fragment") && !listsEngine(old, "compute")));
    const JsonFields none = vidaJson({"info"}, {kNoDriver});
    CHECK(none.at("gl_renderer") == "null");
    CHECK((listsEngine(none, "reference") && !listsEngine(none, "fragment")));
}

TEST_CASE("verify compares every usable engine, also on OpenGL 3.3") {
    const JsonFields all = vidaJson({"verify", "--size", "150x70"});
    CHECK(all.at("ok") == "true");
    CHECK((listsEngine(all, "compute") && listsEngine(all, "fragment")));
    for (const char* rule :
         {"B36/S23:K70*,33", "345/2/4:P70,33", "R3,C0,M1,S10..20,B12..16,NM:T70,33"}) {
        const JsonFields old =
            vidaJson({"verify", "--rule", rule, "--generations", "25"}, {kOpenGl33});
        CHECK(old.at("ok") == "true");
        CHECK((listsEngine(old, "fragment") && !listsEngine(old, "compute")));
    }
}

TEST_CASE("verify's own field suits every kind of edge") {
    const char* edges = GENERATE("wrap", "wall", "klein", "cross", "sphere", "infinite");
    CHECK(
        vidaJson({"verify", "--edges", edges, "--engine", "simd", "--generations", "2"}).at("ok") ==
        "true");
}

TEST_CASE("render writes a PNG that shows the cells") {
    const ScratchFolder folder;
    const Finished finished =
        vida({"render", "-", "--size", "9x9", "--zoom", "1", "--center", "0,0", "--image", "9x9",
              "--theme", "light", "-o", folder.file("a.png")},
             {}, "bo$2bo$3o!");
    REQUIRE(finished.status == 0);
    const auto picture = must(life::toCells(must(life::loadPattern(folder.file("a.png"))).content));
    const auto glider =
        must(life::toCells(must(life::readPattern("bo$2bo$3o!", "glider")).content));
    CHECK(picture.read(picture.bounds()) == glider.read(glider.bounds()));
}

TEST_CASE("patterns lists the library") {
    const JsonFields list = vidaJson({"patterns"});
    CHECK(std::stoi(list.at("#")) >= 60);
    for (const char* field : {"0/name", "0/family", "0/rule", "0/description"})
        CHECK_FALSE(list.at(field).empty());
    CHECK(vidaJson({"patterns", "planeador"}).at("0/name") == "glider");
}

TEST_CASE("bench times an engine beside bgolly") {
    // With nowhere to keep its result, tuning is skipped.
    const JsonFields report = vidaJson({"bench", "--size", "200x100", "--generations", "32",
                                        "--engine", "compute", "--repeats", "2"},
                                       {"XDG_CACHE_HOME=/dev/null"});
    CHECK(report.at("results/0/runner") == "bgolly QuickLife");
    CHECK(report.at("results/1/runner") == "compute");
    CHECK(report.at("results/1/seconds/#") == "2");
    CHECK(std::stod(report.at("results/0/seconds/0")) > 0);
    CHECK(std::stod(report.at("results/1/seconds/0")) > 0);
}

TEST_CASE("a flag that has no effect is warned of, and the command goes on") {
    const std::pair<const char*, const char*> cases[] = {
        {"lenia --list --json -o a.json", "-o has no effect with --list"},
        {"ecosystem --print-config --csv a.csv", "--csv has no effect with --print-config"},
        {"ecosystem --turns 0 --csv-every 5", "--csv-every has no effect without --csv"},
        {"demo zoo --check -o a.png", "-o has no effect with --check"},
        {"search --print-soup a1 --threads 2", "--threads has no effect with --print-soup"},
        {"weasel --target AB --sweep --trials 1 --progenies 9 --mutations 0.3 --progeny 5",
         "--progeny has no effect with --sweep"},
        {"render --pattern block --image 8x8 --fps 5 -o a.png",
         "--fps has no effect with -o FILE.png"}};
    for (const auto& [line, warning] : cases) {
        CAPTURE(line);
        const Finished finished = vida(shellWords(line));
        CHECK(finished.status == 0);
        CHECK(finished.err == std::string{"vida: "} + warning + '\n');
    }
}

}  // namespace vida::test
