#include "life/search/search_session.hpp"

#include <thread>

#include "base/files.hpp"
#include "life/analysis/object_names.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/search/results_json.hpp"

namespace vida::life::search {
namespace {

/// Makes tables, and works out each object's name and picture only once.
class TableMaker {
public:
    explicit TableMaker(const Rule& rule) : rule_{rule}, names_{objectNames(rule)} {}

    std::shared_ptr<const SearchTable> make(const SearchResults& results, double soupsPerSecond) {
        SearchTable table{results, {}, soupsPerSecond};
        for (const std::string& code : commonestFirst(results)) {
            std::shared_ptr<const CensusEntry>& object = objects_[code];
            if (!object) {
                CensusEntry entry = entryOf(code, rule_);
                if (const auto name = names_.find(code); name != names_.end())
                    entry.name = name->second;
                object = std::make_shared<const CensusEntry>(std::move(entry));
            }
            const ObjectTally& tally = results.census.at(code);
            table.lines.push_back({object, tally.count, tally.samples});
        }
        return std::make_shared<const SearchTable>(std::move(table));
    }

private:
    Rule rule_;
    std::map<std::string, std::string> names_;
    std::map<std::string, std::shared_ptr<const CensusEntry>> objects_;
};

Status keepTable(const SearchTable& table, const std::filesystem::path& file) {
    if (file.empty()) return {};
    std::error_code ignored;  // Writing says what is wrong.
    std::filesystem::create_directories(file.parent_path(), ignored);
    return writeFile(file, table.json());
}

}  // namespace

std::string SearchTable::json() const {
    std::map<std::string, std::string> names;
    for (const CensusLine& line : lines)
        if (!line.object->name.empty()) names[line.object->apgcode] = line.object->name;
    return toJson(results, names) + "\n";
}

std::filesystem::path SearchSession::fileOf(const SearchPlan& plan) const {
    if (folder_.empty()) return {};
    // A table that is edited keeps its name, so its text counts too.
    const Rule rule = withoutMarks(plan.rule);
    const std::string key = fmt::format("{}\n{}\n{}", toString(rule), plan.range.seed,
                                        rule.file() != nullptr ? rule.file()->text : "");
    return folder_ / fmt::format("{}-{}.json", plan.symmetry->name, shortHash(key));
}

void SearchSession::choose(const Rule& rule, const Symmetry& symmetry, const std::string& seed) {
    job_.reset();
    // One core is left to the window.
    plan_ = {.rule = rule,
             .symmetry = &symmetry,
             .range = {seed},
             .threads = std::max(2U, std::thread::hardware_concurrency()) - 1,
             .secondsBetweenReports = 0.25};
    table_ = published_ = nullptr;
    launch(0);
}

void SearchSession::start() {
    if (running()) return;
    job_.reset();
    if (published_) table_ = std::exchange(published_, nullptr);
    // Whoever starts it again after the warning means it.
    plan_.stopsIfExplosive = !table_ || !table_->results.explosive();
    launch(kSoupNumberLimit);
}

void SearchSession::stop() {
    if (running()) job_->cancel();
}

void SearchSession::launch(std::uint64_t soups) {
    problem_.clear();
    searching_ = soups > 0;
    plan_.range.soups = soups;
    job_ = std::make_unique<simulation::BackgroundJob<void>>(
        [this, plan = plan_, earlier = table_](const std::atomic<bool>* cancel) {
            return work(plan, earlier.get(), {.cancel = cancel});
        });
}

Status SearchSession::work(const SearchPlan& plan, const SearchTable* earlier, const Stop& stop) {
    constexpr double kSecondsBetweenSaves = 3;
    VIDA_CHECK(checkedSeed(plan.range.seed));
    VIDA_TRY(const Rule rule, ruleToSearch(plan.rule));
    VIDA_TRY(SearchResults results, noResultsOf(plan));
    const std::filesystem::path file = fileOf(plan);
    if (earlier != nullptr) {
        results = earlier->results;
    } else if (std::error_code error; std::filesystem::exists(file, error)) {
        VIDA_TRY(results, loadResults(file));
    }

    TableMaker maker{rule};
    const auto publish = [&](const SearchResults& now, double soupsPerSecond) {
        auto table = maker.make(now, soupsPerSecond);
        const std::lock_guard lock{mutex_};
        return published_ = std::move(table);
    };
    publish(results, 0);
    if (plan.range.soups == 0) return {};

    const std::uint64_t before = results.soups();
    const auto started = Clock::now();
    Stop nextSave;
    const Status ending = runSearch(plan, results, stop, [&](const SearchResults& now) {
        const auto table =
            publish(now, static_cast<double>(now.soups() - before) / secondsSince(started));
        // A disk that fails is no reason to stop. The last save reports it.
        if (nextSave.secondsLeft(0) <= 0) {
            static_cast<void>(keepTable(*table, file));
            nextSave = Stop::after(kSecondsBetweenSaves);
        }
        return Status{};
    });
    VIDA_CHECK(keepTable(*publish(results, 0), file));
    return ending;
}

void SearchSession::update(simulation::Notices& notices) {
    if (job_ && job_->finished())
        if (const Status status = std::exchange(job_, nullptr)->take(); !status)
            problem_ = status.error().message;
    if (finding_ && finding_->finished())
        if (Result<Find> found = std::exchange(finding_, nullptr)->take(); notices.check(found))
            found_ = std::move(*found);
    const std::lock_guard lock{mutex_};
    if (published_) table_ = std::exchange(published_, nullptr);
}

void SearchSession::find(const std::string& id, const std::string& apgcode) {
    finding_ = std::make_unique<simulation::BackgroundJob<Find>>(
        [soup = soupPattern(id, *plan_.symmetry, withoutMarks(plan_.rule)),
         apgcode](const std::atomic<bool>* cancel) -> Result<Find> {
            if (apgcode.empty()) return Find{soup};
            VIDA_TRY(const Appearance appearance,
                     findAppearance(soup, apgcode, {.cancel = cancel}));
            return Find{soup, appearance};
        });
}

}  // namespace vida::life::search
