// The theme, the colouring with its legend, and what is drawn besides the cells.
#include <algorithm>

#include "base/translation.hpp"
#include "life/picture/viewports.hpp"
#include "ui/life/context.hpp"
#include "ui/life/legend.hpp"
#include "ui/shell/language_switch.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

/// A theme that is not named here is shown by its own name.
constexpr std::array kThemeLabels{translatable("night"),    translatable("ember"),
                                  translatable("moss"),     translatable("light"),
                                  translatable("contrast"), translatable("colour-blind")};

std::string themeLabel(const view::Theme& theme) {
    return std::ranges::count(kThemeLabels, theme.name) > 0 ? tr(theme.name)
                                                            : std::string{theme.name};
}

constexpr std::array<const char*, view::kColouringNames.size()> kColouringLabels{
    translatable("plain"), translatable("age"),    translatable("trails"),
    translatable("heat"),  translatable("period"), translatable("activity")};
constexpr std::array<const char*, view::kColouringNames.size()> kColouringTips{
    translatable("Alive or dead"),
    translatable("How long each cell has lived, so that stable zones stand out"),
    translatable("Cells fade after they die, which shows where things are going"),
    translatable("How often each cell has changed of late"),
    translatable("Still lifes, blinkers and pulsars each in a colour of their own"),
    translatable("What changes burns bright, and what has settled recedes")};

/// From the window's own, through those that keep a history, to none at all.
view::Colouring colouringAfter(view::Colouring colouring) {
    using view::Colouring;
    constexpr std::array<Colouring, view::kColouringNames.size() + 1> kRound{
        Colouring::Activity, Colouring::Age,   Colouring::Trails,  Colouring::Heat,
        Colouring::Period,   Colouring::Plain, Colouring::Activity};
    return *(std::ranges::find(kRound, colouring) + 1);
}

struct ViewSwitch {
    const char* id;
    const char* label;
    bool view::Style::*on;
    const char* tip;
};
constexpr ViewSwitch kGridSwitch{"grid lines", translatable("Grid lines"), &view::Style::grid,
                                 translatable("Lines between the cells, when zoomed in")};
constexpr ViewSwitch kGlowSwitch{"glow", translatable("Glow"), &view::Style::glow,
                                 translatable("A soft halo round the cells")};
constexpr ViewSwitch kGuardSwitch{
    "guard", translatable("Flash guard"), &view::Style::flashGuard,
    translatable("Softens the picture while its brightness swings several times a second")};
constexpr ViewSwitch kTileSwitch{
    "tile", translatable("Tile"), &view::Style::tiled,
    translatable("Where the edges wrap, repeats the field without end")};
constexpr ViewSwitch kScaleSwitch{
    "scale", translatable("Scale bar"), &view::Style::scaleBar,
    translatable("How large the cells are, and how many are in view")};
constexpr ViewSwitch kStrobeSwitch{
    "strobe", translatable("Cancel the strobe"), &view::Style::cancelStrobe,
    translatable("Where empty space is alive in every other generation, showing "
                 "those in negative stops the whole field flashing")};

class ViewPanel final : public LifePanel {
public:
    explicit ViewPanel(LifeContext& life) : LifePanel{life} {
        if (const auto& name = life.shell.launch.view.colour)
            life.style.colouring = view::parseColouring(*name).value_or(life.style.colouring);
    }

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"next colouring", translatable("Next colouring"), {"K"}, [this] {
                               life_.style.colouring = colouringAfter(life_.style.colouring);
                           }});
        for (std::size_t i = 0; i < kColouringTips.size(); ++i)
            actions.push_back(
                {.id = fmt::format("colour/{}", view::kColouringNames[i]),
                 .label = [i] { return tr("Colour: {}", tr(kColouringLabels[i])); },
                 .run = [this, i] { life_.style.colouring = static_cast<view::Colouring>(i); },
                 .detail = kColouringTips[i]});
        for (const view::Theme& theme : view::themes())
            actions.push_back({fmt::format("theme/{}", theme.name),
                               [&theme] { return tr("Theme: {}", themeLabel(theme)); },
                               {},
                               [this, &theme] { life_.style.theme = &theme; }});
        for (const ViewSwitch& each :
             {kGridSwitch, kGlowSwitch, kGuardSwitch, kTileSwitch, kScaleSwitch, kStrobeSwitch})
            actions.push_back(
                {.id = each.id,
                 .label = [each] { return tr("{}: on or off", tr(each.label)); },
                 .run =
                     [this, each] {
                         const bool on = life_.style.*each.on = !(life_.style.*each.on);
                         life_.shell.notices.inform(on ? tr("{}: on", tr(each.label))
                                                       : tr("{}: off", tr(each.label)));
                     },
                 .detail = each.tip});
        actions.push_back(section_.revealAction());
    }

    void drawOverlays(const Frame& frame) override {
        if (!frame.panelsShown) return;
        // Fire explains itself, so its legend stays off the first screen.
        view::Colouring colouring = life_.style.colouring;
        if (colouring == view::Colouring::Activity &&
            !(open_ && status_.picture && status_.picture->colouring == colouring))
            colouring = view::Colouring::Plain;
        // Depth and Life in Life have colours of their own.
        if (life_.navigator.tilted() || life_.navigator.diving())
            colouring = view::Colouring::Plain;
        drawLegend(colouring, status_.rule, *life_.style.theme);
    }

    [[nodiscard]] double idleSeconds() const override {
        // Only drawing ends the softening, and a minimised window is not drawn.
        return life_.style.flashGuard && life_.fieldView.softening() &&
                       !life_.shell.window.minimised()
                   ? 0
                   : HUGE_VAL;
    }

    void drawPanel() override {
        view::Style& style = life_.style;
        const double zoom = life_.navigator.camera().pixelsPerCell;
        open_ = section_.draw(life_.navigator.diving() ? tr("Life in Life")
                              : zoom >= 1
                                  ? tr("{} px a cell", formatAmount(zoom))
                                  : trn("{} cell a px", "{} cells a px", formatAmount(1 / zoom)));
        landmark("zoom", life_.navigator.gliding() ? "gliding" : fmt::format("{:.4g}", zoom));
        if (!open_) return;

        life_.drawViewChoice();
        std::vector<Option> themes;
        for (const view::Theme& theme : view::themes())
            themes.push_back({std::string{theme.name}, themeLabel(theme)});
        caption(tr("Theme"));
        if (const int picked =
                choice("theme", style.theme->name, themes, tr("The colours of the field"));
            picked >= 0)
            style.theme = &view::themes()[picked];

        std::vector<Option> colourings;
        for (std::size_t i = 0; i < kColouringTips.size(); ++i) {
            const std::string name{view::kColouringNames[i]};
            colourings.push_back({name, tr(kColouringLabels[i]), tr(kColouringTips[i])});
        }
        caption(tr("Colour"));
        if (const int picked = choice("colour", nameOf(style.colouring), colourings,
                                      tr("What the colour of a cell shows"), "K");
            picked >= 0)
            style.colouring = static_cast<view::Colouring>(picked);

        drawSwitch(kGridSwitch);
        ImGui::SameLine(0, em(0.8F));
        drawSwitch(kGlowSwitch);
        ImGui::SameLine(0, em(0.8F));
        drawSwitch(kGuardSwitch);
        landmark("flash guard", !style.flashGuard             ? "off"
                                : life_.fieldView.softening() ? "softening"
                                                              : "on");

        drawSwitch(kScaleSwitch);
        if (life::canBeTiled(status_.topology)) {
            ImGui::SameLine(0, em(0.8F));
            drawSwitch(kTileSwitch);
        }
        if (status_.rule.background() == life::Background::Strobing) drawSwitch(kStrobeSwitch);
        drawLanguageChoice(life_.shell);
    }

private:
    void drawSwitch(const ViewSwitch& which) {
        checkbox(which.id, tr(which.label), life_.style.*which.on, tr(which.tip));
    }

    Section section_{"View", translatable("View"),
                     translatable("The theme, what colour shows, effects and the language"), false};
    bool open_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeViewPanel(LifeContext& life) {
    return std::make_unique<ViewPanel>(life);
}

}  // namespace vida::ui
