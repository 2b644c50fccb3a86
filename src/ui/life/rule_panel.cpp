// The rule: by name, as text, and in the editor of its family. Every change acts on the running
// field.
#include <algorithm>
#include <random>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/named_rules.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "life/session/rule_editing.hpp"
#include "ui/life/context.hpp"
#include "ui/life/family_editor.hpp"
#include "ui/life/palette_items.hpp"
#include "ui/life/rule_box.hpp"
#include "ui/life/state_rules.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Rule;

class RulePanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"mutate rule", translatable("Mutate the rule"), {"M"}, [this] {
                               adoptBase(life::mutated(base(), random_));
                           }});
        actions.push_back(
            {"previous rule", translatable("Previous rule"), {","}, [this] { travel(-1); }});
        actions.push_back({"next rule", translatable("Next rule"), {"."}, [this] { travel(1); }});
        actions.push_back(
            {"random rule", translatable("A random rule of the same family"), {}, [this] {
                 adoptBase(life::randomRuleLike(base(), random_));
             }});
        actions.push_back(
            {"star rule", translatable("Star the rule, or take its star away"), {}, [this] {
                 toggleFavourite();
             }});
        const std::span<const Option> families = editor_.families();
        for (std::size_t i = 0; i < families.size(); ++i)
            actions.push_back(
                {.id = "family/" + families[i].id,
                 .label = [family =
                               families[i]] { return tr("Rule family: {}", tr(family.label)); },
                 .run = [this, i] { adoptBase(editor_.convert(base(), i)); },
                 .detail = std::string{families[i].tip}});
        states_.addActions(actions);
        actions.push_back(section_.revealAction());
    }

    void addPaletteItems(std::string_view query, std::vector<PaletteItem>& items) override {
        addRuleItems(query, items, [this](const life::RuleAndGrid& found) {
            adoptNamed(found.rule, found.topology);
        });
        states_.addPaletteItems(items);
    }

    void drawOverlays(const Frame& frame) override { states_.drawOverlays(frame); }

    void update(const Frame& /*frame*/) override {
        // The rules that a slider passes through were not tried.
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && life_.world.caughtUp())
            history_.visit(running());
    }

    void drawPanel() override {
        const Rule rule = running();
        const std::string ruleText = toString(rule);
        const life::NamedRule* named = life::findNamedRule(rule);
        const bool open = section_.draw(named != nullptr ? named->name : ruleText);
        landmark("rule", ruleText);
        if (!open) return;

        // Drawing in a neighbourhood lengthens the text, which must not move the picture.
        const bool shortText =
            ruleText.size() <= 16 && rule.family() != life::Family::LargerThanLife;
        ImGui::SetNextItemWidth(shareOfLine(shortText ? 2 : 1));
        drawNames(named, ruleText);
        if (shortText) ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (const auto typed = box_.draw(rule)) adopt(typed->rule, typed->topology);
        const std::string& problem =
            box_.problem().empty() ? status_.ruleDocument.problem : box_.problem();
        if (!problem.empty()) wrappedText(problem, colours::kBad);
        landmark("rule problem", problem);

        if (rule.file() != nullptr)
            states_.drawFileSummary();
        else if (const auto edited = editor_.draw(base()))
            adoptBase(*edited);
        drawButtons();
    }

private:
    [[nodiscard]] const Rule& running() const { return status_.rule; }
    void adopt(const Rule& rule, const std::optional<life::Topology>& grid = {}) {
        if (rule != running() || grid) life_.send(life::SetRule{rule, grid});
    }

    /// The rule that the editors see: under History or Super, the one beneath.
    [[nodiscard]] Rule base() const { return life::withoutMarks(running()); }
    void adoptBase(const Rule& rule) { adopt(states_.markedLikeRunning(rule)); }

    /// Also takes the density that suits it, if it has a name.
    void adoptNamed(const Rule& rule, const std::optional<life::Topology>& grid = {}) {
        life_.send(life::SetRule{rule, grid},
                   [this, known = life::findNamedRule(rule)](bool adopted) {
                       if (adopted && known != nullptr) life_.soup.density = known->density;
                   });
    }

    void toggleFavourite() {
        const std::optional<std::string> name = lastingNameOf(running());
        if (!name)
            life_.shell.notices.inform(tr("This rule has no file of its own. Save it to star it."));
        else if (std::erase(life_.favouriteRules, *name) == 0)
            life_.favouriteRules.push_back(*name);
    }

    void travel(int step) {
        history_.visit(running());
        const Rule* rule = history_.peek(step);
        if (rule == nullptr) return;
        life_.send(life::SetRule{*rule}, [this, step](bool adopted) {
            if (!adopted && history_.peek(-step) != nullptr) history_.move(-step);
        });
        history_.move(step);
    }

    void drawNames(const life::NamedRule* named, const std::string& ruleText) {
        ImGui::SetNextWindowSizeConstraints({em(37), 0}, {em(37), em(27)});
        const auto builtIn =
            std::ranges::find(life::builtInRules(), ruleText, &life::BuiltInRule::name);
        if (!beginList("named rules",
                       named != nullptr                        ? named->name
                       : builtIn != life::builtInRules().end() ? builtIn->title
                                                               : tr("Named rules"),
                       named != nullptr
                           ? tr(named->description.data())
                           : tr("Pick a rule by name. It takes over the cells as they are.")))
            return;
        const auto offer = [&](const std::string& id, std::string_view title, std::string_view text,
                               std::string_view description) {
            const bool picked = listRow(id, "", printable(title, 60), text == ruleText, text);
            if (!description.empty()) {
                ImGui::SameLine(em(8.5F));
                ui::text(tr(description), colours::kDim, Font::Small);
            }
            const auto rule = picked ? life::parseRule(text) : Rule{};
            if (picked && life_.shell.notices.check(rule)) adoptNamed(*rule);
        };
        for (const std::string& favourite : life_.favouriteRules) {
            const auto known =
                std::ranges::find(life::namedRules(), favourite, &life::NamedRule::text);
            const std::string title = known != life::namedRules().end() ? std::string{known->name}
                                      : life::hasRuleExtension(favourite)
                                          ? std::filesystem::path{favourite}.stem().string()
                                          : favourite;
            offer("favourite rules/" + favourite, ICON_STAR " " + title, favourite, "");
        }
        if (!life_.favouriteRules.empty()) ImGui::Separator();
        for (const life::NamedRule& each : life::namedRules())
            offer(fmt::format("named rules/{}", each.name), each.name, each.text, each.description);
        ImGui::Separator();
        for (const life::BuiltInRule& each : life::builtInRules())
            offer(fmt::format("named rules/{}", each.title), each.title, each.name,
                  each.description);
        states_.drawFileRows();
        ImGui::EndCombo();
    }

    void drawButtons() {
        const float narrow = em(1.7F);
        for (const int step : {-1, 1}) {
            ImGui::BeginDisabled(history_.peek(step) == nullptr);
            if (step < 0 ? button("previous rule", ICON_LEFT, tr("The rule tried before"), "Comma",
                                  narrow)
                         : button("next rule", ICON_RIGHT, tr("The rule tried next"), "Full stop",
                                  narrow))
                travel(step);
            ImGui::EndDisabled();
            ImGui::SameLine(0, step < 0 ? em(0.15F) : -1);
        }
        const bool favourite =
            std::ranges::count(life_.favouriteRules, lastingNameOf(running())) > 0;
        if (button("favourite", favourite ? ICON_STAR : ICON_STAR_EMPTY,
                   tr("Keep this rule at the top of the named rules"), "", narrow))
            toggleFavourite();
        ImGui::SameLine(0, em(0.15F));
        states_.drawHistoryButton(narrow);
        ImGui::SameLine();
        ImGui::BeginDisabled(running().file() != nullptr);
        const float width = shareOfLine(3);
        if (button("mutate", tr("Mutate"), tr("Change one thing in the rule at random"), "M",
                   width))
            adoptBase(life::mutated(base(), random_));
        ImGui::SameLine();
        if (button("random rule", tr("Random"), tr("A new rule of the same family"), "", width))
            adoptBase(life::randomRuleLike(base(), random_));
        ImGui::SameLine();
        if (button("atlas", tr("Atlas"), tr("Run this rule beside all those one toggle away"), "A",
                   width))
            life_.stage = Stage::Atlas;
        ImGui::EndDisabled();
    }

    Section section_{"Rule", translatable("Rule"),
                     translatable("When cells are born, and when they survive"), true};
    FamilyEditor editor_;
    RuleBox box_;
    StateRules states_{life_};
    life::RuleHistory history_;
    Random random_{std::random_device{}()};
};

}  // namespace

std::unique_ptr<Panel> makeRulePanel(LifeContext& life) {
    return std::make_unique<RulePanel>(life);
}

}  // namespace vida::ui
