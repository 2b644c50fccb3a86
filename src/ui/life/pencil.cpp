// The left button over the field, the keys of the tools, and what they draw over the cells.
#include <array>
#include <optional>
#include <utility>

#include "base/translation.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class Pencil final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        using life::Tool;
        using life::Turn;
        const auto takes = [this](Tool tool) {
            return [this, tool] { life_.world.tell(&life::Editor::setTool, tool); };
        };
        const auto turns = [this](Turn turn) {
            return [this, turn] { life_.world.tell(&life::Editor::turn, turn); };
        };
        actions.push_back(
            {"draw", translatable("Draw, or erase from a live cell"), {"Click", "drag"}});
        actions.push_back({"tool/pencil", translatable("Pencil"), {"1"}, takes(Tool::Pencil)});
        actions.push_back({"tool/eraser", translatable("Eraser"), {"2"}, takes(Tool::Eraser)});
        actions.push_back({"tool/spray", translatable("Spray"), {"3"}, takes(Tool::Spray)});
        actions.push_back({"tool/select",
                           translatable("Select, or move the selection"),
                           {"4"},
                           takes(Tool::Select)});
        addInkActions(actions);
        actions.push_back({"select all", translatable("Select all"), {"Ctrl+A"}, [this] {
                               life_.world.tell(&life::Editor::selectAll);
                           }});
        actions.push_back(
            {"delete", translatable("Delete the selection"), {"Delete", "~Backspace"}, [this] {
                 life_.world.tell(&life::Editor::deleteSelection);
             }});
        actions.push_back(
            {"turn/clockwise", translatable("Rotate clockwise"), {">"}, turns(Turn::Clockwise)});
        actions.push_back({"turn/anticlockwise",
                           translatable("Rotate anticlockwise"),
                           {"<"},
                           turns(Turn::Anticlockwise)});
        actions.push_back({"flip/left right",
                           translatable("Flip left and right"),
                           {"X"},
                           turns(Turn::FlipLeftRight)});
        actions.push_back({"flip/top bottom",
                           translatable("Flip top and bottom"),
                           {"Y"},
                           turns(Turn::FlipTopBottom)});
        actions.push_back(
            {"deselect", translatable("Drop the stamp or selection"), {"Escape"}, [this] {
                 life_.world.tell(&life::Editor::cancel);
             }});
    }

    void drawOverlays(const Frame& frame) override {
        const bool pointing = ImGui::IsMousePosValid() && (heldAt_ || pointerOverWorld()) &&
                              !life_.navigator.diving();
        const Point cell = pointing ? camera().cellAt(toPixel(ImGui::GetIO().MousePos)) : Point{};
        if (pointing) usePointer(cell, frame);
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            if (std::exchange(heldAt_, std::nullopt)) life_.world.tell(&life::Editor::release);
            life_.dragFrom.reset();
            panning_ = false;
        }

        const Rect selection = editor_.selection;
        if (!selection.empty())
            outline(selection, editor_.liftedFrom ? colours::kWarm : colours::kAccent, 0.12F);
        if (life_.aim) return drawGhost(*editor_.ghost(*life_.aim));
        if (!pointing) return;
        if (const auto ghost = editor_.ghost(cell))
            drawGhost(*ghost);
        else if (editor_.tool != life::Tool::Select && !tooFarToDraw(frame))
            drawBrush(cell);
        else if (panning_ || (selection.contains(cell) && !editor_.pressed))
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }

private:
    /// Whether what the brush leaves would be too small to see.
    [[nodiscard]] bool tooFarToDraw(const Frame& frame) const {
        return !editor_.stamp && editor_.tool != life::Tool::Select &&
               camera().pixelsPerCell * editor_.brushSize < frame.scale;
    }

    void usePointer(Point cell, const Frame& frame) {
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !heldAt_) {
            panning_ = tooFarToDraw(frame);
            if (panning_) return;
            life_.world.tell(&life::Editor::press, life_.aim.value_or(cell), life_.ink);
            heldAt_ = cell;
            if (!editor_.stamp) life_.dragFrom = cell;
        } else if (panning_) {
            if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)
                life_.navigator.drag(toPixel(io.MouseDelta));
            // A click that goes nowhere was meant to draw.
            if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < em(0.2F) * em(0.2F))
                life_.shell.notices.inform(tr("From so far out, a drag pans. Zoom in to draw."));
        } else if (heldAt_ && std::exchange(*heldAt_, cell) != cell) {
            life_.world.tell(&life::Editor::dragTo, cell);
        }
    }

    void addInkActions(std::vector<Action>& actions) {
        const auto manyStates = [this] { return status_.rule.states() > 2; };
        const auto steps = [this](int step) {
            return [this, step] {
                const int last = status_.rule.states() - 1;
                takeInk(floorMod(std::min<int>(life_.ink, last) - 1 + step, last) + 1);
            };
        };
        actions.push_back({.id = "ink/previous",
                           .label = translatable("Paint the state before"),
                           .keys = {"5"},
                           .run = steps(-1),
                           .repeats = true,
                           .applies = manyStates});
        actions.push_back({.id = "ink/next",
                           .label = translatable("Paint the next state"),
                           .keys = {"6"},
                           .run = steps(1),
                           .repeats = true,
                           .applies = manyStates});
        actions.push_back({.id = "ink/pick",
                           .label = translatable("Paint the state under the pointer"),
                           .keys = {"7"},
                           .run = [this] { pickInk(); },
                           .applies = manyStates});
    }

    void takeInk(Coord state) { life_.ink = static_cast<life::State>(state); }

    void pickInk() {
        if (!ImGui::IsMousePosValid()) return;
        const Point cell = camera().cellAt(toPixel(ImGui::GetIO().MousePos));
        const auto take = [this](const life::Field& cells) {
            if (!cells.empty()) takeInk(cells.get({}));
        };
        life_.world.ask(take, &life::Workspace::cellsIn, Rect::at(cell, {1, 1}));
    }

    [[nodiscard]] const view::Camera& camera() const { return life_.navigator.camera(); }

    [[nodiscard]] ImVec2 onScreen(Point cell, glm::dvec2 further = {}) const {
        return toPoint(camera().pixelOf({cell}) + camera().toPixels(further));
    }

    void outline(const Rect& cells, ImU32 colour, float fill) const {
        // Far outside the picture, floats could not place the corners.
        const Rect seen = cells.intersection(camera().visibleCells().grown(4));
        if (seen.empty()) return;
        const std::array corners{onScreen(seen.corner()), onScreen({seen.right(), seen.y}),
                                 onScreen({seen.right(), seen.bottom()}),
                                 onScreen({seen.x, seen.bottom()})};
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddConvexPolyFilled(corners.data(), 4, colours::faded(colour, fill));
        list.AddPolyline(corners.data(), 4, colours::kWell, ImDrawFlags_Closed, em(0.22F));
        list.AddPolyline(corners.data(), 4, colour, ImDrawFlags_Closed, em(0.09F));
    }

    void drawGhost(const life::Ghost& ghost) const {
        const bool fits = life::fitsIn(ghost.place.size(), editor_.field.area());
        const ImU32 colour = fits ? colours::kWarm : colours::kBad;
        const auto stateColours = status_.rule.decays() || !fits
                                      ? std::vector<view::Colour>{}
                                      : life::coloursOfStates(status_.rule, *life_.style.theme);
        // Among the copies of a tiled torus it is whole, wherever it is.
        const std::vector<life::Landing> landings =
            fits && !life_.style.tiled ? life::landingsOf(ghost.place, editor_.field)
                                       : std::vector<life::Landing>{{ghost.place, {}}};
        for (const life::Landing& landing : landings) {
            const Point corner = ghost.place.corner() + landing.way;
            outline(landing.region, colour, 0.06F);
            drawSketch(
                *ImGui::GetBackgroundDrawList(), *ghost.sketch, colours::faded(colour, 0.8F),
                [&](glm::dvec2 cells) { return onScreen(corner, cells); }, stateColours,
                landing.region.from(corner));
        }
    }

    void drawBrush(Point cell) const {
        const Coord size = editor_.brushSize;
        if (size == 1) return;
        const Point corner = Rect::centred({size, size}).corner() + cell;
        const double radius = static_cast<double>(size) / 2;
        ImGui::GetBackgroundDrawList()->AddCircle(
            onScreen(corner, {radius, radius}), toPoint({radius * camera().pixelsPerCell, 0}).x,
            colours::faded(colours::kWarm, 0.8F), 48, em(0.08F));
    }

    const life::EditorState& editor_ = status_.editor;
    /// The cell that the pointer was last over, while the button is down.
    std::optional<Point> heldAt_;
    bool panning_ = false;
};

}  // namespace

std::unique_ptr<Panel> makePencil(LifeContext& life) {
    return std::make_unique<Pencil>(life);
}

}  // namespace vida::ui
