// What follows N in Larger than Life and HROT: a letter, as in N+; the cells of a custom
// neighbourhood, as in N@891891; or weights, as in NW123401323,012A.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

std::vector<std::uint8_t> readHexDigits(RuleScanner& in) {
    std::vector<std::uint8_t> digits;
    for (; kHexDigits.find(in.peek()) != std::string_view::npos; in.take())
        digits.push_back(static_cast<std::uint8_t>(kHexDigits.find(in.peek())));
    return digits;
}

std::size_t cellsOfSquare(const RangeCounts& counts) {
    const std::size_t side = 2 * counts.range + 1;
    return side * side;
}

/// A bit for each cell but the middle one, from the highest bit down.
Status readCustomCells(RuleScanner& in, RangeCounts& counts) {
    const std::size_t cells = cellsOfSquare(counts);
    const std::vector<std::uint8_t> digits = readHexDigits(in);
    if (digits.size() != cells / 4)
        return fail("a custom neighbourhood of range {} has {} hexadecimal digits, not {}",
                    counts.range, cells / 4, digits.size());
    counts.weights.assign(cells, 0);
    for (std::size_t bit = 0; bit + 1 < cells; ++bit)
        counts.weights[bit < cells / 2 ? bit : bit + 1] =
            static_cast<std::int8_t>(digits[bit / 4] >> (3 - bit % 4) & 1);
    return {};
}

/// One digit for each cell, or two. The highest bit is the sign.
Status readWeights(RuleScanner& in, RangeCounts& counts) {
    const std::size_t cells = cellsOfSquare(counts);
    const std::vector<std::uint8_t> digits = readHexDigits(in);
    if (digits.size() != cells && digits.size() != 2 * cells)
        return fail("a weighted neighbourhood of range {} has {} or {} hexadecimal digits, not {}",
                    counts.range, cells, 2 * cells, digits.size());
    const bool wide = digits.size() > cells;
    const int sign = wide ? 0x80 : 0x8;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const int code = wide ? digits[2 * cell] * 16 + digits[2 * cell + 1] : digits[cell];
        counts.weights.push_back(static_cast<std::int8_t>(code >= sign ? sign - code : code));
    }
    if (in.accept(',')) {
        counts.stateWeights = readHexDigits(in);
        if (std::ssize(counts.stateWeights) != counts.states)
            return fail("the rule has {} states, so it needs as many state weights, not {}",
                        counts.states, counts.stateWeights.size());
    }
    const CountLimits limits = countLimits(counts);
    if (limits.highest - limits.lowest > kMaxCountSpan)
        return fail("the weights, without their signs, add up to {}; vida's limit is {}",
                    limits.highest - limits.lowest, kMaxCountSpan);
    return {};
}

std::string writeCustomCells(const std::vector<std::int8_t>& weights) {
    std::string text;
    int digit = 0;
    for (std::size_t bit = 0; bit + 1 < weights.size(); ++bit) {
        digit = (2 * digit + weights[bit < weights.size() / 2 ? bit : bit + 1]) % 16;
        if (bit % 4 == 3) text += kHexDigits[digit];
    }
    return text;
}

std::string writeWeights(const RangeCounts& counts) {
    const bool wide =
        std::ranges::any_of(counts.weights, [](int weight) { return std::abs(weight) > 7; });
    std::string text;
    for (const int weight : counts.weights) {
        const int code = weight < 0 ? (wide ? 0x80 : 0x8) - weight : weight;
        if (wide) text += kHexDigits[code / 16];
        text += kHexDigits[code % 16];
    }
    if (!counts.stateWeights.empty()) text += ',';
    for (const std::uint8_t weight : counts.stateWeights) text += kHexDigits[weight];
    return text;
}

}  // namespace

Status readNeighbourhood(RuleScanner& in, RangeCounts& counts) {
    const auto all = neighbourhoods();
    const auto info = std::ranges::find_if(
        all, [&](const NeighbourhoodInfo& each) { return toLower(each.letter) == in.peek(); });
    if (info == all.end()) {
        std::string letters;
        for (const NeighbourhoodInfo& each : all) letters += fmt::format(" {}", each.letter);
        return in.wrong(tr("expected a neighbourhood, one of{}", letters));
    }
    in.take();
    counts.shape = info->shape;
    if (counts.range > info->maxRange)
        return fail("the range of N{} must be from 1 to {}", info->letter, info->maxRange);
    if (!listsWeights(counts.shape)) return {};

    VIDA_CHECK(counts.shape == Neighbourhood::Custom ? readCustomCells(in, counts)
                                                     : readWeights(in, counts));
    if (in.accept('h'))
        counts.tiling = Tiling::Hexagons;
    else if (in.accept('l'))
        counts.tiling = Tiling::Triangles;
    return {};
}

std::string writeNeighbourhood(const RangeCounts& counts) {
    std::string text{infoOf(counts.shape).letter};
    if (!listsWeights(counts.shape)) return text;
    text += counts.shape == Neighbourhood::Custom ? writeCustomCells(counts.weights)
                                                  : writeWeights(counts);
    if (counts.tiling != Tiling::Squares) text += counts.tiling == Tiling::Hexagons ? 'H' : 'L';
    return text;
}

}  // namespace vida::life
