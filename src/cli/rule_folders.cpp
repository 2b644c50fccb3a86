#include "cli/rule_folders.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::cli {

void declareRuleFolders(Options& options) {
    const auto folders = std::make_shared<std::vector<std::filesystem::path>>();
    options.add(
        "--rule-dir", "DIR", tr("Another folder of .rule files; may be repeated"),
        [folders](const std::string& text) -> Status {
            if (std::error_code error; !std::filesystem::is_directory(text, error))
                return fail("'{}' is not a folder", printable(text));
            folders->emplace_back(text);
            life::setRuleFolders(*folders);
            return {};
        },
        true);
}

}  // namespace vida::cli
