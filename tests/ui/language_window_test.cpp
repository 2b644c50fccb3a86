// The window in each language, at 1280x720.
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "support/catch.hpp"
#include "support/window.hpp"

namespace vida::test {
namespace {

void pickLanguageInPalette(const Window& window, const std::string& name) {
    window.key("ctrl+k");
    window.type(name);
    window.key("Return");
}

/// A window takes a few frames to find its size, so words may be cut off for a moment.
void checkNothingClipped(const Window& window, const std::string& place) {
    std::string clipped;
    for (int look = 0; look < 4; ++look) {
        const auto landmarks = window.landmarks();
        clipped = landmarks.contains("clipped") ? landmarks.at("clipped").value : "";
        if (clipped.empty()) break;
        window.moveTo({1270, 300 + look});
    }
    CAPTURE(place);
    CAPTURE(clipped);
    CHECK(clipped.empty());
}

}  // namespace

TEST_CASE("the language changes live, fits 1280x720, and is remembered") {
    const ScratchFolder home;
    Window window{{"--pattern", "glider", "--engine", "simd", "--paused"}, {}, &home};
    // From the bottom up, so that each heading is still in sight when it is clicked.
    for (const char* section : {"Outcome", "Engine", "View", "Field"}) window.click(section);

    for (const Language& language : languages()) {
        CAPTURE(language.code);
        if (language.code != "en") pickLanguageInPalette(window, foldedForSearch(language.name));
        window.waitFor("language", language.name);
        checkNothingClipped(window, "Life");
        for (const char* key : {"l", "h", "F2"}) {
            window.key(key);
            checkNothingClipped(window, key);
            window.key("Escape");
        }
        for (const char* key : {"ctrl+2", "ctrl+3", "ctrl+4"}) {
            window.key(key);
            checkNothingClipped(window, key);
        }
        window.key("ctrl+1");
    }
    window.close();
    CHECK_THAT(home.read("config/vida/settings.toml"),
               contains("language = '" + languages().back().code + "'"));
}

}  // namespace vida::test
