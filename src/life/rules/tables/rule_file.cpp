#include "life/rules/tables/rule_file.hpp"

#include <algorithm>
#include <cassert>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/table_limits.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kLooksSections[] = {"@COLORS", "@NAMES", "@ICONS"};

/// Removes a line and its end from the front of a text.
std::string_view takeRuleLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// UTF-8 with LF line ends and plain spaces, whatever an editor or a forum made of it.
Result<std::string> plainRuleText(std::string_view bytes, std::string_view source) {
    if (bytes.size() > kMaxRuleFileBytes)
        return fail("{}: a rule may be at most {} MiB", source, kMaxRuleFileBytes >> 20);
    const auto isPlain = [](char c) { return c == '\n' || c == '\t' || (c >= ' ' && c <= '~'); };
    std::string text;
    if (std::ranges::all_of(bytes, isPlain)) {
        text = bytes;
    } else {
        VIDA_TRY(const DecodedText decoded, decodeText(bytes));
        for (std::string_view rest = decoded.text; !rest.empty();) {
            const Character next = takeCharacter(rest);
            const char32_t code = next.code.value_or(U'?');
            if (code == '\r' && !rest.starts_with('\n')) text += '\n';
            if (code < 0x80 && isPlain(next.bytes[0]))
                text += next.bytes[0];
            else if (isBlank(code))
                text += ' ';
            else if (!isControl(code) && !isInvisible(code))
                text += next.bytes;
        }
    }
    if (!text.ends_with('\n')) text += '\n';
    return text;
}

struct SectionText {
    /// "@TABLE".
    std::string_view header;
    /// What else is on the header's line.
    std::string_view argument;
    std::string_view body;
};

std::vector<SectionText> sectionsOf(std::string_view text) {
    std::vector<SectionText> sections;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trimmed(takeRuleLine(rest));
        if (line.starts_with('@')) {
            const std::string_view header = line.substr(0, line.find_first_of(" \t#"));
            sections.push_back({header, line.substr(header.size()), rest.substr(0, 0)});
        } else if (!sections.empty()) {
            std::string_view& body = sections.back().body;
            body = {body.data(), static_cast<std::size_t>(rest.data() - body.data())};
        }
    }
    return sections;
}

const SectionText* findSection(const std::vector<SectionText>& sections, std::string_view header) {
    const auto found = std::ranges::find(sections, header, &SectionText::header);
    return found == sections.end() ? nullptr : &*found;
}

/// The first table or tree. A text with no headers at all is the body of one.
std::optional<SectionText> behaviourOf(std::string_view text,
                                       const std::vector<SectionText>& sections) {
    for (const SectionText& section : sections)
        if (section.header == "@TABLE" || section.header == "@TREE") return section;
    if (!sections.empty()) return std::nullopt;
    for (std::string_view rest = text; !rest.empty();)
        if (lowered(trimmed(takeRuleLine(rest))).starts_with("num_"))
            return SectionText{"@TREE", {}, text};
    return SectionText{"@TABLE", {}, text};
}

/// A pattern's header would take these for the end of the name, or for something else.
constexpr std::string_view kNotInRuleNames = ":,;=/\\\"'`$!#";

bool endsRuleName(char c) {
    return isSpace(c) || kNotInRuleNames.find(c) != std::string_view::npos;
}

Result<std::string> declaredName(std::string_view text, const std::vector<SectionText>& sections,
                                 std::string_view source) {
    constexpr std::size_t kLongestRuleName = 200;
    const SectionText* section = findSection(sections, "@RULE");
    if (section == nullptr) {
        std::string name =
            printable(std::filesystem::path{source}.stem().string(), kLongestRuleName);
        std::ranges::replace_if(name, endsRuleName, '_');
        return name.empty() ? "Unnamed" : name;
    }
    const std::vector<std::string_view> words = wordsOf(section->argument);
    if (words.empty() || words[0].size() > kLongestRuleName ||
        std::ranges::any_of(words[0], endsRuleName) ||
        (words.size() > 1 && !words[1].starts_with('#')))
        return fail("{}: @RULE needs a name of up to {} characters, with no space and none of {}",
                    locateIn(source, text, section->argument), kLongestRuleName, kNotInRuleNames);
    return std::string{words[0]};
}

Status readLooks(RuleFile& file, std::string_view source) {
    const std::string borrowedSource = tr("what {} takes from a shared file", source);
    const auto own = sectionsOf(file.text);
    const auto borrowed = sectionsOf(file.borrowed);
    const auto section = [&](std::string_view header) -> std::optional<RuleSection> {
        if (const SectionText* found = findSection(own, header))
            return RuleSection{source, file.text, found->body};
        if (const SectionText* found = findSection(borrowed, header))
            return RuleSection{borrowedSource, file.borrowed, found->body};
        return std::nullopt;
    };
    const int states = file.tree.states();
    file.colours = readColours(section("@COLORS"), states);
    file.names = readNames(section("@NAMES"), states);
    if (const auto icons = section("@ICONS")) {
        VIDA_TRY(file.icons, readIcons(*icons, states));
    }
    return {};
}

bool hasSquareSymmetries(const RuleFile& file) {
    if (file.table && (file.table->neighbourhood == TableNeighbourhood::Moore ||
                       file.table->neighbourhood == TableNeighbourhood::VonNeumann)) {
        const TableSymmetry& symmetry = file.table->symmetry;
        if (symmetry.permutes || (symmetry.reflects && symmetry.rotations >= 4)) return true;
    }
    return provedIsotropic(file.tree);
}

std::vector<bool> activeStatesOf(const StateTree& tree) {
    std::vector<bool> active(tree.states());
    for (int state = 1; state < tree.states(); ++state) {
        NineStates alone{};
        alone[place::kCentre] = static_cast<std::uint8_t>(state);
        active[state] = tree.next(alone) != state;
    }
    if (std::ranges::count(active, true) == 0) std::fill(active.begin() + 1, active.end(), true);
    return active;
}

}  // namespace

Result<Rule> completedRule(RuleFile file, std::string_view source) {
    VIDA_CHECK(readLooks(file, source));
    file.isotropic = hasSquareSymmetries(file);
    file.active = activeStatesOf(file.tree);
    return Rule{WrittenFile{std::make_shared<const RuleFile>(std::move(file))}};
}

Result<Rule> readRuleText(std::string_view bytes, std::string_view source,
                          const RuleOrigin& origin) {
    VIDA_TRY(const std::string text, plainRuleText(bytes, source));
    if (trimmed(text).empty()) return fail("{}: the file is empty", source);
    const std::vector<SectionText> sections = sectionsOf(text);
    VIDA_TRY(std::string name, declaredName(text, sections, source));
    const std::optional<SectionText> behaviour = behaviourOf(text, sections);
    if (!behaviour)
        return fail("{}: it has no @TABLE or @TREE section, so it does not say how cells change",
                    source);

    const RuleSection body{source, text, behaviour->body};
    std::optional<StateTable> table;
    if (behaviour->header == "@TABLE") {
        VIDA_TRY(table, readTableSection(body));
    }
    VIDA_TRY(StateTree tree, table ? compileTable(*table, source) : readTreeSection(body));

    std::string borrowed;
    for (const std::string& other : origin.shared) {
        VIDA_TRY(const std::string otherText, plainRuleText(other, source));
        const std::vector<SectionText> offered = sectionsOf(otherText);
        for (const std::string_view header : kLooksSections)
            if (const SectionText* found = findSection(offered, header);
                found != nullptr && findSection(sections, header) == nullptr &&
                findSection(sectionsOf(borrowed), header) == nullptr)
                borrowed += fmt::format("{}\n{}", header, found->body);
    }
    return completedRule({.name = std::move(name),
                          .text = text,
                          .borrowed = std::move(borrowed),
                          .path = origin.path,
                          .builtIn = origin.builtIn,
                          .table = std::move(table),
                          .tree = std::move(tree)},
                         source);
}

bool onlyDecorates(std::string_view bytes) {
    const auto text = plainRuleText(bytes, "");
    return text && !behaviourOf(*text, sectionsOf(*text));
}

Result<Rule> withText(const RuleFile& file, std::string_view text) {
    return readRuleText(text,
                        file.path.empty() ? file.name + ".rule" : file.path.filename().string(),
                        {.path = file.path, .shared = {file.borrowed}});
}

Result<Rule> withRowsReplaced(const RuleFile& file, std::size_t first, std::size_t count,
                              std::span<const TableRow> rows) {
    assert(file.table && first + count <= file.table->rows.size());
    const StateTable& table = *file.table;
    const std::string_view body = behaviourOf(file.text, sectionsOf(file.text))->body;
    // Rows that go last follow the table's last line, so that they can use every variable.
    RuleSection section{file.name, file.text, body};
    int lastLine = 0;
    while (section.nextLine()) lastLine = section.lineNumber();
    const int insertAt = first < table.rows.size() ? table.rows[first].line : lastLine + 1;

    std::string added;
    for (const TableRow& row : rows)
        added += toString(table, row) +
                 (row.comment.empty() ? "" : "  # " + printable(row.comment, 1000)) + '\n';
    std::string text;
    std::size_t dropped = 0;
    std::string_view rest = file.text;
    for (int number = 1; !rest.empty() || number <= insertAt; ++number) {
        if (number == insertAt) text += added;
        if (rest.empty()) break;
        const std::string_view line = takeRuleLine(rest);
        if (dropped < count && number == table.rows[first + dropped].line)
            ++dropped;
        else
            text.append(line) += '\n';
    }

    VIDA_TRY(Rule edited, withText(file, text));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const TableRow& read = edited.file()->table->rows[first + i];
        if (read.inputs != rows[i].inputs || read.result != rows[i].result)
            return fail(
                "the row {} cannot go at line {}, where one of its names means something else",
                toString(table, rows[i]), read.line);
    }
    return edited;
}

std::string standaloneText(const RuleFile& file) {
    const std::vector<SectionText> sections = sectionsOf(file.text);
    std::string_view text = file.text;
    std::string opening = fmt::format("@RULE {}\n", file.name);
    if (sections.empty()) opening += file.table ? "@TABLE\n" : "@TREE\n";
    // Golly wants @RULE first. Of two, the first counts.
    if (text.starts_with("@RULE ")) opening.clear();
    return fmt::format("{}{}{}", opening, text, file.borrowed);
}

}  // namespace vida::life
