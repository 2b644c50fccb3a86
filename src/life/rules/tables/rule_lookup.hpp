#pragma once

// From the name of a rule to its file.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// The rule files that come with a pattern, and are searched before any folder.
struct RuleSources {
    /// The folder that the pattern is in, if it has one.
    std::filesystem::path beside;
    /// The texts of the files of its bundle, by their bare names.
    std::map<std::string, std::string> bundled;
};

/// Sets the folders of `--rule-dir` for the whole process. Any thread may look up rules meanwhile.
void setRuleFolders(std::vector<std::filesystem::path> folders);
/// Where the user keeps rule files. It may not exist; empty if there is no account folder.
std::filesystem::path userRuleFolder();
/// The folder that holds an installed Golly's Rules and Patterns: VIDA_GOLLY_DIR if that is set,
/// else the system's. Nothing if it does not exist.
std::optional<std::filesystem::path> gollyFolder();

/// Whether a name ends in .rule, .table or .tree.
bool hasRuleExtension(const std::filesystem::path& path);
/// The rule remembers its path, and borrows the colours and icons that it lacks from a shared file.
Result<Rule> loadRuleFile(const std::filesystem::path& path);

/// What parseRule can find the rule by in a later run: its text, or its file's path. Nothing for a
/// table that came inside a pattern or a bundle.
std::optional<std::string> lastingNameOf(const Rule& rule);

/// The user's own files beat vida's names for rules, and those beat Golly's files.
enum class RuleOwner { User, Golly };

/// Nothing if that owner has no such file, and an error if the file is wrong.
std::optional<Result<Rule>> findRuleFile(std::string_view name, const RuleSources& sources,
                                         RuleOwner owner);
/// For a message: "there is no NAME.rule in this, that or the other folder".
std::string whereRuleIsNot(std::string_view name, const RuleSources& sources);

/// The first file for each name in the folders that are searched, in the order of their names.
std::vector<std::filesystem::path> listRuleFiles();

}  // namespace vida::life
