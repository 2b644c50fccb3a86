#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "life/rules/notations/notation.hpp"

namespace vida::life {

void RuleScanner::skipSpace() {
    while (!done() && isSpace(text_[next_])) ++next_;
}

char RuleScanner::peek() const {
    return done() ? '\0' : toLower(text_[next_]);
}

char RuleScanner::take() {
    const char c = text_[next_++];
    skipSpace();
    return c;
}

bool RuleScanner::accept(char expected) {
    if (done() || peek() != expected) return false;
    take();
    return true;
}

Status RuleScanner::expect(char expected, std::string_view meaning) {
    if (accept(expected)) return {};
    return wrong(tr("expected {}", tr(meaning)));
}

Result<int> RuleScanner::number(std::string_view what, int low, int high) {
    if (!isDigit(peek())) return wrong(tr("expected {}", tr(what)));
    const RuleScanner start = *this;
    std::int64_t value = 0;
    while (isDigit(peek()) && value <= high) value = value * 10 + (take() - '0');
    if (value < low || value > high)
        return start.wrong(tr("{} must be from {} to {}", tr(what), low, high));
    return static_cast<int>(value);
}

std::string RuleScanner::rest() const {
    std::string text = lowered(text_.substr(next_));
    std::erase_if(text, isSpace);
    return text;
}

tl::unexpected<Error> RuleScanner::wrong(std::string_view why) const {
    if (done()) return fail("at the end, {}", why);
    std::string_view rest = text_.substr(next_);
    return fail("at character {} ('{}'), {}", next_ + 1, printable(takeCharacter(rest).bytes), why);
}

}  // namespace vida::life
