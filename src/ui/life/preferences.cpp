// Applies the saved settings, and saves what the user then changes. What a flag or a pattern set
// is not a change, so it lasts for one run.
#include <algorithm>

#include "base/translation.hpp"
#include "ui/life/context.hpp"

namespace vida::ui {
namespace {

class Preferences final : public LifePanel {
public:
    explicit Preferences(LifeContext& life) : LifePanel{life} {
        if (file_ == nullptr) return;
        wanted_ = file_->values();
        const Launch& launch = life_.shell.launch;
        if (wanted_.speed && !launch.speed) life_.send(simulation::SetSpeed{*wanted_.speed});
        if (wanted_.theme && !launch.view.theme)
            if (const auto theme = view::findTheme(*wanted_.theme);
                life_.shell.notices.check(theme))
                life_.style.theme = *theme;
        view::Style& style = life_.style;
        if (!launch.view.colour) style.colouring = wanted_.colouring.value_or(style.colouring);
        style.grid = wanted_.gridLines.value_or(style.grid);
        style.glow = wanted_.glow.value_or(style.glow);
        style.flashGuard = wanted_.flashGuard.value_or(style.flashGuard);
        style.tiled = style.tiled || wanted_.tiled.value_or(false);
        style.scaleBar = wanted_.scaleBar.value_or(style.scaleBar);
        if (wanted_.fullScreen.value_or(false)) life_.shell.window.setFullScreen(true);
        life_.favouriteRules = wanted_.favouriteRules;

        life_.libraryFolders = wanted_.libraryFolders;
        seen_ = present();
    }

    void update(const Frame& /*frame*/) override {
        constexpr double kDelaySeconds = 1;  // A slider being dragged is saved once.
        if (file_ == nullptr) return;
        if (collect()) due_ = Stop::after(kDelaySeconds);
        if (!due_ || !due_->due()) return;
        due_.reset();
        if (const Status saved = file_->save(wanted_); !saved && !std::exchange(complained_, true))
            life_.shell.notices.inform(
                tr("The settings will not be kept: {}", saved.error().message));
    }

    [[nodiscard]] double idleSeconds() const override {
        return due_ ? due_->secondsLeft(0) : HUGE_VAL;
    }

    void close() override {
        if (file_ == nullptr) return;
        collect();
        life_.shell.notices.check(file_->save(wanted_));
    }

private:
    [[nodiscard]] life::Settings present() const {
        const life::DocumentStatus& document = status_.document;
        const window::Window& window = life_.shell.window;
        life::Settings now{.rule = document.chosenRule,
                           .density = std::round(life_.soup.density * 1e6) / 1e6,
                           .speed = status_.playback.speed(),
                           .theme = std::string{life_.style.theme->name},
                           .fullScreen = window.fullScreen(),
                           .colouring = life_.style.colouring,
                           .gridLines = life_.style.grid,
                           .glow = life_.style.glow,
                           .flashGuard = life_.style.flashGuard,
                           .tiled = life_.style.tiled,
                           .scaleBar = life_.style.scaleBar};
        if (life_.style.theme == life_.scriptTheme) now.theme.reset();
        if (std::ranges::count(life_.scriptSpeeds, *now.speed) > 0) now.speed.reset();
        if (const auto& field = document.chosenField) {
            now.edges = field->edges;
            if (field->bounded()) now.size = field->size;
        }
        const Size pixels = window.framebufferSize();
        const auto nominal = [&](Coord length) {
            return std::lround(static_cast<double>(length) / window.contentScale());
        };
        if (!window.fullScreen() && !life_.shell.launch.scale && pixels.width > 0)
            now.windowSize = {nominal(pixels.width), nominal(pixels.height)};
        return now;
    }

    /// Returns whether anything has changed since the last look.
    bool collect() {
        using life::Settings;
        if (file_ != nullptr) {  // The window itself saves these.
            wanted_.textSize = file_->values().textSize;
            wanted_.language = file_->values().language;
        }
        const Settings before = wanted_;
        const Settings now = present();
        // Another tab has its own speed, rule and field, and going to it changes none of them.
        if (std::exchange(tab_, status_.frontTab) != status_.frontTab) seen_ = now;
        const auto follow = [&](auto... members) {
            ((wanted_.*members =
                  now.*members && now.*members != seen_.*members ? now.*members : wanted_.*members),
             ...);
        };
        follow(&Settings::size, &Settings::edges, &Settings::rule, &Settings::density,
               &Settings::speed, &Settings::theme, &Settings::windowSize, &Settings::fullScreen,
               &Settings::colouring, &Settings::gridLines, &Settings::glow, &Settings::flashGuard,
               &Settings::tiled, &Settings::scaleBar);
        seen_ = now;
        wanted_.favouriteRules = life_.favouriteRules;
        wanted_.recentFiles = status_.document.recent;
        wanted_.libraryFolders = life_.libraryFolders;
        return wanted_ != before;
    }

    life::SettingsFile* file_ = life_.shell.launch.settings;
    life::Settings wanted_;
    life::Settings seen_;
    life::TabId tab_ = 0;
    std::optional<Stop> due_;
    bool complained_ = false;
};

}  // namespace

std::unique_ptr<Panel> makePreferences(LifeContext& life) {
    return std::make_unique<Preferences>(life);
}

}  // namespace vida::ui
