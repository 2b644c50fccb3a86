// A small picture of the whole world with the view marked on it, shown when the view misses some of
// it. A click or a drag moves the view.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/translation.hpp"
#include "ui/life/context.hpp"
#include "ui/life/repeated_request.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class Minimap final : public LifePanel {
public:
    using LifePanel::LifePanel;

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
                tr("The whole world. Click or drag to move the view."));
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

    /// The map covers every cell, so it is asked for only as often as it costs next to nothing.
    void update(const Frame& /*frame*/) override {
        if (!shown_) return;
        if (camera_.picture != askedWith_.picture) picturing_.hurry();
        if (std::exchange(askedWith_, camera_) != camera_) picturing_.markStale();
        if (!picturing_.begin(status_.revision)) return;
        const auto take = [this, camera = camera_](const life::Overview& overview) {
            picturing_.noteAnswer(restAfter(overview.seconds));
            overview_ = overview.picture;
            overviewCamera_ = camera;
            theme_ = nullptr;
        };
        life_.world.askInPassing(take, &life::Workspace::overview, camera_);
    }

    Status drawScene(const Frame& /*frame*/) override {
        if (!shown_ || (theme_ == life_.style.theme && drawnSize_ == picture_.size())) return {};
        canvas_.attach(picture_);
        theme_ = life_.style.theme;
        drawnSize_ = picture_.size();
        if (!overview_ || overviewCamera_.picture != drawnSize_) {
            view::clearPicture(drawnSize_, theme_->outside, {canvas_.framebuffer()});
            return {};
        }
        return view_.draw(*overview_, overviewCamera_, {.theme = theme_, .grid = false},
                          {canvas_.framebuffer()});
    }

    [[nodiscard]] double idleSeconds() const override {
        return std::min(
            status_.topology.bounded() ? HUGE_VAL : measuring_.idleSeconds(status_.revision),
            shown_ ? picturing_.idleSeconds(status_.revision) : HUGE_VAL);
    }

private:
    static double restAfter(double workSeconds) { return std::clamp(30 * workSeconds, 0.15, 3.0); }

    void measureWorld() {
        // The map may lag behind a run, but must not go on showing another pattern.
        if (const std::uint64_t number = status_.document.worldNumber;
            std::exchange(worldNumber_, number) != number) {
            measuring_.hurry();
            picturing_.hurry();
        }
        if (status_.topology.bounded()) {
            world_ = status_.topology.area();
        } else if (measuring_.begin(status_.revision)) {
            const auto take = [this](const life::Extent& extent) {
                measuring_.noteAnswer(restAfter(extent.seconds));
                world_ = extent.fit;
            };
            life_.world.askInPassing(take, &life::Workspace::measure);
        }
    }

    void markView(const Rect& stage, ImVec2 corner, float side, double mapPixelsPerUnit) const {
        const auto onMap = [&](Coord x, Coord y) {
            const glm::dvec2 at =
                camera_.pixelOf(life_.navigator.camera().positionAt({x, y})) / mapPixelsPerUnit;
            return ImVec2{corner.x + static_cast<float>(std::clamp<double>(at.x, 0, side)),
                          corner.y + static_cast<float>(std::clamp<double>(at.y, 0, side))};
        };
        // Not a rectangle in the depth view, or where the rows are slanted.
        const std::array corners{onMap(stage.x, stage.y), onMap(stage.right(), stage.y),
                                 onMap(stage.right(), stage.bottom()),
                                 onMap(stage.x, stage.bottom())};
        const ImVec2 from = corners[0];
        const ImVec2 to = corners[2];
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddConvexPolyFilled(corners.data(), 4, colours::faded(colours::kWarm, 0.15F));
        // A dark edge first, so that it shows against dense cells too.
        for (const auto& [colour, width] :
             {std::pair{colours::kWell, em(0.28F)}, std::pair{colours::kWarm, em(0.1F)}}) {
            list.AddPolyline(corners.data(), 4, colour, ImDrawFlags_Closed, width);
            if (std::hypot(to.x - from.x, to.y - from.y) < em(0.75F))
                list.AddCircle({(from.x + to.x) / 2, (from.y + to.y) / 2}, em(0.55F), colour, 0,
                               width);
        }
    }

    life::WorldView view_{life_.shell.device};
    gl::Texture picture_;
    gl::Canvas canvas_;
    Rect world_;
    std::uint64_t worldNumber_ = 0;
    RepeatedRequest measuring_;
    view::Camera camera_;
    bool shown_ = false;
    bool dragging_ = false;

    RepeatedRequest picturing_;
    view::Camera askedWith_;
    life::SharedPicture overview_;
    view::Camera overviewCamera_;
    /// What `picture_` was drawn with; null if it is out of date.
    const view::Theme* theme_ = nullptr;
    Size drawnSize_;
};

}  // namespace

std::unique_ptr<Panel> makeMinimap(LifeContext& life) {
    return std::make_unique<Minimap>(life);
}

}  // namespace vida::ui
