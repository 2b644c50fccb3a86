// Where the stamp hovers, and the keys that put a stamp or a selection exactly in its place.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/translation.hpp"
#include "ui/life/editing.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {
namespace {

class Placing final : public LifePanel {
public:
    using LifePanel::LifePanel;

    void addActions(std::vector<Action>& actions) override {
        constexpr Coord kLongNudge = 10;
        const auto holding = [this] {
            return life_.stage == Stage::Field && (editor_.stamp || !editor_.selection.empty());
        };
        const auto add = [&](const std::string& id, const char* label, const std::string& key,
                             std::function<void()> run) {
            actions.push_back({.id = id,
                               .label = label,
                               .keys = {key},
                               .run = std::move(run),
                               .repeats = true,
                               .applies = holding});
        };
        const auto addNudges = [&](const std::string& key, Point way, const char* label,
                                   const char* longLabel) {
            add("nudge/" + key, label, "~" + key, [this, way] { nudge(way); });
            add("nudge far/" + key, longLabel, "~Shift+" + key, [this, way] {
                nudge({way.x * kLongNudge, way.y * kLongNudge});
            });
        };
        actions.push_back({"nudge", translatable("Nudge the stamp or selection"), {"Arrows"}});
        addNudges("Left", {-1, 0}, translatable("Nudge left"),
                  translatable("Nudge ten cells left"));
        addNudges("Right", {1, 0}, translatable("Nudge right"),
                  translatable("Nudge ten cells right"));
        addNudges("Up", {0, -1}, translatable("Nudge up"), translatable("Nudge ten cells up"));
        addNudges("Down", {0, 1}, translatable("Nudge down"), translatable("Nudge ten cells down"));
        add("phase/later", translatable("Advance the stamp or selection"), "P",
            [this] { life_.world.tell(&life::Editor::shiftPhase, true); });
        add("phase/earlier", translatable("Take that advance back"), "Ctrl+P",
            [this] { life_.world.tell(&life::Editor::shiftPhase, false); });
        actions.push_back({.id = "paste mode",
                           .label = translatable("Paste as or, copy, xor or and"),
                           .keys = {"J"},
                           .run = [this] { life_.world.tell(&life::Editor::takeNextPasteMode); },
                           .applies = holding});
        actions.push_back(
            {.id = "put down",
             .label = translatable("Put the stamp or selection down"),
             .keys = {"Enter"},
             .run = [this] { putDown(); },
             .applies = [this,
                         holding] { return holding() && (life_.aim || editor_.liftedFrom); }});
    }

    void drawOverlays(const Frame& frame) override {
        // The mouse is seldom quite still, least of all as its button is pressed.
        constexpr float kUnpinningEm = 1.5F;
        const ImVec2 pointer = ImGui::GetIO().MousePos;
        if (!editor_.stamp || life_.navigator.diving()) {
            life_.aim.reset();
            pinnedWith_.reset();
        } else if (pointerOverWorld()) {
            if (pinnedWith_ && std::hypot(pointer.x - pinnedWith_->x, pointer.y - pinnedWith_->y) >
                                   em(kUnpinningEm))
                pinnedWith_.reset();
            if (!pinnedWith_) aimAt(toPixel(pointer));
        } else if (!life_.aim) {
            aimAt(view::Position::centreOf(frame.stage).from({}));
        }
        const std::pair told{status_.frontTab, life_.aim};
        if (std::exchange(told_, told) != told) life_.world.tell(&life::Forecaster::aim, life_.aim);
    }

private:
    void aimAt(glm::dvec2 pixel) {
        const Rect cell = Rect::at(life_.navigator.camera().cellAt(pixel), {1, 1});
        // Round a torus that is not tiled there is nothing to point at.
        life_.aim =
            (life_.style.tiled ? cell : life::keptWithin(cell, editor_.field.area())).corner();
    }

    void nudge(Point way) {
        if (!editor_.stamp) return life_.world.tell(&life::Editor::nudgeSelection, way);
        if (!life_.aim) return;
        // Against a wall the stamp lies off the cell aimed at, and must still move at once.
        const Rect place = editor_.ghost(*life_.aim)->place;
        const Point offAim =
            editor_.stamp->held.placeAt(Rect::centred(editor_.stamp->held.frame()).corner())
                .corner();
        life_.aim = place.corner() - offAim + way;
        pinnedWith_ = ImGui::GetIO().MousePos;
    }

    void putDown() {
        if (life_.aim)
            life_.world.tell(&life::Editor::putStamp, *life_.aim);
        else
            life_.world.tell(&life::Editor::dropSelection);
    }

    const life::EditorState& editor_ = status_.editor;
    /// Where the pointer was when an arrow took the stamp from it.
    std::optional<ImVec2> pinnedWith_;
    std::pair<life::TabId, std::optional<Point>> told_;
};

}  // namespace

std::unique_ptr<Panel> makePlacing(LifeContext& life) {
    return std::make_unique<Placing>(life);
}

}  // namespace vida::ui
