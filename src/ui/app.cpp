// The window's loop, and what every mode shares: the side panel, the tabs and the general keys.
#include <algorithm>
#include <cmath>

#include "base/shielded.hpp"
#include "base/system/emergency_save.hpp"
#include "base/translation.hpp"
#include "gl/traffic.hpp"
#include "simulation/frame_times.hpp"
#include "ui/app.hpp"
#include "ui/frame_pacer.hpp"
#include "ui/shell/backdrop.hpp"
#include "ui/shell/command_palette.hpp"
#include "ui/shell/language_switch.hpp"
#include "ui/shell/mode.hpp"
#include "ui/shell/mode_tabs.hpp"
#include "ui/shell/text_size.hpp"
#include "ui/shell/toasts.hpp"
#include "ui/shell/type_ahead.hpp"
#include "ui/show/show_menu.hpp"
#include "ui/widgets/file_dialog.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/navigation.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr float kPanelWidthEm = 21;
constexpr float kPanelMarginEm = 0.75F;
constexpr const char* kPaletteAction = "palette";

class App {
public:
    App(const Shell& shell, WindowParts& parts, WaitingShow* waiting)
        : shell_{shell}, parts_{parts}, waiting_{waiting}, tabs_(modeTypes().size()) {
        setLightPanels(shell.launch.startsLight());
    }

    Status show(std::size_t index) {
        Tab& tab = tabs_[index];
        if (!tab.mode) {
            VIDA_TRY(tab.mode, modeTypes()[index].open(shell_));
            tab.mode->addActions(tab.actions);
            addGeneralActions(tab.actions);
            std::vector<std::string_view> ids;
            for (const Action& action : tab.actions) ids.push_back(action.id);
            noteIds(std::move(ids));
        }
        // A mode with no theme of its own keeps the panels as they were.
        const bool light = lightPanels();
        if (index != front_ && tabs_[front_].mode) mode().setInFront(false);
        setLightPanels(light);
        front_ = index;
        mode().setInFront(true);
        return {};
    }

    Result<FrameFigures> run() {
        const Stop quit = shell_.launch.quitAfter
                              ? Stop::after(*shell_.launch.quitAfter, shell_.launch.interrupted)
                              : Stop{.cancel = shell_.launch.interrupted};
        simulation::FrameTimes times;
        const auto timeFrame = [&](Status& status) {
            if (const auto show = shows_.takeWanted()) interruptFor(*show, quit);
            window::Events events = waitForWork(quit);
            if (times.frames() == 1) beginErrand(events);
            const double elapsed = secondsSince(std::exchange(frameStart_, Clock::now()));
            status = shielded([&] { return runFrame(events, elapsed); });
            const double seconds = secondsSince(frameStart_);
            times.add(seconds);
            return seconds;
        };
        // The first frame builds fonts and programs, so most of the figures start after it.
        Status status;
        timeFrame(status);
        const auto start = Clock::now();
        const gl::Traffic ownAtStart = gl::trafficOfThisThread();
        const gl::Traffic allAtStart = gl::trafficOfAllThreads();
        const double stepsAtStart = mode().stepsShown();
        double longest = 0;
        while (status && !shell_.device.wasReset() && !shell_.window.closeRequested() &&
               !quit.due() && (waiting_ == nullptr || !waiting_->resumed))
            longest = std::max(longest, timeFrame(status));
        const FrameFigures figures{
            .frames = times.frames(),
            .medianMs = times.percentileMs(0.5),
            .p99Ms = times.percentileMs(0.99),
            .longestMs = 1000 * longest,
            .deviceWaits = (gl::trafficOfThisThread() - ownAtStart).waits,
            .bytesReadBack = (gl::trafficOfAllThreads() - allAtStart).bytesRead,
            .seconds = secondsSince(start),
            .steps = mode().stepsShown() - stepsAtStart,
            .pictures = mode().picturesShown()};

        if (shell_.device.wasReset()) handOver(quit);
        for (const Tab& tab : tabs_)
            if (tab.mode) tab.mode->close();
        VIDA_CHECK(status);
        return figures;
    }

private:
    struct Tab {
        std::unique_ptr<Mode> mode;
        std::vector<Action> actions;

        [[nodiscard]] FileDialog* dialog() const { return mode ? mode->dialog() : nullptr; }
    };

    [[nodiscard]] Mode& mode() const { return *tabs_[front_].mode; }

    /// The desktop's dialog stays open while the user goes to another mode.
    void pollDialogs() {
        for (std::size_t i = 0; i < tabs_.size(); ++i)
            if (FileDialog* dialog = tabs_[i].dialog(); dialog && dialog->poll() && i != front_)
                shell_.notices.check(show(i));
    }

    void handOver(const Stop& quit) {
        Launch next = shell_.launch;
        next.mode = modeTypes()[front_].name;
        next.paused = true;
        next.errand = {};
        if (next.quitAfter) next.quitAfter = std::max(quit.secondsLeft(0), 0.0);
        for (const Tab& tab : tabs_)
            if (tab.mode) tab.mode->handOver(next);
        shell_.launch.reopen(std::move(next));
    }

    Launch describeView() {
        Launch view{.mode = std::string{modeTypes()[front_].name}};
        mode().describeView(view);
        return view;
    }

    /// The window lives on if it fails, so no Dear ImGui window may be begun inside it.
    void attempt(const std::function<void()>& work) {
        shell_.notices.check(shielded([&] {
            work();
            return Status{};
        }));
    }

    void perform(const Action& action) {
        if (action.needsPanels) panelsShown_ = true;
        action.run();
    }

    /// The world in front waits meanwhile.
    void interruptFor(const ShowLaunch& show, const Stop& quit) {
        const bool light = lightPanels();
        mode().setInFront(false);
        setLightPanels(false);
        shell_.notices.check(shielded([&] { return playShow(show, shell_, parts_, quit); }));
        setLightPanels(light);
        mode().setInFront(true);
        frameStart_ = Clock::now();
        pacer_.unsettle();
    }

    /// As if it had been picked in the palette.
    void pick(std::string_view id) {
        for (const Action& action : tabs_[front_].actions)
            if (action.id == id) picked_ = [this, &action] { perform(action); };
    }

    /// The Life mode sends itself one that is a command.
    void beginErrand(window::Events& events) {
        const Errand& errand = shell_.launch.errand;
        if (const auto* file = std::get_if<std::filesystem::path>(&errand))
            events.droppedFiles.push_back(*file);
        if (const auto* wanted = std::get_if<PerformAction>(&errand)) pick(wanted->id);
    }

    void addGeneralActions(std::vector<Action>& actions) {
        const std::size_t first = actions.size();
        actions.push_back(
            {kPaletteAction, translatable("Find an action, rule or pattern"), {"Ctrl+K"}, [this] {
                 palette_.toggle();
             }});
        for (std::size_t i = 0; i < tabs_.size(); ++i)
            actions.push_back(
                {.id = fmt::format("tab/{}", modeTypes()[i].name),
                 .label = [i] { return tr("Switch to {}", tr(modeTypes()[i].title)); },
                 .keys = {tabKey(i)},
                 .run = [this, i] { shell_.notices.check(show(i)); },
                 .detail = modeTypes()[i].summary});
        actions.push_back({"panels", translatable("Hide or show the panels"), {"Tab"}, [this] {
                               panelsShown_ = !panelsShown_;
                           }});
        actions.push_back({"full screen", translatable("Full screen"), {"F11"}, [this] {
                               shell_.window.setFullScreen(!shell_.window.fullScreen());
                           }});
        textSize_.addActions(actions);
        addLanguageActions(shell_, actions);
        shows_.addActions(actions);
        parts_.capture.addActions(actions);
        actions.push_back({"keys", translatable("List of keys"), {"H", "~F1", "~?"}, [this] {
                               keysShown_ = !keysShown_;
                           }});
        actions.push_back(
            {"quit", translatable("Quit"), {"Ctrl+Q"}, [this] { shell_.window.requestClose(); }});
        groupActions(actions, first, ActionGroup::Window);
    }

    std::vector<PaletteItem> paletteItemsFor(std::string_view query) {
        std::vector<PaletteItem> items;
        for (const Action& action : tabs_[front_].actions) {
            if (!action.available() || action.id == kPaletteAction) continue;
            items.push_back(
                paletteItemOf(action, [this, &action](bool /*shift*/) { perform(action); }));
        }
        for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
            for (PaletteItem& item : paletteItemsOf(tab, query)) {
                if (item.run && tab != front_) item.run = runsInTab(tab, std::string{query}, item);
                items.push_back(std::move(item));
            }
        }
        return items;
    }

    std::vector<PaletteItem> paletteItemsOf(std::size_t tab, std::string_view query) {
        std::vector<PaletteItem> items;
        if (tabs_[tab].mode)
            tabs_[tab].mode->addPaletteItems(query, items);
        else if (const auto preview = modeTypes()[tab].previewPaletteItems)
            preview(query, items);
        return items;
    }

    /// Shows the mode, which may have to be opened first, and runs its own copy of the item.
    std::function<void(bool)> runsInTab(std::size_t tab, std::string query,
                                        const PaletteItem& wanted) {
        return [this, tab, query = std::move(query), id = wanted.id](bool shift) {
            if (!shell_.notices.check(show(tab))) return;
            for (const PaletteItem& item : paletteItemsOf(tab, query))
                if (item.id == id) return item.run(shift);
        };
    }

    /// Sleeps until input comes or the picture is due to change.
    window::Events waitForWork(const Stop& quit) {
        constexpr double kLongestSleep = 0.25;  // A signal does not end the wait.
        double idle = pacer_.unsettled()             ? 0
                      : ImGui::GetIO().WantTextInput ? 0.2
                                                     : toasts_.idleSeconds();
        for (const Tab& tab : tabs_)
            if (const FileDialog* dialog = tab.dialog())
                idle = std::min(idle, dialog->idleSeconds());
        const Stop earliest =
            Stop::after(pacer_.shortestFrameSeconds() - secondsSince(frameStart_));
        Stop due = Stop::after(
            std::min({idle, parts_.capture.idleSeconds(), shows_.idleSeconds(), 3600.0}));
        while (true) {
            EmergencySave::takeDeferredSignal();
            // A runner ends the wait when it has news, so the mode is asked each time.
            due = Stop::after(std::max(std::min(due.secondsLeft(0), mode().idleSeconds()),
                                       earliest.secondsLeft(0)));
            window::Events events = shell_.window.poll(
                std::min({due.secondsLeft(0), quit.secondsLeft(kLongestSleep), kLongestSleep}));
            if (parts_.second) parts_.second->passKeysTo(events);
            if (events.any) pacer_.unsettle();
            if (events.any || due.due() || quit.due() || shell_.window.closeRequested())
                return events;
        }
    }

    void runKeys(std::span<const window::KeyPress> keys, bool typing) {
        for (const window::KeyPress& press : keys) {
            const Action* action = actionOf(tabs_[front_].actions, press);
            const bool callsPalette = action != nullptr && action->id == kPaletteAction;
            if (press.key == "Escape" || callsPalette) typeAhead_.giveUp();
            if ((typing || typeAhead_.waiting() || palette_.open()) && !callsPalette) continue;
            if (press.key == "Escape" && std::exchange(keysShown_, false)) continue;
            if (action == nullptr || (press.repeat && !action->repeats)) continue;
            perform(*action);
            if (action->openedBox && action->openedBox())
                typeAhead_.expectBox({keys.data(), &press + 1});
        }
        typeAhead_.update();
    }

    /// The screen's, or up to a quarter less where the bars would not fit beside the panel. It goes
    /// in steps, since each change builds the fonts again.
    [[nodiscard]] float fittingScale() const {
        constexpr float kNarrowestPixels = 800;
        const float screen = shell_.window.contentScale();
        const auto width = static_cast<float>(shell_.window.framebufferSize().width);
        if (width == 0) return screen;
        return screen *
               std::clamp(std::floor(16 * width / screen / kNarrowestPixels) / 16, 0.75F, 1.0F);
    }

    Status runFrame(const window::Events& events, double elapsedSeconds) {
        const bool wasTyping = ImGui::GetIO().WantTextInput;
        const float scale = shell_.launch.scale.value_or(fittingScale());
        parts_.imgui.beginFrame(events, textSize_.scaleFor(scale, shell_.window.framebufferSize()));
        attempt([&] { pollDialogs(); });
        attempt([&] { mode().beginFrame(elapsedSeconds); });
        if (picked_) attempt(std::exchange(picked_, nullptr));
        attempt([&] { runKeys(events.keys, wasTyping || ImGui::GetIO().WantTextInput); });
        const bool projected = textSize_.projecting() && mode().fillsProjector();
        const std::optional<WindowBox> panel =
            panelsShown_ && !projected ? std::optional{drawSidePanel()} : std::nullopt;
        if (panel) parts_.capture.drawButtons();
        landmark("text height", fmt::format("{:.0f}", em()));

        Frame frame{shell_.window.framebufferSize(), {}, scale, elapsedSeconds, panelsShown_};
        const auto covered =
            static_cast<Coord>(panel ? toPixel({em(kPanelWidthEm + kPanelMarginEm), 0}).x : 0);
        frame.projecting = projected;
        frame.droppedFiles = events.droppedFiles;
        frame.touched =
            !events.keyCodes.empty() || ImGui::IsAnyMouseDown() || ImGui::GetIO().MouseWheel != 0;
        if (panel) frame.hidden = pixelsBehindBackdrop(*panel);
        frame.stage = Rect::at({}, frame.picture);
        if (covered < frame.picture.width / 2)
            frame.stage = {covered, 0, frame.picture.width - covered, frame.picture.height};

        mode().drawOverlays(frame);
        shows_.draw(frame.stage);
        attempt([&] { mode().update(frame); });
        if (keysShown_) drawKeysWindow(tabs_[front_].actions, keysShown_);
        const float middle = toPoint(view::Position::centreOf(frame.stage).from({})).x;
        toasts_.draw(shell_.notices, middle, panelsShown_ ? em(mode().footEm()) : 0);
        pacer_.noteAnswers(mode().caughtUp());
        landmark("minimised", shell_.window.minimised() ? "yes" : "no");
        picked_ = palette_.draw(events.keys, middle);
        if (const std::string id = mode().takeWantedAction(); !id.empty()) pick(id);
        pacer_.noteFrame();
        if (panel) drawBackdrop(*panel);

        const bool visible = !frame.stage.empty() && !shell_.window.minimised();
        if (visible) shell_.notices.check(shielded([&] { return mode().drawScene(frame); }));
        if (visible) shows_.mirror(frame);
        parts_.imgui.endFrame();
        if (picked_ || KeyFeed::behind() || typeAhead_.waiting()) pacer_.unsettle();
        if (visible) parts_.capture.takeFrame(frame.picture);
        if (visible) shell_.window.present();
        parts_.map.endFrame();

        return shell_.device.checkErrors();
    }

    WindowBox drawSidePanel() {
        const float margin = em(kPanelMarginEm);
        ImGui::SetNextWindowPos({margin, margin});
        ImGui::SetNextWindowSizeConstraints(
            {em(kPanelWidthEm), 0},
            {em(kPanelWidthEm), std::max(ImGui::GetIO().DisplaySize.y - 2 * margin, em())});
        ImGui::SetNextWindowSize({em(kPanelWidthEm), 0});
        ImGui::SetNextWindowBgAlpha(0);
        ImGui::Begin("vida", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoBringToFrontOnFocus);
        pushPanelSpacing();
        if (const auto tab =
                drawModeTabs(modeTypes(), front_, ImGui::GetContentRegionAvail().x - em(3.5F)))
            shell_.notices.check(show(*tab));
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(3.35F));
        if (button("find", ICON_SEARCH, tr("Find an action, rule or pattern"), "Ctrl+K", em(1.6F)))
            palette_.toggle();
        ImGui::SameLine(0, em(0.15F));
        if (button("keys", ICON_KEYBOARD, tr("List of keys"), "H", em(1.6F)))
            keysShown_ = !keysShown_;

        ImGui::PushID(static_cast<int>(front_));
        mode().drawPanel();
        ImGui::PopID();
        popPanelSpacing();
        landmark("side panel", ImGui::GetScrollMaxY() > 0 ? "scrolls" : "fits");
        const ImVec2 corner = ImGui::GetWindowPos();
        const ImVec2 size = ImGui::GetWindowSize();
        ImGui::End();
        return {corner, {corner.x + size.x, corner.y + size.y}};
    }

    const Shell& shell_;
    WindowParts& parts_;
    WaitingShow* waiting_;
    std::vector<Tab> tabs_;
    std::size_t front_ = 0;
    Toasts toasts_;
    TypeAhead typeAhead_;
    CommandPalette palette_{[this](std::string_view query) { return paletteItemsFor(query); }};
    std::function<void()> picked_;
    ShowMenu shows_{shell_, parts_, waiting_, [this] { return describeView(); }};
    TextSize textSize_{shell_.launch.settings, shell_.notices};
    bool panelsShown_ = true;
    bool keysShown_ = false;
    Clock::time_point frameStart_ = Clock::now();
    FramePacer pacer_{shell_};
};

}  // namespace

Result<FrameFigures> runModes(const Shell& shell, WindowParts& parts, WaitingShow* waiting) {
    App app{shell, parts, waiting};
    VIDA_CHECK(app.show(std::ranges::find(modeTypes(), shell.launch.mode, &ModeType::name) -
                        modeTypes().begin()));
    return app.run();
}

Result<FrameFigures> runWindow(const Launch& launch, simulation::Notices& notices) {
    VIDA_CHECK(checkModeName(launch.mode));
    return withWindow(launch, notices, [](const Shell& shell, WindowParts& parts) {
        return runModes(shell, parts);
    });
}

}  // namespace vida::ui
