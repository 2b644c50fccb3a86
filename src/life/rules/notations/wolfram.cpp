// W110: one of Wolfram's elementary rules, which writes its history down the plane.
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/notations/notation.hpp"
#include "life/rules/wolfram.hpp"

namespace vida::life {

bool looksLikeWolfram(std::string_view text) {
    return text.size() > 1 && text[0] == 'w' && std::ranges::all_of(text.substr(1), isDigit);
}

Result<Rule> readWolfram(RuleScanner& in) {
    in.take();
    VIDA_TRY(const int number, in.number(translatable("Wolfram's number"), 0, 255));
    if (number % 2 != 0)
        return fail(
            "an odd number makes a cell from nothing, which would fill every row at once; use an "
            "even one, such as W30 or W110");
    return Rule::wolfram(number);
}

std::string writeWolfram(const BlockTable& table) {
    return fmt::format("W{}", wolframNumber(table.lives));
}

}  // namespace vida::life
