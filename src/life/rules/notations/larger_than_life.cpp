// R5,C0,M1,S34..58,B34..45,NM; Kellie Evans's 5,34,45,34,58; HROT's R2,C3,S2,5-7,B4,6-8,NN; and
// Catagolue's r2b7t9s7t12.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {
namespace {

constexpr int kMaxCount = kMaxCountSpan + 1;
constexpr std::string_view kCountName = translatable("a neighbour count");

/// Counts and ranges, each followed by a comma unless it ends the text.
Result<CountSet> readCountList(RuleScanner& in) {
    CountSet counts;
    if (in.accept(',')) return counts;
    while (isDigit(in.peek())) {
        VIDA_TRY(const int low, in.number(kCountName, 0, kMaxCount));
        int high = low;
        const bool dots = in.accept('.');
        if (dots) VIDA_CHECK(in.expect('.', translatable("'..' between the two counts")));
        if (dots || in.accept('-')) {
            VIDA_TRY(high, in.number(translatable("the upper count"), low, kMaxCount));
        }
        counts.add(low, high);
        if (!in.done()) VIDA_CHECK(in.expect(',', translatable("a comma")));
    }
    return counts;
}

Result<Rule> checkedRule(RangeCounts counting) {
    const int most = counting.highestCount();
    for (const CountSet* counts : {&counting.birth, &counting.survival})
        if (!counts->intervals().empty() && counts->intervals().back().high > most)
            return fail("the count {} cannot exceed {}, the size of this neighbourhood",
                        counts->intervals().back().high, most);
    if (const int empty = countLimits(counting).empty;
        empty != 0 && counting.states > 2 && counting.birth.contains(empty))
        return fail("empty space counts {}, and birth from nothing needs a rule of two states",
                    empty);
    return Rule::largerThanLife(std::move(counting));
}

Result<Rule> readEvans(RuleScanner& in) {
    RangeCounts counting{.countsCentre = true};
    VIDA_TRY(counting.range, in.number(translatable("the range"), 1, kMaxRange));
    for (CountSet* counts : {&counting.birth, &counting.survival}) {
        VIDA_CHECK(
            in.expect(',', translatable("five numbers: range, birth limits, survival limits")));
        VIDA_TRY(const int low, in.number(kCountName, 0, kMaxCount));
        VIDA_CHECK(
            in.expect(',', translatable("five numbers: range, birth limits, survival limits")));
        VIDA_TRY(const int high, in.number(translatable("the upper count"), low, kMaxCount));
        counts->add(low, high);
    }
    if (!in.done()) return in.wrong(tr("expected nothing after the five numbers"));
    return checkedRule(std::move(counting));
}

std::string writeCountList(const CountSet& counts, int less, int most) {
    std::string text;
    for (const auto& interval : counts.intervals()) {
        const int low = std::max(interval.low - less, 0);
        const int high = std::min(interval.high - less, most);
        if (low > high) continue;
        text += fmt::format("{}{}", text.empty() ? "" : ",", low);
        if (high > low) text += fmt::format("-{}", high);
    }
    return text;
}

}  // namespace

bool looksLikeLargerThanLife(std::string_view text) {
    if (text.size() < 2) return false;
    return (text[0] == 'r' && isDigit(text[1])) ||
           (isDigit(text[0]) && text.find(',') != std::string_view::npos);
}

Result<Rule> readLargerThanLife(RuleScanner& in) {
    if (!in.accept('r')) return readEvans(in);
    RangeCounts counting;
    VIDA_TRY(counting.range, in.number(translatable("the range"), 1, kMaxRange));
    VIDA_CHECK(in.expect(',', translatable("a comma")));
    VIDA_CHECK(in.expect('c', translatable("C and the number of states")));
    VIDA_TRY(const int states, in.number(translatable("the number of states"), 0, kMaxStates));
    counting.states = std::max(states, 2);
    VIDA_CHECK(in.expect(',', translatable("a comma")));
    if (in.accept('m')) {
        VIDA_TRY(counting.countsCentre, in.number("M", 0, 1));
        VIDA_CHECK(in.expect(',', translatable("a comma")));
    }
    VIDA_CHECK(in.expect('s', translatable("S and the survival counts")));
    VIDA_TRY(counting.survival, readCountList(in));
    VIDA_CHECK(in.expect('b', translatable("B and the birth counts")));
    VIDA_TRY(counting.birth, readCountList(in));
    if (!in.done()) {
        VIDA_CHECK(in.expect('n', translatable("N and the neighbourhood")));
        VIDA_CHECK(readNeighbourhood(in, counting));
        if (!in.done()) return in.wrong(tr("expected nothing after the neighbourhood"));
    }
    // Its own weight says what the cell itself counts for.
    if (counting.shape == Neighbourhood::Weighted) counting.countsCentre = false;
    return checkedRule(std::move(counting));
}

bool looksLikeCatagolueRange(std::string_view text) {
    std::string letters{text};
    std::erase_if(letters, isDigit);
    return text.size() > 1 && isDigit(text[1]) &&
           (letters.starts_with("rb") || letters.starts_with("grb"));
}

Result<Rule> readCatagolueRange(RuleScanner& in) {
    RangeCounts counting{.countsCentre = true};
    if (in.accept('g')) {
        VIDA_TRY(counting.states, in.number(translatable("the number of states"), 2, kMaxStates));
    }
    VIDA_CHECK(in.expect('r', translatable("r and the range")));
    VIDA_TRY(counting.range, in.number(translatable("the range"), 1, kMaxRange));
    for (const char half : {'b', 's'}) {
        VIDA_CHECK(in.expect(half, tr("{} and two counts, as in r2b7t9s7t12", half)));
        VIDA_TRY(const int low, in.number(kCountName, 0, kMaxCount));
        VIDA_CHECK(in.expect('t', translatable("t between the two counts, as in r2b7t9s7t12")));
        VIDA_TRY(const int high, in.number(translatable("the upper count"), low, kMaxCount));
        (half == 'b' ? counting.birth : counting.survival).add(low, high);
    }
    if (!in.done()) return in.wrong(tr("expected nothing after the survival counts"));
    return checkedRule(std::move(counting));
}

std::string writeLargerThanLife(const RangeCounts& counting) {
    const std::string shape = writeNeighbourhood(counting);
    const auto& birth = counting.birth.intervals();
    const auto& survival = counting.survival.intervals();
    // The older notation is kept for what older programs can read in it.
    if (birth.size() == 1 && survival.size() == 1 &&
        (isClassic(counting.shape) || counting.countsCentre))
        return fmt::format("R{},C{},M{:d},S{}..{},B{}..{},N{}", counting.range,
                           counting.states == 2 ? 0 : counting.states, counting.countsCentre,
                           survival[0].low, survival[0].high, birth[0].low, birth[0].high, shape);
    const int most = countLimits(counting).highest;
    return fmt::format("R{},C{},S{},B{}{}", counting.range, counting.states,
                       writeCountList(counting.survival, counting.countsCentre ? 1 : 0, most),
                       writeCountList(counting.birth, 0, most),
                       shape == "M" ? "" : fmt::format(",N{}", shape));
}

}  // namespace vida::life
