#include "base/picture_file.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace vida::test {

TEST_CASE("a show's still keeps its caption, labels and logo, in any world and at any size") {
    const ScratchFolder folder;
    const std::string script = sourcePath("tests/show/samples/version-2.toml").string();
    Bitmap still;
    const auto shoot = [&](const char* seconds, const char* size) {
        const JsonFields report = vidaJson({"demo", script, "--fps", "5", "--quit-after", seconds,
                                            "--image", size, "-o", folder.file("a.png")});
        still = must(decodePicture(folder.read("a.png"), "a.png", PixelFormat::Rgba, SIZE_MAX));
        return report;
    };
    const auto count = [&](std::uint32_t colour, const Rect& part) {
        int found = 0;
        for (Coord y = part.y; y < part.bottom(); ++y) {
            for (Coord x = part.x; x < part.right(); ++x) {
                const std::uint8_t* pixel = &still.bytes[4 * (y * still.size.width + x)];
                found +=
                    static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == colour;
            }
        }
        return found;
    };
    // Wider than one piece, with the caption across the join.
    shoot("1", "4096x400");
    CHECK(count(0xffff00, {1900, 0, 148, 100}) > 20);
    CHECK(count(0xffff00, {2048, 0, 148, 100}) > 20);
    CHECK(count(0xffff00, {0, 100, 4096, 300}) == 0);
    CHECK(count(0xff0000, {0, 0, 200, 100}) > 5000);

    shoot("9.5", "640x360");
    CHECK(count(0xff00ff, {200, 100, 300, 160}) > 20);
    CHECK(shoot("13", "320x180").at("world") == "ecosystem");
    CHECK(count(0xff0000, {0, 0, 60, 60}) > 1000);
    CHECK(shoot("16", "320x180").at("world") == "weasel");
    CHECK(count(0x200000, {0, 150, 320, 30}) == 320 * 30);
}

TEST_CASE("a show warns of a PASTE that it leaves out, and sets every line of a caption") {
    const ScratchFolder folder;
    folder.write("fed.rle", "x = 2, y = 2\n2o$2o!\n#C [[ PASTE 3o! 8 8 ]]\n");
    const auto stillEndingIn = [&](const std::string& word) {
        std::string lines;
        for (int line = 0; line < 20; ++line) lines += "line\\n";
        const std::string script =
            folder.write("a.toml",
                         "version = 1\n[[scene]]\nfile = 'fed.rle'\nduration = 3\n"
                         "caption = \"" +
                             lines + word + "\"\n");
        const Finished finished = vida({"demo", script, "--fps", "1", "--quit-after", "2",
                                        "--image", "480x360", "-o", folder.file("a.png")});
        CHECK(finished.status == 0);
        CHECK_THAT(finished.err, contains("a.toml:2: ") && contains("PASTE"));
        return folder.read("a.png");
    };
    CHECK((stillEndingIn("one") != stillEndingIn("two")));
}

TEST_CASE("demo refuses options for the stage that contradict each other") {
    const std::pair<const char*, const char*> mistakes[] = {
        {"demo --kiosk --screensaver", "give only one of"},
        {"demo --kiosk -o a.png", "-o opens no window"},
        {"demo --idle 5", "--idle is for --kiosk"},
        {"demo --monitor 0", "--monitor"},
        {"demo --window-id 0x", "is not the id of a window"}};
    for (const auto& [line, message] : mistakes) {
        const Finished finished = vida(shellWords(line));
        CHECK(finished.status == 2);
        CHECK_THAT(finished.err, contains(message));
    }
}

}  // namespace vida::test
