// A small picture of the whole world with the view marked on it, shown when the view misses some of
// it. A click or a drag moves the view.
#include <algorithm>

#include "life/session/undo_history.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class Minimap final : public LifePanel {
public:
    explicit Minimap(LifeContext& life) : LifePanel{life}, renderer_{life.shell.device} {}

    void drawOverlays(const Frame& frame) override {
        const view::Camera& view = life_.navigator.camera();
        measureWorld();
        const float side = em(10);
        const auto pixels = static_cast<Coord>(toPixel({side, side}).x);
        shown_ = frame.panelsShown && !life_.shell.window.minimised() && !world_.empty() &&
                 frame.stage.height > 2 * pixels &&
                 (dragging_ || !view.visibleCells().contains(world_));
        if (!shown_ || !life_.shell.notices.check(picture_.reserve(gl::kRgba8, {pixels, pixels}))) {
            shown_ = false;
            return;
        }
        camera_ = view::Camera{.picture = picture_.size(), .hexagonal = view.hexagonal}.fitting(
            world_, Rect::at({}, picture_.size()), HUGE_VAL);

        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const bool besideTimeline = toPoint({frame.stage.width, 0}).x >= em(33);
        ImGui::SetNextWindowPos(
            {display.x - em(0.75F), display.y - em(besideTimeline ? 0.75F : 3.5F)},
            ImGuiCond_Always, {1, 1});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.4F)});
        ImGui::Begin("minimap", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar();
        hotspot("minimap", fmt::format("{}x{}", world_.width, world_.height), {side, side},
                "The whole world. Click or drag to move the view.");
        const ImVec2 corner = ImGui::GetItemRectMin();
        const double mapPixelsPerUnit = static_cast<double>(picture_.size().width) / side;
        dragging_ = ImGui::IsItemActive();
        if (dragging_ && ImGui::IsMousePosValid()) {
            const ImVec2 pointer = ImGui::GetIO().MousePos;
            life_.navigator.flyTo(camera_.positionAt(
                glm::dvec2{pointer.x - corner.x, pointer.y - corner.y} * mapPixelsPerUnit));
        }
        ImGui::GetWindowDrawList()->AddImage(textureId(picture_.name()), corner,
                                             ImGui::GetItemRectMax(), {0, 1}, {1, 0});
        markView(frame.stage, corner, side, mapPixelsPerUnit);
        ImGui::End();
    }

    /// The picture covers every cell, so it is redrawn only as often as it costs next to nothing.
    Status drawScene(const Frame& /*frame*/) override {
        if (!shown_ || !stale() || !(drawingRest_.due() || camera_.picture != drawnWith_.picture))
            return {};
        const auto start = Clock::now();
        canvas_.attach(picture_);
        const view::Style style{.theme = life_.style.theme, .grid = false, .cancelStrobe = true};
        VIDA_CHECK(renderer_.draw(life_.session.engine(), life_.session.revision(), camera_, style,
                                  {canvas_.framebuffer()}));
        drawnWith_ = camera_;
        theme_ = life_.style.theme;
        drawnRevision_ = life_.session.revision();
        drawingRest_ = restAfterWorkSince(start);
        return {};
    }

    [[nodiscard]] double idleSeconds() const override {
        const bool unmeasured =
            !life_.atlasShown && !life_.learnShown && measuredRevision_ != life_.session.revision();
        return std::min(unmeasured ? measuringRest_.secondsLeft(0) : HUGE_VAL,
                        shown_ && stale() ? drawingRest_.secondsLeft(0) : HUGE_VAL);
    }

private:
    static Stop restAfterWorkSince(Clock::time_point start) {
        return Stop::after(std::clamp(30 * secondsSince(start), 0.15, 3.0));
    }

    void measureWorld() {
        const life::Session& session = life_.session;
        // The map may lag behind a run, but must not go on showing another pattern.
        if (const std::uint64_t number = session.undoHistory().worldNumber();
            std::exchange(worldNumber_, number) != number)
            measuringRest_ = drawingRest_ = Stop::after(0);
        const bool bounded = session.engine().topology().bounded();
        if (!bounded && (measuredRevision_ == session.revision() || !measuringRest_.due())) return;
        const auto start = Clock::now();
        world_ = bounded ? session.engine().topology().area() : life::cellsToFit(session.engine());
        measuredRevision_ = session.revision();
        measuringRest_ = restAfterWorkSince(start);
    }

    [[nodiscard]] bool stale() const {
        return drawnRevision_ != life_.session.revision() || camera_ != drawnWith_ ||
               theme_ != life_.style.theme;
    }

    void markView(const Rect& stage, ImVec2 corner, float side, double mapPixelsPerUnit) const {
        const auto onMap = [&](Coord x, Coord y) {
            const glm::dvec2 at =
                camera_.pixelOf(life_.navigator.camera().positionAt({x, y})) / mapPixelsPerUnit;
            return ImVec2{corner.x + static_cast<float>(std::clamp<double>(at.x, 0, side)),
                          corner.y + static_cast<float>(std::clamp<double>(at.y, 0, side))};
        };
        const ImVec2 from = onMap(stage.x, stage.y);
        const ImVec2 to = onMap(stage.right(), stage.bottom());
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(from, to, colours::faded(colours::kWarm, 0.15F));
        // A dark edge first, so that it shows against dense cells too.
        for (const auto& [colour, width] :
             {std::pair{colours::kWell, em(0.28F)}, std::pair{colours::kWarm, em(0.1F)}}) {
            list.AddRect(from, to, colour, 0, 0, width);
            if (to.x - from.x < em(0.6F))
                list.AddCircle({(from.x + to.x) / 2, (from.y + to.y) / 2}, em(0.55F), colour, 0,
                               width);
        }
    }

    life::FieldRenderer renderer_;
    gl::Texture picture_;
    gl::Canvas canvas_;
    Rect world_;
    std::uint64_t worldNumber_ = 0;
    std::uint64_t measuredRevision_ = 0;
    Stop measuringRest_ = Stop::after(0);
    view::Camera camera_;
    bool shown_ = false;
    bool dragging_ = false;

    // What the picture shows.
    view::Camera drawnWith_;
    const view::Theme* theme_ = nullptr;
    std::uint64_t drawnRevision_ = 0;
    Stop drawingRest_ = Stop::after(0);
};

}  // namespace

std::unique_ptr<Panel> makeMinimap(LifeContext& life) {
    return std::make_unique<Minimap>(life);
}

}  // namespace vida::ui
