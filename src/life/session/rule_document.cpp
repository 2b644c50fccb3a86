#include "life/session/rule_document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {

Status checkRulePath(const std::filesystem::path& file) {
    if (file.extension() != ".rule")
        return fail("{}: the name of a rule file must end in .rule", file.string());
    if (file.stem().string().find_first_of(" \t:,=") != std::string::npos)
        return fail(
            "{}: the file's name is the rule's, which can have no space, colon, comma or '='",
            file.string());
    return {};
}

std::optional<RuleDocument::FileStamp> RuleDocument::stampOf(const std::filesystem::path& file) {
    std::error_code error;
    const FileStamp stamp{std::filesystem::last_write_time(file, error),
                          std::filesystem::file_size(file, error)};
    return error ? std::nullopt : std::optional{stamp};
}

void RuleDocument::follow() {
    const Rule& rule = session_.engine().rule();
    const std::filesystem::path path = rule.file() != nullptr ? rule.file()->path : "";
    if (std::exchange(watched_, path) != path) {
        stamp_ = stampOf(path);
        problem_.clear();
    }
    if (present_ < versions_.size() && versions_[present_] == rule) return;
    present_ = std::ranges::find(versions_, rule) - versions_.begin();
    if (present_ < versions_.size() || rule.file() == nullptr) return;
    versions_ = {rule};
    present_ = 0;
    stored_ = rule;
}

void RuleDocument::update() {
    constexpr double kSecondsBetweenLooks = 0.5;
    follow();
    if (watched_.empty() || !nextLook_.due()) return;
    reloadIfChanged();
    nextLook_ = Stop::after(kSecondsBetweenLooks);
}

double RuleDocument::idleSeconds() const {
    return watched_.empty() ? HUGE_VAL : nextLook_.secondsLeft(0);
}

void RuleDocument::reloadIfChanged() {
    follow();
    // Many editors take a file away for a moment as they save it.
    const std::optional<FileStamp> stamp = stampOf(watched_);
    if (!stamp || std::exchange(stamp_, stamp) == stamp) return;
    const Result<Rule> rule = loadRuleFile(watched_);
    if (!rule) {
        problem_ = rule.error().message;
        return notices_.complain(problem_);
    }
    const bool mended = !std::exchange(problem_, "").empty();
    // A file that was only touched must not take back the edits made here.
    if (*rule == stored_ && !mended) return;
    if (!adopt(rule)) return;
    stored_ = *rule;
    notices_.succeed(tr("Reloaded {}", printable(watched_.filename().string())));
}

RuleDocumentStatus RuleDocument::status() {
    follow();
    if (present_ >= versions_.size()) return {};
    return {problem_, versions_[present_] != stored_, present_ > 0,
            present_ + 1 < versions_.size()};
}

bool RuleDocument::adopt(const Result<Rule>& rule) {
    constexpr std::size_t kMostVersions = 100;
    if (!notices_.check(rule)) return false;
    if (*rule == session_.engine().rule()) return true;
    if (!session_.apply(SetRule{*rule})) return false;
    versions_.resize(present_ + 1);
    versions_.push_back(*rule);
    if (versions_.size() > kMostVersions) versions_.erase(versions_.begin());
    present_ = versions_.size() - 1;
    return true;
}

bool RuleDocument::edit(const TableEdit& change) {
    follow();
    const RuleFile* file = session_.engine().rule().file();
    if (file == nullptr || !adopt(withTableEdited(*file, change))) return false;
    // A pattern's file holds its table too.
    session_.undoHistory().noteUnsaved();
    return true;
}

void RuleDocument::noteEdited() {
    follow();
    stored_ = {};
}

void RuleDocument::travel(int step) {
    follow();
    const std::size_t other = present_ + step;
    if (present_ < versions_.size() && other < versions_.size() &&
        session_.apply(SetRule{versions_[other]}))
        present_ = other;
}

bool RuleDocument::save(const std::filesystem::path& file) {
    follow();
    const RuleFile* running = session_.engine().rule().file();
    if (running == nullptr || !notices_.check(checkRulePath(file))) return false;
    const std::string text = textRenamed(*running, file.stem().string());
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    // Read first, so that a file that could not be opened again replaces nothing.
    if (!notices_.check(readRuleText(text, whole.string())) ||
        !notices_.check(writeFile(whole, text)) || !adopt(loadRuleFile(whole)))
        return false;
    follow();
    stored_ = versions_[present_];
    stamp_ = stampOf(watched_);
    problem_.clear();
    notices_.succeed(tr("Saved {}", whole.string()));
    return true;
}

std::filesystem::path RuleDocument::suggestedFile() const {
    const RuleFile* file = session_.engine().rule().file();
    if (file == nullptr) return {};
    const auto golly = gollyFolder();
    std::error_code error;
    if (checkRulePath(file->path) &&
        !(golly && std::filesystem::equivalent(file->path.parent_path(), *golly / "Rules", error)))
        return file->path;
    // Under its old name, the copy would take the original's place for every pattern.
    const std::filesystem::path folder = userRuleFolder();
    std::filesystem::create_directories(folder, error);
    for (int number = 2;; ++number) {
        std::filesystem::path copy = folder / fmt::format("{}-{}.rule", file->name, number);
        if (!std::filesystem::exists(copy, error)) return copy;
    }
}

}  // namespace vida::life
