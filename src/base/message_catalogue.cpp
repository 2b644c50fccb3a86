#include "base/message_catalogue.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <optional>
#include <utility>

#include "base/plural_rule.hpp"
#include "base/text.hpp"

namespace vida {
namespace {

/// Removes the text up to the first `end`, and that too.
std::string_view takeUpTo(std::string_view& text, char end) {
    const std::string_view front = text.substr(0, text.find(end));
    text.remove_prefix(std::min(front.size() + 1, text.size()));
    return front;
}

/// What a line of a .po file has between its quotes.
std::string poStringIn(std::string_view line) {
    takeUpTo(line, '"');
    line = line.substr(0, line.rfind('"'));
    std::string text;
    while (true) {
        text += takeUpTo(line, '\\');
        if (line.empty()) return text;
        text += line[0] == 'n' ? '\n' : line[0] == 't' ? '\t' : line[0];
        line.remove_prefix(1);
    }
}

struct PoEntry {
    std::string context;
    std::string english;
    MessageCatalogue::Message message;
    bool fuzzy = false;
};

/// An entry ends at a blank line.
PoEntry takePoEntry(std::string_view& po) {
    PoEntry entry;
    std::string* field = nullptr;
    for (std::string_view line; !(line = trimmed(takeUpTo(po, '\n'))).empty();) {
        if (line.starts_with('#')) {
            entry.fuzzy |= line.starts_with("#,") && line.find("fuzzy") != line.npos;
            continue;
        }
        if (line.starts_with("msgctxt ")) field = &entry.context;
        if (line.starts_with("msgid ")) field = &entry.english;
        if (line.starts_with("msgid_plural ")) field = &entry.message.englishPlural;
        if (line.starts_with("msgstr")) field = &entry.message.forms.emplace_back();
        if (field != nullptr) *field += poStringIn(line);
    }
    return entry;
}

/// The number that chooses a plural form. A fraction counts as many, and so does a vast number.
std::uint64_t pluralNumberOf(std::string_view figure, std::string_view thousandsMark) {
    constexpr std::int64_t kMany = 1'000'000;
    std::string digits{figure};
    std::erase_if(digits, [&](char c) { return c == '-' || thousandsMark.find(c) != figure.npos; });
    return static_cast<std::uint64_t>(parseInteger(digits).value_or(kMany));
}

}  // namespace

std::vector<FormatPiece> piecesOfFormat(std::string_view pattern) {
    std::vector<FormatPiece> pieces(1);
    int depth = 0;
    int unnumbered = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char c = pattern[i];
        const char next = i + 1 < pattern.size() ? pattern[i + 1] : '\0';
        if (depth == 0 && (c == '{' || c == '}') && next == c) {
            pieces.back().text += pattern[i++];
        } else if (c == '{') {
            const int argument = isDigit(next) ? next - '0' : unnumbered++;
            if (depth++ == 0) pieces.push_back({"", argument});
            pieces.back().text += isDigit(next) ? "{" : fmt::format("{{{}", argument);
        } else {
            pieces.back().text += c;
            if (c == '}' && depth > 0 && --depth == 0) pieces.emplace_back();
        }
    }
    return pieces;
}

MessageCatalogue::MessageCatalogue(std::string_view po) {
    while (!po.empty()) {
        PoEntry entry = takePoEntry(po);
        const std::vector<std::string>& forms = entry.message.forms;
        if (forms.empty() || std::ranges::count(forms, "") > 0) continue;
        if (entry.english.empty())
            header_ = forms.front();
        else if (!entry.fuzzy)
            messages_.emplace(
                entry.context.empty() ? entry.english : entry.context + '\4' + entry.english,
                std::move(entry.message));
    }
    const std::string plurals = header("Plural-Forms");
    if (std::string_view rule = plurals; !takeUpTo(rule, ';').empty()) {
        takeUpTo(rule, '=');
        pluralRule_ = takeUpTo(rule, ';');
    }
    const std::string sample = header("X-Number-Sample");  // "1.234,5"
    if (const std::size_t at = sample.find("234");
        at != sample.npos && sample.starts_with('1') && sample.ends_with('5')) {
        thousandsMark_ = sample.substr(1, at - 1);
        decimalMark_ = sample.substr(at + 3, sample.size() - at - 4);
    }
}

std::string MessageCatalogue::header(std::string_view field) const {
    for (std::string_view rest = header_; !rest.empty();)
        if (std::string_view line = takeUpTo(rest, '\n'); takeUpTo(line, ':') == field)
            return std::string{trimmed(line)};
    return {};
}

const std::string* MessageCatalogue::find(std::string_view english) const {
    const auto found = messages_.find(english);
    return found == messages_.end() ? nullptr : &found->second.forms.front();
}

std::string MessageCatalogue::figures(std::string_view english) const {
    std::string written;
    for (std::size_t i = 0; i < english.size(); ++i) {
        const bool inNumber =
            i > 0 && i + 1 < english.size() && isDigit(english[i - 1]) && isDigit(english[i + 1]);
        if (inNumber && english[i] == ',')
            written += thousandsMark_;
        else if (inNumber && english[i] == '.')
            written += decimalMark_;
        else
            written += english[i];
    }
    return written;
}

std::string MessageCatalogue::fill(std::string_view pattern, fmt::format_args args,
                                   unsigned reals) const {
    if (reals == 0 || decimalMark_ == ".") return fmt::vformat(pattern, args);
    std::string text;
    for (const FormatPiece& piece : piecesOfFormat(pattern)) {
        const std::string part = piece.argument < 0 ? piece.text : fmt::vformat(piece.text, args);
        const bool real =
            piece.argument >= 0 && piece.argument < 32 && (reals >> piece.argument & 1);
        text += real ? figures(part) : part;
    }
    return text;
}

std::string MessageCatalogue::fillEither(const std::string* translation, std::string_view english,
                                         fmt::format_args args, unsigned reals) const {
    try {
        return fill(translation != nullptr ? *translation : english, args, reals);
    } catch (const fmt::format_error&) {
        return fill(english, args, reals);
    }
}

std::string MessageCatalogue::format(std::string_view english, fmt::format_args args,
                                     unsigned reals) const {
    return fillEither(find(english), english, args, reals);
}

std::string MessageCatalogue::formatPlural(std::string_view one, std::string_view many,
                                           std::string_view figure, fmt::format_args args,
                                           unsigned reals) const {
    const std::uint64_t n = pluralNumberOf(figure, thousandsMark_);
    const std::string* translation = nullptr;
    if (const auto found = messages_.find(one); found != messages_.end()) {
        const std::optional<std::uint64_t> form = pluralFormOf(n, pluralRule_);
        if (form && *form < found->second.forms.size()) translation = &found->second.forms[*form];
    }
    return fillEither(translation, n == 1 ? one : many, args, reals);
}

}  // namespace vida
