#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "life/analysis/explanation.hpp"
#include "life/formats/library.hpp"
#include "life/nested/nested_run.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/running/first_world.hpp"
#include "life/running/status.hpp"
#include "life/running/tab.hpp"
#include "life/session/differences.hpp"
#include "simulation/simulation.hpp"
#include "simulation/worker.hpp"

namespace vida::life {

struct WorkspaceOptions {
    FirstWorld first;
    /// The runner supplies the device.
    EngineResources resources;
    /// For unsaved drawing; empty for nowhere.
    std::filesystem::path recoveryFolder;
};

/// The answer to Workspace::copy. With neither part, it failed and has said why.
struct Copied {
    std::optional<std::string> text;
    /// What was too large for the clipboard.
    std::shared_ptr<const Pattern> oversized;
    bool ofSelection = false;
};

/// What a Save dialog is opened for. Another tab or world may be in front by the time it returns.
struct SaveSubject {
    TabId tab = 0;
    std::uint64_t worldNumber = 0;
    /// For the dialog to start with.
    std::filesystem::path suggestedFile;
    /// Empty unless it is the rule that is to be saved.
    std::string ruleName;
};

struct CensusSubject {
    Pattern cells;
    Rect selection;
    /// Of the world's outcome, or 0.
    std::uint64_t period = 0;
    std::uint64_t revision = 0;
    std::uint64_t worldNumber = 0;
};

struct Overview {
    SharedPicture picture;
    /// That making it took.
    double seconds = 0;
};

/// The answer to Workspace::compareWith. With neither part, that tab has been closed.
struct TabComparison {
    std::shared_ptr<const Differences> differences;
    std::optional<Error> failure;
    /// The tab that was in front, and the time that comparing took.
    TabId front = 0;
    double seconds = 0;
};

/// Everything of the window's Life mode that touches cells: the open patterns, each a Tab. Commands
/// and requests are about the one in front, and no time passes for the others. It lives on the
/// runner's thread, and hands out only values. It starts paused.
class Workspace final : public simulation::Simulation<Command, WorldStatus> {
public:
    /// As many as Recovery keeps copies of.
    static constexpr std::size_t kMostTabs = Recovery::kMostKept;

    static Result<std::unique_ptr<Workspace>> open(const WorkspaceOptions& options,
                                                   const simulation::Surroundings& around);

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { tab_->session.noteShown(); }
    WorldStatus status() override;

    /// The workspace itself, or a part of the Tab in front other than its session.
    template <class Part>
    Part& part() {
        return std::get<Part&>(std::tie(*this, tab_->editor, tab_->documents, tab_->ruleDocument,
                                        tab_->recovery, tab_->watch, tab_->forecaster));
    }

    /// From now on each status has a picture of this view.
    void look(const PictureRequest& request) { request_ = request; }
    /// The same for Life in Life. While the view is inside the cells, their time paces the world.
    void lookInside(const view::Dive& dive) { nested_.look(dive); }
    /// A plain picture of some other view.
    Overview overview(const view::Camera& camera);
    [[nodiscard]] Extent measure() const;
    /// Nothing for a cell outside the field.
    [[nodiscard]] std::optional<Explanation> explain(Point cell) const;
    /// The true cells, also under a rule whose background is alive.
    [[nodiscard]] Field cellsIn(const Rect& region) const;
    /// All the cells; none if they reach over more than `mostAcross`.
    [[nodiscard]] Field smallDrawing(Coord mostAcross) const;
    /// Pauses, since spaceships would fly away from where they were counted.
    std::optional<CensusSubject> prepareCensus();

    /// The selection, or else the whole pattern. A cut needs a selection, and deletes it only if it
    /// fits the clipboard.
    Copied copy(bool cuts);
    /// Takes the pattern of some text, or of the file that it names, as a stamp.
    void paste(const std::string& text);
    void openText(const std::string& text);
    /// Returns whether it could be read.
    bool useEntry(const LibraryEntry& entry, bool asStamp);
    /// Returns what to ask the user about, if it needs a name.
    std::optional<SaveSubject> saveInPlace();
    /// A copy is offered a name that no file has yet.
    [[nodiscard]] SaveSubject prepareSave(bool asCopy) const;
    [[nodiscard]] SaveSubject prepareRuleSave() const;
    /// Brings its tab to the front, and saves it. Returns false if it is no longer open.
    bool saveAs(const SaveSubject& subject, const std::filesystem::path& file);
    void saveOther(const std::shared_ptr<const Pattern>& pattern,
                   const std::filesystem::path& file);
    /// In a new tab, if this one has unsaved drawing or an edited table of its own.
    void restoreDrawing();

    // Each of these three brings the new tab to the front, paused.
    /// An empty plane under the present rule. Returns whether there was room for it.
    bool newTab();
    void duplicateTab();
    void openInTab(const std::filesystem::path& file);
    void showTab(TabId id);
    void showNeighbouringTab(bool next);
    /// Its unsaved drawing is lost, so ask first. The last tab stays.
    void closeTab(TabId id);
    /// See differencesBetween; "there" is the other tab.
    [[nodiscard]] TabComparison compareWith(TabId id, const Rect& inView, bool linesUp) const;

    struct Salvage {
        Pattern pattern;
        WorldOptions options;
    };
    /// The world to open afresh once the graphics device has been reset: see
    /// Session::recoverFromReset. Nothing if it is lost.
    std::optional<Salvage> salvage();
    /// Optional, since a question that runs out of memory gets a default answer.
    [[nodiscard]] std::optional<Pattern> wholeWorld() const;

    /// Stops the run and brings the copies of unsaved drawing up to date. Then `report`, if there
    /// is one, sees the world in front and all the time spent stepping it.
    void close(const std::function<void(const Engine&, double)>& report);
    /// Keeps unsaved drawing if that can be done from another thread, this one being stuck or dead.
    void rescueFromOutside();

private:
    Workspace(World world, EngineResources resources, const std::filesystem::path& recoveryFolder,
              simulation::Notices& notices);
    void adopt(const FirstWorld& first);
    void takeStamp(const Pattern& pattern, bool stays);
    void keepHistory();
    void makePicture();
    void paceFromInside(double elapsedSeconds);
    /// A picture that fails does so in every frame, and that is said once.
    void complainOnce(const Error& error);
    [[nodiscard]] DocumentStatus documentStatus();
    [[nodiscard]] std::vector<TabStatus> tabStatuses() const;
    [[nodiscard]] Tab* findTab(TabId id) const;
    /// Complains if there is none.
    bool hasRoomForTab();
    bool addTab(Result<World> world);

    simulation::Notices& notices_;
    EngineResources resources_;
    std::filesystem::path recoveryFolder_;
    std::vector<std::unique_ptr<Tab>> tabs_;
    /// The one in front; never null.
    Tab* tab_ = nullptr;
    TabId lastTabId_ = 0;
    std::optional<PictureRequest> request_;
    PictureMaker pictures_;
    PictureMaker overviews_;
    SharedPicture picture_;
    NestedRun nested_;
    std::string complaint_;
    std::uint64_t openings_ = 0;
};

}  // namespace vida::life
