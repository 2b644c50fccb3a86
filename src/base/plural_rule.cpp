#include "base/plural_rule.hpp"

#include <array>

#include "base/text.hpp"

namespace vida {
namespace {

struct PluralOperator {
    std::string_view sign;
    /// The higher binds tighter.
    int precedence;
    std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

using Operand = std::uint64_t;
constexpr std::array<PluralOperator, 9> kPluralOperators{{
    {"||", 1, [](Operand a, Operand b) -> Operand { return a != 0 || b != 0; }},
    {"&&", 2, [](Operand a, Operand b) -> Operand { return a != 0 && b != 0; }},
    {"==", 3, [](Operand a, Operand b) -> Operand { return a == b; }},
    {"!=", 3, [](Operand a, Operand b) -> Operand { return a != b; }},
    {"<=", 4, [](Operand a, Operand b) -> Operand { return a <= b; }},
    {">=", 4, [](Operand a, Operand b) -> Operand { return a >= b; }},
    {"<", 4, [](Operand a, Operand b) -> Operand { return a < b; }},
    {">", 4, [](Operand a, Operand b) -> Operand { return a > b; }},
    {"%", 5, [](Operand a, Operand b) -> Operand { return b == 0 ? 0 : a % b; }},
}};

/// Works out an expression as it reads it.
class PluralReader {
public:
    PluralReader(Operand n, std::string_view text) : n_{n}, rest_{text} {}

    std::optional<Operand> whole() {
        const Operand value = conditional();
        return sound_ && trimmed(rest_).empty() ? std::optional{value} : std::nullopt;
    }

private:
    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }
    void require(std::string_view sign) { sound_ = take(sign) && sound_; }

    Operand conditional() {
        const Operand condition = operation(1);
        if (!take("?")) return condition;
        const Operand ifTrue = conditional();
        require(":");
        const Operand ifFalse = conditional();
        return condition != 0 ? ifTrue : ifFalse;
    }

    const PluralOperator* takeOperator(int leastPrecedence) {
        for (const PluralOperator& each : kPluralOperators)
            if (each.precedence >= leastPrecedence && take(each.sign)) return &each;
        return nullptr;
    }

    Operand operation(int leastPrecedence) {
        Operand value = operand();
        while (const PluralOperator* next = takeOperator(leastPrecedence))
            value = next->apply(value, operation(next->precedence + 1));
        return value;
    }

    Operand operand() {
        if (take("n")) return n_;
        if (take("(")) {
            const Operand value = conditional();
            require(")");
            return value;
        }
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        require(digits.empty() ? "0" : digits);
        return static_cast<Operand>(parseInteger(digits).value_or(0));
    }

    Operand n_;
    std::string_view rest_;
    bool sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> pluralFormOf(std::uint64_t n, std::string_view expression) {
    return PluralReader{n, expression}.whole();
}

}  // namespace vida
