#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/usage.hpp"
#include "life/formats/library.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "show/script.hpp"
#include "ui/shell/mode.hpp"

namespace vida::cli {
namespace {

/// Gathers the words that begin as the one being typed does.
class Offers {
public:
    explicit Offers(std::string_view typed) : typed_{lowered(typed)} {}

    void word(std::string_view word, std::string_view meaning = "") {
        if (word.starts_with(typed_)) lines_ += fmt::format("\n{}\t{}", word, meaning);
    }
    void files() { files_ = true; }
    [[nodiscard]] std::string text() const { return (files_ ? "files" : "words") + lines_; }

private:
    std::string typed_;
    std::string lines_;
    bool files_ = false;
};

/// The words of a list such as "wrap, wall or klein; more prose". Nothing for any other text.
std::vector<std::string> listedWords(const std::string& text) {
    std::istringstream stream{text.substr(0, text.find(';'))};
    std::vector<std::string> words;
    bool separated = true;
    for (std::string word; stream >> word;) {
        if (word != "or" && !separated) return {};
        separated = word == "or" || word.ends_with(',');
        if (word != "or") words.push_back(word.substr(0, word.find(',')));
    }
    return words;
}

/// "Day & Night" as "day-night", which names the same rule and needs no quotes.
std::string shellWord(std::string_view name) {
    std::string word;
    for (const char c : name) {
        if (isLetter(c) || isDigit(c))
            word += toLower(c);
        else if (c != '\'' && !word.ends_with('-'))
            word += '-';
    }
    return word;
}

void offerValues(const OptionInfo& option, Offers& offers) {
    if (option.placeholder == "FILE" || option.placeholder == "SAVE" ||
        option.placeholder == "DIR") {
        offers.files();
    } else if (option.placeholder == "SCRIPT") {
        offers.files();
        for (const std::string& show : listedWords(show::builtInShowNames())) offers.word(show);
    } else if (option.named("--pattern")) {
        for (const life::LibraryEntry& entry : life::builtInLibrary())
            offers.word(entry.name, tr(entry.family));
    } else if (option.named("--rule")) {
        for (const life::NamedRule& rule : life::namedRules())
            offers.word(shellWord(rule.name), rule.text);
        for (const life::BuiltInRule& rule : life::builtInRules())
            offers.word(shellWord(rule.name), rule.title);
    } else if (option.named("--mode")) {
        for (const ui::ModeType& mode : ui::modeTypes()) offers.word(mode.name);
    } else {
        for (const std::string& word : listedWords(option.help)) offers.word(word);
    }
}

/// Null for a flag, and for a word that is no option.
const OptionInfo* optionWithValue(const Usage& usage, std::string_view word) {
    const auto found = std::ranges::find_if(usage.options, [&](const OptionInfo& option) {
        return option.named(word) && !option.placeholder.empty();
    });
    return found == usage.options.end() ? nullptr : &*found;
}

void offerOptions(const Usage& usage, Offers& offers) {
    for (const OptionInfo& option : usage.options)
        for (const std::string& name : option.names) offers.word(name, option.help);
    offers.word("--help", tr("Print the options"));
}

}  // namespace

std::string completions(std::span<const Usage> usages, std::span<const Usage> english,
                        std::span<const std::string> words) {
    std::string_view typed = words.empty() ? std::string_view{} : words.back();
    std::span<const std::string> before = words.empty() ? words : words.first(words.size() - 1);
    const bool first = before.empty();
    const auto named =
        first ? usages.end() : std::ranges::find(usages, before.front(), &Usage::command);
    const Usage& usage = named == usages.end() ? usages.front() : *named;
    const Usage& inEnglish = english[static_cast<std::size_t>(&usage - usages.data())];
    if (named != usages.end()) before = before.subspan(1);

    const OptionInfo* awaiting = nullptr;
    bool hasPositional = false;
    for (const std::string& word : before) {
        hasPositional |= awaiting == nullptr && (word == "-" || !word.starts_with('-'));
        awaiting = awaiting == nullptr ? optionWithValue(inEnglish, word) : nullptr;
    }
    if (const std::size_t equals = typed.find('='); awaiting == nullptr && equals != typed.npos) {
        awaiting = optionWithValue(inEnglish, typed.substr(0, equals));
        if (awaiting != nullptr) typed.remove_prefix(equals + 1);
    }

    Offers offers{typed};
    const auto positional = std::ranges::find_if(inEnglish.options, &OptionInfo::positional);
    if (awaiting != nullptr)
        offerValues(*awaiting, offers);
    else if (typed.starts_with('-') || hasPositional || positional == inEnglish.options.end())
        offerOptions(usage, offers);
    else
        offerValues(*positional, offers);
    if (first && awaiting == nullptr) {
        for (const Usage& each : usages.subspan(1)) offers.word(each.command, each.summary);
        if (typed.starts_with('-')) offers.word("--version", tr("Print the version"));
    }
    return offers.text();
}

}  // namespace vida::cli
