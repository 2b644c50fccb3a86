#include "life/search/search.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/rule_folders.hpp"
#include "cli/search_summary.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "life/analysis/object_names.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/rule_text.hpp"
#include "life/search/results_json.hpp"

namespace vida::cli {
namespace {

namespace search = life::search;

class SearchCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        declareRuleFolders(options);
        options.value("--rule", "RULE", rule_, parsePlaneRule, tr("The rule (default B3/S23)"));
        std::string names;
        for (const search::Symmetry& symmetry : search::symmetries())
            names.append(names.empty() ? "" : ", ").append(symmetry.name);
        options.value("--symmetry", "NAME", symmetry_, search::findSymmetry,
                      tr("{}; the default is C1, which has none", names));
        options.value("--seed", "TEXT", seed_, search::checkedSeed,
                      tr("What each soup's id begins with (default {})", search::kDefaultSeed));
        options.value("--first", "N", first_, wholeNumber(0, search::kSoupNumberLimit - 1),
                      tr("The number of the first soup (default 0)"));
        options.value("--soups", "N", soups_, wholeNumber(1, search::kSoupNumberLimit),
                      tr("How many soups to run, such as 1000 or 1e9"));
        options.value("--generations", "N", limit_, wholeNumber(1, 1'000'000'000),
                      tr("How long a soup is given to settle (default 100000)"));
        options.value("--threads", "N", threads_, wholeNumber(1, 1024),
                      tr("How many soups to run at once (default: one a core)"));
        options.flag("--keep-going", keepGoing_, tr("Go on even if the rule is explosive"));
        options.value(
            "-o,--output", "FILE", output_, anyText,
            tr("Save the results as it goes, and run only the soups that the file lacks"));
        options.flag("--json", json_, tr("Print the results as JSON"));
        options.value("--print-soup", "ID", printedSoup_, search::checkedSeed,
                      tr("Print this soup as RLE, and search nothing"));
        options.flag("--merge", merge_,
                     tr("Add up the results in these files, and search nothing"));
        options.add(
            "results", "FILE", tr("With --merge: the files of earlier searches"),
            [this](const std::string& path) -> Status {
                inputs_.push_back(path);
                return {};
            },
            true);
        options.check([this, &options] {
            if (merge_ || printedSoup_)
                options.ignoredWith(merge_ ? "--merge" : "--print-soup",
                                    {"--threads", "--keep-going"});
            return checkUsage();
        });
    }

    Status run(Environment& /*environment*/) override {
        if (merge_) return mergeFiles();
        search::SearchPlan plan{.rule = rule_.value_or(life::Rule{})};
        plan.symmetry = symmetry_.value_or(plan.symmetry);
        if (printedSoup_) {
            VIDA_TRY(const std::string rle,
                     life::toRle(search::soupPattern(*printedSoup_, *plan.symmetry, plan.rule)));
            print(trimmed(rle));
            return {};
        }
        plan.range = {seed_.value_or(search::kDefaultSeed), first_.value_or(0), *soups_};
        plan.limit = limit_.value_or(plan.limit);
        plan.threads = static_cast<unsigned>(threads_);
        plan.stopsIfExplosive = !keepGoing_;
        return searchSoups(plan);
    }

private:
    static Result<life::Rule> parsePlaneRule(const std::string& text) {
        VIDA_TRY(const life::RuleAndGrid parsed, life::parseRuleAndGrid(text));
        if (parsed.topology && parsed.topology->edges != life::Edges::Infinite)
            return fail("soups run on the infinite plane; leave out the grid after ':'");
        return parsed.rule;
    }

    Status checkUsage() {
        if (output_ == "-") {
            if (json_) return fail("-o - and --json both write to standard output; use one");
            output_.reset();
            json_ = true;
        }
        const bool searches = seed_ || first_ || soups_ || limit_;
        if (merge_ && inputs_.empty()) return fail("--merge needs the files to merge");
        if (merge_ && (searches || rule_ || symmetry_ || printedSoup_))
            return fail("--merge takes the rule, the symmetry and the soups from its files");
        if (!merge_ && !inputs_.empty())
            return fail("'{}' is not an option; to read results, use --merge",
                        printable(inputs_[0]));
        if (printedSoup_ && (searches || json_ || output_))
            return fail("--print-soup goes only with --rule and --symmetry");
        if (!merge_ && !printedSoup_ && !soups_)
            return fail("say how many soups to run, such as --soups 10000");
        if (first_.value_or(0) + soups_.value_or(0) > search::kSoupNumberLimit)
            return fail("a soup's number may have at most 18 digits; use a lower --first");
        return {};
    }

    /// What the output file holds, if it is there. It must be of the same kind as `kind`.
    [[nodiscard]] Result<search::SearchResults> savedResults(search::SearchResults kind) const {
        std::error_code error;
        if (!output_ || !std::filesystem::is_regular_file(*output_, error) ||
            std::filesystem::is_empty(*output_, error))
            return kind;
        VIDA_TRY(search::SearchResults saved, search::loadResults(*output_));
        if (const Status same = kind.checkSameKind(saved); !same)
            return fail("cannot go on with {}: {}", printable(*output_, 400), same.error().message);
        return saved;
    }

    /// A pipe or a device gets the results only once, at the end.
    [[nodiscard]] bool writesToStream() const {
        std::error_code error;
        return output_ && std::filesystem::is_other(*output_, error);
    }

    /// Two searches with one file would each overwrite the other's soups.
    [[nodiscard]] Result<std::optional<FileLock>> lockOutput() const {
        if (!output_ || writesToStream()) return std::nullopt;
        const std::string path = *output_ + ".searching";
        std::optional<FileLock> lock = FileLock::take(path);
        if (!lock && FileLock::held(path))
            return fail("another search is writing {}", printable(*output_, 400));
        return lock;
    }

    Status searchSoups(const search::SearchPlan& plan) {
        VIDA_TRY(const life::Rule rule, search::ruleToSearch(plan.rule));
        VIDA_TRY(const auto lock, lockOutput());
        VIDA_TRY(search::SearchResults results, search::noResultsOf(plan));
        VIDA_TRY(results, savedResults(std::move(results)));
        const std::uint64_t earlier = results.soups();
        std::uint64_t wanted = 0;
        for (const search::SoupRange& range : results.missingFrom(plan.range))
            wanted += range.soups;
        if (earlier > 0)
            tell(trn("{1} has {0} soup already, and needs {2} more",
                     "{1} has {0} soups already, and needs {2} more", earlier,
                     printable(*output_, 400), trNumber(wanted)));
        names_ = life::objectNames(rule);
        // A file that cannot be written is better found now than after an hour.
        const bool isStream = writesToStream();
        if (!isStream) VIDA_CHECK(save(results));

        const Stop stop{.cancel = Environment::interrupted()};
        Status ending;
        {
            Progress progress;
            const auto start = Clock::now();
            ending = search::runSearch(plan, results, stop, [&](const search::SearchResults& now) {
                const auto done = static_cast<double>(now.soups() - earlier);
                progress.show(done / static_cast<double>(wanted),
                              tr("{} soups, {} a second", trNumber(now.soups()),
                                 trNumber(static_cast<std::uint64_t>(done / secondsSince(start)))));
                return isStream ? Status{} : save(now);
            });
        }
        if (!ending && results.soups() == earlier) return ending;
        const Status saved = save(results);
        report(results, rule);
        VIDA_CHECK(saved);
        VIDA_CHECK(ending);
        const bool whole = results.missingFrom(plan.range).empty();
        if (!whole && stop.cancelled())
            return output_ ? fail("interrupted; the same command goes on from here")
                           : fail("interrupted");
        if (!whole) tell(tr("the search stopped there; --keep-going runs every soup"));
        return {};
    }

    Status mergeFiles() {
        VIDA_TRY(const auto lock, lockOutput());
        VIDA_TRY(search::SearchResults results, search::loadResults(inputs_[0]));
        for (std::size_t i = 1; i < inputs_.size(); ++i) {
            VIDA_TRY(const search::SearchResults more, search::loadResults(inputs_[i]));
            if (const Status merged = results.merge(more); !merged)
                return fail("cannot merge {}: {}", printable(inputs_[i], 400),
                            merged.error().message);
        }
        VIDA_TRY(const search::SearchResults replaced, savedResults(results.emptied()));
        for (const search::SoupRange& range : replaced.ranges)
            if (!results.missingFrom(range).empty())
                return fail(
                    "{} has soups that the merged files lack; merge it too, or use another name",
                    printable(*output_, 400));
        // A rule file may not be on this machine, and only the words of the report need it.
        const Result<life::Rule> rule = life::parseRule(results.rule);
        if (rule) names_ = life::objectNames(*rule);
        VIDA_CHECK(save(results));
        report(results, rule.value_or(life::Rule::totalistic({}, {})));
        return {};
    }

    [[nodiscard]] Status save(const search::SearchResults& results) const {
        return output_ ? writeFile(*output_, search::toJson(results, names_) + "\n") : Status{};
    }

    void report(const search::SearchResults& results, const life::Rule& rule) const {
        if (json_)
            print(search::toJson(results, names_));
        else
            printSearchSummary(results, rule, names_);
        if (results.explosive()) tell(search::explosionNotice(results));
    }

    std::optional<life::Rule> rule_;
    std::optional<const search::Symmetry*> symmetry_;
    std::optional<std::string> seed_;
    std::optional<std::uint64_t> first_;
    std::optional<std::uint64_t> soups_;
    std::optional<std::uint64_t> limit_;
    std::uint64_t threads_ = 0;
    std::optional<std::string> output_;
    std::optional<std::string> printedSoup_;
    std::vector<std::string> inputs_;
    bool keepGoing_ = false;
    bool merge_ = false;
    bool json_ = false;
    std::map<std::string, std::string> names_;
};

}  // namespace

std::unique_ptr<Subcommand> makeSearchCommand() {
    return std::make_unique<SearchCommand>();
}

}  // namespace vida::cli
