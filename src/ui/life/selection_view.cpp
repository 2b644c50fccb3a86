// The two worlds of a lesson on selection, each with a picture, a chart and a reading.
#include <algorithm>
#include <cmath>

#include "learn/lesson_run.hpp"
#include "ui/life/experiment_view.hpp"
#include "ui/widgets/chart.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// Blue and orange, which every kind of colour blindness can tell apart.
ImU32 colourOfHue(learn::Hue hue) {
    constexpr colours::Ink kOrange{0xffb85a, 0xd97706};
    constexpr colours::Ink kGrey{0x6b768a, 0x9aa3b2};
    return hue == learn::Hue::First    ? colours::kAccent
           : hue == learn::Hue::Second ? kOrange
                                       : kGrey;
}

void drawLessonField(const learn::Side& side, ImVec2 room) {
    const float square = std::max(std::min(room.x / static_cast<float>(side.field.width),
                                           room.y / static_cast<float>(side.field.height)),
                                  0.1F);
    ImGui::Dummy({square * static_cast<float>(side.field.width),
                  square * static_cast<float>(side.field.height)});
    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto at = [&](Point place, float inset) {
        return ImVec2{corner.x + square * (static_cast<float>(place.x) + inset),
                      corner.y + square * (static_cast<float>(place.y) + inset)};
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(), colours::kWell);
    for (const Point place : side.food)
        list.AddRectFilled(at(place, 0.15F), at(place, 0.85F),
                           colours::faded(colours::kGood, 0.22F));
    for (const learn::Dot& cell : side.cells)
        list.AddCircleFilled(at(cell.square, 0.5F), 0.62F * square, colourOfHue(cell.hue), 8);
}

void drawLessonText(const learn::Side& side, float width) {
    const std::size_t columns = (side.text.size() + 1) / 2;
    const float across = width / static_cast<float>(columns);
    const float down = std::min(1.25F * across, em(2.6F));
    const Font face = across >= em(1.4F) ? Font::Large : Font::Strong;
    ImGui::Dummy({width, 2 * down});
    const ImVec2 corner = ImGui::GetItemRectMin();
    for (std::size_t i = 0; i < side.text.size(); ++i) {
        const learn::Letter& letter = side.text[i];
        const ImVec2 from{std::round(corner.x + across * static_cast<float>(i % columns)),
                          std::round(corner.y + (i < columns ? 0 : down))};
        ImGui::GetWindowDrawList()->AddRectFilled(
            from, {from.x + across - em(0.12F), from.y + down - em(0.12F)},
            letter.matches ? colourOfHue(side.curves[0].hue) : colours::kControl, em(0.2F));
        paintFitted(letter.character, {from.x, from.y + (down - fontHeight(*font(face))) / 2},
                    across - em(0.12F),
                    {letter.matches ? colours::kOnAccent : colours::kDim, face, 0, 0.5F});
    }
}

void drawLessonChart(const learn::Side& side, const learn::LessonStatus& status, ImVec2 size) {
    const Axis time =
        Axis::between(0, static_cast<double>(status.expectedSteps), 4)
            .titled(status.lesson->stepName == "turn" ? tr("turns") : tr("generations"));
    Axis shares = Axis::shares();
    // Or a line along the top or the bottom would be half hidden.
    shares.least = -0.02;
    shares.most = 1.02;
    const Chart chart{size, time, shares, Chart::Weight::Bold};
    for (const learn::Curve& curve : side.curves) {
        constexpr std::size_t kMostPoints = 150;
        const std::size_t stride = status.expectedSteps / kMostPoints + 1;
        std::vector<glm::dvec2> points;
        for (std::size_t step = 0; step + 1 < curve.shares.size(); step += stride)
            points.emplace_back(step, curve.shares[step]);
        points.emplace_back(curve.shares.size() - 1, curve.shares.back());
        chart.line(points, colourOfHue(curve.hue));
        chart.dot(points.back(), colourOfHue(curve.hue));
    }
}

void drawLessonSide(const learn::Side& side, const learn::LessonStatus& status, float height,
                    PageStyle style) {
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    const float width = ImGui::GetContentRegionAvail().x - em(0.5F);
    const float bottom = ImGui::GetCursorPosY() + height;
    const auto drawLine = [&](std::string_view words, ImU32 colour) {
        paintFitted(words, ImGui::GetCursorScreenPos(), width, {colour, style.strong()});
        ImGui::Dummy({width, fontHeight(*font(style.strong()))});
    };
    drawLine(tr(side.title), colours::kText);
    for (const learn::Curve& curve : side.curves)
        legendEntry(tr(curve.name), colourOfHue(curve.hue), &curve == side.curves.data(),
                    Font::Body);

    const float floor = bottom - fontHeight(*font(style.strong())) - gap;
    const float room = floor - ImGui::GetCursorPosY();
    float chartWidth = width;
    if (!side.text.empty()) {
        drawLessonText(side, width);
    } else if (width > 1.25F * room) {
        drawLessonField(side, {std::min(width / 2, std::max(width - em(11), em(6))), room});
        chartWidth -= ImGui::GetItemRectSize().x + ImGui::GetStyle().ItemSpacing.x;
        ImGui::SameLine();
    } else {
        drawLessonField(side, {width, std::min(0.62F * room, room - em(6))});
    }
    drawLessonChart(side, status, {chartWidth, std::max(floor - ImGui::GetCursorPosY(), em(4))});
    drawLine(side.reading(), status.answer ? colours::kGood : colours::kText);
}

class SelectionView final : public RunningExperimentView<learn::LessonRun> {
public:
    explicit SelectionView(simulation::Runner<learn::LessonRun> runner)
        : RunningExperimentView{std::move(runner), "step"} {}

    void start(std::size_t index, std::uint64_t attempt) override {
        lesson_ = &learn::selectionLessons()[index];
        sendStart(learn::StartLesson{lesson_, attempt});
    }

    [[nodiscard]] bool over() const override { return answer().has_value(); }

    void drawWorlds(PageStyle style) const override {
        const learn::LessonStatus& status = link_.status();
        const float height = ImGui::GetContentRegionAvail().y - em(0.5F);
        if (status.lesson != lesson_ || !ImGui::BeginTable("sides", 2)) return;
        for (std::size_t i = 0; i < status.sides.size(); ++i) {
            ImGui::TableNextColumn();
            drawLessonSide(status.sides[i], status, height, style);
            landmark(fmt::format("reading/{}", i), status.sides[i].reading());
            landmark(fmt::format("trial/{}", i), std::to_string(status.steps));
        }
        ImGui::EndTable();
    }

private:
    const learn::SelectionLesson* lesson_ = nullptr;
};

}  // namespace

Result<std::unique_ptr<ExperimentView>> openSelectionLessons(LifeContext& life) {
    VIDA_TRY(auto runner, SelectionView::startRunner(life.shell));
    return std::make_unique<SelectionView>(std::move(runner));
}

}  // namespace vida::ui
