// The strip of charts: population and food, deaths by cause, allele frequencies and lineages.
#include <algorithm>
#include <cmath>

#include "base/plural.hpp"
#include "ecosystem/session/lineage_chart.hpp"
#include "ui/ecosystem/chart.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using ecosystem::Statistics;
using Series = std::vector<float>;

constexpr std::array<ImU32, 3> kDeathColours{colours::kWarm, IM_COL32(122, 140, 190, 255),
                                             IM_COL32(255, 93, 93, 255)};
constexpr std::array<std::string_view, 3> kDeathTitles{"Starved", "Old age", "Killed"};
/// The highest value stays below the chart's note.
constexpr float kHeadroom = 1.25F;

class ChartsPanel final : public EcosystemPanel {
public:
    using EcosystemPanel::EcosystemPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"charts", "Hide or show the charts", {"G"}, [this] {
                               context_.chartsShown = !context_.chartsShown;
                           }});
    }

    void drawOverlays(const Frame& frame) override {
        const Rect& stage = context_.navigator.stage();
        if (stage.height >= frame.stage.height) return;  // No room was kept for them.
        const ImVec2 corner = toPoint({stage.x, stage.bottom()});
        ImGui::SetNextWindowPos({corner.x + em(kGapEm), corner.y});
        ImGui::SetNextWindowSize(
            {toPoint({stage.width, 0}).x - 2 * em(kGapEm), em(kChartsHeightEm)});
        ImGui::Begin(
            "charts", nullptr,
            kFixedWindow | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.8F), em(0.15F)});
        const float width = shareOfLine(4);
        for (const auto draw : {&ChartsPanel::drawPopulation, &ChartsPanel::drawDeaths,
                                &ChartsPanel::drawAlleles, &ChartsPanel::drawLineages}) {
            // A child window each, so that a long legend is cut off and moves nothing.
            ImGui::BeginChild(ImGui::GetID(std::to_string(ImGui::GetCursorPosX()).c_str()),
                              {width, 0}, false,
                              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
            (this->*draw)(width);
            ImGui::EndChild();
            ImGui::SameLine();
        }
        ImGui::PopStyleVar();
        ImGui::End();
    }

private:
    [[nodiscard]] const ecosystem::State& state() const { return context_.session.world().state(); }
    [[nodiscard]] const std::vector<Statistics>& history() const { return state().history; }

    template <class Value>
    [[nodiscard]] Series seriesOf(Value value) const {
        Series series;
        for (const Statistics& statistics : history())
            series.push_back(static_cast<float>(value(statistics)));
        return series;
    }

    static Series scaled(Series series, float top) {
        for (float& value : series) value /= std::max(top * kHeadroom, 1e-9F);
        return series;
    }

    /// Piles the layers up, with `top` as the height of the chart.
    template <class ColourOf>
    static void stack(const Chart& chart, std::span<const Series> layers, float top,
                      ColourOf colourOf) {
        Series low(layers.front().size());
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            Series high = low;
            for (std::size_t at = 0; at < high.size(); ++at) high[at] += layers[layer][at] / top;
            chart.band(low, high, colourOf(layer));
            low = std::move(high);
        }
    }

    /// Opens a tooltip that names the turn; the caller ends it.
    void beginReading(std::size_t sample) const {
        // Above the strip, so that it never hides the chart that it reads.
        const float across = ImGui::GetIO().MousePos.x;
        ImGui::SetNextWindowPos({across, ImGui::GetWindowPos().y - em()}, ImGuiCond_Always,
                                {across / ImGui::GetIO().DisplaySize.x, 1});
        ImGui::BeginTooltip();
        text("Turn " + formatCount(history()[sample].turn), colours::kText, Font::Strong);
    }

    void drawPopulation(float width) {
        const ImU32 foodInk = inkOf(ecosystem::kFoodColour);
        const bool hunting = context_.parameters().hunting;
        const auto armed = [](const Statistics& statistics) {
            return statistics.population - statistics.expressed[ecosystem::kAttack][0];
        };
        const auto legend = [&](const Statistics& statistics, bool oneLine) {
            // One line has room for three entries only if they are short.
            const bool brief = oneLine && hunting;
            const auto entry = [&](ImU32 ink, const std::string& figure, const char* name) {
                swatch(ink, brief ? titleOf(name) : figure + ' ' + name);
                if (oneLine) ImGui::SameLine(0, em(0.5F));
            };
            entry(colours::kAccent, formatCount(statistics.population), "cells");
            if (hunting)
                entry(kDeathColours[ecosystem::kKilled], formatCount(armed(statistics)), "armed");
            entry(foodInk, formatAmount(static_cast<double>(statistics.food)), "food");
            if (oneLine) ImGui::NewLine();
        };
        text("Population and food", colours::kText, Font::Strong);
        legend(context_.session.statistics(), true);

        const Chart chart{"population chart", width, history().size()};
        const Series cells =
            seriesOf([](const Statistics& statistics) { return statistics.population; });
        const Series food = seriesOf([](const Statistics& statistics) { return statistics.food; });
        const float most = std::ranges::max(cells);
        chart.band(Series(cells.size()), scaled(cells, most),
                   colours::faded(colours::kAccent, 0.14F));
        chart.line(scaled(food, std::ranges::max(food)), foodInk);
        if (hunting) chart.line(scaled(seriesOf(armed), most), kDeathColours[ecosystem::kKilled]);
        chart.line(scaled(cells, most), colours::kAccent);
        chart.note(fmt::format("peak {} in {}",
                               counted(formatCount(context_.session.peaks().cells()), "cell"),
                               counted(formatCount(state().turn), "turn")));
        if (const auto point = chart.hover()) {
            beginReading(point->sample);
            legend(history()[point->sample], false);
            ImGui::EndTooltip();
        }
    }

    void drawDeaths(float width) {
        text("Deaths a turn", colours::kText, Font::Strong);
        for (std::size_t cause = 0; cause < kDeathTitles.size(); ++cause) {
            if (cause > 0) ImGui::SameLine(0, em(0.5F));
            swatch(kDeathColours[cause], kDeathTitles[cause]);
        }

        // Each rate is the mean over a few samples, or the chart would be all noise.
        constexpr std::size_t kWindow = 8;
        std::array<Series, kDeathTitles.size()> rates;
        float most = 0;
        for (std::size_t sample = 0; sample < history().size(); ++sample) {
            const Statistics& now = history()[sample];
            const Statistics& then = history()[sample - std::min(sample, kWindow)];
            float sum = 0;
            for (std::size_t cause = 0; cause < rates.size(); ++cause)
                sum += rates[cause].emplace_back(
                    static_cast<float>(now.totals.deaths[cause] - then.totals.deaths[cause]) /
                    static_cast<float>(std::max<std::uint64_t>(now.turn - then.turn, 1)));
            most = std::max(most, sum);
        }
        const Chart chart{"deaths chart", width, history().size()};
        stack(chart, rates, std::max(most, 1e-9F) * kHeadroom,
              [](std::size_t cause) { return kDeathColours[cause]; });
        chart.note(fmt::format("peak {} in one turn",
                               formatCount(context_.session.peaks().deathsInATurn())));
        if (const auto point = chart.hover()) {
            beginReading(point->sample);
            for (std::size_t cause = 0; cause < rates.size(); ++cause)
                swatch(kDeathColours[cause],
                       fmt::format("{} {:.1f}", kDeathTitles[cause], rates[cause][point->sample]));
            ImGui::EndTooltip();
        }
    }

    void chooseGene() {
        // The chart turns to the gene that the cells are coloured by.
        if (std::exchange(colouring_, context_.colouring) != context_.colouring &&
            colouring_.by == ecosystem::CellColouring::By::Gene)
            gene_ = colouring_.gene;
        text("Alleles of", colours::kText, Font::Strong);
        ImGui::SameLine(0, em(0.4F));
        ImGui::SetNextItemWidth(em(6));
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), 0});
        std::vector<Option> genes;
        for (const std::string_view name : ecosystem::kGeneNames)
            genes.push_back({std::string{name}, std::string{name}});
        const int picked = choice("gene", ecosystem::kGeneNames[gene_], genes,
                                  "The gene whose alleles are charted");
        ImGui::PopStyleVar();
        if (picked >= 0) gene_ = ecosystem::kGenes[picked];
    }

    void drawAlleles(float width) {
        chooseGene();
        const auto inkAt = [&](std::size_t level) {
            return inkOf(ecosystem::levelColour(gene_, static_cast<int>(level)));
        };
        std::vector<Series> layers;
        for (int level = 0; level < ecosystem::levelCount(gene_); ++level) {
            if (level > 0) ImGui::SameLine(0, em(gene_ == ecosystem::kStrategy ? 0.2F : 0.4F));
            swatch(inkAt(level), titleOf(ecosystem::levelName(gene_, level)));
            layers.push_back(seriesOf([&](const Statistics& statistics) {
                return statistics.alleleFrequency(gene_, level);
            }));
        }
        const Chart chart{"alleles chart", width, history().size()};
        stack(chart, layers, 1, inkAt);
        if (const auto point = chart.hover()) {
            beginReading(point->sample);
            for (int level = ecosystem::levelCount(gene_); level-- > 0;)
                if (const float share = layers[level][point->sample]; share > 0)
                    swatch(inkAt(level),
                           fmt::format("{:.1f}%  {}", 100 * share,
                                       traitText(context_.parameters(), gene_, level)));
            ImGui::EndTooltip();
        }
    }

    void drawLineages(float width) {
        text("Lineages", colours::kText, Font::Strong);
        text("Each opens out of its parent", colours::kDim, Font::Small);
        const std::pair now{context_.session.worldNumber(), history().back().turn};
        if (std::exchange(charted_, now) != now) bands_ = ecosystem::chartLineages(state());

        const Chart chart{"lineages chart", width, history().size()};
        for (const ecosystem::LineageBand& band : bands_)
            chart.band(band.low, band.high, inkOf(ecosystem::lineageColour(band.lineage)),
                       band.firstSample);
        const auto point = chart.hover();
        if (!point) return;
        const auto band = std::find_if(bands_.rbegin(), bands_.rend(), [&](const auto& each) {
            const std::size_t at = point->sample - each.firstSample;
            return point->sample >= each.firstSample && at < each.low.size() &&
                   point->share >= each.low[at] && point->share < each.high[at];
        });
        if (band == bands_.rend()) return;
        beginReading(point->sample);
        describeLineage(band->lineage);
        ImGui::EndTooltip();
    }

    void describeLineage(std::uint32_t index) const {
        const ImU32 ink = inkOf(ecosystem::lineageColour(index));
        if (index == 0) return swatch(ink, "Families too small to be named");
        const ecosystem::Lineage& lineage = state().lineages[index];
        swatch(ink, fmt::format("Lineage {}, from {}, named in turn {}", index,
                                lineage.parent == 0 ? "a founder"
                                                    : fmt::format("lineage {}", lineage.parent),
                                formatCount(lineage.namedAt)));
        text(titleOf(traitsText(context_.parameters(), lineage.traits)), colours::kText,
             Font::Small);
    }

    ecosystem::Gene gene_ = ecosystem::kVision;
    ecosystem::CellColouring colouring_;
    std::vector<ecosystem::LineageBand> bands_;
    /// The world and the last turn that the bands show.
    std::pair<std::uint64_t, std::uint64_t> charted_;
};

}  // namespace

std::unique_ptr<EcosystemPanel> makeChartsPanel(EcosystemContext& context) {
    return std::make_unique<ChartsPanel>(context);
}

}  // namespace vida::ui
