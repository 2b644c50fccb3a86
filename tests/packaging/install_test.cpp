#include <sstream>

#include "life/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// vida under a scratch prefix, and an empty folder to work in.
class Installation {
public:
    Installation() {
        // Naming the component spares the manifest that a real installation left in the build.
        const Finished installed = run({VIDA_CMAKE, "--install", VIDA_BUILD, "--component",
                                        "Unspecified", "--prefix", prefix.path().string()});
        INFO(installed.err);
        REQUIRE(installed.status == 0);
    }

    /// Runs a bash script that finds the installed vida first. It must succeed and not complain.
    [[nodiscard]] std::string shell(const std::string& script) const {
        const Finished finished =
            run({"env", "-C", home.path().string(), "-u", "DISPLAY", "HOME=" + home.path().string(),
                 "XDG_CACHE_HOME=" + home.file("cache"), "prefix=" + prefix.path().string(), "bash",
                 "-c", "PATH=$prefix/bin:$PATH\n" + script});
        CAPTURE(script, finished.out, finished.err);
        CHECK(finished.err.empty());
        CHECK(finished.status == 0);
        return finished.out;
    }

    ScratchFolder prefix;
    ScratchFolder home;
};

}  // namespace

TEST_CASE("the installed program needs neither the sources nor the build") {
    const Installation vida;
    CHECK(vida.shell("command -v vida") == vida.prefix.file("bin/vida") + "\n");
    CHECK(parseJson(vida.shell("vida run --pattern r-pentomino --generations 1103 --json"))
              .at("population") == "116");
    CHECK(parseJson(vida.shell("vida verify --size 64x64 --generations 4 --engine fragment --json"))
              .at("ok") == "true");
    CHECK_THAT(vida.prefix.read("share/doc/vida/copyright"), contains("Permission is hereby"));
}

TEST_CASE("the manual page is sound, and has each command's options in its section") {
    const Installation vida;
    const std::string page =
        vida.shell("groff -man -ww -Tascii -P-cbou -rLL=900n \"$prefix/share/man/man1/vida.1\"");
    std::istringstream commands{vida.shell("vida --help | sed '1,/^Commands/d' | cut -c3-13")};
    int seen = 0;
    for (std::string command; commands >> command; ++seen) {
        CAPTURE(command);
        const std::size_t start = page.find("\n   vida " + command + "\n");
        REQUIRE(start != std::string::npos);
        const std::string section = page.substr(start, page.find("\n   vida ", start + 1) - start);
        std::istringstream options{
            vida.shell("vida " + command + " --help | grep -oP '^  (-.,)?\\K--[a-z-]+'")};
        for (std::string option; options >> option;)
            if (option != "--help") CHECK_THAT(section, contains(option));
    }
    CHECK(seen >= 10);
}

TEST_CASE("the desktop entries are valid, and open the file types that vida declares") {
    const Installation vida;
    CHECK(vida.shell("desktop-file-validate \"$prefix\"/share/applications/*.desktop").empty());
    CHECK(vida.shell("XDG_DATA_HOME=$prefix/share update-mime-database \"$prefix/share/mime\"")
              .empty());
    CHECK(vida.shell("sed -n 's/^MimeType=//p' \"$prefix\"/share/applications/*.desktop | "
                     "tr ';' '\\n' | grep . | sort") ==
          vida.shell("sort \"$prefix/share/mime/types\""));
    std::istringstream globs{
        vida.shell("grep -v '^#\\|ecosystem' \"$prefix/share/mime/globs\" | cut -d: -f2")};
    int seen = 0;
    for (std::string glob; globs >> glob; ++seen) CHECK(life::hasPatternExtension(glob));
    CHECK(seen > 0);
    CHECK_THAT(vida.prefix.read("share/icons/hicolor/scalable/apps/vida.svg"), contains("<svg"));
}

TEST_CASE("bash completes commands, options, values and files") {
    const Installation vida;
    vida.home.write("ring.rle", "o!");
    // The words are as bash splits them. compopt works only under a real Tab.
    const auto complete = [&](const std::string& line, const std::string& words) {
        return vida.shell(fmt::format(
            R"(. /usr/share/bash-completion/bash_completion
               . "$prefix/share/bash-completion/completions/vida"
               compopt() {{ :; }}
               COMP_LINE='{}' COMP_WORDS=({})
               COMP_POINT=${{#COMP_LINE}} COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
               _vida vida
               echo -n "${{COMPREPLY[*]}}")",
            line, words));
    };
    CHECK(complete("vida r", "vida r") == "run render ring.rle");
    CHECK(complete("vida run --gen", "vida run --gen") == "--generations");
    CHECK(complete("vida run --engine=h", "vida run --engine = h") == "hashlife");
    CHECK(complete("vida run --output=r", "vida run --output = r") == "ring.rle");
    CHECK(complete("vida run --seed ", "vida run --seed ''").empty());
}

}  // namespace vida::test
