#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace vida {

/// The code of the language that "ca", "CA" or a locale such as "ca_ES.UTF-8@valencia" names.
Result<std::string> parseLanguage(std::string_view text);

/// "en, ca, es"
std::string languageCodes();

/// The first language of the list in LANGUAGE that vida has, or else that of the first of LC_ALL,
/// LC_MESSAGES and LANG that is set, or else English. The locale need not be installed.
std::string languageOfEnvironment();

}  // namespace vida
