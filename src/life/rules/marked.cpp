#include "life/rules/marked.hpp"

#include <array>
#include <bit>
#include <string_view>
#include <vector>

#include "base/translation.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life {
namespace {

struct MarkedState {
    std::string_view name;
    std::uint32_t rgb;
};

// The colours are Golly's, which the forums know these states by.
constexpr MarkedState kHistoryStates[] = {
    {translatable("empty"), 0x303030},        {translatable("alive"), 0x00ff00},
    {translatable("was alive"), 0x000080},    {translatable("marked, alive"), 0xd8ffd8},
    {translatable("marked, dead"), 0xff0000}, {translatable("alive from the start"), 0xffff00},
    {translatable("wall"), 0x606060}};

// clang-format off
constexpr MarkedState kSuperStates[] = {
    {translatable("empty"), 0x303030},
    {translatable("alive"), 0x00ff00},                {translatable("was alive"), 0x0000a0},
    {translatable("marked, alive"), 0xffd8ff},        {translatable("marked, dead"), 0xff0000},
    {translatable("alive from the start"), 0xffff00}, {translatable("wall"), 0x606060},
    {translatable("second mark, alive"), 0xff69b4},   {translatable("second mark, dead"), 0x800080},
    {translatable("blue, alive"), 0x00bfff},          {translatable("blue, was alive"), 0x004080},
    {translatable("turquoise, alive"), 0x40e0d0},     {translatable("turquoise, was alive"), 0x008040},
    {translatable("no trail, white"), 0xffffff},      {translatable("label, vanishing"), 0xff6347},
    {translatable("no trail, salmon"), 0xfa8072},     {translatable("label, erased on touch"), 0xdb7093},
    {translatable("no trail, orange"), 0xffa500},     {translatable("label, first phase"), 0xf5deb3},
    {translatable("no trail, cyan"), 0x00ffff},       {translatable("label, third phase"), 0xc0c0c0},
    {translatable("no trail, lime"), 0xc0ff80},       {translatable("label, second phase"), 0xffb6c1},
    {translatable("no trail, green"), 0x00ff7f},      {translatable("label, hidden"), 0x010101},
    {translatable("no trail, rose"), 0xff007f}};
// clang-format on

/// A set of states, as a bit for each.
using StateBits = std::uint32_t;

template <class... States>
constexpr StateBits bitsOf(States... states) {
    return ((StateBits{1} << states) | ...);
}

constexpr StateBits kLiveStates = 0x2aa'aaaa;
/// Super's live states from this one up leave no trail.
constexpr int kFirstTrailless = 13;
constexpr StateBits kTrailless = kLiveStates & ~(bitsOf(kFirstTrailless) - 1);

int nextInHistory(int state, bool on, StateBits around) {
    if (state == kWallState) return state;
    if (state % 2 == 0) return !on ? state : state == 4 ? 3 : 1;
    if (on && (around & bitsOf(kWallState)) == 0) return state;
    return state == 1 ? 2 : 4;
}

/// What Super's newborn takes from the states of its live neighbours.
int inheritedState(StateBits parents) {
    const auto isOneOf = [](StateBits set, StateBits among) {
        return std::has_single_bit(set) && (set & among) != 0;
    };
    if (const StateBits rest = parents & ~bitsOf(3); isOneOf(rest, kTrailless))
        return std::countr_zero(rest);
    if (const StateBits rest = parents & ~bitsOf(7); isOneOf(rest, bitsOf(9, 11)))
        return std::countr_zero(rest);
    return parents != 0 && (parents & ~(kTrailless | bitsOf(7))) == 0 ? kFirstTrailless : 1;
}

int nextOfLabel(int state, StateBits around) {
    const auto becomes = [&](int next, StateBits beside) {
        return (around & beside) != 0 ? next : state;
    };
    switch (state) {
        case 14: return 0;
        case 16: return becomes(14, kLiveStates | bitsOf(14));
        case 18: return becomes(22, bitsOf(22));
        case 20: return becomes(18, bitsOf(18));
        case 22: return becomes(20, bitsOf(20));
        case 24: return becomes(18, kLiveStates | bitsOf(14, 18));
        default: return state;
    }
}

int nextInSuper(int state, bool on, StateBits around) {
    const bool wall = (around & bitsOf(kWallState)) != 0;
    if (wall && (state == 7 || state == 8 || state >= kFirstTrailless)) return 0;
    if (state % 2 != 0) {
        if (on && !wall) return state;
        return state == 5 ? 4 : state >= kFirstTrailless ? 0 : state + 1;
    }
    if (!on || state == kWallState) return nextOfLabel(state, around);
    return state == 4 || state == 8 ? state - 1 : inheritedState(around & kLiveStates);
}

/// `block` has the live cells, and `around` the states that occur among the neighbours.
int nextUnderMarks(const MarkedTable& table, int state, Block block, StateBits around) {
    const bool on = table.base.lives[block];
    return table.marks == Marks::History ? nextInHistory(state, on, around)
                                         : nextInSuper(state, on, around);
}

constexpr Block blockBitAt(int at) {
    return 256U >> at;
}

/// A smaller set with the same effect on a cell in `state`, whichever states are added to both.
StateBits whatMatters(Marks marks, int state, StateBits around) {
    const StateBits wall = around & bitsOf(kWallState);
    if (marks == Marks::History || state % 2 != 0 || state == 8) return wall;
    if (state == 4 || state == kWallState) return 0;
    if (wall != 0 && state >= kFirstTrailless) return wall;

    StateBits parents = around & kLiveStates;
    if (std::popcount(parents & kTrailless) > 1) parents = (parents & ~kTrailless) | bitsOf(13, 15);
    // A mixture that gives state 1 always will. No parent, or 3 alone, could yet give another.
    if ((parents & ~bitsOf(3)) != 0 && inheritedState(parents) == 1) parents = bitsOf(1);
    for (const int label : {14, 18, 20, 22})
        if ((around & bitsOf(label)) != 0 &&
            nextOfLabel(state, bitsOf(label)) != nextOfLabel(state, 0))
            return parents | bitsOf(label);
    return parents;
}

}  // namespace

std::uint8_t nextState(const MarkedTable& table, const NineStates& cells) {
    Block block = 0;
    StateBits around = 0;
    for (int at = 0; at < 9; ++at) {
        if (cells[at] % 2 != 0) block |= blockBitAt(at);
        if ((neighbourBits(table.base.shape) & blockBitAt(at)) != 0) around |= bitsOf(cells[at]);
    }
    return static_cast<std::uint8_t>(nextUnderMarks(table, cells[place::kCentre], block, around));
}

StateTree treeOf(const MarkedTable& table) {
    std::vector<int> inputs{place::kCentre};
    for (int at = 0; at < 9; ++at)
        if ((neighbourBits(table.base.shape) & blockBitAt(at)) != 0) inputs.push_back(at);

    struct Seen {
        std::uint16_t state;
        std::uint16_t block;
        StateBits around;
    };
    const auto add = [&](InputFold::Summary summary, int at, int state) {
        auto seen = std::bit_cast<Seen>(summary);
        if (state % 2 != 0) seen.block |= blockBitAt(at);
        if (at == place::kCentre)
            seen.state = static_cast<std::uint16_t>(state);
        else
            seen.around = whatMatters(table.marks, seen.state, seen.around | bitsOf(state));
        return std::bit_cast<InputFold::Summary>(seen);
    };
    const auto next = [&](InputFold::Summary summary) {
        const auto seen = std::bit_cast<Seen>(summary);
        return nextUnderMarks(table, seen.state, seen.block, seen.around);
    };
    return foldedTree(table.states(), inputs, {add, next});
}

StateInfo markedStateInfo(Marks marks, int state) {
    const auto [name, rgb] = marks == Marks::History ? kHistoryStates[state] : kSuperStates[state];
    const auto role = state == 0 ? StateColour::Role::Dead : StateColour::Role::Own;
    return {tr(name), {.role = role, .rgb = rgb}, state % 2 != 0};
}

std::optional<Marks> marksOf(const Rule& rule) {
    if (const auto* form = std::get_if<WrittenMarked>(&rule.written())) return form->marks;
    return std::nullopt;
}

Rule withoutMarks(const Rule& rule) {
    const auto* form = std::get_if<WrittenMarked>(&rule.written());
    return form != nullptr ? Rule{form->base} : rule;
}

Result<Rule> withMarks(const Rule& rule, Marks marks) {
    const Rule base = withoutMarks(rule);
    const auto* table = std::get_if<BlockTable>(&base.transition());
    if (table == nullptr || table->states != 2)
        return fail("{} needs a rule of two states and range 1, such as B3/S23", nameOf(marks));
    if (base.background() == Background::Strobing)
        return fail(
            "{} allows birth on 0 neighbours only if a cell survives with all its neighbours alive",
            nameOf(marks));
    // Larger than Life of range 1 has no notation with marks, so it is written as its table.
    const Rule plain =
        base.family() == Family::LargerThanLife ? Rule::fromTable(table->lives) : base;
    return Rule{WrittenMarked{std::get<WrittenTable>(plain.written()), marks}};
}

std::uint8_t convertedState(const Rule& from, const Rule& to, std::uint8_t state) {
    if (marksOf(from)) {
        const bool kept = to.file() != nullptr || (marksOf(to) && state < to.states());
        return kept ? state : state % 2;
    }
    // The dying states of Generations would come alive, or turn into walls.
    return marksOf(to) && from.decays() && state > 1 ? 0 : state;
}

}  // namespace vida::life
