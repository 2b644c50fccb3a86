#include "life/session/documents.hpp"

#include <charconv>
#include <new>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/word_list.hpp"
#include "life/formats/formats.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "life/session/script_run.hpp"
#include "life/session/undo_history.hpp"

namespace vida::life {
namespace {

template <class Read>
std::optional<Pattern> readTelling(simulation::Notices& notices, Read read) {
    std::vector<std::string> warnings;
    Result<Pattern> pattern = read(ReadOptions{.warnings = &warnings});
    if (!notices.check(pattern)) return std::nullopt;
    for (std::string& warning : warnings) notices.inform(std::move(warning));
    return std::move(*pattern);
}

std::string withoutPercentCodes(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char code = 0;
        const char* digits = text.data() + i + 1;
        const bool coded = text[i] == '%' && i + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += coded ? static_cast<char>(code) : text[i];
        if (coded) i += 2;
    }
    return plain;
}

constexpr const char* kNoMemoryToSave =
    translatable("There is not enough memory to save the pattern.");

}  // namespace

std::string sizeInWords(const Topology& field) {
    const auto side = [](Coord length) { return length == 0 ? "∞" : std::to_string(length); };
    return side(field.size.width) + "×" + side(field.size.height);
}

Topology grownFor(const Topology& field, Size pattern) {
    const auto side = [](Coord has, Coord needs) {
        constexpr Coord kStep = 64;
        if (has == 0 || needs <= has) return has;
        return ceilDiv(needs + std::clamp<Coord>(needs, kStep, 1024), kStep) * kStep;
    };
    Topology grown = field;
    grown.size = {side(field.size.width, pattern.width), side(field.size.height, pattern.height)};
    if (field.edges == Edges::Sphere)
        grown.size.width = grown.size.height = std::max(grown.size.width, grown.size.height);
    // No engine holds a field of such a size, but the plane has room.
    constexpr Coord kLargestSide = 65536;
    const bool vast = (grown.size.width > std::max(kLargestSide, field.size.width)) ||
                      (grown.size.height > std::max(kLargestSide, field.size.height));
    return vast ? Topology{} : grown;
}

std::optional<std::filesystem::path> fileNamedBy(std::string_view text) {
    constexpr std::string_view kScheme = "file://";
    constexpr std::size_t kLongestPath = 4096;
    text = trimmed(text);
    if (text.size() > kLongestPath) return std::nullopt;
    const std::filesystem::path path = text.starts_with(kScheme)
                                           ? withoutPercentCodes(text.substr(kScheme.size()))
                                           : std::string{text};
    std::error_code error;
    if (!path.is_absolute() || !std::filesystem::is_regular_file(path, error)) return std::nullopt;
    return path;
}

std::optional<Pattern> Documents::read(const std::filesystem::path& file) {
    // As an absolute path, a file called "-" is not taken for standard input.
    std::error_code error;
    return readTelling(notices_, [&](const ReadOptions& options) {
        return loadPattern(std::filesystem::absolute(file, error), options);
    });
}

std::optional<Pattern> Documents::readPasted(std::string_view text) {
    if (const auto file = fileNamedBy(text)) return read(*file);
    return readTelling(notices_, [&](ReadOptions options) -> Result<Pattern> {
        if (trimmed(text).empty()) return fail("The clipboard holds no text to paste.");
        options.apgcodeRule = session_.engine().rule();
        return readPattern(text, tr("The clipboard"), options);
    });
}

bool Documents::open(Pattern pattern, const std::filesystem::path& file) {
    const Result<Rect> box = boundsOf(pattern.content);
    if (!notices_.check(box)) return false;
    const bool ownGrid = pattern.topology != Topology{};
    const Topology field = ownGrid ? pattern.topology : fieldForPatterns();
    if (!checkRoom(box->size(), field, &pattern, file) || !openOn(std::move(pattern), field, file))
        return false;
    if (!ownGrid && field != Topology{})
        notices_.inform(tr(
            "This pattern names no grid, so it is on your field of {}. The Field section has the "
            "infinite plane.",
            sizeInWords(field)));
    return true;
}

Topology Documents::fieldForPatterns() const {
    const UndoHistory& undoHistory = session_.undoHistory();
    const Topology& present = session_.engine().topology();
    // An engine that was asked for by name may not run on the plane.
    if (session_.world().engineChoice != kAutoEngine) return present;
    const bool chosen = present == undoHistory.chosenField() || present == defaultField;
    return chosen && !undoHistory.isSoup() ? present : Topology{};
}

bool Documents::openRule(const std::filesystem::path& file) {
    std::error_code error;
    const Result<Rule> rule = loadRuleFile(std::filesystem::absolute(file, error));
    if (!notices_.check(rule) || !session_.apply(SetRule{*rule})) return false;
    notices_.succeed(tr("The rule is now {}.", printable(rule->file()->name)));
    return true;
}

bool Documents::openFile(const std::filesystem::path& file) {
    if (hasRuleExtension(file)) return openRule(file);
    std::optional<Pattern> pattern = read(file);
    if (std::error_code error; !pattern && !std::filesystem::exists(file, error))
        std::erase(recent, file.string());
    return pattern && open(std::move(*pattern), file);
}

bool Documents::openOn(Pattern pattern, const Topology& field, const std::filesystem::path& file) {
    const bool wasRunning = session_.playback().running();
    session_.apply(simulation::SetRunning{false});
    if (auto started = withScriptStarted(pattern, pattern.rule.value_or(Rule{})))
        pattern = std::move(*started);
    if (!session_.apply(OpenWorld{
            std::move(pattern),
            {.grid = field, .edges = field.edges, .engine = session_.world().engineChoice}})) {
        session_.apply(simulation::SetRunning{wasRunning});
        return false;
    }
    if (!file.empty()) noteFile(file);
    replacement_.reset();
    ++openings_;
    return true;
}

bool Documents::checkRoom(Size size, const Topology& field, const Pattern* pattern,
                          const std::filesystem::path& file) {
    oversized_.reset();
    if (fitsIn(size, field.area())) return true;
    oversized_ = Oversized{size, field, grownFor(field, size), std::nullopt, file};
    if (pattern != nullptr) oversized_->pattern = *pattern;
    return false;
}

void Documents::answerOversized(RoomAnswer answer) {
    std::optional<Oversized> offer = std::exchange(oversized_, std::nullopt);
    if (!offer || answer == RoomAnswer::Cancel) return;
    const Topology field = answer == RoomAnswer::Grow ? offer->grown : Topology{};
    const auto makeRoom = [&] {
        return offer->pattern ? openOn(*offer->pattern, field, offer->file)
                              : session_.apply(SetTopology{field});
    };
    // An engine that was asked for by name may not run there, and has then said why.
    if (!makeRoom() && session_.world().engineChoice != kAutoEngine &&
        session_.apply(SetEngine{std::string{kAutoEngine}}))
        makeRoom();
}

bool Documents::save(const std::filesystem::path& file) {
    replacement_.reset();
    if (!notices_.check(checkSavePath(file))) return false;
    std::error_code error;
    const bool writtenHere =
        file == lastSaved_ && std::filesystem::last_write_time(file, error) == lastSavedAt_;
    if (writtenHere || !isWorldsFile(file)) return saveWorld(file);
    // The file is read again, so it does not matter how it was opened, nor what has changed it
    // since.
    std::vector<std::string> lost;
    try {
        lost = whatReplacingLoses(file, session_.engine().rule());
    } catch (const std::bad_alloc&) {
        lost = {tr("whatever vida did not read from it")};
    }
    if (lost.empty()) return saveWorld(file);
    replacement_ = Replacement{file, listWithAnd(lost)};
    return false;
}

const Replacement* Documents::replacement() const {
    return replacement_ && isWorldsFile(replacement_->file) ? &*replacement_ : nullptr;
}

void Documents::answerReplacement(bool replace) {
    if (replace && replacement() != nullptr) saveWorld(replacement_->file);
    replacement_.reset();
}

bool Documents::isWorldsFile(const std::filesystem::path& file) const {
    std::error_code error;
    return std::filesystem::equivalent(file, session_.undoHistory().file(), error);
}

bool Documents::saveWorld(const std::filesystem::path& file) {
    try {
        if (!write(toPattern(session_.world()), file)) return false;
    } catch (const std::bad_alloc&) {
        notices_.complain(tr(kNoMemoryToSave));
        return false;
    }
    noteFile(file);
    lastSaved_ = session_.undoHistory().file();
    std::error_code error;
    lastSavedAt_ = std::filesystem::last_write_time(lastSaved_, error);
    return true;
}

bool Documents::write(const Pattern& pattern, const std::filesystem::path& file) {
    try {
        if (!notices_.check(checkKeepsBehaviour(pattern, file)) ||
            !notices_.check(savePattern(pattern, file)))
            return false;
    } catch (const std::bad_alloc&) {
        notices_.complain(tr(kNoMemoryToSave));
        return false;
    }
    const std::vector<std::string> lost = whatSavingLoses(pattern, file);
    if (lost.empty())
        notices_.succeed(tr("Saved {}", file.string()));
    else
        notices_.complain(tr("Saved {}, but that format does not hold {}; .rle does.",
                             file.string(), listWithOr(lost)));
    return true;
}

bool Documents::savesInPlace() const {
    const UndoHistory& undoHistory = session_.undoHistory();
    return checkSavePath(undoHistory.file()) &&
           (undoHistory.atStart() || undoHistory.file() == lastSaved_);
}

std::filesystem::path Documents::suggestedFile() const {
    std::filesystem::path file = session_.undoHistory().file();
    if (checkSavePath(file)) return file;
    if (!file.empty()) return file.replace_extension(".rle");
    std::string name;
    for (const char c : printable(session_.world().description.name, 60)) {
        if (isLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80)
            name += toLower(c);
        else if (!name.empty() && !name.ends_with('-'))
            name += '-';
    }
    if (name.ends_with('-')) name.pop_back();
    std::error_code error;
    const std::filesystem::path folder = recent.empty()
                                             ? std::filesystem::current_path(error)
                                             : std::filesystem::path{recent.front()}.parent_path();
    return folder / ((name.empty() ? "pattern" : name) + ".rle");
}

std::filesystem::path Documents::unusedFile(std::string_view extension) const {
    std::filesystem::path base = suggestedFile();
    if (base.extension() == ".gz") base.replace_extension();
    const std::string stem = base.replace_extension().string();
    std::filesystem::path file = stem + std::string{extension};
    std::error_code error;
    for (int number = 2; std::filesystem::exists(file, error); ++number)
        file = fmt::format("{}-{}{}", stem, number, extension);
    return file;
}

void Documents::noteFile(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(file, error).lexically_normal();
    // A pipe cannot be opened again, nor saved over.
    if (!std::filesystem::is_regular_file(whole, error)) return;
    session_.undoHistory().noteSaved(whole);
    std::erase(recent, whole.string());
    recent.insert(recent.begin(), whole.string());
    if (recent.size() > kMostRecent) recent.resize(kMostRecent);
}

}  // namespace vida::life
