#include "life/running/workspace.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "base/shielded.hpp"
#include "life/session/census_taker.hpp"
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
    : notices_{notices},
      resources_{std::move(resources)},
      session_{std::move(world), resources_, notices},
      recovery_{recoveryFolder, session_, notices} {}

void Workspace::adopt(const FirstWorld& first) {
    session_.apply(simulation::SetRunning{false});
    session_.setPast(first.past);
    opened_ = measure();
    documents_.recent = first.saved.recentFiles;
    const Topology field = session_.engine().topology();
    if (first.options.size || first.options.edges || first.options.grid)
        documents_.defaultField = field;

    const auto* given = std::get_if<Pattern>(first.source);
    if (given == nullptr) return;
    const Size size = boundsOf(given->content).value_or(Rect{}).size();
    if (!fitsIn(size, field.area())) {
        Pattern pattern = *given;
        pattern.rule = session_.engine().rule();  // A flag may have beaten its own.
        documents_.checkRoom(size, field, &pattern, first.file);
    } else if (!first.file.empty()) {
        documents_.noteFile(first.file);
    }
}

bool Workspace::apply(const Command& command) {
    keepHistory();
    return session_.apply(command);
}

void Workspace::advance(double elapsedSeconds, const Stop& stop) {
    keepHistory();
    paceFromInside(elapsedSeconds);
    session_.update(elapsedSeconds, stop);
    ruleDocument_.update();
    watch_.update();
    recovery_.update();
}

void Workspace::paceFromInside(double elapsedSeconds) {
    // Any faster would be only a blur. A stall, or a pause that has just ended, makes no jump.
    constexpr double kGreatestSpeed = 120;
    constexpr double kLongestFrame = 0.1;
    constexpr double kFramesASecond = 60;
    if (!nested_.inside()) return session_.paceFromOutside(std::nullopt);
    const simulation::Playback& playback = session_.playback();
    const double chosen = playback.step() > 0
                              ? kFramesASecond * static_cast<double>(playback.step())
                              : playback.speed();
    session_.paceFromOutside(
        nested_.pass(std::min(elapsedSeconds, kLongestFrame),
                     playback.running() ? std::min(chosen, kGreatestSpeed) : 0));
}

double Workspace::idleSeconds() const {
    return std::min({session_.idleSeconds(), watch_.idleSeconds(), recovery_.idleSeconds(),
                     ruleDocument_.idleSeconds()});
}

WorldStatus Workspace::status() {
    DocumentStatus document = documentStatus();
    const bool keepsPicture = picture_ && session_.playback().midStep();
    if (!keepsPicture) makePicture();
    session_.countPopulation();

    const Engine& engine = session_.engine();
    constexpr Coord kNestedMargin = 64;
    const Result<SharedNestedPicture> nested =
        shielded([&] { return nested_.picture(engine, kNestedMargin); });
    const World& world = session_.world();
    const Timeline& timeline = session_.timeline();
    return {.generation = keepsPicture ? picture_->generation : engine.generation(),
            .rule = engine.rule(),
            .topology = engine.topology(),
            .description = world.description,
            .revision = session_.revision(),
            .picture = picture_,
            .nested = nested.value_or(nullptr),
            .nestingFailure = nested ? std::nullopt : std::optional{nested.error()},
            .engineName = std::string{engine.name()},
            .engineChoice = world.engineChoice,
            .engineReason = world.engineReason,
            .verifying = session_.verifying(),
            .playback = session_.playback(),
            .seek = session_.seek(),
            .measuredSpeed = session_.measuredSpeed(),
            .population = session_.history().population(),
            .samples = session_.history().samples(),
            .outcome = watch_.outcome(),
            .outcomeReached = watch_.reached(),
            .pausesAtOutcome = watch_.pauses(),
            .timeline = {timeline.first(), timeline.last(), timeline.editedGenerations(),
                         timeline.bytes(), timeline.budget(), timeline.era() != 0},
            .document = std::move(document),
            .ruleDocument = ruleDocument_.status(),
            .editor = editor_.state()};
}

DocumentStatus Workspace::documentStatus() {
    if (std::exchange(openings_, documents_.openings()) != documents_.openings()) {
        // The stamp and the selection belonged to the pattern before.
        editor_.setTool(editor_.tool());
        editor_.select({});
        opened_ = measure();
    }
    const UndoHistory& undo = session_.undoHistory();
    DocumentStatus status{.file = undo.file(),
                          .unsaved = undo.unsaved(),
                          .worldNumber = undo.worldNumber(),
                          .undoName = undo.undoName(),
                          .redoName = undo.redoName(),
                          .atStart = undo.atStart(),
                          .chosenRule = undo.chosenRule(),
                          .chosenField = undo.chosenField(),
                          .recent = documents_.recent,
                          .openings = openings_,
                          .opened = opened_,
                          .leftDrawings = recovery_.offers()};
    if (const std::optional<Oversized>& offer = documents_.oversized())
        status.roomOffer = RoomOffer{offer->size, offer->field, offer->grown, !offer->pattern};
    if (const Replacement* replacement = documents_.replacement())
        status.replacement = *replacement;
    return status;
}

void Workspace::keepHistory() {
    if (!request_) return;
    PictureRequest request = *request_;
    // Colours would slow every slice of a long leap.
    if (session_.seek() && session_.seek()->from) request.colouring = view::Colouring::Plain;
    if (const Status kept = shielded([&] { return session_.keepHistoryFor(request); }); !kept)
        complainOnce(kept.error());
}

void Workspace::makePicture() {
    if (!request_) return;
    keepHistory();
    const Result<SharedPicture> made =
        shielded([this] { return session_.makePicture(pictures_, *request_); });
    picture_ = made.value_or(nullptr);
    if (!made) complainOnce(made.error());
}

void Workspace::complainOnce(const Error& error) {
    if (std::exchange(complaint_, error.message) != error.message) notices_.complain(error.message);
}

Overview Workspace::overview(const view::Camera& camera) {
    const auto start = Clock::now();
    const Result<SharedPicture> made = session_.makePicture(overviews_, {camera});
    if (!made) complainOnce(made.error());
    return {made.value_or(nullptr), secondsSince(start)};
}

Extent Workspace::measure() const {
    const auto start = Clock::now();
    const Engine& engine = session_.engine();
    const Result<Rect> exact = engine.bounds();
    const Rect box = exact ? *exact : boundsWithinReach(engine);
    return {box, exact.has_value(), cellsToFit(engine.topology(), box), secondsSince(start)};
}

std::optional<Explanation> Workspace::explain(Point cell) const {
    if (!session_.engine().topology().area().contains(cell)) return std::nullopt;
    return explainCell(session_.engine(), cell);
}

Field Workspace::cellsIn(const Rect& region) const {
    return readTrueCells(session_.engine(), region);
}

Field Workspace::smallDrawing(Coord mostAcross) const {
    const Rect box = session_.engine().bounds().value_or(Rect{});
    if (box.empty() || std::max(box.width, box.height) > mostAcross) return {};
    return session_.engine().read(box);
}

std::optional<CensusSubject> Workspace::prepareCensus() {
    session_.apply(simulation::SetRunning{false});
    Result<Pattern> cells = cellsForCensus(session_.engine(), editor_.selection());
    if (!notices_.check(cells)) return std::nullopt;
    return CensusSubject{std::move(*cells), editor_.selection(),
                         watch_.reached() ? watch_.outcome().period : 0, session_.revision(),
                         session_.undoHistory().worldNumber()};
}

Copied Workspace::copy(bool cuts) {
    Copied copied{.ofSelection = !editor_.selection().empty()};
    if (cuts && !copied.ofSelection) return copied;
    Result<Pattern> pattern = editor_.copy();
    if (!notices_.check(pattern)) return copied;
    copied.text = clipboardTextOf(*pattern);
    if (!copied.text)
        copied.oversized = std::make_shared<const Pattern>(std::move(*pattern));
    else if (cuts)
        editor_.deleteSelection();
    return copied;
}

void Workspace::paste(const std::string& text) {
    if (const auto pattern = documents_.readPasted(text)) takeStamp(*pattern, false);
}

void Workspace::openText(const std::string& text) {
    if (auto pattern = documents_.readPasted(text))
        documents_.open(std::move(*pattern), fileNamedBy(text).value_or(""));
}

bool Workspace::useEntry(const LibraryEntry& entry, bool asStamp) {
    std::optional<Pattern> pattern;
    if (!entry.file.empty())
        pattern = documents_.read(entry.file);
    else if (auto builtIn = entry.load(); notices_.check(builtIn))
        pattern = std::move(*builtIn);
    if (!pattern) return false;
    if (asStamp)
        takeStamp(*pattern, true);
    else
        documents_.open(std::move(*pattern), entry.file);
    return true;
}

void Workspace::takeStamp(const Pattern& pattern, bool stays) {
    if (editor_.takeStamp(pattern, stays))
        documents_.checkRoom(editor_.stamp()->clip.size, session_.engine().topology());
}

bool Workspace::saveInPlace() {
    if (!documents_.savesInPlace()) return false;
    // A copy, since saving changes the original.
    documents_.save(std::filesystem::path{session_.undoHistory().file()});
    return true;
}

void Workspace::saveOther(const std::shared_ptr<const Pattern>& pattern,
                          const std::filesystem::path& file) {
    documents_.write(*pattern, file);
}

std::optional<Workspace::Salvage> Workspace::salvage() {
    if (!session_.recoverFromReset()) return std::nullopt;
    return Salvage{toPattern(session_.world()), {.engine = session_.world().engineChoice}};
}

void Workspace::close(const std::function<void(const Engine&, double)>& report) {
    session_.apply(simulation::SetRunning{false});
    session_.apply(CancelGoTo{});
    recovery_.flush();
    if (report) report(session_.engine(), session_.steppingSeconds());
}

void Workspace::rescueFromOutside() {
    // Without its context a GPU engine reads as empty, which must not replace a good copy.
    if (!usesDevice(session_.engine().name())) recovery_.flush();
}

}  // namespace vida::life
