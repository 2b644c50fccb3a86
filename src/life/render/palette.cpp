#include "life/render/palette.hpp"

namespace vida::life {

Palette paletteFor(view::Colouring colouring, const view::Theme& theme) {
    const auto& [young, grown, old, ancient] = theme.ages;
    const auto& [cold, warm, hot, hottest] = theme.heats;
    switch (colouring) {
        case view::Colouring::Plain: break;
        case view::Colouring::Age:
            return {"Generations alive",
                    {{young, "1"}, {grown, "8"}, {old, "64"}, {ancient, "512"}}};
        case view::Colouring::Trails:
            return {"Generations since alive",
                    {{theme.alive, "0"},
                     {theme.dyingFirst, "1"},
                     {theme.dyingLast, "12"},
                     {theme.dead, "32"}}};
        case view::Colouring::Heat:
            return {"Changes in 15 generations",
                    {{cold, "0"}, {warm, "2"}, {hot, "7"}, {hottest, "15"}}};
        case view::Colouring::Period:
            // After Okabe and Ito's colours, which colour-blind eyes can tell apart.
            return {"Period",
                    {{0x3d9be9, "1"},
                     {0xe69f00, "2"},
                     {0xe566ae, "3"},
                     {0x00b884, "4–7"},
                     {0xd9d02e, "8–16"},
                     {theme.alive, "none"}},
                    false};
    }
    return {};
}

}  // namespace vida::life
