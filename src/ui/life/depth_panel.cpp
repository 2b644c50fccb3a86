// The choice among the flat view, depth and Life in Life, and the controls of the last two.
#include <algorithm>
#include <cmath>
#include <optional>

#include "base/translation.hpp"
#include "life/nested/nested_world.hpp"
#include "life/render/nested_painter.hpp"
#include "life/session/view_options.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

using life::ViewKind;

constexpr std::array<const char*, life::kViewNames.size()> kViewLabels{
    translatable("flat"), translatable("depth"), translatable("nested")};
constexpr std::array<const char*, life::kViewNames.size()> kViewTips{
    translatable("The cells from straight above"),
    translatable("The last 64 generations hang below the present. Shift and a right drag orbit."),
    translatable("Life in Life: each cell is made of smaller ones, without end. The wheel leads "
                 "there too.")};

/// The live cell nearest the middle, or else the middle.
Point liveCellNearMiddle(const life::Field& cells) {
    const Point middle{cells.width() / 2, cells.height() / 2};
    Point nearest = middle;
    double least = HUGE_VAL;
    for (Coord y = 0; y < cells.height(); ++y) {
        for (Coord x = 0; x < cells.width(); ++x) {
            const double distance = std::hypot(x - middle.x, y - middle.y);
            if (cells.get({x, y}) == 0 || distance >= least) continue;
            least = distance;
            nearest = {x, y};
        }
    }
    return nearest;
}

class DepthPanel final : public LifePanel {
public:
    explicit DepthPanel(LifeContext& life) : LifePanel{life} {
        life.drawViewChoice = [this] { drawChoice(); };
    }

    void addActions(std::vector<Action>& actions) override {
        const auto toggles = [this](ViewKind wanted) {
            return [this, wanted] { choose(kind() == wanted ? ViewKind::Flat : wanted); };
        };
        actions.push_back({.id = "view/depth",
                           .label = translatable("Depth: the past below the present"),
                           .keys = {"D"},
                           .run = toggles(ViewKind::Depth),
                           .detail = kViewTips[1]});
        actions.push_back(
            {.id = "view/nested",
             .label = translatable("Life in Life: dive into a cell"),
             .keys = {"V"},
             .run = toggles(ViewKind::Nested),
             .detail = translatable("The nested view, in which each cell is a metapixel")});
        actions.push_back(
            {"view/flat", translatable("Flat view"), {}, [this] { choose(ViewKind::Flat); }});
        actions.push_back(
            {"drag orbit", translatable("Tilt and orbit the depth view"), {"Shift+Right drag"}});
        actions.push_back(
            {"keep orbiting", translatable("Orbit the depth view slowly: on or off"), {}, [this] {
                 orbits_ = !orbits_ || kind() != ViewKind::Depth;
                 choose(ViewKind::Depth);
             }});
    }

    void drawOverlays(const Frame& frame) override {
        if (frame.stage.empty()) return;
        if (rule_ != status_.rule) {
            rule_ = status_.rule;
            nesting_ = life::checkNesting(*rule_);
            explained_ = false;
        }
        if (status_.nestingFailure) nesting_ = tl::make_unexpected(*status_.nestingFailure);
        const bool stopped = navigator_.takeRefusal() || (navigator_.diving() && !nesting_);
        if (stopped && !nesting_ && !std::exchange(explained_, true)) explain();
        navigator_.allowDiving(nesting_.has_value());
        if (!std::exchange(launched_, true)) takeUpLaunch(frame);

        const double seconds = std::min(frame.elapsedSeconds, 0.1);
        if (orbiting())
            navigator_.setAngles(navigator_.angles().angle,
                                 navigator_.angles().orbit + kDegreesASecond * seconds);
        if (descent_) descend(seconds, frame.scale);

        landmark("view kind", life::kViewNames[static_cast<int>(kind())]);
        landmark("nested level",
                 fmt::format("{}", status_.nested ? status_.nested->path.size() : 0));
        if (frame.panelsShown && navigator_.diving() && status_.nested) drawLevel(frame.stage);
    }

    void update(const Frame& /*frame*/) override {
        life_.world.lookInside(navigator_.diving() ? navigator_.dive() : view::Dive{});
    }

    Status drawScene(const Frame& /*frame*/) override {
        return painter_.draw(status_.nested, navigator_.dive(), life_.style);
    }

    [[nodiscard]] double idleSeconds() const override {
        return descent_ || orbiting() ? 0 : HUGE_VAL;
    }

private:
    static constexpr double kDegreesASecond = 6;
    static constexpr double kSecondsALevel = 11;

    /// A dive that goes on by itself, until the user moves the view.
    struct Descent {
        Point cell;
        /// Set once the view is flat and at rest.
        std::optional<view::Camera> start;
        double seconds = 0;
        view::Dive reached;
    };

    [[nodiscard]] ViewKind kind() const {
        return descent_ || navigator_.diving() ? ViewKind::Nested
               : navigator_.tilted()           ? ViewKind::Depth
                                               : ViewKind::Flat;
    }
    [[nodiscard]] bool orbiting() const { return orbits_ && navigator_.tilted(); }

    void explain() { life_.shell.notices.inform(nesting_.error().message + "."); }

    void takeUpLaunch(const Frame& frame) {
        const life::ViewOptions& view = life_.shell.launch.view;
        navigator_.setAngles(view.tilt.value_or(navigator_.angles().angle),
                             view.orbit.value_or(navigator_.angles().orbit));
        if (view.kind == ViewKind::Depth) {
            navigator_.setTilted(true);
            navigator_.arrive();
        }
        if (view.kind != ViewKind::Nested) return;
        if (!nesting_) explain();
        view::Camera camera = navigator_.camera();
        const double closest = view::Navigator::kClosestZoom * frame.scale;
        if (camera.pixelsPerCell <= closest) return;
        // At such a zoom the centre is the cell that was asked for, wherever the panels are.
        if (view.centre) camera.centre.cell = *view.centre;
        navigator_.diveTo(life::diveFor(camera, frame.scale));
        camera.pixelsPerCell = closest;
        if (!nesting_) navigator_.jumpTo(camera);
    }

    void choose(ViewKind wanted) {
        if (wanted == kind()) return;
        if (wanted == ViewKind::Nested && !nesting_) return explain();
        life_.showField();
        descent_.reset();
        navigator_.surface();
        navigator_.setTilted(wanted == ViewKind::Depth);
        if (wanted == ViewKind::Depth && !status_.playback.running())
            life_.shell.notices.inform(
                tr("The past builds up below the cells as they run or step."));
        if (wanted != ViewKind::Nested) return;

        const Rect field = status_.topology.area();
        const Point middle =
            navigator_.camera().cellAt(view::Position::centreOf(navigator_.stage()).from({}));
        const Rect around = Rect{std::clamp(middle.x, field.x, field.right() - 1),
                                 std::clamp(middle.y, field.y, field.bottom() - 1), 1, 1}
                                .grown(64)
                                .intersection(field);
        life_.world.ask(
            [this, around](const life::Field& cells) {
                descent_ = Descent{around.corner() + liveCellNearMiddle(cells)};
            },
            &life::Workspace::cellsIn, around);
    }

    void descend(double seconds, double scale) {
        Descent& descent = *descent_;
        if (!descent.start) {
            if (navigator_.gliding()) return;
            descent.start = navigator_.camera();
        } else if (navigator_.gliding() || navigator_.dive() != descent.reached || !nesting_) {
            return descent_.reset();
        }
        // It gathers speed over its first second or so.
        descent.seconds += seconds;
        const double levels = (std::hypot(descent.seconds, 0.7) - 0.7) / kSecondsALevel;
        navigator_.diveTo(view::Dive::into(*descent.start, descent.cell, levels, scale));
        descent.reached = navigator_.dive();
    }

    void drawChoice() {
        std::vector<Option> kinds;
        for (std::size_t i = 0; i < kViewTips.size(); ++i) {
            const std::string name{life::kViewNames[i]};
            kinds.push_back({name, tr(kViewLabels[i]), tr(kViewTips[i])});
        }
        caption(tr("View"));
        if (const int picked = choice("view", life::kViewNames[static_cast<int>(kind())], kinds,
                                      tr("Flat, with the past below, or Life in Life"), "D, V");
            picked >= 0)
            choose(static_cast<ViewKind>(picked));
        if (kind() != ViewKind::Depth) return;

        view::Tilt angles = navigator_.angles();
        caption(tr("Tilt"));
        slider("tilt", angles.angle, 0, view::Tilt::kSteepestAngle, "%.0f°",
               tr("The angle from straight above"));
        caption(tr("Orbit"));
        slider("orbit", angles.orbit, -180, 180, "%.0f°",
               tr("How far the field is turned clockwise"));
        navigator_.setAngles(angles.angle, angles.orbit);
        checkbox("orbits", tr("Orbit slowly"), orbits_, tr("Once round in a minute"));
    }

    void drawLevel(const Rect& stage) const {
        const life::NestedPicture& picture = *status_.nested;
        const ImVec2 corner = toPoint({stage.x, 0});
        ImGui::SetNextWindowPos({corner.x + em(0.75F), ImGui::GetIO().DisplaySize.y - em(3.5F)},
                                ImGuiCond_Always, {0, 1});
        ImGui::Begin("level", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        text(tr("Life in Life, level {}", picture.path.size()));
        text(tr("Generation {} of {} in one of the level above",
                formatCount(picture.generations.back()), formatCount(life::kMetapixelPeriod)),
             colours::kDim, Font::Small);
        ImGui::End();
    }

    view::Navigator& navigator_ = life_.navigator;
    life::NestedPainter painter_{life_.shell.device};
    bool launched_ = false;
    bool orbits_ = false;
    std::optional<Descent> descent_;
    /// Whether Life in Life can be shown under `rule_`, and whether the wheel has said why not.
    std::optional<life::Rule> rule_;
    Status nesting_;
    bool explained_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeDepthPanel(LifeContext& life) {
    return std::make_unique<DepthPanel>(life);
}

}  // namespace vida::ui
