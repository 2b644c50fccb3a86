// Rules and patterns as lines of the command palette.
#include "ui/life/palette_items.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "life/rules/translated_rule_names.hpp"
#include "simulation/notice_words.hpp"

namespace vida::ui {

using Fit = SearchCandidate::Fit;

void addRuleItems(std::string_view query, std::vector<PaletteItem>& items,
                  const std::function<void(const life::RuleAndGrid&)>& adopt) {
    for (const life::NamedRule& named : life::namedRules()) {
        items.push_back({.id = fmt::format("rule/{}", named.text),
                         .words = {std::string{named.name}, std::string{named.text}, Fit::Unknown,
                                   life::translatedNamesOfRule(named.name)},
                         .kind = PaletteItem::Kind::Rule,
                         .aside = std::string{named.text},
                         .detail = tr(named.description),
                         .run = [adopt, &named](bool /*shift*/) {
                             adopt({life::parseRule(named.text).value()});
                         }});
    }
    for (const life::BuiltInRule& builtIn : life::builtInRules())
        items.push_back(
            {.id = fmt::format("rule/{}", builtIn.name),
             .words = {std::string{builtIn.title}, "", Fit::Unknown, {std::string{builtIn.name}}},
             .kind = PaletteItem::Kind::Rule,
             .aside = tr("built in"),
             .detail = tr(builtIn.description),
             .run = [adopt, &builtIn](bool /*shift*/) { adopt({builtIn.rule()}); }});

    // "B3" is a rule too, but would wipe out the field of whoever is on the way to a longer one.
    if (query.find_first_of("/,") == std::string_view::npos && !query.starts_with("MAP") &&
        !lowered(query).ends_with("history") && !lowered(query).ends_with("super") &&
        !(query.find_first_of("sS") != std::string_view::npos &&
          std::ranges::any_of(query, isDigit)))
        return;
    const auto typed = life::parseRuleAndGrid(query);
    if (!typed) {
        if (query.find('/') != std::string_view::npos)
            items.push_back({.id = "typed rule",
                             .words = {tr("Not a rule yet"), "", Fit::Related},
                             .kind = PaletteItem::Kind::Rule,
                             .detail = simulation::wordsForWindow(
                                 {simulation::Notice::Kind::Information, typed.error().message})});
        return;
    }
    const life::NamedRule* named = life::findNamedRule(typed->rule);
    const std::string text =
        toString(typed->rule) + (typed->topology ? typed->topology->suffix() : "");
    items.push_back({.id = "typed rule",
                     .words = {printable(text, 50), "", Fit::Exact},
                     .kind = PaletteItem::Kind::Rule,
                     .aside = named != nullptr ? std::string{named->name} : "",
                     .detail = tr("The rule as typed. It takes over the cells as they are."),
                     .run = [adopt, rule = *typed](bool /*shift*/) { adopt(rule); }});
}

void addPatternItems(std::span<const life::LibraryEntry> entries, std::string_view query,
                     std::vector<PaletteItem>& items,
                     const std::function<void(const life::LibraryEntry&, bool asStamp)>& use) {
    constexpr std::size_t kMostRelated = 300;
    const auto add = [&](const life::LibraryEntry& entry, Fit fit) {
        std::vector<std::string> names = entry.aliases;
        names.insert(names.end(), {entry.name, entry.title});
        // A user's own words are not translated.
        const auto shown = [&](const std::string& words) {
            return entry.file.empty() ? tr(words) : words;
        };
        items.push_back(
            {.id = entry.file.empty() ? "pattern/" + entry.name : "library/" + entry.file.string(),
             .words = {printable(shown(entry.title), 50), "", fit, std::move(names)},
             .kind = PaletteItem::Kind::Pattern,
             .aside = shown(entry.family),
             .detail = printable(shown(entry.description), 400),
             .shifted = tr("Shift+Enter stamps"),
             .run = [use, entry](bool shift) { use(entry, shift); }});
    };
    // The library's own search also knows accents, discoverers and descriptions.
    std::vector<std::size_t> related = life::searchLibrary(entries, query);
    related.resize(std::min(related.size(), kMostRelated));
    for (const std::size_t index : related) add(entries[index], Fit::Related);
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (entries[index].file.empty() && std::ranges::count(related, index) == 0)
            add(entries[index], Fit::Unknown);
}

}  // namespace vida::ui
