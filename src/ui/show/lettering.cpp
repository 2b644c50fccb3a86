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

}  // namespace

Lettering setCaption(const show::Caption& caption, Size picture) {
    const auto unit = static_cast<float>(std::min(picture.height, picture.width * 3 / 4)) / 720;
    Lettering wide{{std::lround(std::max(900 * unit * 0.95F, 40.0F)), 0}};
    addParagraph(wide, caption.title, "Inter-SemiBold.otf", std::max(44 * unit, 10.0F), 255);
    addParagraph(wide, caption.note, "Inter-Regular.otf", std::max(24 * unit, 8.0F), 205);

    Lettering trimmed{{1, wide.size.height}};
    for (Coord i = 0; i < std::ssize(wide.coverage); ++i)
        if (wide.coverage[i] != 0)
            trimmed.size.width = std::max(trimmed.size.width, i % wide.size.width + 1);
    for (auto row = wide.coverage.begin(); row != wide.coverage.end(); row += wide.size.width)
        trimmed.coverage.insert(trimmed.coverage.end(), row, row + trimmed.size.width);
    return trimmed;
}

}  // namespace vida::ui
