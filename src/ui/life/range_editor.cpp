// The controls of a Larger than Life rule, with a picture of its neighbourhood that can be drawn
// in.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/session/range_editing.hpp"
#include "ui/life/rule_editors.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::Neighbourhood;
using life::RangeCounts;
using life::Rule;
using life::Tiling;

/// Past this reach the cells are too small to draw, or to point at.
constexpr int kMostReachDrawn = 20;

/// Where the cells of a neighbourhood lie in a square picture of it.
class NeighbourhoodPicture {
public:
    NeighbourhoodPicture(const RangeCounts& counts, ImVec2 corner, float side)
        : counts_{counts},
          hexagons_{life::tilingOf(counts) == Tiling::Hexagons},
          middle_{std::floor(corner.x + side / 2), std::floor(corner.y + side / 2)} {
        // A named shape is drawn as a smaller one of its kind, and of any other the middle is.
        const int stretch = counts.shape == Neighbourhood::Triangular ? 2 : 1;
        down_ = std::min(counts.range, kMostReachDrawn / stretch);
        across_ = down_ * stretch;
        if (!life::listsWeights(counts.shape)) counts_.range = down_;
        const int slant = hexagons_ && life::listsWeights(counts.shape) ? down_ : 0;
        cell_ = std::max(1.0F, std::floor(side / static_cast<float>(2 * across_ + 1 + slant)));
    }

    [[nodiscard]] int range() const { return down_; }

    [[nodiscard]] std::optional<Point> offsetAt(ImVec2 point) const {
        const float row = std::round((point.y - middle_.y) / rowHeight());
        const Point offset{std::lround((point.x - middle_.x) / cell_ + (hexagons_ ? row / 2 : 0)),
                           std::lround(row)};
        return isDrawn(offset) ? std::optional{offset} : std::nullopt;
    }

    void draw(std::optional<Point> pointedAt) const {
        int heaviest = 1;
        forEachOffset([&](Point offset) {
            heaviest = std::max(heaviest, std::abs(life::weightAt(counts_, offset)));
        });
        forEachOffset([&](Point offset) { drawCell(offset, heaviest, offset == pointedAt); });
    }

private:
    [[nodiscard]] float rowHeight() const { return hexagons_ ? cell_ * 0.87F : cell_; }

    [[nodiscard]] bool isDrawn(Point offset) const {
        const bool cornersCut = hexagons_ && !life::listsWeights(counts_.shape);
        return std::abs(offset.x) <= across_ && std::abs(offset.y) <= down_ &&
               (!cornersCut || std::abs(offset.x - offset.y) <= down_);
    }

    template <class Visit>
    void forEachOffset(Visit visit) const {
        for (Coord y = -down_; y <= down_; ++y)
            for (Coord x = -across_; x <= across_; ++x)
                if (isDrawn({x, y})) visit(Point{x, y});
    }

    void drawCell(Point offset, int heaviest, bool pointedAt) const {
        const int weight = life::weightAt(counts_, offset);
        const float share = static_cast<float>(std::abs(weight)) / static_cast<float>(heaviest);
        const ImU32 ink = weight > 0   ? colours::faded(colours::kAccent, 0.3F + 0.7F * share)
                          : weight < 0 ? colours::faded(colours::kBad, 0.3F + 0.7F * share)
                          : offset == Point{} ? ImU32{colours::kWarm}
                                              : ImU32{colours::kControl};
        const auto row = static_cast<float>(offset.y);
        const ImVec2 at{
            middle_.x + (static_cast<float>(offset.x) - (hexagons_ ? row / 2 : 0)) * cell_,
            middle_.y + row * rowHeight()};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float gap = cell_ >= 4 ? 1 : 0;
        const ImVec2 from{at.x - std::floor(cell_ / 2), at.y - std::floor(cell_ / 2)};
        if (hexagons_)
            list.AddCircleFilled(at, (cell_ - gap) / 2, ink, cell_ > 6 ? 0 : 6);
        else
            list.AddRectFilled(from, {from.x + cell_ - gap, from.y + cell_ - gap}, ink);
        if (pointedAt)
            list.AddRect(from, {from.x + cell_ - gap, from.y + cell_ - gap}, colours::kText);

        if (weight == 0 || (heaviest == 1 && counts_.shape != Neighbourhood::Weighted)) return;
        const std::string figure = std::to_string(weight);
        ImGui::PushFont(font(Font::Small));
        const ImVec2 size = ImGui::CalcTextSize(figure.c_str());
        if (std::max(ImGui::CalcTextSize(std::to_string(heaviest).c_str()).x, size.y) < cell_)
            list.AddText({std::floor(at.x - size.x / 2), std::floor(at.y - size.y / 2)},
                         share > 0.45F ? colours::kOnAccent : colours::kText, figure.c_str());
        ImGui::PopFont();
    }

    RangeCounts counts_;
    bool hexagons_;
    ImVec2 middle_;
    int down_ = 0;
    int across_ = 0;
    float cell_ = 1;
};

std::string summaryOf(const RangeCounts& counts, int rangeDrawn) {
    const life::CountLimits limits = life::countLimits(counts);
    std::string words =
        counts.shape == Neighbourhood::Weighted || counts.shape == Neighbourhood::Gaussian
            ? tr("Sums from {} to {}.", limits.lowest, limits.highest)
            : trn("{} neighbour.", "{} neighbours.", limits.highest);
    if (!life::listsWeights(counts.shape))
        words = fmt::format("{}. {}", tr(life::infoOf(counts.shape).description.data()), words);
    if (counts.countsCentre) words += tr(" A live cell counts itself.");
    if (!counts.stateWeights.empty()) words += tr(" Each state has a weight too.");
    if (rangeDrawn < counts.range) words += tr(" Drawn to radius {}.", rangeDrawn);
    return words;
}

std::optional<Rule> editTiling(RangeCounts counts) {
    const std::array<Option, 3> tilings{
        {{"squares", tr("Squares")},
         {"hexagons", tr("Hexagons"), tr("Changes only how the field is drawn")},
         {"triangles", tr("Triangles"),
          tr("Every other cell sees the neighbourhood upside down")}}};
    ImGui::SetNextItemWidth(-FLT_MIN);
    const int picked = choice("tiling", tilings[static_cast<std::size_t>(counts.tiling)].id,
                              tilings, tr("The shape of the cells"));
    if (picked < 0) return std::nullopt;
    counts.tiling = static_cast<Tiling>(picked);
    return Rule::largerThanLife(std::move(counts));
}

std::optional<Rule> editNeighbourhood(const RangeCounts& counts, int& brushWeight) {
    std::optional<Rule> edited;
    const float side = std::floor(em(8.6F));
    const NeighbourhoodPicture picture{counts, ImGui::GetCursorScreenPos(), side};
    const bool weighted = counts.shape == Neighbourhood::Weighted;
    const bool editable = counts.shape != Neighbourhood::Gaussian &&
                          (picture.range() == counts.range || life::listsWeights(counts.shape));
    const bool clicked = hotspot(
        "neighbourhood", life::infoOf(counts.shape).name, {side, side},
        !editable  ? tr(life::infoOf(counts.shape).description.data())
        : weighted ? tr("Click a cell to give it the weight at the right, and again for none")
                   : tr("Click a cell to take it in or leave it out"));
    std::optional<Point> offset;
    if (editable && ImGui::IsItemHovered()) offset = picture.offsetAt(ImGui::GetIO().MousePos);
    if (offset == Point{} && !weighted) offset.reset();
    picture.draw(offset);
    if (clicked && offset) {
        const int weight = weighted ? brushWeight : 1;
        edited = life::withWeight(counts, *offset,
                                  life::weightAt(counts, *offset) == weight ? 0 : weight);
    }

    ImGui::SameLine(0, em(0.6F));
    ImGui::BeginGroup();
    std::vector<Option> shapes;
    for (const life::NeighbourhoodInfo& each : life::neighbourhoods())
        shapes.push_back({lowered(each.name), tr(each.name), tr(each.description.data())});
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (const int picked = choice("shape", lowered(life::infoOf(counts.shape).name), shapes,
                                  tr("The shape of the neighbourhood"));
        picked >= 0)
        edited = life::asLargerThanLife(Rule::largerThanLife(counts),
                                        life::neighbourhoods()[picked].shape, counts.range);
    if (life::listsWeights(counts.shape))
        if (auto tiled = editTiling(counts)) edited = std::move(tiled);
    if (weighted) {
        ImGui::SetNextItemWidth(-FLT_MIN);
        slider("weight", brushWeight, -life::kMaxWeight, life::kMaxWeight, tr("weight %d"),
               tr("What a click in the picture gives a cell. Ctrl+click to type."),
               ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    }
    wrappedText(summaryOf(counts, picture.range()));
    ImGui::EndGroup();
    return edited;
}

bool editInterval(const char* id, const char* title, life::CountSet& counts, int least, int most) {
    const auto& intervals = counts.intervals();
    std::array ends{intervals.empty() ? least : intervals.front().low,
                    intervals.empty() ? least : intervals.back().high};
    const int oldLow = ends[0];
    caption(title);
    const bool edited = intervalSlider(
        id, ends, least, most,
        intervals.size() > 1
            ? tr("This rule lists several ranges of counts. Moving a slider joins them into one.")
            : tr("The fewest and the most live neighbours. Ctrl+click to type."));
    if (!edited) return false;
    // Each end pushes the other ahead of it.
    counts = ends[0] != oldLow ? life::CountSet::between(ends[0], std::max(ends[0], ends[1]))
                               : life::CountSet::between(std::min(ends[0], ends[1]), ends[1]);
    return true;
}

}  // namespace

std::optional<Rule> editLargerThanLife(RangeCounts counts, int& brushWeight) {
    constexpr int kSliderRange = 50;
    std::optional<Rule> edited = editNeighbourhood(counts, brushWeight);

    caption(tr("Radius"));
    int range = counts.range;
    if (slider(
            "radius", range, 1, kSliderRange, "%d",
            tr("How far a cell sees. The counts are scaled with it. Ctrl+click to type up to 500."),
            ImGuiSliderFlags_None))
        edited = life::asLargerThanLife(Rule::largerThanLife(counts), counts.shape, range);

    const int most = counts.highestCount();
    const bool birthEdited = editInterval("Birth", trc("beside counts", "Birth"), counts.birth,
                                          counts.states > 2 ? 1 : 0, most);
    if (editInterval("Survival", trc("beside counts", "Survival"), counts.survival, 0, most) ||
        birthEdited)
        edited = life::fittedRule(std::move(counts));
    return edited;
}

}  // namespace vida::ui
