#include "life/render/palette.hpp"

#include "life/render/state_colours.hpp"

#include "base/translation.hpp"
#include "view/contrast.hpp"

namespace vida::life {

Palette paletteFor(view::Colouring colouring, const view::Theme& theme) {
    // Whatever a live cell is painted with must stand out.
    const auto live = [&theme](view::Colour colour) { return view::legible(colour, theme); };
    const auto& [young, grown, old, ancient] = theme.ages;
    const auto& [cold, warm, hot, hottest] = theme.heats;
    switch (colouring) {
        case view::Colouring::Plain: break;
        case view::Colouring::Age:
            return {tr("Generations alive"),
                    {{live(young), "1"},
                     {live(grown), "8"},
                     {live(old), "64"},
                     {live(ancient), "512"}}};
        case view::Colouring::Trails:
            return {tr("Generations since alive"),
                    {{theme.alive, "0"},
                     {theme.dyingFirst, "1"},
                     {theme.dyingLast, "12"},
                     {theme.dead, "32"}}};
        case view::Colouring::Heat:
            return {
                tr("Changes in 15 generations"),
                {{live(cold), "0"}, {live(warm), "2"}, {live(hot), "7"}, {live(hottest), "15"}}};
        case view::Colouring::Activity:
            return {tr("Activity"),
                    {{live(theme.sparse), tr("ash")},
                     {warm, tr("embers")},
                     {live(hot), tr("fire")},
                     {live(hottest), tr("blaze")}}};
        case view::Colouring::Period:
            // After Okabe and Ito's colours, which colour-blind eyes can tell apart.
            return {tr("Period"),
                    {{live(0x3d9be9), "1"},
                     {live(0xe69f00), "2"},
                     {live(0xe566ae), "3"},
                     {live(0x00b884), "4–7"},
                     {live(0xd9d02e), "8–16"},
                     {theme.alive, trc("period", "none")}},
                    false};
    }
    return {};
}

Palette paletteOfStates(const Rule& rule, const view::Theme& theme) {
    constexpr int kFirstShown = 2;  // And the last: as many as the legend has room to name.
    const int last = rule.states() - 1;
    Palette palette{.title = tr("States"), .blended = false};
    if (last == 1 || !rule.decays()) return palette;
    const std::vector<view::Colour> colours = coloursOfStates(rule, theme);
    for (int state = 1; state <= last; ++state) {
        if (state > kFirstShown && state < last) continue;
        palette.swatches.push_back({colours[state], rule.stateInfo(state).name});
    }
    return palette;
}

}  // namespace vida::life
