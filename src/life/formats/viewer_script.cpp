#include "life/formats/viewer_script.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "life/formats/script_pastes.hpp"
#include "life/formats/source.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kOriginNoteStart = "vida: the script counts from cell ";
constexpr std::string_view kOriginNoteMiddle = " and generation ";

/// LifeViewer's themes, in the order of their numbers, each with the nearest of vida's.
constexpr std::pair<std::string_view, std::string_view> kViewerThemes[] = {
    {"mono", "contrast"},    {"blues", "night"},      {"fire", "ember"},
    {"poison", "moss"},      {"yellow", "ember"},     {"gray", "contrast"},
    {"inverse", "light"},    {"day", "light"},        {"occupied", "contrast"},
    {"red", "ember"},        {"lifehistory", "moss"}, {"generations", "ember"},
    {"golly", "contrast"},   {"mcell", "ember"},      {"catagolue", "light"},
    {"caterer", "contrast"}, {"life32", "light"},     {"margolus", "night"},
    {"pca", "night"},        {"book", "light"}};

/// Capitals that are the values of commands which vida skips, not commands themselves.
constexpr std::string_view kViewerValueWords[] = {
    "OFF",   "ON",        "FIXED", "ALL",      "INITIAL",    "LEFT",   "RIGHT", "CENTER",
    "ALIVE", "ALIVERAMP", "DEAD",  "DEADRAMP", "BACKGROUND", "CUSTOM", "EVERY"};

/// These take a word that is also a command, as in LINEAR ZOOM or COLOR LABEL.
constexpr std::string_view kViewerCommandsWithName[] = {"COLOR",  "COLOUR", "LINEAR",
                                                        "BEZIER", "SHADER", "RECIPE"};

bool isListed(std::span<const std::string_view> list, std::string_view word) {
    return std::ranges::find(list, word) != list.end();
}

void addOnce(std::vector<std::string>& list, std::string_view word) {
    constexpr std::size_t kMostNamed = 24;
    const std::string name = printable(word, 24);
    if (list.size() < kMostNamed && std::ranges::find(list, name) == list.end())
        list.push_back(name);
}

std::optional<ScriptOrigin> originIn(std::string_view note) {
    const std::size_t middle = note.find(kOriginNoteMiddle);
    if (!note.starts_with(kOriginNoteStart) || middle == std::string_view::npos ||
        middle < kOriginNoteStart.size())
        return std::nullopt;
    const auto cell = parsePoint(note.substr(0, middle).substr(kOriginNoteStart.size()));
    const auto generation = Count::parse(trimmed(note.substr(middle + kOriginNoteMiddle.size())));
    if (!cell || !generation) return std::nullopt;
    return ScriptOrigin{*cell, *generation};
}

class ViewerScriptReader {
public:
    ViewerScriptReader(const Description& description, int states)
        : words_{description.comments}, pastes_{words_, states} {}

    ViewerScript read() {
        while (!words_.atEnd()) {
            const std::string_view command = words_.take();
            Reading reading = readCamera(command);
            if (!reading) reading = readPlayback(command);
            if (!reading) reading = readLabels(command);
            if (!reading) reading = readPastes(command);
            if (reading.value_or(false)) continue;
            addOnce(reading ? script_.malformed : script_.unsupported,
                    command.starts_with('"') ? "\"…\"" : command);
            skipValuesOf(command);
        }
        constexpr double kViewerFramesASecond = 60;
        if (stepsASecond_ || step_)
            script_.speed = stepsASecond_.value_or(kViewerFramesASecond) * step_.value_or(1);
        return std::move(script_);
    }

private:
    /// Whether a command's values were good; nothing if it is not that function's to read.
    using Reading = std::optional<bool>;

    void skipValuesOf(std::string_view command) {
        // What follows one of these describes a later moment, and must not change the first.
        if (command == "POI" || command == "PAUSE" ||
            (command == "T" && words_.takeGeneration() != 0))
            atFirstMoment_ = false;
        if (isListed(kViewerCommandsWithName, command)) words_.take();
        while (!words_.atEnd() &&
               (!looksLikeCommand(words_.peek()) || isListed(kViewerValueWords, words_.peek())))
            words_.take();
    }

    /// Below 0, a zoom is the cells to a pixel.
    std::optional<double> takeZoom() {
        const double zoom = words_.takeNumber().value_or(0);
        if (zoom == 0) return std::nullopt;
        return std::clamp(zoom > 0 ? zoom : -1 / zoom, 1 / 1024.0, 64.0);
    }

    template <class Value>
    bool setAtFirstMoment(std::optional<Value>& setting, const std::optional<Value>& value) {
        if (value && atFirstMoment_) setting = value;
        return value || words_.takeIf("INITIAL");
    }

    std::optional<std::string> takeTheme() {
        const std::string name = lowered(words_.take());
        const std::int64_t number = parseInteger(name).value_or(-1);
        for (const auto& theme : kViewerThemes)
            if (theme.first == name || &theme - kViewerThemes == number)
                return std::string{theme.second};
        return std::nullopt;
    }

    Reading readCamera(std::string_view command) {
        if (command == "ZOOM" || command == "Z") return setAtFirstMoment(script_.zoom, takeZoom());
        if (command == "X" || command == "Y") {
            const std::optional<double> cells = words_.takeNumber();
            ScriptVector centre = script_.centre.value_or(ScriptVector{});
            (command == "X" ? centre.x : centre.y) = cells.value_or(0);
            return setAtFirstMoment(script_.centre, cells ? std::optional{centre} : std::nullopt);
        }
        if (command == "THEME" && words_.peek() != "CUSTOM")
            return setAtFirstMoment(script_.theme, takeTheme());
        if (command == "TRACKLOOP" && !readLimit(script_.loop)) return false;
        if (command != "TRACK" && command != "TRACKLOOP") return std::nullopt;
        script_.track = words_.takeVector();
        return script_.track.has_value();
    }

    bool readLimit(std::optional<std::uint64_t>& limit) {
        limit = words_.takeGeneration();
        if (limit == 0) limit.reset();
        return limit || words_.takeIf("OFF");
    }

    Reading readPlayback(std::string_view command) {
        if (command == "STOP") return readLimit(script_.stop);
        if (command == "LOOP") return readLimit(script_.loop);
        if (command == "AUTOSTART") {
            script_.autoStart = !words_.takeIf("OFF");
            return true;
        }
        if (command != "GPS" && command != "STEP") return std::nullopt;
        const double value = words_.takeNumber().value_or(0);
        return setAtFirstMoment(command == "GPS" ? stepsASecond_ : step_,
                                value >= 1 ? std::optional{value} : std::nullopt);
    }

    bool readLabel() {
        const std::optional<ScriptVector> place = words_.takeVector();
        const std::optional<double> zoom = takeZoom();
        const bool fixed = words_.takeIf("FIXED");
        std::optional<std::string> text = words_.takeText();
        if (!place || !zoom || !text) return false;
        ScriptedLabel& label = script_.labels.emplace_back(labelStyle_);
        label.text = std::move(*text);
        label.place = *place;
        label.zoom = *zoom;
        if (fixed) label.drift = {};
        return true;
    }

    Reading readLabels(std::string_view command) {
        if (command == "LABEL") return readLabel();
        if (command == "LABELSIZE") {
            const std::optional<double> size = words_.takeNumber();
            labelStyle_.size = std::clamp(size.value_or(labelStyle_.size), 4.0, 128.0);
            labelStyle_.fixedSize = words_.takeIf("FIXED");
            return size.has_value();
        }
        if (command == "LABELALPHA") {
            const std::optional<double> opacity = words_.takeNumber();
            labelStyle_.opacity = std::clamp(opacity.value_or(1), 0.0, 1.0);
            return opacity.has_value();
        }
        if (command == "LABELTRACK") {
            const std::optional<ScriptVector> drift = words_.takeVector();
            labelStyle_.drift = drift.value_or(ScriptVector{});
            return drift || words_.takeIf("FIXED");
        }
        if (command != "LABELT") return std::nullopt;
        labelStyle_.from = words_.takeGeneration().value_or(0);
        const std::optional<std::uint64_t> until = words_.takeGeneration();
        labelStyle_.until = until.value_or(UINT64_MAX);
        words_.takeGeneration();  // How long it takes to fade.
        return until || words_.takeIf("ALL");
    }

    Reading readPastes(std::string_view command) {
        if (command == "RLE") return pastes_.readNamedCells();
        if (command == "PASTET") return pastes_.readTimes();
        if (command == "PASTEMODE") return pastes_.readMode();
        if (command == "PASTEDELTA") return pastes_.readShift();
        if (command != "PASTE") return std::nullopt;
        script_.mentionsPaste = true;
        std::optional<ScriptedPaste> paste = pastes_.readPaste();
        if (paste) script_.pastes.push_back(std::move(*paste));
        return paste.has_value();
    }

    ScriptWords words_;
    PasteReader pastes_;
    ViewerScript script_;
    ScriptedLabel labelStyle_;
    std::optional<double> stepsASecond_;
    std::optional<double> step_;
    bool atFirstMoment_ = true;
};

}  // namespace

std::uint64_t ScriptedPaste::nextFrom(std::uint64_t generation) const {
    const auto listed = std::ranges::lower_bound(generations, generation);
    if (listed != generations.end()) return *listed;
    if (every == 0 || generation > kNever - every) return kNever;
    const std::uint64_t next = generation + (every - (generation - generations[0]) % every) % every;
    return next <= until ? next : kNever;
}

ViewerScript readViewerScript(const Description& description, int states) {
    ViewerScript script = ViewerScriptReader{description, states}.read();
    for (const std::string& comment : description.comments)
        if (!script.origin) script.origin = originIn(comment);
    return script;
}

std::string originNote(const ScriptOrigin& origin) {
    return fmt::format("{}{},{}{}{}", kOriginNoteStart, origin.cell.x, origin.cell.y,
                       kOriginNoteMiddle, origin.generation.toString());
}

void moveOriginNote(Description& description, Point offset) {
    for (std::string& comment : description.comments)
        if (const std::optional<ScriptOrigin> origin = originIn(comment))
            comment = originNote({origin->cell + offset, origin->generation});
}

}  // namespace vida::life
