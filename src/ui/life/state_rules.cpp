#include "ui/life/state_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "ui/life/legend.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_HISTORY "\uf1da"

namespace vida::ui {
namespace {

constexpr const char* kHistoryTip = translatable(
    "History keeps a mark wherever a cell has lived, and has more states to draw with. Stripping "
    "it "
    "leaves the live cells.");

}  // namespace

void StateRules::addActions(std::vector<Action>& actions) {
    actions.push_back({.id = "history",
                       .label = translatable("History: turn it on, or strip it"),
                       .keys = {"Ctrl+H"},
                       .run = [this] { toggle(life::Marks::History); },
                       .detail = kHistoryTip});
    actions.push_back({.id = "super",
                       .label = translatable("Super: turn it on, or strip it"),
                       .run = [this] { toggle(life::Marks::Super); },
                       .detail = translatable(
                           "Like History, with 26 states: more colours of live cell, and labels")});
    actions.push_back({.id = "edit table",
                       .label = translatable("Edit the rule's table"),
                       .keys = {"E"},
                       .run =
                           [this] {
                               life_.showField();
                               table_.toggle();
                           },
                       .needsPanels = true,
                       .applies = [this] { return table_.table() != nullptr; }});
    actions.push_back({.id = "save rule",
                       .label = translatable("Save the rule as a .rule file"),
                       .run = [this] { table_.askToSave(); },
                       .applies = [this] { return table_.table() != nullptr; }});
}

void StateRules::addPaletteItems(std::vector<PaletteItem>& items) {
    for (const std::filesystem::path& file : files())
        items.push_back({.id = "rule file/" + file.string(),
                         .words = {printable(file.stem().string(), 50), tr("table")},
                         .kind = PaletteItem::Kind::Rule,
                         .aside = tr("file"),
                         .detail = printable(file.string(), 400),
                         .run = [this, file](bool /*shift*/) { open(file); }});
}

void StateRules::drawOverlays(const Frame& frame) {
    const life::Rule& rule = life_.status.rule;
    const bool plain = life::historyKindFor(life_.style.colouring) == life::HistoryKind::None;
    if (frame.panelsShown && plain && !rule.decays()) {
        swatches_.follow(rule, *life_.style.theme);
        if (const auto state = drawStateLegend(swatches_))
            life_.ink = static_cast<life::State>(*state);
    }
    table_.draw(frame);
}

void StateRules::drawHistoryButton(float width) {
    const std::optional<life::Marks> marks = marksOf(life_.status.rule);
    if (button("history", ICON_HISTORY, tr(kHistoryTip), "Ctrl+H", width, marks.has_value()))
        toggle(marks.value_or(life::Marks::History));
}

void StateRules::drawFileSummary() {
    const life::Rule& rule = life_.status.rule;
    const life::RuleFile& file = *rule.file();
    const std::string kind =
        file.table ? trn("A table of {} row for {} states.", "A table of {} rows for {} states.",
                         file.table->rows.size(), rule.states())
                   : tr("A tree for {} states, which has no rows to edit.", rule.states());
    const bool edited = life_.status.ruleDocument.edited;
    wrappedText(kind + (edited              ? tr(" It has changes that are not saved.")
                        : file.path.empty() ? ""
                                            : tr(" It is reloaded when its file changes.")));
    if (!file.path.empty()) tooltip(printable(file.path.string(), 400));
    if (file.table && button("edit table", tr("Edit the table…"),
                             tr("Its rows as pictures, to change while the field runs"), "E",
                             ImGui::GetContentRegionAvail().x, table_.shown()))
        table_.toggle();
}

void StateRules::drawFileRows() {
    if (!files().empty()) ImGui::Separator();
    const life::RuleFile* running = life_.status.rule.file();
    for (const std::filesystem::path& file : files_)
        if (listRow("rule files/" + file.stem().string(), "", printable(file.stem().string(), 60),
                    running != nullptr && running->path == file, printable(file.string(), 400)))
            open(file);
}

life::Rule StateRules::markedLikeRunning(const life::Rule& base) {
    const std::optional<life::Marks> marks = marksOf(life_.status.rule);
    if (!marks) return base;
    const Result<life::Rule> marked = withMarks(base, *marks);
    if (!marked) life_.shell.notices.inform(tr("{}, so it was stripped.", marked.error().message));
    return marked.value_or(base);
}

void StateRules::toggle(life::Marks marks) {
    const life::Rule& rule = life_.status.rule;
    const Result<life::Rule> other =
        marksOf(rule) == marks ? withoutMarks(rule) : withMarks(rule, marks);
    if (life_.shell.notices.check(other)) life_.send(life::SetRule{*other});
}

void StateRules::open(const std::filesystem::path& file) {
    life_.world.tell(&life::Documents::openFile, file);
}

const std::vector<std::filesystem::path>& StateRules::files() {
    constexpr double kFreshSeconds = 3;
    if (!filesFresh_.due()) return files_;
    filesFresh_ = Stop::after(kFreshSeconds);
    files_ = life::listRuleFiles();
    // Golly's own copies of these would only be listed twice.
    const auto golly = life::gollyFolder();
    std::erase_if(files_, [&](const std::filesystem::path& file) {
        return golly && file.parent_path() == *golly / "Rules" &&
               std::ranges::count(life::builtInRules(), file.stem().string(),
                                  &life::BuiltInRule::name) > 0;
    });
    return files_;
}

}  // namespace vida::ui
