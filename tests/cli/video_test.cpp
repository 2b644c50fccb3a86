#include <algorithm>
#include <filesystem>
#include <sstream>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {
namespace {

/// The brightness of each pixel of each frame, as ffmpeg decodes it.
std::string greysOf(const std::string& video) {
    const Finished decoded = run({"ffmpeg", "-v", "error", "-i", "file:" + video, "-fps_mode",
                                  "passthrough", "-f", "rawvideo", "-pix_fmt", "gray", "-"});
    REQUIRE(decoded.status == 0);
    return decoded.out;
}

Arguments soupVideo(const std::string& seed, const std::string& file) {
    return {"render", "--random", "0.4", "--seed",  seed,  "--size", "40x40", "--image",
            "41x41",  "--frames", "4",   "--color", "age", "-o",     file};
}

}  // namespace

TEST_CASE("render writes each kind of video, a step apart") {
    const ScratchFolder folder;
    const std::string file = folder.file(GENERATE("a b;c.mp4", "a.webm", "a.GIF"));
    REQUIRE(vida({"render", "-", "--size", "8x8", "--zoom", "8", "--center", "0,0", "--image",
                  "64x64", "--frames", "5", "--step", "3", "-o", file},
                 {}, "3o!")
                .status == 0);
    const std::string greys = greysOf(file);
    REQUIRE(greys.size() == 5 * 64 * 64);
    for (int frame = 0; frame < 5; ++frame) {
        const int leftTip = static_cast<unsigned char>(greys[frame * 64 * 64 + 32 * 64 + 24]);
        CHECK(leftTip == Approx(frame % 2 == 0 ? 245 : 16).margin(16));
    }
}

TEST_CASE("the same seed gives the same video") {
    const ScratchFolder folder;
    for (const auto& [seed, name] : {std::pair{"1", "a.mp4"}, {"1", "b.mp4"}, {"2", "c.mp4"}})
        REQUIRE(vida(soupVideo(seed, folder.file(name))).status == 0);
    CHECK((folder.read("a.mp4") == folder.read("b.mp4")));
    CHECK((folder.read("a.mp4") != folder.read("c.mp4")));
}

TEST_CASE("a fast GIF keeps its length, with no delay that players would stretch") {
    const ScratchFolder folder;
    const std::string rate = GENERATE("30", "60", "240");
    REQUIRE(vida({"render", "--random", "0.4", "--size", "32x32", "--image", "32x32", "--fps", rate,
                  "--frames", rate, "-o", folder.file("a.gif")})
                .status == 0);
    CHECK(folder.names() == std::vector<std::string>{"a.gif"});
    std::istringstream delays{
        run({"ffprobe", "-v", "error", "-min_delay", "0", "-show_entries", "packet=duration", "-of",
             "default=nw=1:nk=1", folder.file("a.gif")})
            .out};
    int hundredths = 0;
    for (int delay = 0; delays >> delay; hundredths += delay) CHECK(delay >= 2);
    CHECK(hundredths == Approx(100).margin(1));
}

TEST_CASE("a long GIF takes ffmpeg no more memory than a short one") {
    const auto peakKibibytes = [](const std::string& frames) {
        const ScratchFolder folder;
        std::filesystem::permissions(
            folder.write("ffmpeg",
                         fmt::format("#!/bin/sh\nexec /usr/bin/time -a -o '{}' -f %M {} \"$@\"\n",
                                     folder.file("peaks"),
                                     trimmed(run({"sh", "-c", "command -v ffmpeg"}).out))),
            std::filesystem::perms::owner_all);
        REQUIRE(vida({"render", "--pattern", "glider", "--size", "16x16", "--image", "256x256",
                      "--frames", frames, "-o", folder.file("a.gif")},
                     {"PATH=" + folder.path().string()})
                    .status == 0);
        std::istringstream peaks{folder.read("peaks")};
        int most = 0;
        for (int peak = 0; peaks >> peak;) most = std::max(most, peak);
        return most;
    };
    // Held in memory, the 400 frames more would take 100 MiB.
    CHECK(peakKibibytes("500") < peakKibibytes("100") + 25'000);
}

TEST_CASE("a video with odd sides repeats its edge") {
    const ScratchFolder folder;
    const std::string file = folder.file(GENERATE("a.mp4", "a.webm"));
    REQUIRE(vida({"render", "--random", "1", "--size", "99x99", "--zoom", "1", "--image", "33x17",
                  "--frames", "1", "-o", file})
                .status == 0);
    const std::string greys = greysOf(file);
    REQUIRE(greys.size() == 34 * 18);
    CHECK(std::ranges::count_if(greys, [](unsigned char grey) { return grey < 200; }) == 0);
}

TEST_CASE("a missing or dying ffmpeg is reported, and the old video is kept") {
    const ScratchFolder folder;
    const ScratchFolder tools;
    const std::string file = folder.write("a.mp4", "old");
    const Arguments path{"PATH=" + tools.path().string()};
    const Finished missing = vida(soupVideo("1", file), path);
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, contains("ffmpeg is not installed"));

    std::filesystem::permissions(tools.write("ffmpeg", "#!/bin/sh\necho out of tape >&2\nexit 3\n"),
                                 std::filesystem::perms::owner_all);
    const Finished dying = vida(soupVideo("1", file), path);
    CHECK(dying.status == 1);
    CHECK_THAT(dying.err, contains("ffmpeg stopped with status 3: out of tape"));
    CHECK(folder.read("a.mp4") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);

    CHECK(vida(soupVideo("1", "a.avi")).status == 2);
    CHECK(vida(soupVideo("1", "a.png")).status == 2);
    CHECK_THAT(vida(soupVideo("1", "no/such/a.gif")).err, contains("cannot write"));
}

TEST_CASE("demo films a script with no display, with its caption and fades") {
    const ScratchFolder folder;
    const std::string script = folder.write(
        "a.toml",
        "version = 1\n[[scene]]\nrandom = 0\nsize = '320x180'\ncaption = 'Hello'\nduration = 2");
    const JsonFields report =
        vidaJson({"demo", script, "--image", "320x180", "--fps", "5", "-o", folder.file("a.gif")});
    CHECK(report.at("frames") == "10");
    const std::string greys = greysOf(folder.file("a.gif"));
    REQUIRE(greys.size() == 10 * 320 * 180);
    const auto bright = [&](int frame, int firstRow) {
        const auto start = greys.begin() + (frame * 180 + firstRow) * 320;
        return std::count_if(start, start + 90 * 320,
                             [](unsigned char grey) { return grey > 150; });
    };
    CHECK(bright(0, 90) == 0);
    CHECK(bright(5, 90) > 15);
    CHECK(bright(5, 0) == 0);
}

TEST_CASE("the built-in shows pass their checks, and a bad script fails before it starts") {
    for (const char* name : {"zoo", "rules", "big-zoom", "deeper"})
        CHECK(std::stod(vidaJson({"demo", name, "--check"}).at("duration")) > 60);
    const ScratchFolder folder;
    const Finished bad =
        vida({"demo", folder.write("a.toml", "version = 1\n[[scene]]\ntheme = 'plaid'")});
    CHECK(bad.status == 1);
    CHECK_THAT(bad.err, contains("a.toml:3: theme: 'plaid' is not a theme"));
    CHECK_THAT(vida({"demo", "zo"}).err, contains("big-zoom, computer, deeper, rules, zoo"));
}

TEST_CASE("memory stays flat over thousands of scenes") {
    const ScratchFolder folder;
    std::string text = "version = 1\n";
    for (const char* colour : {"age", "trails", "heat", "period"})
        text += fmt::format(
            "[[scene]]\nrandom = 0.4\nsize = '256x32'\ngenerations = 4\ncolor = '{0}'\n"
            "caption = '{0}'\nduration = 1\n",
            colour);
    const auto peakAfter = [&](const std::string& scenes) {
        // The sanitizers' own records of the past would count as growth.
        const JsonFields report =
            vidaJson({"demo", folder.write("a.toml", text), "--loop", "--fps", "1", "--quit-after",
                      scenes, "--image", "32x18", "-o", folder.file("a.mp4")},
                     {"ASAN_OPTIONS=quarantine_size_mb=0", "TSAN_OPTIONS=history_size=0"});
        CHECK(report.at("scenes") == scenes);
        return std::stod(report.at("peak_memory_bytes"));
    };
    peakAfter("4");  // The first run compiles the shaders, which takes memory of its own.
    CHECK(peakAfter("2100") < peakAfter("100") + 4e6);
}

}  // namespace vida::test
