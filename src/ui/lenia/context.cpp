#include "ui/lenia/context.hpp"

#include <algorithm>

namespace vida::ui {

glm::dvec2 LeniaContext::placeAt(glm::dvec2 pixel) const {
    return navigator.camera().positionAt(pixel).from({lenia::areaOf(world()).corner()});
}

glm::dvec2 LeniaContext::placeOfInterest() const {
    if (status().followed) return status().followed->centre;
    return placeAt(view::Position::centreOf(navigator.stage()).from({}));
}

void LeniaContext::start(const lenia::Creature& creature) {
    mapShown = false;
    send(lenia::Start{creature}, [this, creature](bool worked) {
        if (worked) species = creature;
    });
}

void LeniaContext::follow(glm::dvec2 place, bool atOnce) {
    send(lenia::Follow{place}, [this, atOnce](bool worked) {
        following = worked && status().followed;
        if (!following) return;
        // Close enough that the creature and its surroundings fill the stage.
        const double zoom =
            static_cast<double>(navigator.stage().height) / (4.5 * world().rule.radius);
        navigator.flyTo(view::Position{lenia::areaOf(world()).corner()}.moved(placeOfInterest()),
                        std::max(zoom, navigator.camera().pixelsPerCell));
        if (atOnce) navigator.arrive();
    });
}

void LeniaContext::letGo() {
    if (std::exchange(following, false)) send(lenia::Follow{});
}

void LeniaContext::fitView() {
    letGo();
    navigator.fit(lenia::areaOf(world()));
}

}  // namespace vida::ui
