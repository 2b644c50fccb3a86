// The @ICONS section: strips of pictures in XPM, or the name of a stock shape.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/sections.hpp"

namespace vida::life {
namespace {

IconShape stockShapeCalled(std::string_view name) {
    if (name == "circles") return [](double x, double y, int) { return x * x + y * y < 0.8; };
    if (name == "diamonds")
        return [](double x, double y, int) { return std::abs(x) + std::abs(y) < 0.95; };
    // Slanted, since a hexagonal grid is a square one without north-east and south-west.
    if (name == "hexagons")
        return [](double x, double y, int) {
            return std::max({std::abs(2 * x - y), std::abs(2 * y - x), std::abs(x + y)}) < 1.4;
        };
    // A cell is two triangles, and each has a bit of the state.
    if (name == "triangles")
        return [](double x, double y, int state) {
            return ((state & 1) != 0 && y - x > 0.05) || ((state & 2) != 0 && x - y > 0.05);
        };
    return nullptr;
}

class XpmReader {
public:
    explicit XpmReader(RuleSection& section) : in_{section} {}

    /// Nothing if its icons are of a size that Golly has no use for.
    Result<std::optional<StateIcons>> read(int states) {
        VIDA_TRY(const std::string_view header, nextString());
        const std::vector<std::string_view> words = wordsOf(header);
        if (words.size() < 4)
            return in_.failAt(header,
                              "an XPM block starts with its width, height, number of colours and "
                              "characters a pixel, as in \"15 45 2 1\"");
        VIDA_TRY(const int side, in_.number(words[0], translatable("the width"), 1, 1 << 20));
        if (side != 7 && side != 15 && side != 31) return std::nullopt;
        VIDA_TRY(const int height, in_.number(words[1], translatable("the height"), side, 1 << 20));
        if (height % side != 0)
            return in_.failAt(words[1], "the height must be a multiple of the width, {}", side);
        VIDA_TRY(const int colours,
                 in_.number(words[2], translatable("the number of colours"), 1, 1 << 16));
        VIDA_TRY(keyLength_, in_.number(words[3], translatable("the characters a pixel"), 1, 2));

        icons_.side = side;
        for (int i = 0; i < colours; ++i) VIDA_CHECK(readColour());
        for (int y = 0; y < height; ++y) VIDA_CHECK(readPixels());
        // The last icon serves for the states that have none.
        const std::size_t area = static_cast<std::size_t>(side) * side;
        const std::size_t given = icons_.pixels.size();
        icons_.pixels.resize(area * (states - 1));
        for (std::size_t i = given; i < icons_.pixels.size(); ++i)
            icons_.pixels[i] = icons_.pixels[i - area];
        return std::move(icons_);
    }

private:
    Result<std::string_view> nextString() {
        while (const auto line = in_.nextLine()) {
            if (line->starts_with('#') || line->starts_with('/')) continue;
            const std::size_t close = line->find('"', 1);
            if (!line->starts_with('"') || close == line->npos)
                return in_.failAt(*line, "expected the XPM block's next line, in double quotes");
            return line->substr(1, close - 1);
        }
        return in_.failAt(in_.end(), "the XPM block has fewer lines than its first line promises");
    }

    Status readColour() {
        VIDA_TRY(const std::string_view text, nextString());
        const std::size_t hash = text.find('#', keyLength_);
        const std::string_view digits = hash == text.npos ? "" : trimmed(text.substr(hash + 1));
        std::uint64_t value = 0;
        const char* last = digits.data() + digits.size();
        if ((digits.size() != 6 && digits.size() != 12) ||
            std::from_chars(digits.data(), last, value, 16).ptr != last)
            return in_.failAt(text, "expected a colour, as in \"A c #FF8000\"");
        // Some paint programs write 16 bits a channel.
        if (digits.size() == 12)
            value = (value >> 24 & 0xff0000) | (value >> 16 & 0xff00) | (value >> 8 & 0xff);
        palette_[text.substr(0, keyLength_)] = static_cast<std::uint32_t>(value);
        icons_.grey = icons_.grey && value == 0x010101 * (value & 0xff);
        return {};
    }

    Status readPixels() {
        VIDA_TRY(std::string_view text, nextString());
        if (std::ssize(text) != static_cast<std::ptrdiff_t>(icons_.side) * keyLength_)
            return in_.failAt(text, "a row of these icons has {} characters, not {}",
                              icons_.side * keyLength_, text.size());
        for (; !text.empty(); text.remove_prefix(keyLength_)) {
            const auto found = palette_.find(text.substr(0, keyLength_));
            if (found == palette_.end())
                return in_.failAt(text, "'{}' is not one of the block's colours",
                                  printable(text.substr(0, keyLength_)));
            icons_.pixels.push_back(found->second);
        }
        return {};
    }

    RuleSection& in_;
    int keyLength_ = 1;
    std::map<std::string_view, std::uint32_t> palette_;
    StateIcons icons_;
};

}  // namespace

StateIcons iconsOfShape(IconShape shape, int states) {
    constexpr int kSide = 31;
    constexpr int kSamples = 3;  // Along each side of a pixel.
    const auto along = [](int pixel, int sample) {
        return (pixel + (sample + 0.5) / kSamples) * 2 / kSide - 1;
    };
    StateIcons icons{.side = kSide};
    for (int state = 1; state < states; ++state) {
        for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
            int inside = 0;
            for (int sample = 0; sample < kSamples * kSamples; ++sample)
                inside += shape(along(pixel % kSide, sample % kSamples),
                                along(pixel / kSide, sample / kSamples), state);
            icons.pixels.push_back(0x010101 * (255 * inside / (kSamples * kSamples)));
        }
    }
    return icons;
}

Result<std::vector<StateIcons>> readIcons(RuleSection section, int states) {
    std::vector<StateIcons> sizes;
    while (const auto line = section.nextLine()) {
        if (const IconShape shape = stockShapeCalled(*line))
            return std::vector{iconsOfShape(shape, states)};
        if (*line != "XPM") continue;
        VIDA_TRY(std::optional<StateIcons> icons, XpmReader{section}.read(states));
        if (icons && std::ranges::count(sizes, icons->side, &StateIcons::side) == 0)
            sizes.push_back(std::move(*icons));
    }
    std::ranges::sort(sizes, {}, &StateIcons::side);
    return sizes;
}

}  // namespace vida::life
