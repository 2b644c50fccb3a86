#include "base/translation.hpp"

#include <fmt/format.h>

#include "base/count.hpp"
#include "base/text.hpp"

namespace vida {

std::span<const Language> languages() {
    static const Language english{"en", "English"};
    return {&english, 1};
}

const Language& currentLanguage() {
    return languages().front();
}

bool setLanguage(std::string_view code) {
    return code == currentLanguage().code;
}

InEnglish::InEnglish() = default;
InEnglish::~InEnglish() = default;

const char* tr(const char* english) {
    return english;
}

std::string tr(std::string_view english) {
    return std::string{english};
}

const char* trc(const char* /*context*/, const char* english) {
    return english;
}

std::string trFigures(std::string_view english) {
    return std::string{english};
}

std::string trNumber(const Count& count) {
    return trFigures(withSeparators(count.toString()));
}

std::string detail::translatedInteger(std::uint64_t magnitude, bool negative) {
    return (negative ? "-" : "") + trNumber(Count{magnitude});
}

std::string detail::translatedReal(double value) {
    return trFigures(fmt::format("{:g}", value));
}

std::string detail::translatedFormat(fmt::string_view english, fmt::format_args args,
                                     unsigned /*reals*/) {
    return fmt::vformat(english, args);
}

std::string detail::translatedPlural(fmt::string_view one, fmt::string_view many,
                                     std::string_view figure, fmt::format_args args,
                                     unsigned /*reals*/) {
    return fmt::vformat(figure == "1" ? one : many, args);
}

}  // namespace vida
