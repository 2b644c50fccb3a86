#include <algorithm>

#include "base/embedded_file.hpp"
#include "cli/subcommand.hpp"
#include "cli/usage.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> manual();
}

namespace vida::cli {
namespace {

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
            case '\\': escaped += "\\e"; break;
            case '-': escaped += "\\-"; break;
            case '\'': escaped += "\\(aq"; break;
            case '^': escaped += "\\(ha"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string roffBold(std::string_view text) {
    return fmt::format("\\fB{}\\fR", roff(text));
}

/// Like "-o, --output FILE".
std::string roffTerm(const OptionInfo& option) {
    std::string term;
    for (const std::string& name : option.names)
        term += (term.empty() ? "" : ", ") + roffBold(name);
    if (option.placeholder.empty()) return term;
    return fmt::format("{}{}\\fI{}\\fR", term, term.empty() ? "" : " ", roff(option.placeholder));
}

std::string roffSynopsis(const Usage& usage) {
    std::string line = roffBold(usage.title()) + " [\\fIOPTION\\fR...]";
    for (const OptionInfo& option : usage.options)
        if (option.positional()) line += fmt::format(" [{}]", roffTerm(option));
    return line + "\n.br\n";
}

/// An option that is word for word one of `shared` is only named.
std::string roffSection(const Usage& usage, std::span<const OptionInfo> shared) {
    std::string text = fmt::format(".SS \"{}\"\n", usage.title());
    text += usage.command.empty() ? "Open the window.\n" : roff(usage.summary) + ".\n";
    std::string named;
    for (const OptionInfo& option : usage.options) {
        if (!option.positional() && std::ranges::count(shared, option) > 0)
            named += (named.empty() ? "\\%" : ", \\%") + roffBold(option.names.back());
        else
            text += fmt::format(".TP\n{}\n{}\n", roffTerm(option), roff(option.help));
    }
    if (!named.empty()) text += fmt::format(".PP\nAlso, as for the window: {}.\n", named);
    return text;
}

void fillIn(std::string& page, std::string_view mark, std::string_view text) {
    page.replace(page.find(mark), mark.size(), text);
}

}  // namespace

std::string manualPage(std::span<const Usage> usages) {
    std::string synopses;
    std::string sections;
    for (const Usage& usage : usages) {
        synopses += roffSynopsis(usage);
        sections += usage.command.empty() ? roffSection(usage, {})
                                          : roffSection(usage, usages.front().options);
    }
    std::string page{embedded::manual().front().bytes};
    fillIn(page, "@VERSION@", version());
    fillIn(page, "@SYNOPSES@\n", synopses);
    fillIn(page, "@COMMANDS@\n", sections);
    page.pop_back();  // Whoever prints it ends the line.
    return page;
}

}  // namespace vida::cli
