// MAP and a table in base64.
#include <span>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The cells of a block that make an index into the table, from the index's highest bit down.
std::vector<Block> indexOrder(Neighbourhood shape, int states) {
    if (shape == Neighbourhood::Diamond) return {128, 32, 16, 8, 2};
    if (shape != Neighbourhood::Hexagonal) return {256, 128, 64, 32, 16, 8, 4, 2, 1};
    // Golly's two-state engines and its Generations engine read mirror images of this table.
    if (states == 2) return {2, 1, 32, 16, 8, 256, 128};
    return {256, 128, 32, 16, 8, 2, 1};
}

std::size_t mapIndex(Block block, std::span<const Block> order) {
    std::size_t index = 0;
    for (const Block cell : order) index = index * 2 + ((block & cell) != 0 ? 1 : 0);
    return index;
}

std::size_t mapLength(Neighbourhood shape) {
    return ((std::size_t{1} << indexOrder(shape, 2).size()) + 5) / 6;
}

/// The table itself may hold slashes, so only its length tells where it ends.
std::optional<Neighbourhood> shapeByLength(std::string_view text) {
    for (const auto shape :
         {Neighbourhood::Square, Neighbourhood::Hexagonal, Neighbourhood::Diamond}) {
        if (text.size() < mapLength(shape)) continue;
        std::string_view after = text.substr(mapLength(shape));
        if (after.starts_with("==")) after.remove_prefix(2);
        if (after.empty() || (after.front() == '/' && parseInteger(after.substr(1)))) return shape;
    }
    return std::nullopt;
}

}  // namespace

bool looksLikeMap(std::string_view text) {
    return text.starts_with("map");
}

Result<Rule> readMap(RuleScanner& in) {
    for (int i = 0; i < 3; ++i) in.take();
    const auto shape = shapeByLength(in.rest());
    if (!shape)
        return fail("a MAP table has 86 characters (22 if hexagonal, 6 if von Neumann), not {}",
                    in.rest().size());

    std::vector<std::size_t> digits;
    while (digits.size() < mapLength(*shape)) {
        const RuleScanner before = in;
        digits.push_back(kBase64.find(in.take()));
        if (digits.back() == std::string_view::npos)
            return before.wrong(tr("a MAP table is written with A-Z, a-z, 0-9, + and /"));
    }
    while (in.accept('=')) continue;
    int states = 2;
    if (in.accept('/')) {
        VIDA_TRY(states, in.number(translatable("the number of states"), 2, kMaxStates));
    }

    const std::vector<Block> order = indexOrder(*shape, states);
    BlockSet table;
    for (Block block = 0; block < kBlockCount; ++block) {
        const std::size_t index = mapIndex(block, order);
        table[block] = (digits[index / 6] >> (5 - index % 6) & 1) != 0;
    }
    return Rule::map(table, *shape, states);
}

std::string writeMap(const BlockTable& table) {
    const std::vector<Block> order = indexOrder(table.shape, table.states);
    std::vector<std::size_t> digits(mapLength(table.shape));
    for (Block block = 0; block < kBlockCount; ++block) {
        const std::size_t index = mapIndex(block, order);
        if (table.lives[block]) digits[index / 6] |= 32U >> index % 6;
    }
    std::string text = "MAP";
    for (const std::size_t digit : digits) text += kBase64[digit];
    return table.states == 2 ? text : fmt::format("{}/{}", text, table.states);
}

}  // namespace vida::life
