// The scale bar, in the bottom right corner or above the minimap.
#include <algorithm>
#include <cmath>

#include "life/picture/viewports.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"
#include "view/scale_bar.hpp"

namespace vida::ui {
namespace {

class ScaleOverlay final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        const view::Camera& camera = life_.navigator.camera();
        if (!frame.panelsShown || !life_.style.scaleBar || camera.tilted() ||
            life_.navigator.diving())
            return;
        const view::ScaleBar bar = view::scaleBarFor(
            camera, frame.stage, life::areaShown(status_.topology, life_.style.tiled),
            toPixel({em(4.2F), 0}).x);

        // It lines up with the timeline beside it, and with the minimap's sides.
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const ImVec2 size{em(10.8F), ImGui::GetFrameHeight() + em(0.7F)};
        ImVec2 to{display.x - em(0.75F), display.y - em(0.75F)};
        for (const char* other : {"timeline", "minimap"})
            if (const auto box = windowBox(other); box && box->to.x > to.x - size.x)
                to.y = std::min(to.y, box->from.y - em(0.3F));
        const ImVec2 from{to.x - size.x, to.y - size.y};

        // Behind every window, and no window itself, so that the pointer acts on the cells under
        // it.
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddRectFilled(from, to, colours::kPanel, ImGui::GetStyle().WindowRounding);
        list.AddRect(from, to, colours::kLine, ImGui::GetStyle().WindowRounding);
        const float right = std::floor(to.x - em(0.6F));
        const float left = std::max(right - toPoint({bar.pixels, 0}).x, from.x + em(5));
        const float line = std::floor(from.y + em(0.85F));
        const float thick = std::max(std::floor(em(0.1F)), 1.0F);
        list.AddRectFilled({left, line}, {right, line + thick}, colours::kText);
        for (const float x : {left, right - thick})
            list.AddRectFilled({x, line - em(0.35F)}, {x + thick, line}, colours::kText);
        ImGui::PushFont(font(Font::Small));
        const auto put = [&list](const std::string& words, ImVec2 end, ImU32 colour) {
            list.AddText({end.x - ImGui::CalcTextSize(words.c_str()).x, end.y}, colour,
                         words.c_str());
        };
        put(bar.length, {left - em(0.35F), from.y + em(0.2F)}, colours::kText);
        put(bar.inView, {right, from.y + em(1.15F)}, colours::kDim);
        ImGui::PopFont();
        landmark("scale bar", fmt::format("{}, {}", bar.length, bar.inView));
    }
};

}  // namespace

std::unique_ptr<Panel> makeScaleOverlay(LifeContext& life) {
    return std::make_unique<ScaleOverlay>(life);
}

}  // namespace vida::ui
