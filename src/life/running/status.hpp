#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/analysis/outcome.hpp"
#include "life/nested/nested_picture.hpp"
#include "life/picture/picture.hpp"
#include "life/session/documents.hpp"
#include "life/session/editor_state.hpp"
#include "life/session/forecaster.hpp"
#include "life/session/population_history.hpp"
#include "life/session/rule_document.hpp"
#include "life/session/session.hpp"
#include "simulation/playback.hpp"

namespace vida::life {

/// Where a world's cells are.
struct Extent {
    /// Round those that are within reach of the view; and whether that is all of them.
    Rect box;
    bool whole = true;
    /// What "fit" shows.
    Rect fit;
    /// That measuring took.
    double seconds = 0;
};

/// The first tab has 0, and no other ever takes the id of one that was closed.
using TabId = std::uint64_t;

struct TabStatus {
    TabId id = 0;
    /// The pattern's own, and its file. Either may be empty.
    std::string name;
    std::filesystem::path file;
    bool unsaved = false;
    /// As RuleDocumentStatus::edited.
    bool ruleEdited = false;
};

struct TimelineStatus {
    Count first;
    Count last;
    std::vector<Count> edits;
    std::size_t bytes = 0;
    std::size_t budget = 0;
    /// False if the world is too large to keep.
    bool kept = true;
};

/// A pattern that waits for the user to agree to a larger field.
struct RoomOffer {
    Size size;
    Topology field;
    Topology grown;
    bool forStamp = false;
};

/// See UndoHistory, Documents and Recovery.
struct DocumentStatus {
    std::filesystem::path file;
    bool unsaved = false;
    std::uint64_t worldNumber = 0;
    std::string_view undoName;
    std::string_view redoName;
    bool atStart = true;
    std::optional<Rule> chosenRule;
    std::optional<Topology> chosenField;
    std::vector<std::string> recent;
    /// Changes each time a pattern is opened; and where that one's cells were then.
    std::uint64_t openings = 0;
    Extent opened;
    std::optional<RoomOffer> roomOffer;
    std::optional<Replacement> replacement;
    std::vector<std::filesystem::path> leftDrawings;
};

/// All that the window knows of a Life world, as it was at one moment. Apart from `tabs`, it is all
/// about the tab in front.
struct WorldStatus {
    Count generation;
    Rule rule;
    Topology topology;
    Description description;
    /// Changes whenever the cells or the rule may have, or another tab comes to the front.
    std::uint64_t revision = 0;
    /// Of the view last asked for; null before that, or if there was no memory for it.
    SharedPicture picture;
    /// Null unless the view is inside the cells; and why it is even then, if it is.
    SharedNestedPicture nested;
    std::optional<Error> nestingFailure;

    /// The one that is running, the user's choice, which may be `auto`, and why they go together.
    std::string engineName;
    std::string engineChoice;
    std::string engineReason;
    bool verifying = false;

    simulation::Playback playback;
    std::optional<Seek> seek;
    double measuredSpeed = 0;
    Count population;
    std::deque<PopulationHistory::Sample> samples;

    /// See OutcomeWatch.
    Outcome outcome;
    bool outcomeReached = false;
    bool pausesAtOutcome = false;

    TimelineStatus timeline;
    DocumentStatus document;
    RuleDocumentStatus ruleDocument;
    EditorState editor;
    ForecastStatus forecast;
    std::vector<TabStatus> tabs;
    TabId frontTab = 0;
};

}  // namespace vida::life
