// The theme, the colouring with its legend, and what is drawn besides the cells.
#include <algorithm>

#include "base/plural.hpp"
#include "life/picture/viewports.hpp"
#include "ui/life/context.hpp"
#include "ui/life/legend.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr std::array<std::string_view, view::kColouringNames.size()> kColouringTips{
    "Alive or dead",
    "How long each cell has lived, so that stable zones stand out",
    "Cells fade after they die, which shows where things are going",
    "How often each cell has changed of late",
    "Still lifes, blinkers and pulsars each in a colour of their own",
    "What changes burns bright, and what has settled recedes"};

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
constexpr ViewSwitch kGridSwitch{"grid lines", "Grid lines", &view::Style::grid,
                                 "Lines between the cells, when zoomed in"};
constexpr ViewSwitch kGlowSwitch{"glow", "Glow", &view::Style::glow, "A soft halo round the cells"};
constexpr ViewSwitch kGuardSwitch{
    "guard", "Flash guard", &view::Style::flashGuard,
    "Softens the picture while its brightness swings several times a second"};
constexpr ViewSwitch kTileSwitch{"tile", "Tile", &view::Style::tiled,
                                 "Where the edges wrap, repeats the field without end"};
constexpr ViewSwitch kScaleSwitch{"scale", "Scale bar", &view::Style::scaleBar,
                                  "How large the cells are, and how many are in view"};
constexpr ViewSwitch kStrobeSwitch{"strobe", "Cancel the strobe", &view::Style::cancelStrobe,
                                   "Where empty space is alive in every other generation, showing "
                                   "those in negative stops the whole field flashing"};

class ViewPanel final : public LifePanel {
public:
    explicit ViewPanel(LifeContext& life) : LifePanel{life} {
        if (const auto& name = life.shell.launch.view.colour)
            life.style.colouring = view::parseColouring(*name).value_or(life.style.colouring);
    }

    void addActions(std::vector<Action>& actions) override {
        actions.push_back({"next colouring", "Next colouring", {"K"}, [this] {
                               life_.style.colouring = colouringAfter(life_.style.colouring);
                           }});
        for (std::size_t i = 0; i < kColouringTips.size(); ++i)
            actions.push_back(
                {.id = fmt::format("colour/{}", view::kColouringNames[i]),
                 .label = fmt::format("Colour: {}", view::kColouringNames[i]),
                 .run = [this, i] { life_.style.colouring = static_cast<view::Colouring>(i); },
                 .detail = std::string{kColouringTips[i]}});
        for (const view::Theme& theme : view::themes())
            actions.push_back({fmt::format("theme/{}", theme.name),
                               fmt::format("Theme: {}", theme.name),
                               {},
                               [this, &theme] { life_.style.theme = &theme; }});
        for (const ViewSwitch& each :
             {kGridSwitch, kGlowSwitch, kGuardSwitch, kTileSwitch, kScaleSwitch, kStrobeSwitch})
            actions.push_back({.id = each.id,
                               .label = fmt::format("{}: on or off", each.label),
                               .run =
                                   [this, each] {
                                       const bool on = life_.style.*each.on =
                                                           !(life_.style.*each.on);
                                       life_.shell.notices.inform(
                                           fmt::format("{}: {}", each.label, on ? "on" : "off"));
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
        open_ = section_.draw(life_.navigator.diving() ? "Life in Life"
                              : zoom >= 1              ? formatAmount(zoom) + " px a cell"
                                          : counted(formatAmount(1 / zoom), "cell") + " a px");
        landmark("zoom", life_.navigator.gliding() ? "gliding" : fmt::format("{:.4g}", zoom));
        if (!open_) return;

        life_.drawViewChoice();
        std::vector<Option> themes;
        for (const view::Theme& theme : view::themes())
            themes.push_back({std::string{theme.name}, std::string{theme.name}});
        caption("Theme");
        if (const int picked =
                choice("theme", style.theme->name, themes, "The colours of the field");
            picked >= 0)
            style.theme = &view::themes()[picked];

        std::vector<Option> colourings;
        for (std::size_t i = 0; i < kColouringTips.size(); ++i) {
            const std::string name{view::kColouringNames[i]};
            colourings.push_back({name, name, kColouringTips[i]});
        }
        caption("Colour");
        if (const int picked = choice("colour", nameOf(style.colouring), colourings,
                                      "What the colour of a cell shows", "K");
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
    }

private:
    void drawSwitch(const ViewSwitch& which) {
        checkbox(which.id, which.label, life_.style.*which.on, which.tip);
    }

    Section section_{"View", "View", "The theme, what colour shows, and effects", false};
    bool open_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeViewPanel(LifeContext& life) {
    return std::make_unique<ViewPanel>(life);
}

}  // namespace vida::ui
