#include "ui/show/lettering.hpp"

#include <imgui.h>
#include <imgui_internal.h>
#include <algorithm>
#include <cmath>

#include "ui/widgets/font_files.hpp"
#include "ui/widgets/imgui_version.hpp"

namespace vida::ui {
namespace {

constexpr std::string_view kStrongFont = "Inter-SemiBold.otf";
constexpr std::string_view kPlainFont = "Inter-Regular.otf";

/// Just the letters that are needed, which takes a millisecond or so to build.
class Typeface {
public:
    Typeface(ImFontGlyphRangesBuilder& letters, std::string_view fontFile, float pixels) {
        letters.AddText(" ?.");
        letters.BuildRanges(&ranges_);
        ImFontConfig config;
        config.OversampleH = 1;
        config.SizePixels = pixels = std::round(pixels);
        if (!addFontFile(atlas_, fontFile, pixels, ranges_.Data, config))
            atlas_.AddFontDefault(&config);
        atlas_.GetTexDataAsAlpha8(&texels_, &width_, &height_);
    }

    [[nodiscard]] ImFont& face() const { return *atlas_.Fonts[0]; }

    void print(Lettering& lettering, const ImFontGlyph& glyph, float pen, Coord top,
               int strength) const {
        const Point from{std::lround(glyph.U0 * width_), std::lround(glyph.V0 * height_)};
        const Rect place{std::lround(pen + glyph.X0), top + std::lround(glyph.Y0),
                         std::lround(glyph.X1 - glyph.X0), std::lround(glyph.Y1 - glyph.Y0)};
        const Rect shown = place.intersection(Rect::at({}, lettering.size));
        for (Coord y = shown.y; y < shown.bottom(); ++y) {
            for (Coord x = shown.x; x < shown.right(); ++x) {
                const int ink = texels_[(from.y + y - place.y) * width_ + from.x + x - place.x];
                std::uint8_t& pixel = lettering.coverage[y * lettering.size.width + x];
                pixel = std::max<int>(pixel, ink * strength / 255);
            }
        }
    }

private:
    ImVector<ImWchar> ranges_;
    ImFontAtlas atlas_;
    unsigned char* texels_ = nullptr;
    int width_ = 0;
    int height_ = 0;
};

/// Adds lines below those already there. `aside` is the share of a line's spare room that goes to
/// its left. Returns false if it had to stop short of `mostHeight`, with three dots.
bool addParagraph(Lettering& lettering, const std::string& words, std::string_view fontFile,
                  float pixels, int strength, float aside = 0, Coord mostHeight = kCoordLimit) {
    if (words.empty()) return true;
    ImFontGlyphRangesBuilder letters;
    letters.AddText(words.c_str());
    const Typeface type{letters, fontFile, pixels};
    ImFont& face = type.face();

    const float room = static_cast<float>(lettering.size.width) - 2;
    const Coord lineHeight = std::lround(1.2 * std::round(pixels));
    const char* next = words.c_str();
    const char* const end = next + words.size();
    while (next < end) {
        const char* lineEnd = face.CalcWordWrapPositionA(1, next, std::find(next, end, '\n'), room);
        const Coord top = lettering.size.height;
        lettering.size.height += lineHeight;
        lettering.coverage.resize(lettering.size.width * lettering.size.height);
        std::vector<ImWchar> row;
        while (next < lineEnd) {
            unsigned letter = 0;
            next += std::max(ImTextCharFromUtf8(&letter, next, end), 1);
            row.push_back(static_cast<ImWchar>(letter));
        }
        while (next < end && (*next == ' ' || *next == '\n')) ++next;
        const bool cut = next < end && lettering.size.height + lineHeight > mostHeight;
        if (cut) row.assign(3, '.');
        float length = 0;
        for (const ImWchar letter : row) length += glyphOf(face, letter).AdvanceX;
        float pen = 1 + aside * std::max(room - length, 0.0F);
        for (const ImWchar letter : row) {
            const ImFontGlyph& glyph = glyphOf(face, letter);
            type.print(lettering, glyph, pen, top, strength);
            pen += glyph.AdvanceX;
        }
        if (cut) return false;
    }
    return true;
}

/// Without the empty columns at its sides, but for the first `leastWidth`. It is never empty.
Lettering narrowed(const Lettering& wide, Coord leastWidth) {
    Coord left = leastWidth > 0 ? 0 : wide.size.width;
    Coord right = std::min(leastWidth, wide.size.width);
    for (Coord i = 0; i < std::ssize(wide.coverage); ++i) {
        if (wide.coverage[i] == 0) continue;
        left = std::min(left, i % wide.size.width);
        right = std::max(right, i % wide.size.width + 1);
    }
    if (right <= left || wide.coverage.empty()) return {{1, 1}, {0}};
    Lettering narrow{{right - left, wide.size.height}};
    for (auto row = wide.coverage.begin(); row != wide.coverage.end(); row += wide.size.width)
        narrow.coverage.insert(narrow.coverage.end(), row + left, row + right);
    return narrow;
}

/// Words that are too many for the picture are set smaller, down to half their size. `set` adds
/// them at a share of that size and within a height, and tells whether all of them fitted.
template <class Set>
Lettering setToFit(Coord width, Size picture, const Set& set) {
    const Coord mostHeight = picture.height * 4 / 5;
    for (int tenths = 10;; --tenths) {
        Lettering wide{{width, 0}};
        const bool whole = set(wide, static_cast<float>(tenths) / 10, mostHeight);
        if ((whole && wide.size.height <= mostHeight) || tenths == 5) return narrowed(wide, 0);
    }
}

}  // namespace

float letteringUnit(Size picture) {
    return static_cast<float>(std::min(picture.height, picture.width * 3 / 4)) / 720;
}

glm::dvec2 shareOfRoom(show::Place place) {
    switch (place) {
        case show::Place::BottomLeft: return {0, 0};
        case show::Place::Bottom: return {0.5, 0};
        case show::Place::BottomRight: return {1, 0};
        case show::Place::Middle: return {0.5, 0.5};
        case show::Place::TopLeft: return {0, 1};
        case show::Place::Top: return {0.5, 1};
        case show::Place::TopRight: break;
    }
    return {1, 1};
}

Lettering setCaption(const show::Caption& caption, Size picture) {
    const float unit = letteringUnit(picture);
    // In the middle, it is a title card.
    const float size = caption.place == show::Place::Middle ? 1.4F * unit : unit;
    const auto aside = static_cast<float>(shareOfRoom(caption.place).x);
    const auto set = [&](Lettering& wide, float share, Coord mostHeight) {
        return addParagraph(wide, caption.title, kStrongFont, std::max(44 * size * share, 10.0F),
                            255, aside, mostHeight) &&
               addParagraph(wide, caption.note, kPlainFont, std::max(24 * size * share, 8.0F), 205,
                            aside, mostHeight);
    };
    return setToFit(std::lround(std::max(900 * unit * 0.95F, 40.0F)), picture, set);
}

Lettering setLabel(const std::string& words, Size picture) {
    const float unit = std::max(letteringUnit(picture), 0.4F);
    const auto set = [&](Lettering& wide, float share, Coord mostHeight) {
        return addParagraph(wide, words, kStrongFont, 24 * unit * share, 255, 0, mostHeight);
    };
    return setToFit(std::lround(400 * unit), picture, set);
}

Lettering setLetterGrid(std::span<const LetterRow> rows, Size box) {
    ImFontGlyphRangesBuilder letters;
    const auto known = [](char32_t letter) {
        return static_cast<ImWchar>(letter <= IM_UNICODE_CODEPOINT_MAX ? letter : U'?');
    };
    Coord columns = 1;
    for (const LetterRow& row : rows) {
        columns = std::max<Coord>(columns, std::ssize(row.letters));
        for (const char32_t letter : row.letters) letters.AddChar(known(letter));
    }
    const Typeface type{letters, kStrongFont,
                        std::max(1.15F * static_cast<float>(box.width), 4.0F)};
    Lettering grid{{columns * box.width, std::ssize(rows) * box.height}};
    grid.coverage.resize(grid.size.width * grid.size.height);
    for (Coord y = 0; y < std::ssize(rows); ++y) {
        for (Coord x = 0; x < std::ssize(rows[y].letters); ++x) {
            const ImFontGlyph& glyph = glyphOf(type.face(), known(rows[y].letters[x]));
            const float middle = (static_cast<float>(x) + 0.5F) * static_cast<float>(box.width);
            type.print(grid, glyph, middle - glyph.AdvanceX / 2, y * box.height, rows[y].strength);
        }
    }
    return grid;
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
    addParagraph(wide, bar.length, kStrongFont, 18 * unit, 255);
    addParagraph(wide, bar.inView, kPlainFont, 18 * unit, 205);
    return narrowed(wide, width);
}

}  // namespace vida::ui
