#include <filesystem>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// "Usage", "Uso" or "Ús". `variables` replace all that choose a language.
std::string usageWord(const ScratchFolder& home, const std::string& line,
                      const std::string& variables) {
    const Finished finished = run(vidaCommand(
        home, shellWords(line), shellWords("LANGUAGE= LC_ALL= LC_MESSAGES= LANG= " + variables)));
    const std::size_t end = finished.out.find(": vida");
    REQUIRE(end != std::string::npos);
    const std::size_t start = finished.out.rfind('\n', end) + 1;
    return finished.out.substr(start, end - start);
}

/// A saved search says how long it took.
std::string withoutItsDuration(std::string text) {
    if (const std::size_t at = text.find("\"seconds\""); at != std::string::npos)
        text.erase(at, text.find_first_of(",}", at) - at);
    return text;
}

}  // namespace

TEST_CASE("--lang beats the settings, which beat the environment") {
    const ScratchFolder home;
    CHECK(usageWord(home, "-h", "") == "Usage");
    CHECK(usageWord(home, "-h", "LANG=ca_ES.UTF-8@valencia") == "Ús");
    CHECK(usageWord(home, "-h", "LANG=ca_ES LC_MESSAGES=es_MX.UTF-8") == "Uso");
    CHECK(usageWord(home, "-h", "LC_MESSAGES=es_MX LC_ALL=fr_FR") == "Usage");
    CHECK(usageWord(home, "-h", "LC_ALL=es_ES LANGUAGE=oc:ca:es") == "Ús");
    CHECK(usageWord(home, "-h", "LC_ALL=es_ES LANGUAGE=oc") == "Uso");

    std::filesystem::create_directories(home.path() / "config/vida");
    home.write("config/vida/settings.toml", "version = 1\n[window]\nlanguage = 'es'\n");
    CHECK(usageWord(home, "run -h", "LANGUAGE=ca") == "Uso");
    CHECK(usageWord(home, "run -h --lang=en", "LANGUAGE=ca") == "Usage");
    CHECK(usageWord(home, "--lang ca run -h", "") == "Ús");
    for (const char* text : {"[window]\nlanguage = 'auto'\n", "not [TOML"}) {
        home.write("config/vida/settings.toml", text);
        CHECK(usageWord(home, "-h", "LANGUAGE=ca") == "Ús");
        CHECK(home.read("config/vida/settings.toml") == text);
    }
}

TEST_CASE("reports and complaints are in the language, and flags keep their point") {
    const auto inCatalan = [](const std::string& line) {
        return vida(shellWords(line), {"LANGUAGE=ca"});
    };
    CHECK_THAT(inCatalan("run --pattern r-pentomino --generations 1103 --engine simd").out,
               contains("generació   1.103\n") && contains("simd, 0,"));
    CHECK_THAT(inCatalan("patterns planador").out, contains("La nau més petita"));
    CHECK_THAT(inCatalan("--complete run --edges w").out, contains("\nwrap\t\nwall"));

    const auto [line, status, words] = GENERATE(table<std::string, int, std::string>(
        {{"run --random 0,5", 2, "escriu-lo amb punt decimal"},
         {"--scale 9", 2, "entre 0.5 i 4"},
         {"run --surplus", 2, "No s'esperava aquest argument: --surplus"},
         {"run --size", 2, "--size necessita un valor"},
         {"run --lang klingon", 2, "tria entre en, ca, es"},
         {"run nowhere.rle", 1, "El fitxer o la carpeta no existeix"}}));
    const Finished finished = inCatalan(line);
    CHECK(finished.status == status);
    CHECK_THAT(finished.err, contains(words));
}

TEST_CASE("JSON and CSV and saved files are the same in every language") {
    const std::string line =
        GENERATE("run --pattern acorn --engine simd --generations 1200 --csv out.csv -o out.rle",
                 "run --pattern langtons-ant --engine simd --generations 20 -o out.mc",
                 "identify --pattern r-pentomino --engine simd", "patterns", "patterns gun",
                 "ecosystem --scenario cooperators --turns 20 --csv out.csv -o out.eco",
                 "weasel --csv out.csv", "weasel --trials 3", "search --soups 3 -o out.json",
                 "lenia --size 64x64 --steps 2 -o out.lenia");
    const auto outputIn = [&](const std::string& language) {
        const ScratchFolder home;
        const Finished finished =
            run(vidaCommand(home, shellWords(line + " --json --lang " + language)));
        INFO(finished.err);
        REQUIRE(finished.status == 0);
        JsonFields output = parseJson(finished.out);
        std::erase_if(output, [](const auto& field) {
            return field.first.find("second") != std::string::npos;
        });
        for (const std::string& name : home.names())
            if (name.starts_with("out.")) output[name] = withoutItsDuration(home.read(name));
        return output;
    };
    CAPTURE(line);
    const JsonFields english = outputIn("en");
    CHECK(outputIn("es") == english);
    CHECK(outputIn("ca") == english);
}

}  // namespace vida::test
