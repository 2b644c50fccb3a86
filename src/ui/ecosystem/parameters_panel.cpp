// The switches, and a control for every row of the parameter table.
#include <imgui.h>

#include "base/text.hpp"
#include "base/typed_number.hpp"
#include "base/unicode.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using ecosystem::Parameter;

/// The label and the key of each.
constexpr std::array<std::pair<const char*, const char*>, 4> kSwitches{
    {{translatable("Movement points"), "points.enabled"},
     {translatable("Sex"), "sex.enabled"},
     {translatable("Cooperation"), "cooperation.enabled"},
     {translatable("Signals"), "signals.enabled"}}};

std::string groupTitle(std::string_view group) {
    constexpr std::array<std::pair<std::string_view, const char*>, 9> kTitles{
        {{"world", translatable("World")},
         {"food", translatable("Food")},
         {"cells", translatable("Cells")},
         {"division", translatable("Division")},
         {"attack", translatable("Attack")},
         {"points", translatable("Movement points")},
         {"sex", translatable("Sex")},
         {"signals", translatable("Signals")},
         {"cooperation", translatable("Cooperation")}}};
    for (const auto& [name, title] : kTitles)
        if (name == group) return tr(title);
    for (const ecosystem::Gene gene : ecosystem::kGenes)
        if (group.ends_with(ecosystem::kGeneNames[gene]))
            return tr("Gene: {}", ecosystem::geneWord(gene));
    return std::string{group};
}

class ParametersPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        for (const auto& [label, key] : kSwitches) {
            const Parameter& parameter = named(key);
            actions.push_back(
                {.id = parameter.key,
                 .label = [english = label] { return tr("{}: on or off", tr(english)); },
                 .run = [this, &parameter] { set(parameter, isOn(parameter) ? "false" : "true"); },
                 .detail = parameter.help});
        }
        actions.push_back(rules_.revealAction());
        actions.push_back(parameters_.revealAction());
    }

    void drawPanel() override {
        drawRules();
        const auto table = ecosystem::parameterTable();
        if (!parameters_.draw(tr("all {}", table.size()))) return;
        ImGui::SetNextItemWidth(-FLT_MIN);
        textBox("search", search_, tr("Search"),
                tr("Find a parameter by its name or by what it does"));

        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), em(0.15F)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.2F)});
        std::string group;
        bool open = false;
        for (const Parameter& parameter : table) {
            if (!matches(parameter)) continue;
            if (group != parameter.section()) {
                group = parameter.section();
                open = drawGroup(group);
            }
            if (open) drawRow(parameter);
        }
        if (group.empty()) wrappedText(tr("No parameter matches."));
        ImGui::PopStyleVar(2);
    }

private:
    static const Parameter& named(std::string_view key) {
        return *ecosystem::findParameter(key).value();
    }

    void set(const Parameter& parameter, std::string_view value) {
        context_.send(ecosystem::SetParameter{parameter.key, std::string{value}});
    }

    [[nodiscard]] bool isOn(const Parameter& parameter) const {
        return parameter.text(context_.parameters()) == "true";
    }

    void drawRules() {
        if (!rules_.draw(tr("change as it runs"))) return;
        drawSlider("food", tr("Food"), named("food.rate"), 200, tr("%.3g portions"));
        drawSlider("Mutation", tr("Mutation"), named("division.mutation"), 1,
                   tr("chance %.3g for each child"));
        const float middle = ImGui::GetCursorPosX() + shareOfLine(2);
        for (std::size_t i = 0; i < kSwitches.size(); ++i) {
            if (i % 2 == 1) ImGui::SameLine(middle + em(0.8F));
            drawSwitch("switch", tr(kSwitches[i].first), named(kSwitches[i].second));
        }
    }

    void drawSlider(const char* id, const char* title, const Parameter& parameter, double most,
                    const char* format) {
        ecosystem::Parameters copy = context_.parameters();
        double* value = std::get<double*>(parameter.field(copy));
        caption(title);
        if (slider(id, *value, parameter.low, most, format, tr(parameter.help),
                   ImGuiSliderFlags_NoInput))
            set(parameter, parameter.text(copy));
    }

    /// A parameter can have two at once, which `place` tells apart.
    void drawSwitch(const char* place, const char* label, const Parameter& parameter) {
        bool on = isOn(parameter);
        if (checkbox(fmt::format("{} {}", parameter.key, place).c_str(), label, on,
                     tr(parameter.help)))
            set(parameter, on ? "true" : "false");
        landmark(parameter.key, on ? "true" : "false");
    }

    [[nodiscard]] bool matches(const Parameter& parameter) const {
        const std::string wanted = foldedForSearch(search_);
        return wanted.empty() ||
               foldedForSearch(parameter.key + ' ' + tr(parameter.title) + ' ' + tr(parameter.help))
                       .find(wanted) != std::string::npos;
    }

    /// Returns whether its rows are shown.
    [[nodiscard]] bool drawGroup(const std::string& group) const {
        const std::string title = groupTitle(group);
        if (!search_.empty()) {
            text(title, colours::kText, Font::Strong);
            return true;
        }
        return fold("group/" + group, title, tr("The parameters under [{}] in a TOML file", group));
    }

    void drawRow(const Parameter& parameter) {
        ecosystem::Parameters copy = context_.parameters();
        const Parameter::Field field = parameter.field(copy);
        const std::string value = parameter.text(copy);

        std::string tip = fmt::format("{}.\n{}", tr(parameter.help),
                                      tr("{} is {}.", parameter.key, parameter.expected()));
        if (parameter.atStartOnly)
            tip.append("\n").append(tr("It takes effect when you start again."));
        ImGui::Indent(em(1.3F));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        paintFitted(tr(parameter.title), {corner.x, corner.y + ImGui::GetStyle().FramePadding.y},
                    em(9.5F), {value == parameter.text({}) ? colours::kDim : colours::kWarm});
        ImGui::Dummy({em(9.5F), ImGui::GetFrameHeight()});
        tooltip(tip);
        ImGui::Unindent(em(1.3F));
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (std::holds_alternative<bool*>(field)) {
            drawSwitch("box", "", parameter);
        } else if (std::holds_alternative<ecosystem::Edges*>(field)) {
            const std::array<Option, 2> edges{{{"wrap", tr("wrap")}, {"wall", tr("wall")}}};
            if (const int picked = choice(parameter.key.c_str(), value, edges, tip); picked >= 0)
                set(parameter, edges[picked].id);
        } else {
            // What is being typed has to outlast the frame; any other field shows its value.
            std::string shown = typing_ == &parameter ? typed_ : value;
            textBox(parameter.key.c_str(), shown, "", tip, "Enter",
                    ImGuiInputTextFlags_AutoSelectAll);

            if (ImGui::IsItemDeactivatedAfterEdit() && shown != value) {
                const Result<std::string> plain = std::holds_alternative<double*>(field)
                                                      ? withoutCommas(shown, NumberKind::Real)
                                                      : Result<std::string>{shown};
                if (context_.shell.notices.check(plain)) set(parameter, *plain);
            }
            if (ImGui::IsItemActive()) {
                nextTyping_ = &parameter;
                nextTyped_ = shown;
            }
        }
    }

    /// Only once all rows are drawn: a click may leave one field for another above it.
    void drawOverlays(const Frame& /*frame*/) override {
        typing_ = std::exchange(nextTyping_, nullptr);
        typed_ = nextTyped_;
    }

    Section rules_{"Rules", translatable("Rules"),
                   translatable("Food, mutation, and the optional parts of the model"), true};
    Section parameters_{
        "Parameters", translatable("Parameters"),
        translatable("Every number of the model. Amber ones differ from the default."), false};
    std::string search_;
    const Parameter* typing_ = nullptr;
    std::string typed_;
    const Parameter* nextTyping_ = nullptr;
    std::string nextTyped_;
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeParametersPanel(EcosystemContext& context) {
    return std::make_unique<ParametersPanel>(context);
}

}  // namespace vida::ui
