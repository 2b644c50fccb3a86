#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

#include "life/analysis/census_table.hpp"
#include "life/search/appearance.hpp"
#include "life/search/search.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"

namespace vida::life::search {

/// A search as the window shows it.
struct SearchTable {
    SearchResults results;
    /// The commonest first.
    std::vector<CensusLine> lines;
    /// Since it was last started; 0 if it is not running.
    double soupsPerSecond = 0;

    /// As `vida search` saves it.
    [[nodiscard]] std::string json() const;
};

/// A soup to open, and the generation and the cells to look at.
struct Find {
    Pattern soup;
    Appearance appearance;
};

/// Runs an endless search in the background. Each rule, symmetry and seed has a file in `folder`,
/// which is saved as the search goes, and from which it goes on the next time.
class SearchSession {
public:
    /// With no folder, a search is forgotten once another is chosen.
    explicit SearchSession(std::filesystem::path folder) : folder_{std::move(folder)} {}

    /// Stops, and turns to the search of this rule, symmetry and seed.
    void choose(const Rule& rule, const Symmetry& symmetry, const std::string& seed);
    void start();
    void stop();
    /// Takes in what the background has done.
    void update(simulation::Notices& notices);

    [[nodiscard]] const SearchPlan& plan() const { return plan_; }
    [[nodiscard]] bool running() const { return job_ && searching_ && !job_->cancelled(); }
    [[nodiscard]] bool busy() const { return job_ || finding_; }
    /// Null until the chosen search's file has been read. It is replaced, and never changed.
    [[nodiscard]] const std::shared_ptr<const SearchTable>& table() const { return table_; }
    /// Why the last start or choice came to nothing; empty if it did not.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// Looks for the moment at which the soup makes the object. With no apgcode, that is its start.
    void find(const std::string& id, const std::string& apgcode);
    std::optional<Find> takeFind() { return std::exchange(found_, std::nullopt); }

private:
    void launch(std::uint64_t soups);
    Status work(const SearchPlan& plan, const SearchTable* earlier, const Stop& stop);
    [[nodiscard]] std::filesystem::path fileOf(const SearchPlan& plan) const;

    const std::filesystem::path folder_;
    SearchPlan plan_;
    std::shared_ptr<const SearchTable> table_;
    std::string problem_;
    bool searching_ = false;
    std::optional<Find> found_;

    std::mutex mutex_;
    std::shared_ptr<const SearchTable> published_;
    // These come last, since their threads use the rest until they are destroyed.
    std::unique_ptr<simulation::BackgroundJob<void>> job_;
    std::unique_ptr<simulation::BackgroundJob<Find>> finding_;
};

}  // namespace vida::life::search
