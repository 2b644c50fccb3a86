#include "base/language_choice.hpp"

#include <sstream>

#include "base/system/system.hpp"
#include "base/text.hpp"

namespace vida {

Result<std::string> parseLanguage(std::string_view text) {
    const std::string name = lowered(trimmed(text));
    // With its country first, for a catalogue such as pt_BR.
    for (const char* ends : {".@", "_-.@"})
        for (const Language& language : languages())
            if (lowered(language.code) == name.substr(0, name.find_first_of(ends)))
                return language.code;
    return fail("unknown language '{}'; choose from {}", printable(text, 40), languageCodes());
}

std::string languageCodes() {
    std::string codes;
    for (const Language& language : languages())
        codes += (codes.empty() ? "" : ", ") + language.code;
    return codes;
}

std::string languageOfEnvironment() {
    std::istringstream list{environmentVariable("LANGUAGE").value_or("")};
    for (std::string name; std::getline(list, name, ':');)
        if (const auto code = parseLanguage(name)) return *code;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
        if (const auto locale = environmentVariable(variable))
            return parseLanguage(*locale).value_or("en");
    return "en";
}

}  // namespace vida
