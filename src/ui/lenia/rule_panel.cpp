// The rule, edited while the world runs: the kernel and the growth curve, and every other number.
#include <algorithm>
#include <optional>

#include "ui/lenia/context.hpp"
#include "ui/lenia/curve_editors.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// A list for an enumeration that counts from 1.
template <class Kind>
bool chooseKind(const char* id, const char* title, Kind& kind,
                std::initializer_list<const char*> labels, Tip tip) {
    std::vector<Option> options;
    for (const char* label : labels) options.push_back({std::to_string(options.size() + 1), label});
    caption(title);
    const int picked = choice(id, std::to_string(static_cast<int>(kind)), options, tip);
    if (picked >= 0) kind = static_cast<Kind>(picked + 1);
    return picked >= 0;
}

class LeniaRulePanel final : public LeniaPanel {
public:
    using LeniaPanel::LeniaPanel;

    void addActions(std::vector<Action>& actions) override {
        actions.push_back(details_.revealAction());
    }

    void drawPanel() override {
        // The panel runs ahead of the world until that has heard all its changes.
        if (!unsent_ && lenia_.link.caughtUp()) rule_ = lenia_.world().rule;
        const lenia::Rule before = rule_;
        ImGui::Separator();
        rule_.smoothLife ? drawSmoothLife() : drawCurves();
        if (details_.draw(tr("radius {}", trNumber(rule_.radius)))) drawDetails();
        unsent_ = unsent_ || rule_ != before;
    }

    /// One change is under way at a time, so a slow world gets only the newest.
    void update(const Frame& /*frame*/) override {
        if (unsent_ && lenia_.link.caughtUp()) {
            lenia_.send(lenia::SetRule{rule_, std::exchange(dragging_, true)});
            unsent_ = false;
        }
        if (!unsent_ && !ImGui::IsAnyItemActive()) dragging_ = false;
    }

    [[nodiscard]] bool caughtUp() const override { return !unsent_; }

private:
    static float plotHeight() { return em(ImGui::GetIO().DisplaySize.y < em(40) ? 3.0F : 4.2F); }
    lenia::Kernel& kernel() { return rule_.kernels[lenia_.kernelIndex(rule_)]; }

    void drawCurves() {
        drawKernelHeading();
        kernelEditor_.draw(rule_, lenia_.kernelIndex(rule_), plotHeight());

        caption(tr("Growth"), 5.4F);
        const float width = shareOfLine(2);
        ImGui::SetNextItemWidth(width);
        slider("mu", kernel().mu, 0, 1, "μ %.3f", tr("How crowded a cell must be to grow"));
        ImGui::SameLine();
        ImGui::SetNextItemWidth(width);
        slider("sigma", kernel().sigma, 0.001, 0.3, "σ %.4f",
               tr("How far from that it still grows"),
               ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
        growthEditor_.draw(rule_, lenia_.kernelIndex(rule_), plotHeight());
        if (button(
                "map", withIcon(ICON_GRID, tr("Map of μ and σ")),
                tr("Run this creature under many values, to see where it lives, dies or explodes"),
                "M", ImGui::GetContentRegionAvail().x, lenia_.mapShown))
            lenia_.mapShown = !lenia_.mapShown;
    }

    void drawKernelHeading() {
        caption(tr("Kernel"), 5.4F);
        const float width = shareOfLine(rule_.kernels.size() > 1 ? 2 : 1);
        if (rule_.kernels.size() > 1) {
            std::vector<Option> options;
            for (const lenia::Kernel& each : rule_.kernels) {
                const std::string number = std::to_string(options.size() + 1);
                options.push_back(
                    {number, fmt::format("{}: {} → {}", number, each.source + 1, each.target + 1)});
            }
            ImGui::SetNextItemWidth(width);
            const int picked = choice(
                "kernel", options[lenia_.kernelIndex(rule_)].id, options,
                tr("The kernel to edit, with the channel that it feels and the one that it grows"));
            if (picked >= 0) lenia_.kernel = picked;
            ImGui::SameLine();
        }
        int rings = static_cast<int>(kernel().rings.size());
        ImGui::SetNextItemWidth(width);
        if (slider("rings", rings, 1, lenia::kMaxRings, rings == 1 ? tr("%d ring") : tr("%d rings"),
                   tr("How many rings the kernel has"))) {
            kernel().rings.resize(rings, 0.5);
            if (std::ranges::max(kernel().rings) == 0) kernel().rings.back() = 1;
        }
    }

    void drawSmoothLife() {
        text(tr("Birth and survival, by how full the ring is"), colours::kDim);
        drawSmoothLifeEditor(*rule_.smoothLife, 1.5F * plotHeight());
    }

    static void drawNumber(const char* id, const char* title, double& value, double least,
                           double most, const char* format, Tip tip) {
        caption(title);
        slider(id, value, least, most, format, tip);
    }

    void drawDetails() {
        drawNumber("radius", tr("Radius"), rule_.radius, lenia::kMinRadius, lenia::kMaxRadius,
                   "R %.1f", tr("How far a cell feels"));
        drawNumber("time", tr("Time"), rule_.timeSteps, 1, 100, "T %.0f",
                   tr("Steps in one unit of time: more is smoother and slower"));
        if (auto& smooth = rule_.smoothLife) {
            drawNumber("an", tr("Ring"), smooth->ringSoftness, 0.001, 0.2, "an %.3f",
                       tr("How soft the thresholds on the ring are"));
            drawNumber("am", tr("Disc"), smooth->discSoftness, 0.001, 0.5, "am %.3f",
                       tr("How soft the threshold on the inner disc is"));
            return;
        }
        chooseKind("core", tr("Ring"), kernel().core,
                   {tr("Polynomial"), tr("Exponential"), tr("Flat-topped"), tr("Staircase")},
                   tr("The profile of each ring"));
        chooseKind("growth", tr("Growth"), rule_.growth,
                   {tr("Polynomial"), tr("Gaussian"), tr("Flat-topped")},
                   tr("The shape of the growth curve"));
        checkbox("asymptotic", tr("Asymptotic"), rule_.asymptotic,
                 tr("A cell moves towards the curve's value, instead of adding it"));
        drawKernels();
    }

    void drawKernels() {
        caption(tr("Channels"));
        if (slider("channels", rule_.channels, 1, lenia::kMaxChannels, "%d",
                   tr("How many values each cell has"))) {
            for (lenia::Kernel& each : rule_.kernels) {
                each.source = std::min(each.source, rule_.channels - 1);
                each.target = std::min(each.target, rule_.channels - 1);
            }
        }
        if (rule_.channels > 1) {
            caption(tr("Kernel"));
            const float width = shareOfLine(2);
            drawChannel("source", kernel().source, tr("feels %d"), width,
                        tr("The channel that this kernel averages"));
            ImGui::SameLine();
            drawChannel("target", kernel().target, tr("grows %d"), width,
                        tr("The channel that this kernel changes"));
        }
        if (rule_.kernels.size() > 1) {
            drawNumber("share", tr("Reach"), kernel().share, 0.2, 1, "r %.2f",
                       tr("This kernel's radius, as a share of the rule's"));
            drawNumber("weight", tr("Weight"), kernel().weight, 0.01, 1, "h %.2f",
                       tr("How much it counts among the kernels that grow its channel"));
        }
        const float width = shareOfLine(2);
        ImGui::BeginDisabled(rule_.kernels.size() >= lenia::kMaxKernels);
        if (button("add kernel", tr("Add a kernel"), tr("It starts as a copy of this one"), "",
                   width)) {
            rule_.kernels.push_back(lenia::Kernel{kernel()});
            lenia_.kernel = rule_.kernels.size() - 1;
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        ImGui::BeginDisabled(rule_.kernels.size() == 1);
        if (button("remove kernel", tr("Remove it"), tr("Remove the kernel that is being edited"),
                   "", width))
            rule_.kernels.erase(rule_.kernels.begin() +
                                static_cast<std::ptrdiff_t>(lenia_.kernelIndex(rule_)));
        ImGui::EndDisabled();
    }

    /// People count channels from 1.
    void drawChannel(const char* id, int& channel, const char* format, float width, Tip tip) const {
        int number = channel + 1;
        ImGui::SetNextItemWidth(width);
        if (slider(id, number, 1, rule_.channels, format, tip)) channel = number - 1;
    }

    lenia::Rule rule_ = lenia_.world().rule;
    bool unsent_ = false;
    /// Whether the next change continues a drag, and so joins its step of undo.
    bool dragging_ = false;
    KernelEditor kernelEditor_;
    GrowthEditor growthEditor_;
    Section details_{
        "Rule", translatable("More of the rule"),
        translatable(
            "The radius, the time step, the shapes of the curves, and more kernels and channels"),
        false};
};

}  // namespace

std::unique_ptr<LeniaPanel> makeLeniaRulePanel(LeniaContext& context) {
    return std::make_unique<LeniaRulePanel>(context);
}

}  // namespace vida::ui
