#include "base/count.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <limits>

#include "base/text.hpp"

namespace vida {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

constexpr std::size_t kMaxDigits = 100'000;
constexpr std::uint64_t kMaxSmall = std::numeric_limits<std::uint64_t>::max();

std::optional<Integer> readDigits(std::string_view digits) {
    if (digits.empty() || !std::ranges::all_of(digits, isDigit)) return std::nullopt;
    // Boost would read a leading zero as octal.
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
    return Integer{std::string{digits}};
}

}  // namespace

struct Count::Big {
    Integer value;
};

Count::Count(Big value) {
    if (value.value <= kMaxSmall)
        small_ = value.value.convert_to<std::uint64_t>();
    else
        big_ = std::make_shared<const Big>(std::move(value));
}

Count::Big Count::widened() const {
    return big_ ? *big_ : Big{Integer{small_}};
}

Result<Count> Count::parse(std::string_view text) {
    text = trimmed(text);
    const auto wrong =
        fail("'{}' is not a whole number; write it like 1000000, 1e9 or 2^40", printable(text));
    const auto tooLarge =
        fail("'{}' is too large; a count has at most {} digits", printable(text), kMaxDigits);
    if (text.size() > kMaxDigits) return tooLarge;

    const std::size_t mark = text.find_first_of("eE^");
    if (mark == std::string_view::npos) {
        const auto value = readDigits(text);
        if (!value) return wrong;
        return Count{Big{*value}};
    }
    const auto exponent = readDigits(text.substr(mark + 1));
    if (!exponent) return wrong;
    if (*exponent > 3 * kMaxDigits) return tooLarge;
    const auto power = exponent->convert_to<unsigned>();

    std::string digits{text.substr(0, mark)};
    if (text[mark] == '^') {
        const auto base = readDigits(digits);
        if (!base) return wrong;
        if (*base > 1 && std::uint64_t{msb(*base)} * power > 3 * kMaxDigits) return tooLarge;
        return Count{Big{pow(*base, power)}};
    }
    if (power > kMaxDigits) return tooLarge;
    unsigned decimals = 0;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        decimals = static_cast<unsigned>(digits.size() - point);
    }
    const auto mantissa = readDigits(digits);
    if (!mantissa) return wrong;
    const Integer scaled = *mantissa * pow(Integer{10}, power);
    const Integer divisor = pow(Integer{10}, decimals);
    if (scaled % divisor != 0) return wrong;
    return Count{Big{scaled / divisor}};
}

std::string Count::toString() const {
    return big_ ? big_->value.str() : std::to_string(small_);
}

double Count::toDouble() const {
    return big_ ? big_->value.convert_to<double>() : static_cast<double>(small_);
}

std::optional<std::uint64_t> Count::toUint64() const {
    return big_ ? std::nullopt : std::optional{small_};
}

std::uint64_t Count::atMost(std::uint64_t limit) const {
    return big_ ? limit : std::min(small_, limit);
}

bool Count::bit(unsigned index) const {
    if (big_) return bit_test(big_->value, index);
    return index < 64 && (small_ >> index & 1) != 0;
}

unsigned Count::bitWidth() const {
    return static_cast<unsigned>(big_ ? msb(big_->value) + 1 : std::bit_width(small_));
}

Count operator+(const Count& a, const Count& b) {
    if (!a.big_ && !b.big_ && a.small_ <= kMaxSmall - b.small_) return a.small_ + b.small_;
    return Count{Count::Big{a.widened().value + b.widened().value}};
}

Count operator-(const Count& a, const Count& b) {
    assert(a >= b);
    if (!a.big_) return a.small_ - b.small_;
    return Count{Count::Big{a.big_->value - b.widened().value}};
}

Count operator*(const Count& a, const Count& b) {
    if (a.bitWidth() + b.bitWidth() <= 64) return a.small_ * b.small_;
    return Count{Count::Big{a.widened().value * b.widened().value}};
}

Count operator/(const Count& a, const Count& b) {
    assert(!b.isZero());
    return Count{Count::Big{a.widened().value / b.widened().value}};
}

Count operator%(const Count& a, const Count& b) {
    assert(!b.isZero());
    return Count{Count::Big{a.widened().value % b.widened().value}};
}

Count operator<<(const Count& a, unsigned bits) {
    if (bits < 64 && a.bitWidth() + bits <= 64) return a.small_ << bits;
    return Count{Count::Big{a.widened().value << bits}};
}

std::strong_ordering operator<=>(const Count& a, const Count& b) {
    if (a.big_ && b.big_) return a.big_->value.compare(b.big_->value) <=> 0;
    if (a.big_ || b.big_) return static_cast<bool>(a.big_) <=> static_cast<bool>(b.big_);
    return a.small_ <=> b.small_;
}

}  // namespace vida
