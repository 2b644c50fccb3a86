#include "cli/language_flag.hpp"

#include "base/language_choice.hpp"
#include "base/system/system.hpp"
#include "base/translation.hpp"
#include "life/session/settings.hpp"

namespace vida::cli {

Result<std::vector<std::string>> takeLanguage(std::span<const std::string> arguments) {
    setLanguage(life::savedLanguage(configFolder()).value_or(languageOfEnvironment()));
    std::vector<std::string> rest;
    // What follows either of these is not for the program itself.
    bool literal = !arguments.empty() && arguments[0] == "--complete";
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        literal = literal || word == "--";
        const bool joined = word.starts_with("--lang=");
        if (literal || !(joined || (word == "--lang" && i + 1 < arguments.size()))) {
            rest.push_back(word);
            continue;
        }
        const auto code = parseLanguage(joined ? word.substr(word.find('=') + 1) : arguments[++i]);
        if (!code) return fail("{}: {}", "--lang", code.error().message);
        setLanguage(*code);
    }
    return rest;
}

void declareLanguage(Options& options) {
    options.group(tr("Options"));
    options.add("--lang", "CODE", tr("{}; the language of all that vida says", languageCodes()),
                [](const std::string& /*taken already*/) { return Status{}; });
}

}  // namespace vida::cli
