#include "life/running/workspace.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "base/shielded.hpp"
#include "life/rules/rule_text.hpp"
#include "life/session/census_taker.hpp"
#include "life/session/clipboard_text.hpp"
#include "life/session/timeline.hpp"
#include "life/session/undo_history.hpp"
#include "life/session/view_options.hpp"
#include "life/true_cells.hpp"

namespace vida::life {

Result<std::unique_ptr<Workspace>> Workspace::open(const WorkspaceOptions& options,
                                                   const simulation::Surroundings& around) {
    EngineResources resources = options.resources.withoutDevice();
    if (around.device != nullptr)
        resources.device = [device = around.device]() -> Result<gl::Device*> { return device; };
    VIDA_TRY(World world, openFirstWorld(options.first, resources, around.notices));
    std::unique_ptr<Workspace> workspace{new Workspace{std::move(world), std::move(resources),
                                                       options.recoveryFolder, around.notices}};
    workspace->adopt(options.first);
    return workspace;
}

Workspace::Workspace(World world, EngineResources resources,
                     const std::filesystem::path& recoveryFolder, simulation::Notices& notices)
    : notices_{notices}, resources_{std::move(resources)}, recoveryFolder_{recoveryFolder} {
    tabs_.push_back(
        std::make_unique<Tab>(0, std::move(world), resources_, recoveryFolder, notices));
    tab_ = tabs_.front().get();
}

void Workspace::adopt(const FirstWorld& first) {
    tab_->session.apply(simulation::SetRunning{false});
    tab_->session.setPast(first.past);
    tab_->opened = measure();
    tab_->documents.recent = first.saved.recentFiles;
    const Topology field = tab_->session.engine().topology();
    if (first.options.size || first.options.edges || first.options.grid)
        tab_->documents.defaultField = field;

    const auto* given = std::get_if<Pattern>(first.source);
    if (given == nullptr && first.soup.density > 0) tab_->session.undoHistory().noteSoup();
    if (given == nullptr) return;
    const Size size = boundsOf(given->content).value_or(Rect{}).size();
    if (!fitsIn(size, field.area())) {
        Pattern pattern = *given;
        pattern.rule = tab_->session.engine().rule();  // A flag may have beaten its own.
        tab_->documents.checkRoom(size, field, &pattern, first.file);
    } else if (!first.file.empty()) {
        tab_->documents.noteFile(first.file);
    }
}

bool Workspace::apply(const Command& command) {
    keepHistory();
    const bool worked = tab_->session.apply(command);
    tab_->editor.update();
    return worked;
}

void Workspace::advance(double elapsedSeconds, const Stop& stop) {
    keepHistory();
    paceFromInside(elapsedSeconds);
    tab_->session.update(elapsedSeconds, stop);
    tab_->editor.update();
    tab_->ruleDocument.update();
    tab_->watch.update();
    for (const auto& tab : tabs_) {
        tab->recovery.update();
        tab->forecaster.update();
    }
}

void Workspace::paceFromInside(double elapsedSeconds) {
    // Any faster would be only a blur. A stall, or a pause that has just ended, makes no jump.
    constexpr double kGreatestSpeed = 120;
    constexpr double kLongestFrame = 0.1;
    constexpr double kFramesASecond = 60;
    if (!nested_.inside()) return tab_->session.paceFromOutside(std::nullopt);
    const simulation::Playback& playback = tab_->session.playback();
    const double chosen = playback.step() > 0
                              ? kFramesASecond * static_cast<double>(playback.step())
                              : playback.speed();
    tab_->session.paceFromOutside(
        nested_.pass(std::min(elapsedSeconds, kLongestFrame),
                     playback.running() ? std::min(chosen, kGreatestSpeed) : 0));
}

double Workspace::idleSeconds() const {
    double seconds = std::min(
        {tab_->session.idleSeconds(), tab_->watch.idleSeconds(), tab_->ruleDocument.idleSeconds()});
    for (const auto& tab : tabs_)
        seconds = std::min({seconds, tab->recovery.idleSeconds(), tab->forecaster.idleSeconds()});
    return seconds;
}

WorldStatus Workspace::status() {
    DocumentStatus document = documentStatus();
    const bool keepsPicture = picture_ && tab_->session.playback().midStep();
    if (!keepsPicture) makePicture();
    tab_->session.countPopulation();

    const Engine& engine = tab_->session.engine();
    constexpr Coord kNestedMargin = 64;
    const Result<SharedNestedPicture> nested =
        shielded([&] { return nested_.picture(engine, kNestedMargin); });
    const World& world = tab_->session.world();
    const Timeline& timeline = tab_->session.timeline();
    return {.generation = keepsPicture ? picture_->generation : engine.generation(),
            .rule = engine.rule(),
            .topology = engine.topology(),
            .description = world.description,
            .revision = tab_->distinct(tab_->session.revision()),
            .picture = picture_,
            .nested = nested.value_or(nullptr),
            .nestingFailure = nested ? std::nullopt : std::optional{nested.error()},
            .engineName = std::string{engine.name()},
            .engineChoice = world.engineChoice,
            .engineReason = world.engineReason,
            .verifying = tab_->session.verifying(),
            .playback = tab_->session.playback(),
            .seek = tab_->session.seek(),
            .measuredSpeed = tab_->session.measuredSpeed(),
            .population = tab_->session.history().population(),
            .samples = tab_->session.history().samples(),
            .outcome = tab_->watch.outcome(),
            .outcomeReached = tab_->watch.reached(),
            .pausesAtOutcome = tab_->watch.pauses(),
            .timeline = {timeline.first(), timeline.last(), timeline.editedGenerations(),
                         timeline.bytes(), timeline.budget(), timeline.era() != 0},
            .document = std::move(document),
            .ruleDocument = tab_->ruleDocument.status(),
            .editor = tab_->editor.state(),
            .forecast = tab_->forecaster.status(),
            .tabs = tabStatuses(),
            .frontTab = tab_->id};
}

DocumentStatus Workspace::documentStatus() {
    tab_->editor.update();
    if (std::exchange(tab_->openings, tab_->documents.openings()) != tab_->documents.openings()) {
        ++openings_;
        // The stamp and the selection belonged to the pattern before.
        tab_->editor.setTool(tab_->editor.tool());
        tab_->editor.select({});
        tab_->opened = measure();
    }
    const UndoHistory& undo = tab_->session.undoHistory();
    DocumentStatus status{.file = undo.file(),
                          .unsaved = undo.unsaved(),
                          .worldNumber = tab_->distinct(undo.worldNumber()),
                          .undoName = undo.undoName(),
                          .redoName = undo.redoName(),
                          .atStart = undo.atStart(),
                          .chosenRule = undo.chosenRule(),
                          .chosenField = undo.chosenField(),
                          .recent = tab_->documents.recent,
                          .openings = openings_,
                          .opened = tab_->opened,
                          .leftDrawings = tab_->recovery.offers()};
    if (const std::optional<Oversized>& offer = tab_->documents.oversized())
        status.roomOffer = RoomOffer{offer->size, offer->field, offer->grown, !offer->pattern};
    if (const Replacement* replacement = tab_->documents.replacement())
        status.replacement = *replacement;
    return status;
}

void Workspace::keepHistory() {
    if (!request_) return;
    PictureRequest request = *request_;
    // Colours would slow every slice of a long leap.
    if (tab_->session.seek() && tab_->session.seek()->from)
        request.colouring = view::Colouring::Plain;
    if (const Status kept = shielded([&] { return tab_->session.keepHistoryFor(request); }); !kept)
        complainOnce(kept.error());
}

void Workspace::makePicture() {
    if (!request_) return;
    keepHistory();
    const Result<SharedPicture> made =
        shielded([this] { return tab_->session.makePicture(pictures_, *request_); });
    picture_ = made.value_or(nullptr);
    if (!made) complainOnce(made.error());
}

void Workspace::complainOnce(const Error& error) {
    if (std::exchange(complaint_, error.message) != error.message) notices_.complain(error.message);
}

Overview Workspace::overview(const view::Camera& camera) {
    const auto start = Clock::now();
    const Result<SharedPicture> made = tab_->session.makePicture(overviews_, {camera});
    if (!made) complainOnce(made.error());
    return {made.value_or(nullptr), secondsSince(start)};
}

Extent Workspace::measure() const {
    const auto start = Clock::now();
    const Engine& engine = tab_->session.engine();
    const Result<Rect> exact = engine.bounds();
    const Rect box = exact ? *exact : boundsWithinReach(engine);
    return {box, exact.has_value(), cellsToFit(engine.topology(), box), secondsSince(start)};
}

std::optional<Explanation> Workspace::explain(Point cell) const {
    if (!tab_->session.engine().topology().area().contains(cell)) return std::nullopt;
    return explainCell(tab_->session.engine(), cell);
}

Field Workspace::cellsIn(const Rect& region) const {
    return readTrueCells(tab_->session.engine(), region);
}

Field Workspace::smallDrawing(Coord mostAcross) const {
    const Rect box = tab_->session.engine().bounds().value_or(Rect{});
    if (box.empty() || std::max(box.width, box.height) > mostAcross) return {};
    return tab_->session.engine().read(box);
}

std::optional<CensusSubject> Workspace::prepareCensus() {
    tab_->session.apply(simulation::SetRunning{false});
    Result<Pattern> cells = cellsForCensus(tab_->session.engine(), tab_->editor.selection());
    if (!notices_.check(cells)) return std::nullopt;
    return CensusSubject{std::move(*cells), tab_->editor.selection(),
                         tab_->watch.reached() ? tab_->watch.outcome().period : 0,
                         tab_->distinct(tab_->session.revision()),
                         tab_->distinct(tab_->session.undoHistory().worldNumber())};
}

Copied Workspace::copy(bool cuts) {
    Copied copied{.ofSelection = !tab_->editor.selection().empty()};
    if (cuts && !copied.ofSelection) return copied;
    Result<Pattern> pattern = tab_->editor.copy();
    if (!notices_.check(pattern)) return copied;
    copied.text = clipboardTextOf(*pattern);
    if (!copied.text)
        copied.oversized = std::make_shared<const Pattern>(std::move(*pattern));
    else if (cuts)
        tab_->editor.deleteSelection();
    return copied;
}

void Workspace::paste(const std::string& text) {
    if (const auto pattern = tab_->documents.readPasted(text)) takeStamp(*pattern, false);
}

void Workspace::openText(const std::string& text) {
    if (auto pattern = tab_->documents.readPasted(text))
        tab_->documents.open(std::move(*pattern), fileNamedBy(text).value_or(""));
}

bool Workspace::useEntry(const LibraryEntry& entry, bool asStamp) {
    std::optional<Pattern> pattern;
    if (!entry.file.empty())
        pattern = tab_->documents.read(entry.file);
    else if (auto builtIn = entry.load(); notices_.check(builtIn))
        pattern = std::move(*builtIn);
    if (!pattern) return false;
    if (asStamp)
        takeStamp(*pattern, true);
    else
        tab_->documents.open(std::move(*pattern), entry.file);
    return true;
}

void Workspace::takeStamp(const Pattern& pattern, bool stays) {
    if (tab_->editor.takeStamp(pattern, stays))
        tab_->documents.checkRoom(tab_->editor.stamp()->held.clip().size,
                                  tab_->session.engine().topology());
}

std::optional<SaveSubject> Workspace::saveInPlace() {
    if (!tab_->documents.savesInPlace()) return prepareSave(false);
    // A copy, since saving changes the original.
    tab_->documents.save(std::filesystem::path{tab_->session.undoHistory().file()});
    return std::nullopt;
}

SaveSubject Workspace::prepareSave(bool asCopy) const {
    return {tab_->id, tab_->session.undoHistory().worldNumber(),
            asCopy ? tab_->documents.unusedFile(".rle") : tab_->documents.suggestedFile()};
}

SaveSubject Workspace::prepareRuleSave() const {
    return {.tab = tab_->id,
            .suggestedFile = tab_->ruleDocument.suggestedFile(),
            .ruleName = toString(tab_->session.engine().rule())};
}

bool Workspace::saveAs(const SaveSubject& subject, const std::filesystem::path& file) {
    Tab* tab = findTab(subject.tab);
    const bool ofRule = !subject.ruleName.empty();
    if (tab == nullptr ||
        (ofRule ? toString(tab->session.engine().rule()) != subject.ruleName
                : tab->session.undoHistory().worldNumber() != subject.worldNumber))
        return false;
    showTab(tab->id);
    if (ofRule)
        tab->ruleDocument.save(file);
    else
        tab->documents.save(file);
    return true;
}

void Workspace::saveOther(const std::shared_ptr<const Pattern>& pattern,
                          const std::filesystem::path& file) {
    tab_->documents.write(*pattern, file);
}

std::optional<Workspace::Salvage> Workspace::salvage() {
    if (!tab_->session.recoverFromReset()) return std::nullopt;
    return Salvage{toPattern(tab_->session.world()),
                   {.engine = tab_->session.world().engineChoice}};
}

std::optional<Pattern> Workspace::wholeWorld() const {
    return toPattern(tab_->session.world());
}

void Workspace::close(const std::function<void(const Engine&, double)>& report) {
    tab_->session.apply(simulation::SetRunning{false});
    tab_->session.apply(CancelGoTo{});
    for (const auto& tab : tabs_) tab->recovery.flush();
    if (report) report(tab_->session.engine(), tab_->session.steppingSeconds());
}

void Workspace::rescueFromOutside() {
    // Without its context a GPU engine reads as empty, which must not replace a good copy.
    for (const auto& tab : tabs_)
        if (!usesDevice(tab->session.engine().name())) tab->recovery.flush();
}

}  // namespace vida::life
