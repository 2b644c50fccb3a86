// The side panel: running, the parameters, and what theory expects of them.
#include <imgui.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/plural.hpp"
#include "base/text.hpp"
#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "ui/widgets/icons.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

constexpr const char* kRewindIcon = "\uf048";

constexpr std::array<double, 23> kRateLadder{0,    0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.015,
                                             0.02, 0.03,  0.04,  0.05,  0.06,  0.07,  0.08, 0.1,
                                             0.12, 0.15,  0.2,   0.3,   0.5,   0.7,   1};
constexpr std::array<std::int64_t, 16> kProgenyLadder{1,   2,   3,   5,   10,   20,   30,   50,
                                                      100, 200, 300, 500, 1000, 2000, 5000, 10'000};

/// A slider over usual values, and a box for any other. What is typed is not clamped: a wrong value
/// gets its error. `meaning` is shown on the slider and must hold no '%'.
template <class T>
bool dial(const char* id, const char* title, T& value, std::span<const T> ladder,
          const std::string& meaning, Tip tip) {
    caption(title);
    ImGui::SetNextItemWidth(-em(4.6F));
    int rung =
        std::max(0, static_cast<int>(std::ranges::upper_bound(ladder, value) - ladder.begin()) - 1);
    const bool slid =
        slider(fmt::format("{} rung", id).c_str(), rung, 0, static_cast<int>(ladder.size()) - 1,
               meaning.c_str(), tip, ImGuiSliderFlags_NoInput);
    landmark(fmt::format("{} slider", id), fmt::format("{}", value));

    if (slid) value = ladder[static_cast<std::size_t>(rung)];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    return numberBox(id, value, tip) || slid;
}

void drawRunning(WeaselContext& context) {
    const Transport& transport = context.world.transport();
    transport.drawButtons(2);
    ImGui::SameLine();
    if (button("replay", kRewindIcon, "Back to generation 0 of this race", "C",
               Transport::buttonWidth()))
        context.send(weasel::Restart{});
    ImGui::SameLine();
    if (button("new race", ICON_RANDOM, "A new race, with the next seed", "R",
               Transport::buttonWidth()))
        context.send(weasel::Restart{.newSeed = true});
    transport.drawSpeed();
    caption("Advance");
    ImGui::SetNextItemWidth(em(4.2F));
    numberBox("how many", context.chosenGenerations,
              "How many generations the button beside it runs");
    ImGui::SameLine();
    if (button("advance", ICON_PLAY "  generations", "Run this many generations, then pause", "G",
               shareOfLine(1)))
        context.send(weasel::Advance{context.chosenGenerations});
}

void editTexts(weasel::Parameters& edited) {
    caption("Target");
    textBox("Target", edited.target, "any text",
            "The text that selection favours. Every character is a gene, a space at the end too.");
    caption("Start");
    if (std::string initial = edited.initial.value_or("");
        textBox("Start", initial, "random letters",
                "The first parent of both lineages. It may be longer or shorter than the target."))
        edited.initial = initial.empty() ? std::nullopt : std::optional{initial};
    caption("Alphabet");
    // Each has its characters for an id.
    const std::array<Option, 4> alphabets{
        {{std::string{weasel::kDefaultAlphabet}, "Letters, digits and space"},
         {std::string{weasel::kDawkinsAlphabet}, "Capitals and space (Dawkins)"},
         {"ACGT", "DNA"},
         {"01", "Binary"}}};
    if (const int picked = choice("alphabets", edited.alphabet, alphabets,
                                  "The characters that genes can be", {}, "Your own");
        picked >= 0)
        edited.alphabet = alphabets[static_cast<std::size_t>(picked)].id;
    caption("");
    textBox("Alphabet", edited.alphabet, "any characters",
            "The alleles: what a mutation can turn a gene into.");
}

void editRates(weasel::Parameters& edited, const weasel::Experiment& experiment) {
    const auto perChild = [&](double rate) {
        return rate == 0 ? "off"
                         : fmt::format("{} a child", formatAmount(std::clamp(rate, 0.0, 1.0) *
                                                                  experiment.target.length()));
    };
    dial<std::int64_t>("Progeny", "Progeny", edited.progeny, kProgenyLadder,
                       "children a generation",
                       "How many copies of the parent each generation makes.");
    dial<double>("Mutation", "Mutation", edited.mutation, kRateLadder, perChild(edited.mutation),
                 "The chance that each letter of each copy is replaced by a random one. Correct "
                 "letters are not spared.");
    if (double indel = edited.indel.value_or(experiment.indelRate);
        dial<double>("Indels", "Indels", indel, kRateLadder, perChild(indel),
                     "Insertions and deletions: the chance, for each letter, that it is lost or "
                     "gains a neighbour."))
        edited.indel = indel;
    caption("");
    if (bool automatic = !edited.indel;
        checkbox("automatic indels", "Only when lengths differ", automatic,
                 "Have insertions and deletions only if the start and the target differ in length"))
        edited.indel = automatic ? std::nullopt : std::optional{experiment.indelRate};

    caption("Seed");
    numberBox("Seed", edited.seed, "The same seed and values always give the same race.");
}

std::string asSentence(std::string clause) {
    if (clause[0] >= 'a' && clause[0] <= 'z') clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    return clause + ".";
}

void drawProblem(WeaselContext& context, const weasel::Problem& problem) {
    wrappedText(ICON_WARNING " " + asSentence(problem.message), colours::kBad, Font::Body);
    landmark("problem", problem.message);
    if (problem.missingCharacters.empty()) return;
    // The characters stay out of the label, where "##" has a meaning.
    if (button("add characters", "Add to the alphabet", printable(problem.missingCharacters), "",
               shareOfLine(1), true))
        context.send(weasel::AddMissingCharacters{});
}

void drawTheory(const weasel::SessionStatus& status) {
    heading("In theory", "exact, from a Markov chain");
    if (!status.forecast) {
        wrappedText(asSentence(status.forecast.error().message));
        landmark("no theory");
        return;
    }
    const auto& [generations, advice] = *status.forecast;
    const bool hopeless = generations.mean > weasel::kPracticalGenerations;
    const float width = shareOfLine(3);
    statistic("Generations", "Generations",
              std::isinf(generations.mean) ? "never" : weasel::roughNumber(generations.mean),
              width);
    tooltip(fmt::format("The mean time to the target with selection. Its standard deviation is {}.",
                        weasel::roughNumber(generations.deviation)));
    ImGui::SameLine();
    statistic("best mutation", "Best mutation", fmt::format("{:.2g}", advice.bestRate), width);
    tooltip(fmt::format("For this progeny. It takes {}.",
                        counted(weasel::roughNumber(advice.fewestGenerations), "generation")));
    ImGui::SameLine();
    statistic("threshold", "Hopeless above", weasel::describeThreshold(advice), 0);
    tooltip("Past this mutation rate the target takes over a million generations on average.");
    if (hopeless && !status.limitNotice()) {
        wrappedText(fmt::format("Out of reach: {}.",
                                weasel::explainMiss(*status.experiment, status.forecast)),
                    colours::kWarm);
        landmark("out of reach");
    }
}

}  // namespace

void drawControls(WeaselContext& context) {
    const weasel::SessionStatus& status = context.status();
    wrappedText(
        "Copy a text with random mistakes, keep the best copy, and repeat. Mutation is blind, but "
        "selection makes its lucky gains add up. In nature there is no target, only what survives.",
        colours::kText);
    drawRunning(context);
    ImGui::Separator();
    weasel::Parameters edited = context.parameters;
    editTexts(edited);
    editRates(edited, *status.experiment);
    if (edited != context.parameters) context.setParameters(edited);
    ImGui::Separator();
    if (status.problem) return drawProblem(context, *status.problem);
    drawTheory(status);
    if (const auto notice = status.limitNotice()) {
        wrappedText(*notice, colours::kWarm);
        landmark("limit", *notice);
    }
}

}  // namespace vida::ui
