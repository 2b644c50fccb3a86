#include "ui/life/editing.hpp"
#include "ui/life/legend.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {

void drawSketch(ImDrawList& list, const life::Sketch& sketch, ImU32 colour,
                const std::function<ImVec2(glm::dvec2)>& toScreen,
                std::span<const view::Colour> stateColours, std::optional<Rect> part) {
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    const ImVec2 clipFrom = list.GetClipRectMin();
    const ImVec2 clipTo = list.GetClipRectMax();
    const float opacity = ImGui::ColorConvertU32ToFloat4(colour).w;
    const auto side = static_cast<double>(sketch.side);
    for (const life::Sketch::Square& square : sketch.squares) {
        if (part && !part->contains(square.corner)) continue;
        const glm::dvec2 corner{square.corner.x, square.corner.y};
        const ImVec2 middle = toScreen(corner + side / 2);
        const float across = toScreen(corner + glm::dvec2{side * 1.5, side / 2}).x - middle.x;
        // Large cells stand apart, and small ones never vanish between pixels.
        const float half = std::max(across >= 4 ? across - 1 : across, 1.0F) / 2;
        if (middle.x + half < clipFrom.x || middle.x - half > clipTo.x ||
            middle.y + half < clipFrom.y || middle.y - half > clipTo.y)
            continue;
        const bool own = square.state > 0 && square.state < stateColours.size();
        const float weight = own && sketch.side == 1 ? 1 : square.weight;
        list.PrimReserve(6, 4);
        list.PrimRectUV({middle.x - half, middle.y - half}, {middle.x + half, middle.y + half},
                        white, white,
                        colours::faded(own ? toImColour(stateColours[square.state]) : colour,
                                       opacity * (0.4F + 0.6F * weight)));
    }
}

void drawOnField(const view::Camera& camera, const life::PlacedSketch& placed, ImU32 colour) {
    drawSketch(*ImGui::GetBackgroundDrawList(), placed.sketch, colour, [&](glm::dvec2 cells) {
        return toPoint(camera.pixelOf(view::Position{placed.corner}.moved(cells)));
    });
}

void drawThumbnail(const life::Sketch& sketch, ImVec2 corner, float side, const life::Rule& rule) {
    const glm::dvec2 size{sketch.size.width, sketch.size.height};
    double zoom = std::min<double>(side * 0.86 / std::max({size.x, size.y, 1.0}), em(0.7F));
    if (zoom > 2) zoom = std::floor(zoom);  // Whole pixels keep the cells equal.
    const glm::dvec2 origin{std::floor(corner.x + (side - size.x * zoom) / 2),
                            std::floor(corner.y + (side - size.y * zoom) / 2)};
    // Panels are dark under every theme, as the first is.
    const auto stateColours = rule.decays() ? std::vector<view::Colour>{}
                                            : life::coloursOfStates(rule, view::themes().front());
    drawSketch(
        *ImGui::GetWindowDrawList(), sketch, colours::kAccent,
        [&](glm::dvec2 cells) {
            return ImVec2{static_cast<float>(origin.x + cells.x * zoom),
                          static_cast<float>(origin.y + cells.y * zoom)};
        },
        stateColours);
}

}  // namespace vida::ui
