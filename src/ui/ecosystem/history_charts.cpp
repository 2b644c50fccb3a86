#include "ui/ecosystem/history_charts.hpp"

#include <algorithm>
#include <cmath>

#include "ui/ecosystem/words.hpp"
#include "ui/widgets/chart.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using ecosystem::Statistics;
using Samples = std::vector<Statistics>;
/// A point for each sample of the history, with its turn for x.
using Series = std::vector<glm::dvec2>;

constexpr std::array<colours::Ink, 3> kDeathColours{
    {colours::kWarm, {0x7a8cbe, 0x4d5f94}, {0xff5d5d, 0xd12a2a}}};
constexpr std::array<const char*, 3> kDeathTitles{translatable("Starved"), translatable("Old age"),
                                                  translatable("Killed")};
/// The highest value stays below the chart's note.
constexpr double kHeadroom = 1.3;

template <class Value>
Series seriesOf(const Samples& history, Value value) {
    Series series;
    for (const Statistics& statistics : history)
        series.emplace_back(statistics.turn, value(statistics));
    return series;
}

double highestOf(const Series& series) {
    return std::ranges::max(series, {}, [](glm::dvec2 point) { return point.y; }).y;
}

/// A width of 0 takes the rest of the line.
Chart openHistoryChart(std::string_view id, const Samples& history, Axis y, float width = 0) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    Chart chart{{width > 0 ? width : room.x, room.y},
                Axis::between(static_cast<double>(history.front().turn),
                              static_cast<double>(history.back().turn), 4)
                    .titled(tr("Turn")),
                std::move(y)};
    landmark(id, std::to_string(history.size()));
    return chart;
}

/// The sample under the pointer, and the value at the pointer's height.
struct ChartReading {
    std::size_t sample;
    double value;
};

std::optional<ChartReading> readingOf(const Chart& chart, const Samples& history) {
    const auto point = history.size() > 1 ? chart.pointed() : std::nullopt;
    if (!point) return std::nullopt;
    const auto nearest = std::ranges::min_element(history, {}, [&](const Statistics& each) {
        return std::abs(static_cast<double>(each.turn) - point->x);
    });
    return ChartReading{static_cast<std::size_t>(nearest - history.begin()), point->y};
}

/// Piles the layers up.
template <class ColourOf>
void stackLayers(const Chart& chart, std::span<const Series> layers, ColourOf colourOf) {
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
void beginReading(const Statistics& sample) {
    // Above the chart that it reads, or below it if that is near the top of the screen.
    const ImGuiIO& io = ImGui::GetIO();
    const float top = ImGui::GetWindowPos().y;
    const bool above = top > em(10);
    ImGui::SetNextWindowPos({io.MousePos.x, above ? top - em() : top + ImGui::GetWindowHeight()},
                            ImGuiCond_Always,
                            {io.MousePos.x / io.DisplaySize.x, above ? 1.0F : 0.0F});
    ImGui::BeginTooltip();
    text(tr("Turn {}", formatCount(sample.turn)), colours::kText, Font::Strong);
}

std::uint32_t armedIn(const Statistics& statistics) {
    return statistics.population - statistics.expressed[ecosystem::kAttack][0];
}

ImU32 levelInk(ecosystem::Gene gene, std::size_t level) {
    return inkOf(ecosystem::levelColour(gene, static_cast<int>(level)));
}

void drawGeneReading(const ecosystem::Parameters& parameters, ecosystem::Gene gene,
                     const Statistics& sample) {
    beginReading(sample);
    for (int level = ecosystem::levelCount(gene); level-- > 0;)
        if (sample.alleleFrequency(gene, level) > 0)
            swatch(levelInk(gene, level), tr("{}: {:.1f}% of cells, {:.1f}% of alleles",
                                             titleOf(traitText(parameters, gene, level)),
                                             100 * sample.expressedShare(gene, level),
                                             100 * sample.alleleFrequency(gene, level)));
    ImGui::EndTooltip();
}

void describeLineage(const EcosystemContext& context, std::uint32_t index) {
    const ImU32 ink = inkOf(ecosystem::lineageColour(index));
    if (index == 0) return swatch(ink, tr("Families too small to be named"));
    const ecosystem::Lineage& lineage = context.figures().lineages[index];
    const std::string turn = formatCount(lineage.namedAt);
    swatch(ink,
           lineage.parent == 0
               ? tr("Lineage {}, from a founder, named in turn {}", index, turn)
               : tr("Lineage {}, from lineage {}, named in turn {}", index, lineage.parent, turn));
    text(titleOf(traitsText(context.parameters(), lineage.traits)), colours::kText, Font::Small);
}

}  // namespace

void drawPopulationChart(const EcosystemContext& context) {
    const Samples& history = context.figures().history;
    const ImU32 foodInk = inkOf(ecosystem::kFoodColour);
    const ImU32 armedInk = kDeathColours[ecosystem::kKilled];
    const bool hunting = context.parameters().hunting;
    swatch(colours::kAccent, tr("Cells"));
    if (hunting) nextSwatch(armedInk, tr("Armed"));
    nextSwatch(foodInk, tr("Food"));

    const Series cells = seriesOf(history, [](const Statistics& each) { return each.population; });
    const double most = std::max(highestOf(cells), 1.0);
    // The axis counts cells; the food is scaled to peak as high as they do.
    Series food = seriesOf(history, [](const Statistics& each) { return each.food; });
    const double scale = most / std::max(highestOf(food), 1.0);
    for (glm::dvec2& point : food) point.y *= scale;
    const Chart chart =
        openHistoryChart("population chart", history, Axis::between(0, most * kHeadroom, 4));
    chart.line(food, foodInk);
    if (hunting) chart.line(seriesOf(history, armedIn), armedInk);
    chart.area(cells, colours::kAccent);
    chart.note(tr("peak {}", formatCount(context.figures().peaks.cells())));
    if (const auto point = readingOf(chart, history)) {
        const Statistics& sample = history[point->sample];
        beginReading(sample);
        swatch(colours::kAccent, trn("{} cell", "{} cells", sample.population));
        if (hunting) swatch(armedInk, tr("Armed: {}", formatCount(armedIn(sample))));
        swatch(foodInk, tr("Food: {}", formatAmount(static_cast<double>(sample.food))));
        ImGui::EndTooltip();
    }
}

void drawDeathsChart(const EcosystemContext& context) {
    const Samples& history = context.figures().history;
    for (std::size_t cause = 0; cause < kDeathTitles.size(); ++cause)
        (cause == 0 ? swatch : nextSwatch)(kDeathColours[cause], tr(kDeathTitles[cause]));

    // Each rate is the mean over a few samples, or the chart would be all noise.
    constexpr std::size_t kWindow = 8;
    std::array<Series, kDeathTitles.size()> rates;
    double most = 0;
    for (std::size_t sample = 0; sample < history.size(); ++sample) {
        const Statistics& now = history[sample];
        const Statistics& then = history[sample - std::min(sample, kWindow)];
        const auto turns = static_cast<double>(std::max<std::uint64_t>(now.turn - then.turn, 1));
        double sum = 0;
        for (std::size_t cause = 0; cause < rates.size(); ++cause) {
            const auto deaths = now.totals.deaths[cause] - then.totals.deaths[cause];
            sum += rates[cause].emplace_back(now.turn, static_cast<double>(deaths) / turns).y;
        }
        most = std::max(most, sum);
    }
    const Chart chart =
        openHistoryChart("deaths chart", history, Axis::between(0, most * kHeadroom, 4));
    stackLayers(chart, rates, [](std::size_t cause) { return kDeathColours[cause]; });
    chart.note(tr("peak {}", formatCount(context.figures().peaks.deathsInATurn())));
    if (const auto point = readingOf(chart, history)) {
        beginReading(history[point->sample]);
        for (std::size_t cause = 0; cause < rates.size(); ++cause)
            swatch(kDeathColours[cause],
                   fmt::format("{} {}", tr(kDeathTitles[cause]),
                               trFigures(fmt::format("{:.1f}", rates[cause][point->sample].y))));
        ImGui::EndTooltip();
    }
}

void drawGeneCharts(const EcosystemContext& context, ecosystem::Gene gene) {
    const Samples& history = context.figures().history;
    for (int level = 0; level < ecosystem::levelCount(gene); ++level) {
        const auto carries = [&](const Statistics& each) {
            return each.alleleFrequency(gene, level) > 0;
        };
        if (std::ranges::none_of(history, carries)) continue;
        nextSwatch(levelInk(gene, level), levelTitle(gene, level));
        tooltip(titleOf(traitText(context.parameters(), gene, level)));
    }

    const float width = shareOfLine(2);
    const auto draw = [&](const char* id, const char* title, auto shareAt) {
        std::vector<Series> layers;
        for (int level = 0; level < ecosystem::levelCount(gene); ++level)
            layers.push_back(seriesOf(
                history, [&](const Statistics& each) { return (each.*shareAt)(gene, level); }));
        const Chart chart = openHistoryChart(id, history, Axis::shares().titled(title), width);
        stackLayers(chart, layers, [gene](std::size_t level) { return levelInk(gene, level); });
        if (const auto point = readingOf(chart, history))
            drawGeneReading(context.parameters(), gene, history[point->sample]);
    };
    draw("traits chart", tr("What the cells show"), &Statistics::expressedShare);
    ImGui::SameLine();
    draw("alleles chart", tr("What their alleles carry"), &Statistics::alleleFrequency);
}

void LineagesChart::draw(const EcosystemContext& context) {
    const Samples& history = context.figures().history;
    text(tr("Each opens out of its parent"), colours::kDim, Font::Small);
    const std::pair now{context.status().worldNumber, history.back().turn};
    if (std::exchange(charted_, now) != now)
        bands_ = ecosystem::chartLineages(context.figures().lineages, history);

    const Chart chart = openHistoryChart("lineages chart", history, Axis::shares());
    for (const ecosystem::LineageBand& band : bands_) {
        Series low;
        Series high;
        for (std::size_t at = 0; at < band.low.size(); ++at) {
            const std::uint64_t turn = history[band.firstSample + at].turn;
            low.emplace_back(turn, band.low[at]);
            high.emplace_back(turn, band.high[at]);
        }
        chart.band(low, high, inkOf(ecosystem::lineageColour(band.lineage)));
    }
    const auto point = readingOf(chart, history);
    if (!point) return;
    const auto band = std::find_if(bands_.rbegin(), bands_.rend(), [&](const auto& each) {
        const std::size_t at = point->sample - each.firstSample;
        return point->sample >= each.firstSample && at < each.low.size() &&
               point->value >= each.low[at] && point->value < each.high[at];
    });
    if (band == bands_.rend()) return;
    beginReading(history[point->sample]);
    describeLineage(context, band->lineage);
    ImGui::EndTooltip();
}

}  // namespace vida::ui
