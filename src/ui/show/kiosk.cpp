// The kiosk has no actions, palette, capture or modes, so no key or gesture leads to a file, a
// setting or the way out.
#include "ui/show/kiosk.hpp"

#include <imgui.h>
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "show/playground.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr ImGuiWindowFlags kKioskWindowFlags =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float kKioskButtonEm = 3.2F;
constexpr float kKioskGapEm = 0.4F;

/// One visitor's turn.
class KioskVisit {
public:
    KioskVisit(show::Playground ground, const show::SessionStatus& shown)
        : ground_{std::move(ground)},
          frame_{.style = {.theme = shown.style.theme, .grid = false, .glow = true},
                 .ownTheme = shown.ownTheme,
                 .logo = shown.logo,
                 .brightness = 1} {}

    [[nodiscard]] bool over() const { return over_; }

    Status runFrame(ShowScreen& screen) {
        drawControls();
        if (picked_) VIDA_CHECK(std::exchange(picked_, nullptr)());
        VIDA_CHECK(followFinger());
        VIDA_CHECK(ground_.playFrame(screen.frameSeconds(), finger_ && tool_ == Tool::Draw,
                                     screen.pictureSize(), frame_));
        landmark("kiosk/population", ground_.population().toString());
        landmark("kiosk/zoom", fmt::format("{}", ground_.zoomLevel()));
        landmark("kiosk/rule name", show::playgroundRules()[ground_.rule()]);
        return screen.draw(frame_);
    }

private:
    enum class Tool { Draw, Drop, Move };

    /// A row of large buttons across the window. Row 0 is at the bottom.
    static ImVec2 beginRow(int row, std::size_t buttons) {
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const float gap = em(kKioskGapEm);
        const float height = em(kKioskButtonEm) + 2 * gap;
        const float width = std::min(display.x - 2 * gap, em(8.5F) * static_cast<float>(buttons));
        ImGui::SetNextWindowPos(
            {display.x / 2, display.y - gap - static_cast<float>(row) * (height + gap)},
            ImGuiCond_Always, {0.5F, 1});
        ImGui::SetNextWindowSize({std::max(width, 1.0F), height});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap, gap});
        ImGui::Begin(row == 0 ? "kiosk" : "kiosk choices", nullptr, kKioskWindowFlags);
        ImGui::PopStyleVar();
        return {std::max((width - gap) / static_cast<float>(buttons) - gap, 1.0F),
                em(kKioskButtonEm)};
    }

    static bool press(const std::string& id, std::string_view label, Tip tip, ImVec2 size,
                      bool lit = false) {
        const bool pressed = largeButton(("kiosk/" + id).c_str(), label, tip, {}, size, lit);
        ImGui::SameLine(0, em(kKioskGapEm));
        return pressed;
    }

    void drawControls() {
        const ImVec2 size = beginRow(0, 8);
        const auto offer = [&](const char* id, const char* label, const char* tip, Tool tool) {
            if (!press(id, label, tip, size, tool_ == tool)) return;
            tool_ = tool;
            rulesShown_ = false;
        };
        offer("draw", tr("Draw"), tr("Draw live cells with a finger"), Tool::Draw);
        offer("creature", tr("Creatures"), tr("Pick a creature, and touch the field to drop it"),
              Tool::Drop);
        if (press("rule", tr("Rules"), tr("Change the law that the cells live by"), size,
                  rulesShown_))
            rulesShown_ = !rulesShown_;
        offer("move", tr("Look around"), tr("Drag the field with a finger"), Tool::Move);
        if (press("zoom out", tr("Zoom out"), tr("See more of the field"), size)) ground_.zoom(-1);
        if (press("zoom in", tr("Zoom in"), tr("See the cells larger"), size)) ground_.zoom(1);
        if (press("clear", tr("Wipe"), tr("Start with an empty field"), size)) ground_.clear();
        over_ = press("show", tr("Back to the show"), tr("Leave the field, and watch"), size);
        ImGui::End();
        if (rulesShown_)
            drawRules();
        else if (tool_ == Tool::Drop)
            drawCreatures();
    }

    void drawRules() {
        const auto rules = show::playgroundRules();
        const ImVec2 size = beginRow(1, rules.size());
        for (std::size_t i = 0; i < rules.size(); ++i)
            if (press(fmt::format("rule/{}", rules[i]), rules[i],
                      tr("The same cells go on under this rule"), size, i == ground_.rule()))
                picked_ = [this, i] { return ground_.setRule(i); };
        ImGui::End();
    }

    void drawCreatures() {
        const auto creatures = show::playgroundCreatures();
        const ImVec2 size = beginRow(1, creatures.size());
        for (std::size_t i = 0; i < creatures.size(); ++i)
            if (press(fmt::format("creature/{}", creatures[i].pattern), tr(creatures[i].label),
                      tr("Touch the field to drop it. It lives under the rule of Life."), size,
                      i == creature_))
                creature_ = i;
        ImGui::End();
    }

    Status followFinger() {
        const ImGuiIO& io = ImGui::GetIO();
        const bool free = !io.WantCaptureMouse && ImGui::IsMousePosValid();
        if (free && io.MouseWheel != 0) ground_.zoom(io.MouseWheel > 0 ? 1 : -1);
        // The touch that began the visit draws nothing.
        const bool touched =
            std::exchange(begun_, true) && free && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        if (!touched && (!finger_ || !ImGui::IsMousePosValid())) {
            finger_.reset();
            return {};
        }
        const glm::dvec2 now = toPixel(io.MousePos);
        const glm::dvec2 before = touched ? now : *finger_;
        finger_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? std::optional{now} : std::nullopt;
        if (tool_ == Tool::Move) ground_.pan(now - before);
        // A finger at rest draws no more, though a zoom slides other cells under it.
        if (tool_ == Tool::Draw && (touched || now != before)) return ground_.draw(before, now);
        return tool_ == Tool::Drop && touched ? ground_.drop(creature_, now) : Status{};
    }

    show::Playground ground_;
    show::SessionStatus frame_;
    Tool tool_ = Tool::Draw;
    std::size_t creature_ = 0;
    bool rulesShown_ = false;
    bool begun_ = false;
    bool over_ = false;
    /// Where it was in the last frame, while it is on the field.
    std::optional<glm::dvec2> finger_;
    /// What may fail waits until no Dear ImGui window is open.
    std::function<Status()> picked_;
};

Result<show::Playground> playgroundAfter(ShowScreen& screen) {
    show::Playground::Start start;
    screen.runner().ask(
        [](show::Session& session) { return show::Playground::startFrom(session.player()); },
        [&start](show::Playground::Start answer) { start = std::move(answer); });
    screen.runner().wait();
    return show::Playground::open(start);
}

void drawKioskInvitation() {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    ImGui::SetNextWindowPos({display.x / 2, display.y - em(kKioskGapEm)}, ImGuiCond_Always,
                            {0.5F, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.8F), em(0.25F)});
    ImGui::Begin("invitation", nullptr,
                 kKioskWindowFlags | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
    ImGui::PopStyleVar();
    text(tr("Touch to play"), colours::kAccent, Font::Strong);
    ImGui::End();
}

/// The controls take the same share of any screen. It goes in steps, since each change builds the
/// fonts again.
float kioskScale(Size picture) {
    const double share = std::min(picture.width / 1280.0, picture.height / 720.0);
    return static_cast<float>(std::clamp(std::floor(5 * share) / 4, 0.5, 4.0));
}

}  // namespace

Status runKiosk(ShowScreen& screen, double idleSeconds, const Stop& quit) {
    window::Window& window = screen.shell().window;
    ScreenWaker waker;
    std::optional<KioskVisit> visit;
    for (Stop leftAlone; !quit.due() && !screen.frame().over;) {
        waker.update(window);
        VIDA_TRY(const window::Events events, screen.beginFrame(kioskScale(screen.pictureSize())));
        window.requestClose(false);
        screen.shell().notices.take();  // Nobody is there to act on them.
        const bool touched = events.pressed || !events.keyCodes.empty();
        if (touched || events.pointer) leftAlone = Stop::after(idleSeconds);
        if (touched && !visit) {
            // If there is no memory for a visit, the show goes on.
            if (auto ground = playgroundAfter(screen))
                visit.emplace(std::move(*ground), screen.frame());
            screen.hold(visit.has_value());
        }
        landmark("kiosk", visit ? "visit" : "show");
        if (!visit) drawKioskInvitation();
        const Status drawn = visit ? visit->runFrame(screen) : screen.draw(screen.frame());
        VIDA_CHECK(screen.endFrame());
        if (!visit) VIDA_CHECK(drawn);
        if (visit && (!drawn || visit->over() || leftAlone.due())) {
            visit.reset();
            screen.hold(false);
        }
    }
    return {};
}

}  // namespace vida::ui
