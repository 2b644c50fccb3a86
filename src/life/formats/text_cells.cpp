#include "life/formats/text_cells.hpp"

#include <stb_truetype.h>
#include <algorithm>
#include <cmath>
#include <vector>

#include "base/font_file.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "life/formats/ink.hpp"
#include "life/formats/limits.hpp"

namespace vida::life {
namespace {

/// Lengths are in the font's own units.
struct SetText {
    struct Letter {
        int glyph;
        std::size_t line;
        double x;
    };
    std::vector<Letter> letters;
    std::vector<double> lineWidths{0};
    /// How far the ink reaches from the baseline.
    int above = 0;
    int below = 0;
};

Result<SetText> setText(const stbtt_fontinfo& font, std::string_view text, Coord height) {
    SetText set;
    stbtt_GetCodepointBox(&font, 'H', nullptr, nullptr, nullptr, &set.above);
    // Half a cell more between letters keeps small ones from running together.
    const double spacing = 0.5 * set.above / static_cast<double>(height);
    int before = 0;
    const std::string composed = withAccentsJoined(text);
    for (std::string_view rest = composed; !rest.empty();) {
        const Character character = takeCharacter(rest);
        if (!character.code) return fail("the text is not UTF-8");
        const char32_t code = *character.code;
        if (code == '\n') set.lineWidths.push_back(0);
        if (code == '\n' || code == '\r' || isInvisible(code)) continue;
        const int glyph = stbtt_FindGlyphIndex(
            &font, code == '\t' || isBlank(code) ? ' ' : static_cast<int>(code));
        if (glyph == 0)
            return fail("vida's font has no '{}'; it has Latin, Greek and Cyrillic letters",
                        printable(character.bytes));
        double& pen = set.lineWidths.back();
        if (pen > 0) pen += spacing + stbtt_GetGlyphKernAdvance(&font, before, glyph);
        before = glyph;
        if (int bottom = 0, top = 0;
            stbtt_GetGlyphBox(&font, glyph, nullptr, &bottom, nullptr, &top) != 0) {
            set.letters.push_back({glyph, set.lineWidths.size() - 1, pen});
            set.above = std::max(set.above, top);
            set.below = std::max(set.below, -bottom);
        }
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
        pen += advance;
    }
    if (set.letters.empty()) return fail("the text has nothing in it but spaces");
    return set;
}

/// Adds a letter's ink to the page, with the start of its baseline at `origin`.
void drawLetter(const stbtt_fontinfo& font, int glyph, float scale, Point origin, Size pageSize,
                std::vector<std::uint8_t>& page) {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(&font, glyph, scale, scale, &left, &top, &right, &bottom);
    const Rect box = Rect{left, top, right - left, bottom - top}.moved(origin);
    std::vector<std::uint8_t> ink(box.width * box.height);
    stbtt_MakeGlyphBitmap(&font, ink.data(), right - left, bottom - top, right - left, scale, scale,
                          glyph);
    const Rect part = box.intersection(Rect::at({}, pageSize));
    for (Coord y = part.y; y < part.bottom(); ++y) {
        for (Coord x = part.x; x < part.right(); ++x) {
            std::uint8_t& cell = page[y * pageSize.width + x];
            cell = std::max(cell, ink[(y - box.y) * box.width + x - box.x]);
        }
    }
}

}  // namespace

Result<Pattern> textAsCells(std::string_view text, Coord height, bool dither) {
    if (height < kLeastTextHeight || height > kMostTextHeight)
        return fail("text can be from {} to {} cells high", kLeastTextHeight, kMostTextHeight);
    const std::string_view file = fontFile("Inter-SemiBold.otf");
    stbtt_fontinfo font;
    if (file.empty() ||
        stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0) == 0)
        return fail("this vida was built without the font Inter, so it cannot write text in cells");
    VIDA_TRY(const SetText set, setText(font, trimmed(text), height));

    const double scale = static_cast<double>(height) / (set.above + set.below);
    const double widest = std::ranges::max(set.lineWidths);
    const Coord linePitch = height + std::max<Coord>(2, height / 4);
    const Coord margin = height / 2;  // Some letters overhang their own width.
    const Size size{std::llround(widest * scale) + 2 * margin,
                    linePitch * (std::ssize(set.lineWidths) - 1) + height};
    if (static_cast<double>(size.width) * static_cast<double>(size.height) > kMaxPixels)
        return fail("the text would cover {}x{} cells, and the limit is {}; make it smaller",
                    size.width, size.height, kMaxPixels);

    std::vector<std::uint8_t> page(size.width * size.height);
    for (const SetText::Letter& letter : set.letters) {
        // Each letter starts on a whole cell, so that it has the same shape wherever it stands.
        const double x = letter.x + (widest - set.lineWidths[letter.line]) / 2;
        const Point origin{
            margin + std::llround(x * scale),
            linePitch * static_cast<Coord>(letter.line) + std::llround(set.above * scale)};
        drawLetter(font, letter.glyph, static_cast<float>(scale), origin, size, page);
    }
    const InkRows rows = [&](Coord y, std::span<float> ink) {
        // Strokes thinner than a cell would break up, so less than half a cell's ink will do.
        constexpr float kEnough = 215;
        for (Coord x = 0; x < size.width; ++x)
            ink[x] = std::min(1.0F, static_cast<float>(page[y * size.width + x]) / kEnough);
    };
    const Field field = cellsOfInk(size, rows, dither);
    if (field.empty()) return fail("the text is too fine to cover any cell; make it larger");
    return Pattern{
        .content = Cells{field, Point{} - field.bounds().corner()},
        .description = {.name = printable(trimmed(text.substr(0, text.find('\n'))), 60)}};
}

}  // namespace vida::life
