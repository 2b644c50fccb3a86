#include "life/rules/tables/rule_lookup.hpp"

#include <algorithm>
#include <mutex>

#include "base/files.hpp"
#include "base/folder_listing.hpp"
#include "base/system/system.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/word_list.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/table_limits.hpp"

namespace vida::life {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRuleExtensions[] = {".rule", ".table", ".tree"};

struct GivenFolders {
    std::mutex mutex;
    std::vector<fs::path> folders;
};

GivenFolders& givenFolders() {
    static GivenFolders given;
    return given;
}

std::vector<fs::path> foldersOf(RuleOwner owner, const RuleSources& sources) {
    std::vector<fs::path> folders;
    if (owner == RuleOwner::User) {
        const std::scoped_lock lock{givenFolders().mutex};
        folders = givenFolders().folders;
        folders.insert(folders.begin(), sources.beside);
        folders.push_back(userRuleFolder());
    } else if (const auto golly = gollyFolder()) {
        // Golly itself prefers the rules that its user has added.
        if (!homeFolder().empty()) folders.push_back(homeFolder() / ".golly" / "Rules");
        folders.push_back(*golly / "Rules");
    }
    std::erase(folders, fs::path{});
    return folders;
}

std::vector<fs::path> allRuleFolders(const RuleSources& sources) {
    std::vector<fs::path> folders;
    for (const RuleOwner owner : {RuleOwner::User, RuleOwner::Golly})
        for (const fs::path& folder : foldersOf(owner, sources))
            if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    return folders;
}

/// A rule file on disk or in a bundle.
struct FoundFile {
    /// For messages.
    std::string source;
    /// Empty in a bundle.
    fs::path path;
    Result<std::string> bytes;
};

FoundFile fileOnDisk(const fs::path& path) {
    std::error_code error;
    return {path.string(), fs::absolute(path, error), readFile(path, kMaxRuleFileBytes)};
}

std::optional<FoundFile> fileCalled(const std::string& name, const fs::path& folder,
                                    const RuleSources& sources) {
    if (folder.empty()) {
        const auto found = sources.bundled.find(name);
        if (found == sources.bundled.end()) return std::nullopt;
        return FoundFile{printable(name), {}, found->second};
    }
    std::error_code error;
    if (!fs::is_regular_file(folder / name, error)) return std::nullopt;
    return fileOnDisk(folder / name);
}

/// An empty path stands for the bundle.
std::vector<fs::path> withBundleFirst(std::vector<fs::path> folders) {
    folders.insert(folders.begin(), fs::path{});
    return folders;
}

/// An old .colors file as a @COLORS section. Its lines are "color = 1 255 0 0" or "gradient = ...".
std::string coloursSectionOf(std::string_view old) {
    std::string section = "@COLORS\n";
    for (RuleSection lines{"", old, old}; const auto line = lines.nextLine();)
        if (line->starts_with("color") || line->starts_with("gradient"))
            section.append(line->substr(line->find('=') + 1)) += '\n';
    return section;
}

/// The files that lend the rule their looks: one of its own name that only decorates, an old
/// .colors file, and for Worm-1040512, Worm-shared.rule.
std::vector<std::string> sharedLooks(const std::string& name, const RuleSources& sources) {
    std::vector<std::string> texts;
    const std::vector<fs::path> folders = withBundleFirst(allRuleFolders(sources));
    const auto addFirst = [&](const std::string& fileName) {
        for (const fs::path& folder : folders) {
            const auto file = fileCalled(fileName, folder, sources);
            if (!file || !file->bytes) continue;
            if (fileName.ends_with(".colors"))
                texts.push_back(coloursSectionOf(*file->bytes));
            else if (onlyDecorates(*file->bytes))
                texts.push_back(*file->bytes);
            return;
        }
    };
    addFirst(name + ".rule");
    addFirst(name + ".colors");
    if (const std::size_t hyphen = name.rfind('-'); hyphen != name.npos)
        addFirst(name.substr(0, hyphen) + "-shared.rule");
    return texts;
}

Result<Rule> readFound(const FoundFile& file, const std::string& name, const RuleSources& sources) {
    VIDA_CHECK(file.bytes);
    return readRuleText(*file.bytes, file.source,
                        {.path = file.path, .shared = sharedLooks(name, sources)});
}

}  // namespace

void setRuleFolders(std::vector<fs::path> folders) {
    const std::scoped_lock lock{givenFolders().mutex};
    givenFolders().folders = std::move(folders);
}

fs::path userRuleFolder() {
    return configFolder().empty() ? fs::path{} : configFolder() / "rules";
}

std::optional<fs::path> gollyFolder() {
    std::vector<fs::path> candidates{"/usr/share/golly", "/usr/local/share/golly"};
    if (const auto given = environmentVariable("VIDA_GOLLY_DIR")) candidates = {*given};
    for (const fs::path& folder : candidates)
        if (std::error_code error; fs::is_directory(folder, error)) return folder;
    return std::nullopt;
}

bool hasRuleExtension(const fs::path& path) {
    return std::ranges::count(kRuleExtensions, lowered(path.extension().string())) > 0;
}

Result<Rule> loadRuleFile(const fs::path& path) {
    const FoundFile file = fileOnDisk(path);
    return readFound(file, path.stem().string(), {.beside = file.path.parent_path()});
}

std::optional<std::string> lastingNameOf(const Rule& rule) {
    const RuleFile* file = rule.file();
    if (file == nullptr || file->builtIn) return toString(rule);
    if (file->path.empty()) return std::nullopt;
    return file->path.string();
}

std::optional<Result<Rule>> findRuleFile(std::string_view name, const RuleSources& sources,
                                         RuleOwner owner) {
    // As in Golly. It also keeps the name in a pattern's header from leading out of the folders.
    std::string stem{name};
    std::ranges::replace_if(
        stem, [](char c) { return c == '/' || c == '\\' || c == ':' || c == '\0'; }, '_');

    std::vector<fs::path> folders = foldersOf(owner, sources);
    if (owner == RuleOwner::User) folders = withBundleFirst(std::move(folders));
    for (const fs::path& folder : folders) {
        for (const std::string_view extension : kRuleExtensions) {
            const auto file = fileCalled(stem + std::string{extension}, folder, sources);
            if (!file || (file->bytes && onlyDecorates(*file->bytes))) continue;
            Result<Rule> rule = readFound(*file, stem, sources);
            if (rule && rule->file()->name != stem && rule->file()->name != name &&
                rule->file()->text.find("@RULE") != std::string::npos)
                return fail("{}: its @RULE line names {}, not {}; rename the one or the other",
                            file->source, printable(rule->file()->name), printable(stem));
            return rule;
        }
    }
    return std::nullopt;
}

std::string whereRuleIsNot(std::string_view name, const RuleSources& sources) {
    std::vector<std::string> places;
    if (!sources.bundled.empty()) places.emplace_back(tr("the bundle"));
    for (const fs::path& folder : allRuleFolders(sources)) places.push_back(folder.string());
    if (places.empty())
        return tr("there is no {}.rule since there is no folder of rules", printable(name));
    return tr("there is no {}.rule in {}", printable(name), listWithOr(places));
}

std::vector<fs::path> listRuleFiles() {
    std::map<std::string, fs::path> byName;
    for (const fs::path& folder : allRuleFolders({})) {
        for (const FolderItem& item :
             listFolder(folder, hasRuleExtension).value_or(std::vector<FolderItem>{})) {
            const std::string name = fs::path{item.name}.stem().string();
            if (!item.folder && !name.ends_with("-shared"))
                byName.try_emplace(lowered(name), folder / item.name);
        }
    }
    std::vector<fs::path> files;
    files.reserve(byName.size());
    for (const auto& [name, path] : byName) files.push_back(path);
    return files;
}

}  // namespace vida::life
