// The strip of charts: population and food, deaths by cause, allele frequencies and lineages.
#include <algorithm>
#include <cmath>

#include "base/plural.hpp"
#include "ecosystem/session/lineage_chart.hpp"
#include "ui/ecosystem/context.hpp"
#include "ui/ecosystem/words.hpp"
#include "ui/widgets/chart.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using ecosystem::Statistics;
/// A point for each sample of the history, with its turn for x.
using Series = std::vector<glm::dvec2>;

constexpr std::array<colours::Ink, 3> kDeathColours{
    {colours::kWarm, {0x7a8cbe, 0x4d5f94}, {0xff5d5d, 0xd12a2a}}};
constexpr std::array<std::string_view, 3> kDeathTitles{"Starved", "Old age", "Killed"};
/// The highest value stays below the chart's note.
constexpr double kHeadroom = 1.25;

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
    [[nodiscard]] const std::vector<Statistics>& history() const {
        return context_.figures().history;
    }

    template <class Value>
    [[nodiscard]] Series seriesOf(Value value) const {
        Series series;
        for (const Statistics& statistics : history())
            series.emplace_back(statistics.turn, value(statistics));
        return series;
    }

    static double highest(const Series& series) {
        return std::ranges::max(series, {}, [](glm::dvec2 point) { return point.y; }).y;
    }

    /// A chart of the whole run, in the rest of the current window.
    [[nodiscard]] Chart openChart(std::string_view id, float width, Axis y) const {
        Chart chart{{width, ImGui::GetContentRegionAvail().y},
                    Axis::between(static_cast<double>(history().front().turn),
                                  static_cast<double>(history().back().turn), 4),
                    std::move(y)};
        landmark(id, std::to_string(history().size()));
        return chart;
    }

    /// The sample under the pointer, and the value at the pointer's height.
    struct Reading {
        std::size_t sample;
        double value;
    };
    [[nodiscard]] std::optional<Reading> readingOf(const Chart& chart) const {
        const auto point = history().size() > 1 ? chart.pointed() : std::nullopt;
        if (!point) return std::nullopt;
        const auto nearest = std::ranges::min_element(history(), {}, [&](const Statistics& each) {
            return std::abs(static_cast<double>(each.turn) - point->x);
        });
        return Reading{static_cast<std::size_t>(nearest - history().begin()), point->y};
    }

    /// Piles the layers up.
    template <class ColourOf>
    static void stack(const Chart& chart, std::span<const Series> layers, ColourOf colourOf) {
        Series low = layers.front();
        for (glm::dvec2& point : low) point.y = 0;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            Series high = low;
            for (std::size_t at = 0; at < high.size(); ++at) high[at].y += layers[layer][at].y;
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
        legend(context_.figures().now, true);

        const Series cells =
            seriesOf([](const Statistics& statistics) { return statistics.population; });
        const double most = std::max(highest(cells), 1.0);
        // The axis counts cells; the food is scaled to peak as high as they do.
        Series food = seriesOf([](const Statistics& statistics) { return statistics.food; });
        const double scale = most / std::max(highest(food), 1.0);
        for (glm::dvec2& point : food) point.y *= scale;
        const Chart chart =
            openChart("population chart", width, Axis::between(0, most * kHeadroom, 4));
        chart.line(food, foodInk);
        if (hunting) chart.line(seriesOf(armed), kDeathColours[ecosystem::kKilled]);
        chart.area(cells, colours::kAccent);
        chart.note(fmt::format("peak {} in {}",
                               counted(formatCount(context_.figures().peaks.cells()), "cell"),
                               counted(formatCount(context_.status().turn), "turn")));
        if (const auto point = readingOf(chart)) {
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
        double most = 0;
        for (std::size_t sample = 0; sample < history().size(); ++sample) {
            const Statistics& now = history()[sample];
            const Statistics& then = history()[sample - std::min(sample, kWindow)];
            double sum = 0;
            for (std::size_t cause = 0; cause < rates.size(); ++cause)
                sum += rates[cause]
                           .emplace_back(now.turn, static_cast<double>(now.totals.deaths[cause] -
                                                                       then.totals.deaths[cause]) /
                                                       static_cast<double>(std::max<std::uint64_t>(
                                                           now.turn - then.turn, 1)))
                           .y;
            most = std::max(most, sum);
        }
        const Chart chart = openChart("deaths chart", width, Axis::between(0, most * kHeadroom, 4));
        stack(chart, rates, [](std::size_t cause) { return kDeathColours[cause]; });
        chart.note(fmt::format("peak {} in one turn",
                               formatCount(context_.figures().peaks.deathsInATurn())));
        if (const auto point = readingOf(chart)) {
            beginReading(point->sample);
            for (std::size_t cause = 0; cause < rates.size(); ++cause)
                swatch(kDeathColours[cause], fmt::format("{} {:.1f}", kDeathTitles[cause],
                                                         rates[cause][point->sample].y));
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
        const Chart chart = openChart("alleles chart", width, Axis::shares());
        stack(chart, layers, inkAt);
        if (const auto point = readingOf(chart)) {
            beginReading(point->sample);
            for (int level = ecosystem::levelCount(gene_); level-- > 0;)
                if (const double share = layers[level][point->sample].y; share > 0)
                    swatch(inkAt(level),
                           fmt::format("{:.1f}%  {}", 100 * share,
                                       traitText(context_.parameters(), gene_, level)));
            ImGui::EndTooltip();
        }
    }

    void drawLineages(float width) {
        text("Lineages", colours::kText, Font::Strong);
        text("Each opens out of its parent", colours::kDim, Font::Small);
        const std::pair now{context_.status().worldNumber, history().back().turn};
        if (std::exchange(charted_, now) != now)
            bands_ = ecosystem::chartLineages(context_.figures().lineages, history());

        const Chart chart = openChart("lineages chart", width, Axis::shares());
        for (const ecosystem::LineageBand& band : bands_) {
            Series low;
            Series high;
            for (std::size_t at = 0; at < band.low.size(); ++at) {
                const std::uint64_t turn = history()[band.firstSample + at].turn;
                low.emplace_back(turn, band.low[at]);
                high.emplace_back(turn, band.high[at]);
            }
            chart.band(low, high, inkOf(ecosystem::lineageColour(band.lineage)));
        }
        const auto point = readingOf(chart);
        if (!point) return;
        const auto band = std::find_if(bands_.rbegin(), bands_.rend(), [&](const auto& each) {
            const std::size_t at = point->sample - each.firstSample;
            return point->sample >= each.firstSample && at < each.low.size() &&
                   point->value >= each.low[at] && point->value < each.high[at];
        });
        if (band == bands_.rend()) return;
        beginReading(point->sample);
        describeLineage(band->lineage);
        ImGui::EndTooltip();
    }

    void describeLineage(std::uint32_t index) const {
        const ImU32 ink = inkOf(ecosystem::lineageColour(index));
        if (index == 0) return swatch(ink, "Families too small to be named");
        const ecosystem::Lineage& lineage = context_.figures().lineages[index];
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
