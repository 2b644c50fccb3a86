#include "lenia/model/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/text.hpp"

namespace vida::lenia {
namespace {

template <class Owner>
struct NumberParameter {
    std::string_view key;
    double Owner::*member;
    double low;
    double high;
};

constexpr NumberParameter<Rule> kRuleNumbers[] = {
    {"R", &Rule::radius, kMinRadius, kMaxRadius},
    {"T", &Rule::timeSteps, 1, 10'000},
};
constexpr NumberParameter<Kernel> kKernelNumbers[] = {
    {"m", &Kernel::mu, 0, 1},
    {"s", &Kernel::sigma, 0.0001, 1},
    {"r", &Kernel::share, 0.01, 1},
    {"h", &Kernel::weight, 0, 100},
};
constexpr NumberParameter<SmoothLife> kSmoothLifeNumbers[] = {
    {"b1", &SmoothLife::birthLow, 0, 1},         {"b2", &SmoothLife::birthHigh, 0, 1},
    {"d1", &SmoothLife::survivalLow, 0, 1},      {"d2", &SmoothLife::survivalHigh, 0, 1},
    {"an", &SmoothLife::ringSoftness, 0.001, 1}, {"am", &SmoothLife::discSoftness, 0.001, 1},
};

Status checkRange(std::string_view key, double value, double low, double high) {
    if (value >= low && value <= high) return {};  // Written so that a NaN fails.
    // As text, so that the numbers are spelt as they must be typed in any language.
    return fail("{} must be from {} to {}, and is {}", key, fmt::format("{}", low),
                fmt::format("{}", high), fmt::format("{}", value));
}

template <class Owner, std::size_t Count>
Status checkNumbers(const Owner& owner, const NumberParameter<Owner> (&table)[Count]) {
    for (const auto& row : table)
        VIDA_CHECK(checkRange(row.key, owner.*row.member, row.low, row.high));
    return {};
}

template <class Owner, std::size_t Count>
double* findNumber(Owner& owner, const NumberParameter<Owner> (&table)[Count],
                   std::string_view key) {
    for (const auto& row : table)
        if (row.key == key) return &(owner.*row.member);
    return nullptr;
}

Status checkKernel(const Kernel& kernel, int channels) {
    VIDA_CHECK(checkNumbers(kernel, kKernelNumbers));
    VIDA_CHECK(checkRange("kn", static_cast<int>(kernel.core), 1, 4));
    if (kernel.rings.empty() || kernel.rings.size() > kMaxRings)
        return fail("b must have from 1 to {} rings, and has {}", kMaxRings, kernel.rings.size());
    for (const double height : kernel.rings) VIDA_CHECK(checkRange("b", height, 0, 1));
    VIDA_CHECK(checkRange("c", kernel.source, 0, channels - 1));
    return checkRange("c", kernel.target, 0, channels - 1);
}

Status inKernel(const Rule& rule, std::size_t index, const Status& status) {
    if (status || rule.kernels.size() == 1) return status;
    return fail("kernel {}: {}", index + 1, status.error().message);
}

/// A decimal number, or a fraction of two.
Result<double> readFraction(std::string_view key, std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto above = parseNumber(trimmed(text.substr(0, slash)));
    const auto below = slash == std::string_view::npos
                           ? std::optional{1.0}
                           : parseNumber(trimmed(text.substr(slash + 1)));
    if (!above || !below || *below == 0)
        return fail("{}: '{}' is not a number such as 0.25 or 1/4", key, printable(text, 40));
    return *above / *below;
}

Result<std::vector<double>> readFractions(std::string_view key, std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        VIDA_TRY(numbers.emplace_back(), readFraction(key, text.substr(start, end - start)));
        start = end + 1;
    }
    return numbers;
}

template <class Whole>
Status readWhole(Whole& target, std::string_view key, std::string_view text, int low, int high) {
    const auto number = parseNumber(trimmed(text));
    if (!number || *number != std::floor(*number))
        return fail("{}: '{}' is not a whole number", key, printable(text, 40));
    VIDA_CHECK(checkRange(key, *number, low, high));
    target = static_cast<Whole>(static_cast<int>(*number));
    return {};
}

Status setLeniaParameter(Rule& rule, Kernel& kernel, std::string_view key, std::string_view value) {
    if (key == "gn") return readWhole(rule.growth, key, value, 1, 3);
    if (key == "kn") return readWhole(kernel.core, key, value, 1, 4);
    if (key == "asymptotic") return readWhole(rule.asymptotic, key, value, 0, 1);
    if (key == "b") {
        VIDA_TRY(kernel.rings, readFractions(key, value));
        return {};
    }
    if (key != "c")
        return fail("'{}' is not a parameter of {}; use {}", printable(key, 40), "Lenia",
                    "R, T, b, m, s, kn, gn, r, h, c, asymptotic");
    const std::size_t comma = value.find(',');
    if (comma == std::string_view::npos)
        return fail("c must be two channels, the source and the target, such as 0,1");
    VIDA_CHECK(readWhole(kernel.source, key, value.substr(0, comma), 0, kMaxChannels - 1));
    VIDA_CHECK(readWhole(kernel.target, key, value.substr(comma + 1), 0, kMaxChannels - 1));
    rule.channels = std::max({rule.channels, kernel.source + 1, kernel.target + 1});
    return {};
}

}  // namespace

Status checkRule(const Rule& rule) {
    VIDA_CHECK(checkNumbers(rule, kRuleNumbers));
    VIDA_CHECK(checkRange("channels", rule.channels, 1, rule.smoothLife ? 1 : kMaxChannels));
    if (rule.smoothLife) {
        VIDA_CHECK(checkRange("mix", static_cast<int>(rule.smoothLife->mix), 1, 3));
        return checkNumbers(*rule.smoothLife, kSmoothLifeNumbers);
    }
    VIDA_CHECK(checkRange("gn", static_cast<int>(rule.growth), 1, 3));
    if (rule.kernels.empty() || rule.kernels.size() > kMaxKernels)
        return fail("a rule must have from 1 to {} kernels, and this has {}", kMaxKernels,
                    rule.kernels.size());
    for (std::size_t index = 0; index < rule.kernels.size(); ++index)
        VIDA_CHECK(inKernel(rule, index, checkKernel(rule.kernels[index], rule.channels)));
    const std::vector<Stencil> stencils = stencilsOf(rule);
    for (std::size_t index = 0; index < stencils.size(); ++index)
        if (stencils[index].quarter.empty())
            return inKernel(rule, index, fail("b gives no cell a weight; raise a ring, or R"));
    return {};
}

Status setParameter(Rule& rule, std::string_view key, std::string_view value, int kernel) {
    double* number = findNumber(rule, kRuleNumbers, key);
    if (number == nullptr)
        number = rule.smoothLife ? findNumber(*rule.smoothLife, kSmoothLifeNumbers, key)
                                 : findNumber(rule.kernels.at(kernel), kKernelNumbers, key);
    if (number != nullptr) {
        VIDA_TRY(*number, readFraction(key, value));
        return {};
    }
    if (!rule.smoothLife) return setLeniaParameter(rule, rule.kernels.at(kernel), key, value);
    if (key == "mix") return readWhole(rule.smoothLife->mix, key, value, 1, 3);
    return fail("'{}' is not a parameter of {}; use {}", printable(key, 40), "SmoothLife",
                "R, T, mix, b1, b2, d1, d2, an, am");
}

Status assignParameter(Rule& rule, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return fail("'{}' is not a setting such as m=0.15", printable(assignment, 40));
    std::string_view key = trimmed(assignment.substr(0, equals));
    int number = 1;
    if (const std::size_t dot = key.find('.'); dot != std::string_view::npos) {
        const int kernels = static_cast<int>(rule.kernels.size());
        VIDA_CHECK(readWhole(number, "kernel", key.substr(0, dot), 1, kernels + 1));
        if (number > kernels) rule.kernels.emplace_back();
        key.remove_prefix(dot + 1);
    }
    return setParameter(rule, key, assignment.substr(equals + 1), number - 1);
}

std::string ringsText(const std::vector<double>& rings) {
    const auto fraction = [](double height) {
        for (int below = 2; below <= 12 && height != std::floor(height); ++below)
            if (const double above = std::round(height * below); above / below == height)
                return fmt::format("{}/{}", above, below);
        return fmt::format("{}", height);
    };
    std::string text;
    for (const double height : rings) text += (text.empty() ? "" : ",") + fraction(height);
    return text;
}

}  // namespace vida::lenia
