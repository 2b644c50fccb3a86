// The bar under the field: one generation back, a timeline to scrub, and a leap to any generation.
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/session/timeline.hpp"
#include "ui/life/context.hpp"
#include "ui/widgets/imgui_version.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

#define ICON_STEP_BACK "\uf048"

namespace vida::ui {
namespace {

class TimelineBar final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"step back",
                           translatable("One generation back"),
                           {"B"},
                           [this] { life_.send(life::StepBack{}); },
                           true});
        actions.push_back({.id = "go to",
                           .label = translatable("Go to a generation"),
                           .keys = {"G"},
                           .run = [this] { wantsTyping_ = true; },
                           .openedBox = [] { return true; }});
    }

    void drawOverlays(const Frame& frame) override {
        const std::optional<life::Seek>& seek = status_.seek;
        if (!seek) shortSeek_ = Stop::after(0.3);
        const bool leaping = seek && shortSeek_.due() && !scrubbing_;
        // With the panels hidden it shows only while it has something to ask or to tell.
        if (!frame.panelsShown && !leaping && !wantsTyping_ && !typing_) return;

        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const float left = toPoint({frame.stage.x, 0}).x + em(0.75F);
        const float besideMinimap = display.x - left - em(12.2F);
        ImGui::SetNextWindowPos({left, display.y - em(0.75F)}, ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({std::max(besideMinimap, em(20)), 0});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.4F), em(0.35F)});
        ImGui::Begin("timeline", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        ImGui::PopStyleVar();
        if (button("back", ICON_STEP_BACK, tr("One generation back"), "B", em(1.9F)))
            life_.send(life::StepBack{});
        ImGui::SameLine();
        const float width =
            ImGui::GetContentRegionAvail().x - em(kLeapWidthEm) - ImGui::GetStyle().ItemSpacing.x;
        if (leaping && seek) {
            drawProgress(*seek, width);
        } else {
            drawTrack(width);
            ImGui::SameLine();
            drawLeapField();
        }
        ImGui::End();
    }

private:
    static constexpr float kLeapWidthEm = 9;
    static constexpr std::uint64_t kPlaces = 1 << 16;

    void drawTrack(float width) {
        const life::TimelineStatus& timeline = status_.timeline;
        const Count first = timeline.first;
        const Count length = timeline.last - first;
        hotspot("timeline", fmt::format("{} to {}", first.toString(), timeline.last.toString()),
                {width, ImGui::GetFrameHeight()},
                tr("Click or drag to go to an earlier generation"));
        const float left = ImGui::GetItemRectMin().x + em(0.5F);
        const float span = std::max(width - em(), 1.0F);
        const auto placeOf = [&](const Count& generation) {
            if (generation >= timeline.last) return left + span;
            const Count place = (std::max(generation, first) - first) * kPlaces / length;
            return left + span * static_cast<float>(place.toDouble()) / kPlaces;
        };

        scrubbing_ = ImGui::IsItemActive();
        if (!scrubbing_) scrubbedTo_.reset();
        if ((scrubbing_ || ImGui::IsItemHovered()) && ImGui::IsMousePosValid()) {
            const float share = std::clamp((ImGui::GetIO().MousePos.x - left) / span, 0.0F, 1.0F);
            const Count pointed =
                first +
                (length * static_cast<std::uint64_t>(share * kPlaces) + kPlaces / 2) / kPlaces;
            if (scrubbing_ && std::exchange(scrubbedTo_, pointed) != pointed)
                life_.send(life::GoTo{pointed});
            if (scrubbing_ && status_.playback.running()) life_.send(simulation::SetRunning{false});
            describeTrack(pointed);
        }

        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
        const float half = em(0.14F);
        const float here = placeOf(headingFor());
        list.AddRectFilled({left, y - half}, {left + span, y + half}, colours::kLine, half);
        list.AddRectFilled({left, y - half}, {here, y + half},
                           colours::faded(colours::kAccent, 0.55F), half);
        float marked = left;
        for (const Count& edit : timeline.edits) {
            if (edit == first || placeOf(edit) < marked + 1) continue;
            marked = placeOf(edit);
            list.AddRectFilled({marked - em(0.07F), y - em(0.45F)},
                               {marked + em(0.07F), y + em(0.45F)}, colours::kWarm);
        }
        list.AddCircleFilled({here, y}, em(0.4F), colours::kAccent);
    }

    void describeTrack(const Count& pointed) const {
        const life::TimelineStatus& timeline = status_.timeline;
        ImGui::BeginTooltip();
        text(tr("Generation {}", formatCount(pointed, 21)), colours::kText, Font::Strong);
        text(tr("Orange marks are edits. Checkpoints take {:.1f} of {} MiB.",
                static_cast<double>(timeline.bytes) / (1 << 20), timeline.budget >> 20),
             colours::kDim, Font::Small);
        ImGui::EndTooltip();
    }

    void drawLeapField() {
        const bool asked = std::exchange(wantsTyping_, false);
        if (asked) focusNextBox();
        ImGui::SetNextItemWidth(em(kLeapWidthEm));
        const bool entered =
            textBox("go to", typed_, tr("Go to generation"),
                    tr("Such as 5000, 1e9 or 2^40; +100 and -100 count from here"), "G",
                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        typing_ = ImGui::IsItemActive() || asked;

        if (!entered || trimmed(typed_).empty()) return;
        const auto generation = life::parseGeneration(typed_, status_.generation);
        if (!life_.shell.notices.check(generation)) return;
        life_.send(life::GoTo{*generation}, [this](bool going) {
            if (going && !typing_) typed_.clear();
        });
    }

    void drawProgress(const life::Seek& seek, float width) {
        const double share = seek.progress(status_.generation);
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, colours::faded(colours::kAccent, 0.45F));
        ImGui::ProgressBar(static_cast<float>(share), {width, 0}, "");
        ImGui::PopStyleColor();
        landmark("leap", seek.goal.toString());
        const ImVec2 corner = ImGui::GetItemRectMin();
        paintFitted(tr("Going to generation {}: {:.0f}%", formatCount(seek.goal, 15), 100 * share),
                    {corner.x + em(0.6F), corner.y + ImGui::GetStyle().FramePadding.y},
                    ImGui::GetItemRectSize().x - em(0.8F));
        ImGui::SameLine();
        if (button("cancel leap", tr("Cancel"), tr("Stay in the generation reached so far"),
                   "Escape", em(kLeapWidthEm)) ||
            escapePressed())
            life_.send(life::CancelGoTo{});
    }

    [[nodiscard]] const Count& headingFor() const {
        return status_.seek ? status_.seek->goal : status_.generation;
    }

    std::string typed_;
    /// A seek that ends before this never shows its progress.
    Stop shortSeek_;
    bool wantsTyping_ = false;
    bool typing_ = false;
    bool scrubbing_ = false;
    std::optional<Count> scrubbedTo_;
};

}  // namespace

std::unique_ptr<Panel> makeTimelineBar(LifeContext& life) {
    return std::make_unique<TimelineBar>(life);
}

}  // namespace vida::ui
