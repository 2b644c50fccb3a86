// The cell under the pointer and the way of a drag, above the left end of the timeline.
#include <optional>

#include "base/translation.hpp"
#include "life/picture/viewports.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class CoordinatesPlate final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        if (pointerOverWorld() || (life_.dragFrom && ImGui::IsMousePosValid()))
            cell_ = life_.navigator.camera().cellAt(toPixel(ImGui::GetIO().MousePos));
        if (!frame.panelsShown || !cell_) return;

        const auto timeline = windowBox("timeline");
        beginPlate("coordinates",
                   {toPoint({frame.stage.x, 0}).x + em(0.75F),
                    timeline ? timeline->from.y - em(0.3F) : ImGui::GetIO().DisplaySize.y});
        const Point cell = onField(*cell_);
        text(fmt::format(" x {}   y {} ", cell.x, cell.y),
             status_.topology.area().contains(cell) ? colours::kText : colours::kDim, Font::Small);
        landmark("pointer", cellInWords(cell));
        drawOffset();
        ImGui::End();
    }

private:
    /// The copies of a tiled torus have the coordinates of the original.
    [[nodiscard]] Point onField(Point cell) const {
        if (!life_.style.tiled || !life::canBeTiled(status_.topology)) return cell;
        return cell + life::landingsOf(Rect::at(cell, {1, 1}), status_.topology).front().way;
    }

    void drawOffset() const {
        const life::EditorState& editor = status_.editor;
        std::optional<Point> way;
        if (editor.liftedFrom && !editor.stamp) {
            const std::optional<life::Ghost> dragged = editor.ghost(*cell_);
            way = (dragged ? dragged->place : editor.selection).corner() -
                  editor.liftedFrom->corner();
        } else if (life_.dragFrom) {
            way = *cell_ - *life_.dragFrom;
        }
        if (!way) return;
        ImGui::SameLine();
        text(editor.liftedFrom ? tr("floating, moved {}", wayInWords(*way))
                               : tr("dragged {}", wayInWords(*way)),
             colours::kWarm, Font::Small);
        landmark("offset", wayInWords(*way));
    }

    /// The last that the pointer was over.
    std::optional<Point> cell_;
};

}  // namespace

std::unique_ptr<Panel> makeCoordinatesPlate(LifeContext& life) {
    return std::make_unique<CoordinatesPlate>(life);
}

}  // namespace vida::ui
