// What a pattern's LifeViewer script asks of the window: the view, the speed, the theme and the
// labels. What it asks of the run is in life/session/script_run.hpp.
#include <fmt/format.h>
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <utility>

#include "base/translation.hpp"
#include "life/formats/viewer_script.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

class ViewerScriptPanel final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        if (frame.stage.empty()) return;
        const bool first = !openings_;
        const std::uint64_t openings = status_.document.openings;
        const bool opened = std::exchange(openings_, openings) != openings;
        const bool otherTab = std::exchange(tab_, status_.frontTab) != status_.frontTab;
        if (opened || otherTab || comments_ != status_.description.comments) {
            comments_ = status_.description.comments;
            script_ = life::readViewerScript(status_.description, status_.rule.states());
            trackedTo_ = scriptGeneration();
        }
        if (opened) {
            // The flags are for the pattern that the window starts with, and beat its script.
            const Launch noFlags;
            const Launch& flags = first ? life_.shell.launch : noFlags;
            setView(flags.view, frame.scale);
            setTheme(flags.view);
            setPlayback(flags);
            tellWhatIsIgnored();
        }
        track();
        if (life_.navigator.diving()) return;
        for (const life::ScriptedLabel& label : script_.labels) drawLabel(label, frame);
    }

private:
    [[nodiscard]] life::ScriptOrigin origin() const {
        return script_.origin.value_or(life::ScriptOrigin{});
    }

    [[nodiscard]] double scriptGeneration() const {
        const Count start = origin().generation;
        return (std::max(status_.generation, start) - start).toDouble();
    }

    void setView(const life::ViewOptions& flags, double scale) {
        if (flags.zoom || flags.centre || (!script_.zoom && !script_.centre)) return;
        // LifeViewer's middle is that of the file's rows, with any blank ones above the cells.
        Rect box = status_.document.opened.box;
        if (script_.origin) box = box.hull(Rect::at(script_.origin->cell, {1, 1}));
        const life::ScriptVector offset = script_.centre.value_or(life::ScriptVector{});
        life_.navigator.flyTo(view::Position::centreOf(box).moved({offset.x, offset.y}),
                              script_.zoom.value_or(0) * scale);
        life_.navigator.arrive();
    }

    void setTheme(const life::ViewOptions& flags) {
        const view::Theme*& theme = life_.style.theme;
        if (theme == std::exchange(life_.scriptTheme, nullptr)) theme = ownTheme_;
        ownTheme_ = theme;
        if (!script_.theme || flags.theme) return;
        theme = life_.scriptTheme = view::findTheme(*script_.theme).value_or(theme);
    }

    void setPlayback(const Launch& flags) {
        const bool borrowed = std::ranges::count(life_.scriptSpeeds, status_.playback.speed()) > 0;
        if (!borrowed) ownSpeed_ = status_.playback.speed();
        if (script_.speed && !flags.speed && !flags.step) {
            life_.scriptSpeeds.push_back(*script_.speed);
            life_.send(simulation::SetSpeed{*script_.speed});
        } else if (borrowed) {
            life_.send(simulation::SetSpeed{ownSpeed_},
                       [this](bool /*done*/) { life_.scriptSpeeds.clear(); });
        }
        if (script_.autoStart && !flags.paused) life_.send(simulation::SetRunning{true});
    }

    void tellWhatIsIgnored() {
        simulation::Notices& notices = life_.shell.notices;
        if (const auto& names = script_.unsupported; !names.empty())
            notices.inform(tr("vida does not follow these LifeViewer commands: {}.",
                              fmt::format("{}", fmt::join(names, ", "))));
        if (const auto& names = script_.malformed; !names.empty())
            notices.complain(
                tr("These LifeViewer commands have values that vida cannot read, and "
                   "were skipped: {}.",
                   fmt::format("{}", fmt::join(names, ", "))));
    }

    /// It moves the view by what the cells have moved, so the user can still pan and zoom.
    void track() {
        const double generations = scriptGeneration() - trackedTo_;
        trackedTo_ += generations;
        if (!script_.track || generations == 0 || life_.navigator.diving()) return;
        const glm::dvec2 cells = glm::dvec2{script_.track->x, script_.track->y} * generations;
        life_.navigator.drag(-life_.navigator.camera().toPixels(cells));
    }

    void drawLabel(const life::ScriptedLabel& label, const Frame& frame) const {
        const double generation = scriptGeneration();
        const auto from = static_cast<double>(label.from);
        const view::Camera& camera = life_.navigator.camera();
        // As in LifeViewer, a label grows with the cells, and shows near the zoom that it names.
        const double growth = camera.pixelsPerCell / (label.zoom * frame.scale);
        if (generation < from || generation > static_cast<double>(label.until) || growth < 0.25 ||
            growth > 4)
            return;

        const glm::dvec2 place = glm::dvec2{label.place.x, label.place.y} + 0.5 +
                                 glm::dvec2{label.drift.x, label.drift.y} * (generation - from);
        const ImVec2 middle = toPoint(camera.pixelOf(view::Position{origin().cell}.moved(place)));
        // The font is not drawn anew for each size, and would blur if it grew much.
        const auto wanted = static_cast<float>(label.size * (label.fixedSize ? 1 : growth) / 16);
        const float height = em(std::clamp(wanted, 0.8F, 1.5F));
        ImFont* letters = font(height > em(1.1F) ? Font::Large : Font::Body);
        const ImVec2 size = letters->CalcTextSizeA(height, FLT_MAX, 0, label.text.c_str());
        const ImVec2 corner{std::floor(middle.x - size.x / 2), std::floor(middle.y - size.y / 2)};
        const float margin = em(0.25F);
        const auto faded = [&](ImU32 colour) {
            ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
            parts.w *= static_cast<float>(label.opacity);
            return ImGui::ColorConvertFloat4ToU32(parts);
        };
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddRectFilled({corner.x - margin, corner.y - margin / 2},
                           {corner.x + size.x + margin, corner.y + size.y + margin / 2},
                           faded(colours::kPanel), margin);
        list.AddText(letters, height, corner, faded(colours::kText), label.text.c_str());
        landmark(fmt::format("script label {}", &label - script_.labels.data()), label.text);
    }

    life::ViewerScript script_;
    std::vector<std::string> comments_;
    std::optional<std::uint64_t> openings_;
    life::TabId tab_ = 0;
    /// The script's generation that the view has been moved for.
    double trackedTo_ = 0;
    /// What the user had before a script changed it.
    const view::Theme* ownTheme_ = nullptr;
    double ownSpeed_ = 0;
};

}  // namespace

std::unique_ptr<Panel> makeViewerScriptPanel(LifeContext& life) {
    return std::make_unique<ViewerScriptPanel>(life);
}

}  // namespace vida::ui
