#include "ui/show/lettering.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <algorithm>
#include <cmath>

#include "ui/widgets/font_files.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {
namespace {

/// Adds lines below those already there.
void addParagraph(Lettering& lettering, const std::string& words, std::string_view fontFile,
                  float pixels, int strength) {
    if (words.empty()) return;
    // An atlas of just these letters takes a millisecond or so to build.
    ImFontGlyphRangesBuilder letters;
    letters.AddText((words + " ?").c_str());
    ImVector<ImWchar> ranges;
    letters.BuildRanges(&ranges);
    ImFontAtlas atlas;
    ImFontConfig config;
    config.OversampleH = 1;
    config.SizePixels = pixels = std::round(pixels);
    if (!addFontFile(atlas, fontFile, pixels, ranges.Data, config)) atlas.AddFontDefault(&config);
    unsigned char* texels = nullptr;
    int atlasWidth = 0;
    int atlasHeight = 0;
    atlas.GetTexDataAsAlpha8(&texels, &atlasWidth, &atlasHeight);
    ImFont& face = *atlas.Fonts[0];

    const Coord width = lettering.size.width;
    const auto addGlyph = [&](const ImFontGlyph& glyph, float pen, Coord top) {
        const Point from{std::lround(glyph.U0 * atlasWidth), std::lround(glyph.V0 * atlasHeight)};
        const Rect place{std::lround(pen + glyph.X0), top + std::lround(glyph.Y0),
                         std::lround(glyph.X1 - glyph.X0), std::lround(glyph.Y1 - glyph.Y0)};
        const Rect shown = place.intersection(Rect::at({}, lettering.size));
        for (Coord y = shown.y; y < shown.bottom(); ++y) {
            for (Coord x = shown.x; x < shown.right(); ++x) {
                const int ink = texels[(from.y + y - place.y) * atlasWidth + from.x + x - place.x];
                std::uint8_t& pixel = lettering.coverage[y * width + x];
                pixel = std::max<int>(pixel, ink * strength / 255);
            }
        }
    };
    constexpr int kMostLines = 6;
    const char* next = words.c_str();
    const char* const end = next + words.size();
    for (int line = 0; line < kMostLines && next < end; ++line) {
        const char* lineEnd =
            face.CalcWordWrapPositionA(1, next, std::find(next, end, '\n'), width - 2.0F);
        const Coord top = lettering.size.height;
        lettering.size.height += std::lround(1.2 * pixels);
        lettering.coverage.resize(width * lettering.size.height);
        for (float pen = 1; next < lineEnd;) {
            unsigned letter = 0;
            next += std::max(ImTextCharFromUtf8(&letter, next, end), 1);
            const ImFontGlyph& glyph = glyphOf(face, static_cast<ImWchar>(letter));
            addGlyph(glyph, pen, top);
            pen += glyph.AdvanceX;
        }
        while (next < end && (*next == ' ' || *next == '\n')) ++next;
    }
}

/// Pixels for each of a picture that is 720 high.
float letteringUnit(Size picture) {
    return static_cast<float>(std::min(picture.height, picture.width * 3 / 4)) / 720;
}

/// Without the empty columns on its right, but for those within `leastWidth`.
Lettering narrowed(const Lettering& wide, Coord leastWidth) {
    Lettering narrow{{std::min(leastWidth, wide.size.width), wide.size.height}};
    for (Coord i = 0; i < std::ssize(wide.coverage); ++i)
        if (wide.coverage[i] != 0)
            narrow.size.width = std::max(narrow.size.width, i % wide.size.width + 1);
    for (auto row = wide.coverage.begin(); row != wide.coverage.end(); row += wide.size.width)
        narrow.coverage.insert(narrow.coverage.end(), row, row + narrow.size.width);
    return narrow;
}

}  // namespace

Lettering setCaption(const show::Caption& caption, Size picture) {
    const float unit = letteringUnit(picture);
    Lettering wide{{std::lround(std::max(900 * unit * 0.95F, 40.0F)), 0}};
    addParagraph(wide, caption.title, "Inter-SemiBold.otf", std::max(44 * unit, 10.0F), 255);
    addParagraph(wide, caption.note, "Inter-Regular.otf", std::max(24 * unit, 8.0F), 205);
    return narrowed(wide, 1);
}

double longestScaleBar(Size picture) {
    return 160 * std::max(letteringUnit(picture), 0.65F);
}

Lettering setScaleBar(const view::ScaleBar& bar, Size picture) {
    const float unit = std::max(letteringUnit(picture), 0.65F);
    // Its width stays the same while the zoom changes.
    const auto width = static_cast<Coord>(longestScaleBar(picture)) + 2;
    const Coord thick = std::lround(2 * unit);
    Lettering wide{{2 * width, 5 * thick}};
    wide.coverage.resize(wide.size.width * wide.size.height);
    const Coord length = std::min<Coord>(std::lround(std::min(bar.pixels, 1e6)), width - 1);
    for (Coord y = 0; y < 4 * thick; ++y)
        for (Coord x = 0; x < length; ++x)
            if (y >= 3 * thick || x < thick || x >= length - thick)
                wide.coverage[y * wide.size.width + x + 1] = 255;
    addParagraph(wide, bar.length, "Inter-SemiBold.otf", 18 * unit, 255);
    addParagraph(wide, bar.inView, "Inter-Regular.otf", 18 * unit, 205);
    return narrowed(wide, width);
}

}  // namespace vida::ui
