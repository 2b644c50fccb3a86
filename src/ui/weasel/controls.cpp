// The side panel: running, the parameters, and what theory expects of them.
#include <imgui.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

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
    ImGui::SetNextItemWidth(-em(4));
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
    drawRaceButtons(context, 0);
    context.world.transport().drawSpeed();
    caption(tr("Advance"));
    ImGui::SetNextItemWidth(em(4.2F));
    numberBox("how many", context.chosenGenerations,
              tr("How many generations the button beside it runs"));
    ImGui::SameLine();
    if (button("advance", withIcon(ICON_PLAY, tr("generations")),
               tr("Run this many generations, then pause"), "G", shareOfLine(1)))
        context.send(weasel::Advance{context.chosenGenerations});
}

void editTexts(weasel::Parameters& edited) {
    caption(tr("Target"));
    textBox(
        "Target", edited.target, tr("any text"),
        tr("The text that selection favours. Every character is a gene, a space at the end too."));
    caption(trc("the first text", "Start"));
    if (std::string initial = edited.initial.value_or(""); textBox(
            "Start", initial, tr("random letters"),
            tr("The first parent of both lineages. It may be longer or shorter than the target.")))
        edited.initial = initial.empty() ? std::nullopt : std::optional{initial};
    caption(tr("Alphabet"));
    // Each has its characters for an id.
    const std::array<Option, 4> alphabets{
        {{std::string{weasel::kDefaultAlphabet}, tr("Letters, digits and space")},
         {std::string{weasel::kDawkinsAlphabet}, tr("Capitals and space (Dawkins)")},
         {"ACGT", tr("DNA")},
         {"01", tr("Binary")}}};
    if (const int picked = choice("alphabets", edited.alphabet, alphabets,
                                  tr("The characters that genes can be"), {}, tr("Your own"));
        picked >= 0)
        edited.alphabet = alphabets[static_cast<std::size_t>(picked)].id;
    caption("");
    textBox("Alphabet", edited.alphabet, tr("any characters"),
            tr("What a mutation can turn a letter into."));
}

void editRates(weasel::Parameters& edited, const weasel::Experiment& experiment) {
    const auto lettersAt = [&](double rate) {
        return formatAmount(std::clamp(rate, 0.0, 1.0) * experiment.target.length());
    };
    dial<std::int64_t>("Progeny", tr("Children"), edited.progeny, kProgenyLadder,
                       tr("in each generation"),
                       tr("The progeny: how many copies of the parent each generation makes."));
    dial<double>("Mutation", tr("Mutation"), edited.mutation, kRateLadder,
                 edited.mutation == 0 ? tr("perfect copies")
                                      : trn("{} typo in each copy", "{} typos in each copy",
                                            lettersAt(edited.mutation)),
                 tr("The chance that each letter of each copy is replaced by a random one. Correct "
                    "letters are not spared."));
    if (double indel = edited.indel.value_or(experiment.indelRate); dial<double>(
            "Indels", tr("Length"), indel, kRateLadder,
            indel == 0
                ? tr("never changes")
                : trn("{} letter lost or added", "{} letters lost or added", lettersAt(indel)),
            tr("The chance, for each letter of each copy, that it is lost or gains a neighbour.")))
        edited.indel = indel;
    caption("");
    if (bool automatic = !edited.indel;
        checkbox("automatic indels", tr("Changes only if it must"), automatic,
                 tr("Lose and add letters only if the start and the target differ in length")))
        edited.indel = automatic ? std::nullopt : std::optional{experiment.indelRate};

    caption(tr("Seed"));
    numberBox("Seed", edited.seed, tr("The same seed and values always give the same race."));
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
    if (button("add characters", tr("Add to the alphabet"), printable(problem.missingCharacters),
               "", shareOfLine(1), true))
        context.send(weasel::AddMissingCharacters{});
}

void drawTheory(const weasel::SessionStatus& status) {
    heading(tr("In theory"), tr("what the sums predict"));
    if (!status.forecast) {
        wrappedText(asSentence(status.forecast.error().message));
        landmark("no theory");
        return;
    }
    const auto& [generations, advice] = *status.forecast;
    const bool hopeless = generations.mean > weasel::kPracticalGenerations;
    const float width = shareOfLine(3);
    const bool endless = generations.mean >= weasel::kBeyondWords;
    statistic("Generations", tr("Generations"),
              std::isinf(generations.mean) ? tr("never")
              : endless                    ? tr("almost never")
                                           : weasel::roughNumber(generations.mean),
              width);
    tooltip(endless ? tr("The average wait is too long to put into words.")
                    : tr("The average time to the target with selection. One race differs from it "
                         "by about {}.",
                         weasel::roughNumber(generations.deviation)));
    ImGui::SameLine();
    statistic("best mutation", tr("Best mutation"),
              trFigures(fmt::format("{:.2g}", advice.bestRate)), width);
    if (advice.fewestGenerations < weasel::kBeyondWords)
        tooltip(tr("For this number of children. It takes {}.",
                   weasel::describeCost(advice.fewestGenerations, weasel::Cost::Generations)));
    ImGui::SameLine();
    statistic("threshold", tr("Hopeless above"), weasel::describeThreshold(advice), 0);
    tooltip(tr("Past this mutation rate the target takes over a million generations on average."));
    if (hopeless && !status.limitNotice()) {
        wrappedText(tr("Out of reach: {}.", weasel::explainMiss(*status.experiment, status.forecast,
                                                                weasel::Wording::Plain)),
                    colours::kWarm);
        landmark("out of reach");
    }
}

}  // namespace

void drawRaceButtons(WeaselContext& context, int others) {
    context.world.transport().drawButtons(2 + others);
    ImGui::SameLine();
    if (button("replay", kRewindIcon, tr("Back to generation 0 of this race"), "C",
               Transport::buttonWidth()))
        context.send(weasel::Restart{});
    ImGui::SameLine();
    if (button("new race", ICON_RANDOM, tr("A new race, with the next seed"), "R",
               Transport::buttonWidth()))
        context.send(weasel::Restart{.newSeed = true});
}

void drawControls(WeaselContext& context) {
    const weasel::SessionStatus& status = context.status();
    wrappedText(tr("Copy a text with random mistakes, keep the best copy, and repeat. Mutation is "
                   "blind, but "
                   "selection makes its lucky gains add up. In nature there is no target, only "
                   "what survives."),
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
