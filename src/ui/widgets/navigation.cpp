#include "ui/widgets/navigation.hpp"

#include <cmath>

#include "base/translation.hpp"

namespace vida::ui {

namespace {

void dragView(view::Navigator& navigator, const ImGuiIO& io) {
    constexpr double kDegreesPerPoint = 0.3;
    const view::Camera& camera = navigator.camera();
    if (!camera.tilted()) return navigator.drag(toPixel(io.MouseDelta));
    if (io.KeyShift)
        return navigator.setAngles(navigator.angles().angle - kDegreesPerPoint * io.MouseDelta.y,
                                   navigator.angles().orbit - kDegreesPerPoint * io.MouseDelta.x);
    // The cell under the pointer follows it, however near or far it is.
    const glm::dvec2 pointer = toPixel(io.MousePos);
    const glm::dvec2 way = camera.wayTo(pointer) - camera.wayTo(pointer - toPixel(io.MouseDelta));
    navigator.drag(camera.pixelOf(camera.centre.moved(way)) - camera.middle());
}

}  // namespace

glm::dvec2 toPixel(ImVec2 point) {
    const ImVec2 scale = ImGui::GetIO().DisplayFramebufferScale;
    return {point.x * scale.x, point.y * scale.y};
}

ImVec2 toPoint(glm::dvec2 pixel) {
    const ImVec2 scale = ImGui::GetIO().DisplayFramebufferScale;
    return {static_cast<float>(pixel.x / scale.x), static_cast<float>(pixel.y / scale.y)};
}

bool pointerOverWorld() {
    return !ImGui::GetIO().WantCaptureMouse && ImGui::IsMousePosValid();
}

void navigateByPointer(view::Navigator& navigator) {
    constexpr double kZoomPerNotch = 1.3;
    if (!pointerOverWorld()) return;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseWheel != 0)
        navigator.zoomAt(toPixel(io.MousePos), std::pow(kZoomPerNotch, io.MouseWheel));
    for (const ImGuiMouseButton held : {ImGuiMouseButton_Middle, ImGuiMouseButton_Right}) {
        if (!ImGui::IsMouseDown(held) || ImGui::IsMouseClicked(held)) continue;
        if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) dragView(navigator, io);
        break;
    }
}

void addNavigationActions(std::vector<Action>& actions, view::Navigator& navigator,
                          std::function<void()> fit) {
    const auto zoom = [&navigator](double factor) {
        return [&navigator, factor] {
            const glm::dvec2 middle = view::Position::centreOf(navigator.stage()).from({});
            navigator.zoomAt(pointerOverWorld() ? toPixel(ImGui::GetIO().MousePos) : middle,
                             factor);
        };
    };
    const auto pan = [&navigator](double right, double down) {
        return [&navigator, right, down] {
            navigator.nudge(glm::dvec2{right, down} *
                            (-0.1 * static_cast<double>(navigator.stage().height)));
        };
    };
    const std::size_t first = actions.size();
    actions.push_back({"wheel zoom", translatable("Zoom at the pointer"), {"Wheel"}});
    actions.push_back({"zoom in", translatable("Zoom in"), {"]"}, zoom(2), true});
    actions.push_back({"zoom out", translatable("Zoom out"), {"["}, zoom(0.5), true});
    actions.push_back({"drag pan", translatable("Pan (or the middle button)"), {"Right drag"}});
    actions.push_back({"pan/left", translatable("Pan left"), {"Left"}, pan(-1, 0), true});
    actions.push_back({"pan/right", translatable("Pan right"), {"Right"}, pan(1, 0), true});
    actions.push_back({"pan/up", translatable("Pan up"), {"Up"}, pan(0, -1), true});
    actions.push_back({"pan/down", translatable("Pan down"), {"Down"}, pan(0, 1), true});
    actions.push_back({"fit", translatable("Fit the view"), {"F"}, std::move(fit)});
    groupActions(actions, first, ActionGroup::View);
}

}  // namespace vida::ui
