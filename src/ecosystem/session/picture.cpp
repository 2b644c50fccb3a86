#include "ecosystem/session/picture.hpp"

#include <cmath>

#include "base/random.hpp"

namespace vida::ecosystem {

Body::Body(const Cell& cell)
    : id{cell.id},
      square{cell.square},
      travel{cell.travel},
      traits{cell.traits},
      energy{cell.energy},
      age{cell.age},
      lineage{cell.lineage},
      family{static_cast<std::uint32_t>(cell.branch)},
      facing{cell.facing},
      facingBefore{cell.facingBefore},
      born{cell.generation > 0},
      ate{cell.meals > 0},
      wounded{cell.wounded} {}

Picture::Picture(const State& state)
    : parameters{state.parameters},
      turn{state.turn},
      bodies(state.cells.begin(), state.cells.end()),
      food(state.food.amounts().begin(), state.food.amounts().end()),
      signals(state.signals.levels().begin(), state.signals.levels().end()) {}

glm::dvec2 Picture::placeOf(const Body& body, double lag) const {
    // Each cell keeps to its own spot in a square, so that those who share one can be told apart.
    const std::uint64_t hash = mix64(body.id);
    const glm::dvec2 spot = 0.32 + glm::dvec2{hash & 0xff, hash >> 8 & 0xff} * (0.36 / 0xff);
    const glm::dvec2 place = glm::dvec2{body.square.x, body.square.y} + spot;
    if (lag == 0) return place;
    const glm::dvec2 shown = place - lag * glm::dvec2{body.travel.x, body.travel.y};
    const auto wrap = [](double value, int size) {
        return value - size * std::floor(value / size);
    };
    return {wrap(shown.x, parameters.width), wrap(shown.y, parameters.height)};
}

CellId Picture::cellNear(glm::dvec2 place, double reach, double lag) const {
    CellId nearest = 0;
    double least = reach * reach;
    for (const Body& body : bodies) {
        const glm::dvec2 way = placeOf(body, lag) - place;
        if (way.x * way.x + way.y * way.y > least) continue;
        least = way.x * way.x + way.y * way.y;
        nearest = body.id;
    }
    return nearest;
}

}  // namespace vida::ecosystem
