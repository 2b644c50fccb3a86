// Marks the cells in which the pattern in front differs from that of another tab.
#include <algorithm>
#include <optional>

#include "base/translation.hpp"
#include "ui/life/editing.hpp"
#include "ui/life/repeated_request.hpp"
#include "ui/widgets/icons.hpp"

namespace vida::ui {
namespace {

class DifferencesOverlay final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void drawOverlays(const Frame& frame) override {
        const Question question{status_.frontTab, life_.comparedTab, linesUp_};
        if (std::exchange(question_, question) != question) {
            answer_ = {};
            asking_.hurry();
        }
        if (!life_.comparedTab) return;
        ask();
        if (const auto& found = answer_.differences; found && !life_.navigator.diving()) {
            const view::Camera& camera = life_.navigator.camera();
            drawOnField(camera, found->onlyHereSketch, colours::kGood);
            drawOnField(camera, found->onlyThereSketch, colours::kBad);
            drawOnField(camera, found->unlikeSketch, colours::kWarm);
        }
        if (frame.panelsShown) drawBar();
    }

    [[nodiscard]] double idleSeconds() const override {
        return life_.comparedTab ? asking_.idleSeconds(status_.revision) : HUGE_VAL;
    }

private:
    struct Question {
        life::TabId front = 0;
        std::optional<life::TabId> other;
        bool linesUp = false;

        friend bool operator==(const Question&, const Question&) = default;
    };

    void ask() {
        constexpr double kRestPerSecond = 5;
        const Rect inView = life_.navigator.camera().visibleCells();
        if (answer_.differences && !answer_.differences->whole && inView != askedView_)
            asking_.markStale();
        if (!asking_.begin(status_.revision)) return;
        askedView_ = inView;
        const auto take = [this, asked = question_](life::TabComparison answer) {
            asking_.noteAnswer(kRestPerSecond * answer.seconds);
            if (asked == question_ && answer.front == asked.front) answer_ = std::move(answer);
        };
        life_.world.askInPassing(take, &life::Workspace::compareWith, *life_.comparedTab, inView,
                                 linesUp_);
    }

    void drawBar() {
        life_.bars.begin("differences bar");
        ImGui::AlignTextToFramePadding();
        text(tr("Differences from"), colours::kDim);
        ImGui::SameLine();
        drawOtherTabs();
        drawCounts();
        barGroup(widthInEm(tr("Line up")) + 2 + 2 * kIconStepEm);
        checkbox("line up", tr("Line up"), linesUp_,
                 tr("Move the other pattern to where it matches best, and then compare"));
        ImGui::SameLine();
        const Rect box = answer_.differences ? answer_.differences->box : Rect{};
        if (barIcon("fit differences", ICON_FIT, tr("Fit the view to the differences"), "", false,
                    !box.empty()))
            life_.navigator.fit(box.grown(8));
        if (barIcon("end comparison", ICON_EDITING_CLOSE, tr("Hide the differences"),
                    "Ctrl+Shift+D"))
            life_.comparedTab.reset();
        life_.bars.end();
    }

    void drawOtherTabs() {
        std::vector<Option> options;
        std::vector<life::TabId> ids;
        for (const life::TabStatus& tab : status_.tabs) {
            if (tab.id == status_.frontTab) continue;
            options.push_back({std::to_string(tab.id), tabLabel(status_, tab.id, 20)});
            ids.push_back(tab.id);
        }
        ImGui::SetNextItemWidth(em(11));
        const int picked = choice("compared tab", std::to_string(*life_.comparedTab), options,
                                  tr("The tab to compare this one with"));
        if (picked >= 0) life_.comparedTab = ids[picked];
    }

    void drawCounts() const {
        const auto say = [](const std::string& words, ImU32 colour) {
            barGroup(widthInEm(words));
            text(words, colour);
        };
        if (answer_.failure) say(answer_.failure->message, colours::kBad);
        if (!answer_.differences) return;
        const life::Differences& found = *answer_.differences;
        if (found.box.empty()) {
            say(tr("None"), colours::kText);
        } else {
            say(tr("{} only here", trNumber(found.onlyHere)), colours::kGood);
            say(tr("{} only there", trNumber(found.onlyThere)), colours::kBad);
        }
        if (found.unlike > 0)
            say(tr("{} in another state", trNumber(found.unlike)), colours::kWarm);
        if (found.shift != Point{}) say(tr("moved {}", wayInWords(found.shift)), colours::kDim);
        landmark("differences",
                 fmt::format("+{} -{} ~{}", found.onlyHere, found.onlyThere, found.unlike));
    }

    Question question_;
    life::TabComparison answer_;
    RepeatedRequest asking_;
    Rect askedView_;
    bool linesUp_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeDifferencesOverlay(LifeContext& life) {
    return std::make_unique<DifferencesOverlay>(life);
}

}  // namespace vida::ui
