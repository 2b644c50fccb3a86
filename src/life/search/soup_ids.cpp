#include "life/search/soup_ids.hpp"

#include <mbedtls/md.h>
#include <array>
#include <bit>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace vida::life::search {
namespace {

constexpr unsigned kBothMirrors = Symmetry::MirrorBelow | Symmetry::MirrorBeside;
constexpr unsigned kFourTurns = Symmetry::HalfTurn | Symmetry::QuarterTurn;
constexpr unsigned kBothDiagonals =
    Symmetry::Diagonal | Symmetry::OtherDiagonal | Symmetry::HalfTurn;

constexpr Symmetry kSymmetries[] = {
    {"C1"},
    {"C2_1", Symmetry::HalfTurn},
    {"C2_2", Symmetry::HalfTurn, false, true},
    {"C2_4", Symmetry::HalfTurn, true, true},
    {"C4_1", kFourTurns},
    {"C4_4", kFourTurns, true, true},
    {"D2_+1", Symmetry::MirrorBelow},
    {"D2_+2", Symmetry::MirrorBelow, false, true},
    {"D2_x", Symmetry::Diagonal},
    {"D4_+1", kBothMirrors},
    {"D4_+2", kBothMirrors, true, false},
    {"D4_+4", kBothMirrors, true, true},
    {"D4_x1", kBothDiagonals},
    {"D4_x4", kBothDiagonals, true, true},
    {"D8_1", Symmetry::Diagonal | kBothMirrors},
    {"D8_4", Symmetry::Diagonal | kBothMirrors, true, true},
    {.name = "8x32", .width = 32},
    {.name = "4x64", .width = 64},
    {.name = "2x128", .width = 128},
    {.name = "1x256", .width = 256},
};

std::array<unsigned char, 32> sha256(std::string_view text) {
    std::array<unsigned char, 32> digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256),
               reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
    return digest;
}

}  // namespace

std::span<const Symmetry> symmetries() {
    return kSymmetries;
}

Result<const Symmetry*> findSymmetry(std::string_view name) {
    std::string names;
    for (const Symmetry& symmetry : kSymmetries) {
        if (lowered(symmetry.name) == lowered(trimmed(name))) return &symmetry;
        names.append(names.empty() ? "" : ", ").append(symmetry.name);
    }
    return fail("there is no symmetry '{}'; use one of {}", printable(name), names);
}

Result<std::string> checkedSeed(const std::string& text) {
    for (std::string_view rest = text; !rest.empty();) {
        const Character character = takeCharacter(rest);
        if (!character.code || isControl(*character.code))
            return fail("'{}' has a control character, or is not UTF-8", printable(text));
    }
    return text;
}

std::string shortHash(std::string_view text) {
    const auto digest = sha256(text);
    std::string digits;
    for (std::size_t i = 0; i < 8; ++i) digits += fmt::format("{:02x}", digest[i]);
    return digits;
}

void makeSoup(std::string_view id, const Symmetry& symmetry, std::vector<Point>& cells) {
    const auto has = [&](Symmetry::Image image) { return (symmetry.images & image) != 0; };
    // Ids from one version of apgsearch have the two axes of C2_2 the other way round.
    const bool swapped = symmetry.name == "C2_2" && id.starts_with("l_");
    const Coord xAxis = symmetry.betweenColumns || swapped ? -1 : 0;
    const Coord yAxis = symmetry.betweenRows && !swapped ? -1 : 0;

    cells.clear();
    const auto digest = sha256(id);
    const int bytesPerRow = symmetry.width / 8;
    for (int byte = 0; byte < std::ssize(digest); ++byte) {
        const Coord right = 8 * (byte % bytesPerRow) + 7;
        const Coord y = byte / bytesPerRow;
        for (unsigned bits = digest[byte]; bits != 0; bits &= bits - 1) {
            const Coord x = right - std::countr_zero(bits);
            if (!has(Symmetry::Diagonal))
                cells.push_back({x, y});
            else if (x >= y)
                cells.insert(cells.end(), {{x, y}, {y, x}});
            if (has(Symmetry::OtherDiagonal) && x <= y)
                cells.insert(cells.end(), {{x, yAxis - y}, {y, yAxis - x}});
        }
    }

    const auto add = [&](Symmetry::Image image, const auto& imageOf) {
        if (!has(image)) return;
        for (std::size_t i = 0, count = cells.size(); i < count; ++i)
            cells.push_back(imageOf(cells[i]));
    };
    add(Symmetry::MirrorBelow, [&](Point at) { return Point{at.x, yAxis - at.y}; });
    add(Symmetry::MirrorBeside, [&](Point at) { return Point{xAxis - at.x, at.y}; });
    add(Symmetry::HalfTurn, [&](Point at) { return Point{xAxis - at.x, yAxis - at.y}; });
    add(Symmetry::QuarterTurn, [&](Point at) { return Point{at.y, yAxis - at.x}; });
}

Pattern soupPattern(std::string_view id, const Symmetry& symmetry, const Rule& rule) {
    std::vector<Point> points;
    makeSoup(id, symmetry, points);
    Cells cells;
    for (const Point point : points) cells.set(point, 1);
    return {.content = std::move(cells),
            .rule = rule,
            .positioned = true,
            .description = {.name = fmt::format("{} ({})", printable(id, 200), symmetry.name)}};
}

}  // namespace vida::life::search
