#include "life/session/recovery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "base/translation.hpp"
#include "gl/failure.hpp"
#include "life/engines/gpu/gpu_engine.hpp"
#include "life/formats/formats.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kCopyPrefix = "drawing-";
constexpr std::array<std::string_view, 2> kCopyExtensions{".rle", ".mc"};
constexpr const char* kUnsavedTableNote = "vida: the rule's table is not saved";

std::filesystem::path withExtension(std::filesystem::path copy, std::string_view extension) {
    return copy.replace_extension(extension);
}

std::filesystem::path lockOf(const std::filesystem::path& copy) {
    return withExtension(copy, ".lock");
}

/// Those that no open window is keeping, the newest first.
std::vector<std::filesystem::path> copiesLeftIn(const std::filesystem::path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code error;
    for (std::filesystem::directory_iterator each{folder, error}; !error && each != end(each);
         each.increment(error)) {
        const std::filesystem::path& path = each->path();
        std::error_code gone;
        if (path.filename().string().starts_with(kCopyPrefix) && !FileLock::held(lockOf(path)) &&
            hasPatternExtension(path))
            dated.emplace_back(each->last_write_time(gone), path);
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::filesystem::path> copies;
    copies.reserve(dated.size());
    for (auto& [time, path] : dated) copies.push_back(std::move(path));
    return copies;
}

void removeCopies(const std::filesystem::path& copy, std::string_view except = {}) {
    std::error_code error;
    for (const std::string_view extension : kCopyExtensions)
        if (extension != except) std::filesystem::remove(withExtension(copy, extension), error);
}

Status writeCopy(const Pattern& pattern, const std::filesystem::path& copy) {
    const Count population = populationOf(pattern.content);
    std::string_view extension;
    if (!population.isZero() || holdsUnsavedTable(pattern)) {
        const bool tree =
            std::holds_alternative<QuadTree>(pattern.content) && population > Count{100'000};
        extension = kCopyExtensions[tree ? 1 : 0];
        VIDA_CHECK(savePattern(pattern, withExtension(copy, extension)));
    }
    removeCopies(copy, extension);
    return {};
}

/// What was drawn, and not what it has since become, unless it `needsRule` and that has changed. Of
/// a huge, crowded field, only a part.
std::shared_ptr<const WorldSnapshot> drawingOf(const Session& session, bool needsRule) {
    constexpr std::size_t kMostBytes = std::size_t{64} << 20;
    const Engine& engine = session.engine();
    const UndoHistory& undoHistory = session.undoHistory();
    const bool crowded = engine.topology().bounded() && engine.population() > Count{20'000'000};
    if (!crowded) {
        const auto& drawn = undoHistory.beforeThisRun();
        if (drawn && (!needsRule || drawn->rule == engine.rule())) return drawn;
        if (auto whole = WorldSnapshot::take(engine, kMostBytes)) return whole;
    }
    return WorldSnapshot::takePart(engine, Rect::centred(kDefaultFieldSize)
                                               .moved(undoHistory.lastDrawnCell())
                                               .intersection(engine.topology().area()));
}

}  // namespace

bool holdsUnsavedTable(const Pattern& copy) {
    return copy.rule && std::ranges::count(copy.description.comments, kUnsavedTableNote) > 0;
}

Recovery::Recovery(std::filesystem::path folder, Session& session, RuleDocument& ruleDocument,
                   simulation::Notices& notices, double delaySeconds)
    : folder_{std::move(folder)},
      session_{session},
      ruleDocument_{ruleDocument},
      notices_{notices},
      delaySeconds_{delaySeconds} {
    if (folder_.empty()) return;
    copy_ = folder_ / fmt::format("{}{:08x}", kCopyPrefix, std::random_device{}());
    offers_ = copiesLeftIn(folder_);
    std::error_code error;
    for (; offers_.size() > kMostKept; offers_.pop_back())
        std::filesystem::remove(offers_.back(), error);
}

bool Recovery::follow() {
    const UndoHistory& undoHistory = session_.undoHistory();
    const Rule& rule = session_.engine().rule();
    std::optional<Rule> table;
    if (ruleDocument_.status().edited && rule != undoHistory.savedRule()) table = rule;
    const bool otherTable = std::exchange(unsavedTable_, table) != table;
    return std::exchange(version_, undoHistory.version()) != undoHistory.version() || otherTable;
}

bool Recovery::hasUnsavedWork() const {
    return session_.undoHistory().unsaved() || unsavedTable_;
}

void Recovery::update() {
    if (folder_.empty()) return;
    if (writing_ && writing_->finished()) finishWriting();
    if (follow() && !due_) due_ = Stop::after(delaySeconds_);
    if (due_ && (due_->due() || !hasUnsavedWork()) && !writing_) write();
}

double Recovery::idleSeconds() const {
    constexpr double kWhileWriting = 0.1;
    return writing_ ? kWhileWriting : due_ ? due_->secondsLeft(0) : HUGE_VAL;
}

void Recovery::flush() {
    if (folder_.empty()) return;
    finishWriting();
    // A disk that was full may have room again by now.
    if (follow() || due_ || failing_) write();
    finishWriting();
}

std::optional<std::filesystem::path> Recovery::takeOffer() {
    if (offers_.empty()) return std::nullopt;
    std::filesystem::path offer = std::move(offers_.front());
    offers_.erase(offers_.begin());
    if (!FileLock::held(lockOf(offer))) return offer;
    notices_.inform(tr("That drawing is now open in another window."));
    return std::nullopt;
}

void Recovery::restore(Documents& documents) {
    const std::optional<std::filesystem::path> offer = takeOffer();
    if (!offer) return;
    std::optional<FileLock> lock = FileLock::take(lockOf(*offer));
    std::optional<Pattern> pattern = documents.read(*offer);
    if (!pattern) return;
    // It goes back on its own surface, even if that was the plane and another is now chosen.
    const Topology field = pattern->topology;
    const bool tableEdited = std::erase(pattern->description.comments, kUnsavedTableNote) > 0;
    if (!documents.openOn(std::move(*pattern), field)) return;
    if (tableEdited) ruleDocument_.noteEdited();
    session_.undoHistory().noteUnsaved();
    finishWriting();
    removeCopies(copy_);
    copy_ = *offer;
    lock_ = std::move(lock);
}

void Recovery::discard() {
    std::error_code error;
    if (const auto offer = takeOffer()) std::filesystem::remove(*offer, error);
}

void Recovery::abandon() {
    if (folder_.empty()) return;
    finishWriting();
    removeCopies(copy_);
}

void Recovery::write() {
    due_.reset();
    if (!hasUnsavedWork()) {
        removeCopies(copy_);
        return lock_.reset();
    }
    std::error_code error;  // Writing names the cause, if there is no folder after this.
    std::filesystem::create_directories(folder_, error);
    if (!lock_) lock_ = FileLock::take(lockOf(copy_));
    try {
        const std::shared_ptr<const WorldSnapshot> snapshot =
            drawingOf(session_, unsavedTable_.has_value());
        // What a failed device hands back is not the drawing, and must not replace a good copy.
        if (snapshot != session_.undoHistory().beforeThisRun() &&
            dynamic_cast<const gpu::GpuEngine*>(&session_.engine()) != nullptr) {
            if (const Status read = gl::checkCommandsRan(); !read) return noteWritten(read);
        }
        Description description = session_.world().description;
        if (unsavedTable_) description.comments.emplace_back(kUnsavedTableNote);
        writing_.emplace([copy = copy_, snapshot, description](const std::atomic<bool>*) {
            return writeCopy(snapshot->toPattern(description), copy);
        });
    } catch (const std::bad_alloc&) {
        noteWritten(fail("there is not enough memory"));
    } catch (const std::system_error& refusal) {  // There was no room for a thread.
        noteWritten(fail("{}", refusal.what()));
    }
}

void Recovery::finishWriting() {
    if (!writing_) return;
    noteWritten(writing_->take());
    writing_.reset();
}

void Recovery::noteWritten(const Status& written) {
    if (!std::exchange(failing_, !written) && !written)
        notices_.inform(tr("Unsaved drawing will not be kept: {}", written.error().message));
}

}  // namespace vida::life
