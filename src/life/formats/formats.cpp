#include "life/formats/formats.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/files.hpp"
#include "base/picture_file.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "life/formats/bundle.hpp"
#include "life/formats/cell_builder.hpp"
#include "life/formats/embedded_rule.hpp"
#include "life/formats/gzip.hpp"
#include "life/formats/limits.hpp"
#include "life/formats/readers.hpp"
#include "life/formats/scripts.hpp"
#include "life/formats/tidying.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::life {
namespace {

/// What a format holds besides live cells and a description.
enum FormatHolds : unsigned {
    kRule = 1,
    kPosition = 2,
    kGeneration = 4,
    kStates = 8,
    kEverything = 15
};

struct Format {
    std::string_view name;
    std::array<std::string_view, 2> extensions;
    bool (*hasMagic)(std::string_view bytes) = nullptr;
    bool (*marks)(std::string_view line) = nullptr;
    bool (*looksLike)(std::string_view line, std::string_view text) = nullptr;
    Result<Pattern> (*read)(const TextSource&) = nullptr;
    Result<std::string> (*write)(const Pattern&) = nullptr;
    unsigned holds = 0;
};

/// Where two would take a text with no mark, the first wins.
constexpr std::array kFormats{
    Format{.name = "PNG", .extensions = {".png"}, .hasMagic = isPng, .read = readPicture},
    Format{
        .name = "JPEG", .extensions = {".jpg", ".jpeg"}, .hasMagic = isJpeg, .read = readPicture},
    Format{.name = "MCell", .extensions = {".mcl"}, .marks = marksMcell, .read = readMcell},
    Format{.name = "apgcode", .looksLike = looksLikeApgcode, .read = readApgcode},
    Format{.name = "macrocell",
           .extensions = {".mc"},
           .marks = marksMacrocell,
           .looksLike = looksLikeMacrocell,
           .read = readMacrocell,
           .write = toMacrocell,
           .holds = kEverything},
    Format{.name = "Life 1.06",
           .extensions = {".lif", ".life"},
           .marks = marksLife,
           .looksLike = looksLikeLife,
           .read = readLife,
           .write = toLife106,
           .holds = kRule | kPosition},
    Format{.name = "dblife", .looksLike = looksLikeDblife, .read = readDblife},
    Format{.name = "plaintext",
           .extensions = {".cells"},
           .looksLike = looksLikePlaintext,
           .read = readPlaintext,
           .write = toPlaintext},
    Format{.name = "RLE",
           .extensions = {".rle"},
           .marks = marksRle,
           .looksLike = looksLikeRle,
           .read = readRle,
           .write = toRle,
           .holds = kEverything},
};

template <class Test>
const Format* findFormat(Test test) {
    const auto found = std::ranges::find_if(kFormats, test);
    return found == kFormats.end() ? nullptr : &*found;
}

auto notAPattern(std::string_view place, std::string_view why) {
    return fail("{}: not in a recognised pattern format: {}", place, why);
}

Result<const Format*> formatOfText(const TextSource& source) {
    const Format* marked = nullptr;
    std::string_view firstData;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (line->empty()) continue;
        const Format* named =
            findFormat([&](const Format& f) { return f.marks && f.marks(*line); });
        // A mark that is a comment may be left over from another format, so a later one beats it.
        if (named != nullptr) marked = named;
        if (isComment(*line)) continue;
        if (named != nullptr) break;
        if (marked == nullptr && !firstData.empty()) continue;
        if (isProse(*line) && !looksLikeApgcode(*line, source.text)) continue;
        if (marked != nullptr) break;
        firstData = *line;
    }
    if (marked != nullptr) return marked;
    if (firstData.empty())
        return notAPattern(source.locate(source.text), tr("it holds only words and comments"));
    const Format* guessed = findFormat(
        [&](const Format& f) { return f.looksLike && f.looksLike(firstData, source.text); });
    if (guessed != nullptr) return guessed;
    return notAPattern(
        source.locate(firstData),
        tr("vida reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, dblife, "
           "apgcodes, PNG and JPEG"));
}

/// A rule in a comment has no force, which its writer may not have known.
void warnOfRuleInComments(const TextSource& source, const Pattern& pattern) {
    for (const std::string_view comment : pattern.description.comments) {
        const std::size_t word = lowered(comment).find("rule");
        if (word == std::string::npos) continue;
        const auto rule = parseRuleOfPattern(
            comment.substr(std::min(comment.find_first_not_of(" :=", word + 4), comment.size())),
            {});
        if (rule && *rule != Rule{})
            return source.warn(
                tr("only a comment names the rule {}, so it was not applied", toString(*rule)));
    }
}

struct NamedFormat {
    const Format* format = nullptr;
    bool gzipped = false;
};

/// `.gz` with no other extension means RLE.
NamedFormat formatOfName(const std::filesystem::path& path) {
    std::string name = lowered(path.filename().string());
    const bool gzipped = name.ends_with(".gz");
    if (gzipped) name.resize(name.size() - 3);
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos && !gzipped) return {};
    const std::string extension = dot == std::string::npos ? ".rle" : name.substr(dot);
    return {findFormat([&](const Format& f) {
                return std::ranges::count(f.extensions, std::string_view{extension}) > 0;
            }),
            gzipped};
}

Result<Pattern> readAs(const Format& format, const TextSource& source) {
    // Saving goes by the name, so it would put another format in this one's place.
    if (source.options.leftOut != nullptr && formatOfName(source.name).format != &format)
        source.leaveOut(tr("its {} format", format.name));
    return format.read(source);
}

Result<Pattern> readUnpacked(std::string_view bytes, std::string_view name,
                             const ReadOptions& options, const RuleSources& ruleFiles) {
    if (const Format* binary =
            findFormat([&](const Format& f) { return f.hasMagic && f.hasMagic(bytes); }))
        return readAs(*binary, {name, bytes, options});
    if (options.picture.fit || options.picture.dither)
        return fail("{}: only a PNG or JPEG picture can be scaled or dithered", name);
    if (isZip(bytes))
        return notAPattern(name, tr("it is a zip within an archive; unpack it first"));

    TextSource source{name, bytes, options, &ruleFiles};
    const bool wasTidy = isTidy(bytes);
    DecodedText decoded;
    if (!wasTidy) {
        auto unicode = decodeText(bytes);
        if (!unicode) return notAPattern(name, unicode.error().message);
        decoded = std::move(*unicode);
        source.text = decoded.text;
        if (decoded.guessed) source.leaveOut(tr("the encoding of its comments"));
    }
    const std::optional<EmbeddedRule> embedded = takeEmbeddedRule(source.text);
    if (embedded) source.embeddedRule = &*embedded;
    if (!wasTidy) {
        auto tidy = tidied(source.text);
        if (!tidy) return notAPattern(name, tidy.error().message);
        source.text = decoded.text = std::move(*tidy);
    }
    if (embedded ? trimmed(source.text).empty() : hasRuleExtension(name))
        return fail("{}: this is a rule, not a pattern; name it with --rule", name);
    if (trimmed(source.text).empty()) return fail("{}: the file is empty", name);
    VIDA_CHECK(checkIsNoScript(source));
    VIDA_TRY(const Format* format, formatOfText(source));
    VIDA_TRY(Pattern pattern, readAs(*format, source));
    if (!pattern.rule) warnOfRuleInComments(source, pattern);
    return pattern;
}

Result<std::string> bytesToSave(const Pattern& pattern, NamedFormat named) {
    if ((named.format->holds & kStates) == 0 && hasDyingCells(pattern.content))
        return fail("this format holds only two states; save the pattern as .rle or .mc");
    const Rule rule = pattern.rule.value_or(Rule{});
    if ((named.format->holds & kGeneration) == 0 && rule.background() == Background::Strobing &&
        pattern.generation.isOdd())
        return fail(
            "under {} empty space is alive in odd generations, and this format holds no "
            "generation; save the pattern as .rle or .mc, or at an even generation",
            toString(rule));
    VIDA_TRY(std::string text, named.format->write(pattern));
    if (text.size() > kMaxFileBytes)
        return fail("the file would pass the limit of {} MiB that vida reads; try macrocell (.mc)",
                    kMaxFileBytes >> 20);
    if (named.gzipped) return gzip(text);
    return text;
}

Result<Pattern> readPacked(std::string_view bytes, std::string_view sourceName,
                           const ReadOptions& options, const RuleSources& ruleFiles) {
    if (bytes.size() > kMaxFileBytes)
        return fail("{}: larger than the limit of {} bytes", sourceName, kMaxFileBytes);
    // Web servers sometimes compress a .gz file once more.
    constexpr int kMaxLayers = 2;
    std::string inflated;
    for (int layer = 0; isGzip(bytes); ++layer) {
        if (layer == kMaxLayers)
            return fail("{}: it is gzipped more than {} times over", sourceName, kMaxLayers);
        auto inner = gunzip(bytes);
        if (!inner) return fail("{}: {}", sourceName, inner.error().message);
        bytes = inflated = std::move(*inner);
    }
    return readUnpacked(bytes, sourceName, options, ruleFiles);
}

/// `wanted` is the pattern's path within the zip, or empty.
Result<Pattern> readZip(std::string_view bytes, std::string_view name, std::string_view wanted,
                        const ReadOptions& options, const std::filesystem::path& folder) {
    Result<Bundle> bundle = readBundle(bytes, wanted);
    if (!bundle) return fail("{}: {}", name, bundle.error().message);
    bundle->rules.beside = folder;
    const TextSource source{name, {}, options};
    source.leaveOut(tr("the other files of its bundle"));
    if (wanted.empty() && !bundle->otherPatterns.empty())
        source.warn(tr("this is {}; the bundle also has {}. Open one as {}/NAME",
                       printable(bundle->patternName), someOf(bundle->otherPatterns),
                       printable(std::filesystem::path{name}.filename().string())));
    if (!bundle->scripts.empty())
        source.warn(tr("vida runs no scripts, so {} had no effect", someOf(bundle->scripts)));
    return readPacked(bundle->patternBytes,
                      fmt::format("{}:{}", name, printable(bundle->patternName)), options,
                      bundle->rules);
}

bool hasZipExtension(const std::filesystem::path& path) {
    return lowered(path.extension().string()) == ".zip";
}

/// "a.zip" for "a.zip/guns/p30.rle". Any other path is returned as it is.
std::filesystem::path fileHolding(const std::filesystem::path& path) {
    std::filesystem::path start;
    for (const std::filesystem::path& part : path)
        if (std::error_code error;
            hasZipExtension(start /= part) && std::filesystem::is_regular_file(start, error))
            return start;
    return path;
}

}  // namespace

Result<Pattern> readPattern(std::string_view bytes, std::string_view sourceName,
                            const ReadOptions& options) {
    if (isZip(bytes)) return readZip(bytes, sourceName, {}, options, {});
    return readPacked(bytes, sourceName, options, {});
}

Result<Pattern> loadPattern(const std::filesystem::path& path, const ReadOptions& options) {
    const bool piped = path == "-";
    const std::filesystem::path file = fileHolding(path);
    const std::string name = piped ? tr("standard input") : file.string();
    VIDA_TRY(const std::string bytes,
             piped ? readStream(stdin, name, kMaxFileBytes) : readFile(file, kMaxFileBytes));
    std::error_code error;
    const std::filesystem::path folder =
        piped ? "" : std::filesystem::absolute(file, error).parent_path();
    const std::string inner = file == path ? "" : path.lexically_relative(file).generic_string();
    if (isZip(bytes) || !inner.empty()) return readZip(bytes, name, inner, options, folder);
    return readPacked(bytes, name, options, {.beside = folder});
}

bool hasPatternExtension(const std::filesystem::path& path) {
    return formatOfName(path).format != nullptr || hasZipExtension(path);
}

Status checkSavePath(const std::filesystem::path& path) {
    const Format* format = formatOfName(path).format;
    if (format != nullptr && format->write != nullptr) return {};
    return fail(
        "{}: cannot tell which format to write; end the name in .rle, .cells, .lif or .mc, with "
        ".gz after it to compress",
        path.string());
}

Status savePattern(const Pattern& pattern, const std::filesystem::path& path) {
    VIDA_CHECK(checkSavePath(path));
    const auto bytes = bytesToSave(pattern, formatOfName(path));
    if (!bytes) return fail("{}: {}", path.string(), bytes.error().message);
    return writeFile(path, *bytes);
}

Status checkKeepsBehaviour(const Pattern& pattern, const std::filesystem::path& path) {
    VIDA_CHECK(checkSavePath(path));
    if ((formatOfName(path).format->holds & kRule) != 0 ||
        ruleAndGridOf(pattern) == ruleAndGridOf({}))
        return {};
    return fail(
        "{}: this format holds no rule and no bounded grid, so the pattern would open as Life on "
        "the infinite plane instead of {}; save it as .rle or .mc",
        path.string(), ruleAndGridOf(pattern));
}

std::vector<std::string> whatSavingLoses(const Pattern& pattern,
                                         const std::filesystem::path& path) {
    const Format* format = formatOfName(path).format;
    std::vector<std::string> lost;
    const auto check = [&](FormatHolds part, bool present, const char* name) {
        if (format != nullptr && (format->holds & part) == 0 && present) lost.emplace_back(name);
    };
    check(kRule, pattern.rule.value_or(Rule{}) != Rule{}, tr("the rule"));
    check(kRule, pattern.topology != Topology{}, tr("the bounded grid"));
    check(kGeneration, !pattern.generation.isZero(), tr("the generation"));
    // On the infinite plane a pattern does the same wherever it lies.
    check(kPosition, pattern.topology != Topology{}, tr("the position"));
    return lost;
}

std::vector<std::string> whatReplacingLoses(const std::filesystem::path& path, const Rule& rule) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return {};
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    std::vector<std::string> lost;
    if (loadPattern(whole, {.apgcodeRule = rule, .leftOut = &lost})) return lost;
    lost = {tr("its own rule")};
    if (loadPattern(whole, {.rule = rule, .leftOut = &lost})) return lost;
    return {tr("what vida cannot read in it")};
}

}  // namespace vida::life
