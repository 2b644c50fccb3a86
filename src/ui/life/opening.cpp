// The first ten seconds: the camera pulls back from a few cells to all of them, and one line says
// how to take over.
#include "ui/life/opening.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <optional>

#include "base/translation.hpp"
#include "life/cells/soup_shapes.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr double kOpeningZoom = 13;
constexpr double kCloseSeconds = 1.5;
constexpr double kPullSeconds = 8;
constexpr double kHintSeconds = 30;

/// Near the middle, where a window's worth of cells is neither too thin nor too thick to live.
Point liveliestCell(const life::Soup& soup, const Rect& area) {
    constexpr double kLivelyDensity = 0.35;
    constexpr Coord kSteps = 6;
    Point best;
    double least = HUGE_VAL;
    for (Coord i = 0; i < (2 * kSteps + 1) * (2 * kSteps + 1); ++i) {
        const Point step{i % (2 * kSteps + 1) - kSteps, i / (2 * kSteps + 1) - kSteps};
        const Point cell{area.width / 2 + step.x * area.width / (5 * kSteps),
                         area.height / 2 + step.y * area.height / (5 * kSteps)};
        double cost = 0.02 * std::hypot(step.x, step.y);
        for (Coord k = 0; k < 9; ++k) {
            const Point probe{std::clamp<Coord>(cell.x + (k % 3 - 1) * 48, 0, area.width - 1),
                              std::clamp<Coord>(cell.y + (k / 3 - 1) * 32, 0, area.height - 1)};
            cost += std::abs(life::densityAt(soup, area.size(), probe) - kLivelyDensity);
        }
        if (cost < least) best = cell;
        least = std::min(least, cost);
    }
    return area.corner() + best;
}

class Opening final : public LifePanel {
public:
    explicit Opening(LifeContext& life)
        : LifePanel{life}, pulling_{playsOpening(life.shell.launch)}, hinting_{pulling_} {}

    void drawOverlays(const Frame& frame) override {
        if (!hinting_ || frame.stage.empty()) return;
        // A frame that was held up, as by a new shader, must not make the camera leap.
        seconds_ += pulling_ ? std::min(frame.elapsedSeconds, 0.1) : frame.elapsedSeconds;
        if (frame.touched) pulling_ = false;
        if (pulling_) pull();
        const bool zoomed = pointerOverWorld() && ImGui::GetIO().MouseWheel != 0;
        if (zoomed || seconds_ > kHintSeconds) hinting_ = false;
        landmark("opening", pulling_ ? "playing" : "over");
        if (hinting_ && frame.panelsShown) drawHint(frame);
    }

    [[nodiscard]] double idleSeconds() const override {
        if (life_.shell.window.minimised()) return HUGE_VAL;
        return pulling_ ? 0 : hinting_ ? kHintSeconds - seconds_ : HUGE_VAL;
    }

private:
    void pull() {
        view::Navigator& navigator = life_.navigator;
        const Rect area = status_.topology.bounded() ? status_.topology.area()
                                                     : Rect::centred(life::kDefaultFieldSize);
        if (!start_) start_ = liveliestCell(life_.soup, area);
        navigator.fit(status_.document.opened.fit);
        navigator.arrive();
        view::Camera camera = navigator.camera();
        const double fitted = camera.pixelsPerCell;
        const double close = kOpeningZoom * toPixel({em(1 / 16.0F), 0}).x;
        pulling_ = seconds_ < kCloseSeconds + kPullSeconds && fitted < close / 4;
        if (!pulling_) return;

        // The zoom changes by a steady factor. The centre moves with the width of a pixel, so that
        // the first cells stay in view all the way.
        const double share = glm::smoothstep(kCloseSeconds, kCloseSeconds + kPullSeconds, seconds_);
        camera.pixelsPerCell = close * std::pow(fitted / close, share);
        const double travelled = (1 / camera.pixelsPerCell - 1 / close) / (1 / fitted - 1 / close);
        camera.centre =
            camera.centre.moved(view::Position{*start_}.from(camera.centre) * (1 - travelled));
        navigator.jumpTo(camera);
    }

    void drawHint(const Frame& frame) {
        // Under the side panel it covers no cells. Failing that, it goes above the timeline.
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const auto panel = windowBox("vida");
        if (!panel || panel->to.y < display.y - em(3.5F))
            ImGui::SetNextWindowPos({em(0.75F), display.y - em(0.75F)}, ImGuiCond_Always, {0, 1});
        else
            ImGui::SetNextWindowPos(
                {toPoint(view::Position::centreOf(frame.stage).from({})).x, display.y - em(3.5F)},
                ImGuiCond_Always, {0.5F, 1});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.85F), em(0.35F)});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
        ImGui::Begin("hint", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar(2);
        ImGui::AlignTextToFramePadding();
        text(tr("Turn the wheel to zoom, or"), colours::kDim);
        ImGui::SameLine(0, 0);
        ImGui::PushStyleColor(ImGuiCol_Button, 0);
        ImGui::PushStyleColor(ImGuiCol_Text, colours::kAccent);
        const std::string offer = tr("watch the show");
        if (button("watch the show", offer,
                   tr("Rules and patterns that film themselves. Any touch brings this field back."),
                   "", ImGui::CalcTextSize(offer.c_str()).x + em(0.5F)))
            life_.wantedAction = "show";
        ImGui::PopStyleColor(2);
        ImGui::End();
    }

    bool pulling_;
    bool hinting_;
    double seconds_ = 0;
    std::optional<Point> start_;
};

}  // namespace

bool playsOpening(const Launch& launch) {
    const life::ViewOptions& view = launch.view;
    const life::WorldOptions& world = launch.world;
    return !launch.source && !launch.paused && !world.size && !world.grid && !world.edges &&
           !view.zoom && !view.centre && view.kind == life::ViewKind::Flat;
}

std::unique_ptr<Panel> makeOpening(LifeContext& life) {
    return std::make_unique<Opening>(life);
}

}  // namespace vida::ui
