#include "show/camera_plan.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace vida::show {
namespace {

constexpr int kHeightsTried = 7;
constexpr int kCentresTried = 24;
/// Past this, a view that is as wide as the plan wishes beats one with still more to see.
constexpr double kGoodEnough = 2.4;

/// As the player glides: from rest to rest, by a steady factor in height, and sideways in step with
/// the height.
Viewpoint viewOnTheWay(const Viewpoint& from, const Viewpoint& to, double time) {
    const double share = glm::smoothstep(0.0, 1.0, time);
    const double height = from.height * std::pow(to.height / from.height, share);
    const double change = to.height - from.height;
    const double travelled =
        std::abs(change) > 0.01 * height ? (height - from.height) / change : share;
    return {glm::mix(from.centre, to.centre, travelled), height};
}

bool staysCentred(const Act& act) {
    return act.filming == Filming::Centred || act.cells.kind == FirstCells::Kind::Emblem;
}

/// A view of this height round `near`, or anywhere. It is on a whole cell, and within the field.
Viewpoint randomView(const Act& act, double height, const std::optional<Viewpoint>& near,
                     Random& random) {
    Viewpoint view{{0.5, 0.5}, height};
    if (staysCentred(act)) return view;
    const glm::dvec2 slack =
        glm::max(glm::dvec2{act.field.width, act.field.height} / 2.0 - view.half(), 0.0);
    const glm::dvec2 way{2 * random.uniform() - 1, 2 * random.uniform() - 1};
    // No further than keeps the old middle in the wider of the two views.
    const glm::dvec2 centre =
        near ? near->centre + way * glm::max(near->half(), view.half()) * 0.8 : way * slack;
    view.centre += glm::floor(glm::clamp(centre, -slack, slack));
    return view;
}

/// From 0 for a camera that stands still to 1 for one that plainly moves.
double restlessness(const Viewpoint& from, const Viewpoint& to) {
    return std::min(2 * std::abs(std::log(to.height / from.height)) +
                        2 * glm::distance(from.centre, to.centre) / to.height,
                    1.0);
}

CameraChoice judgeView(const Viewpoint& to, const std::optional<Viewpoint>& from,
                       std::span<const Glimpse> glimpses, const CameraWish& wish) {
    CameraChoice choice{to, HUGE_VAL, 0};
    for (std::size_t index = 0; index < glimpses.size(); ++index) {
        const auto count = static_cast<double>(glimpses.size());
        const Viewpoint view =
            from ? viewOnTheWay(*from, to, static_cast<double>(index + 1) / count) : to;
        if (!wish.marked.empty()) {
            const glm::dvec2 off = glm::abs(wish.marked[index] - view.centre) / view.half();
            if (off.x > 0.6 || off.y > 0.45) return {to, 0, 0};
        }
        const Interest interest = glimpses[index].interestOf(view);
        choice.weakest = std::min(choice.weakest, interest.weakest());
        choice.score += std::min(interest.score(), kGoodEnough + interest.score() / 8) / count;
    }
    return choice;
}

}  // namespace

CameraChoice chooseCamera(const Act& act, const std::optional<Viewpoint>& from,
                          std::span<const Glimpse> glimpses, const CameraWish& wish,
                          Random& random) {
    CameraChoice best;
    double mostMerit = -HUGE_VAL;
    for (int step = 0; step < kHeightsTried; ++step) {
        const double width = step / double{kHeightsTried - 1};
        const double height = std::round(act.closest * std::pow(act.widest / act.closest, width));
        for (int tried = 0; tried < (staysCentred(act) ? 1 : kCentresTried); ++tried) {
            const std::optional<Viewpoint> near =
                wish.marked.empty() ? from : Viewpoint{wish.marked.back(), height};
            const CameraChoice choice =
                judgeView(randomView(act, height, near, random), from, glimpses, wish);
            // Any view that is never dull beats any that is.
            const double merit = (choice.weakest >= 1 ? 10 : 0) + choice.score -
                                 1.5 * std::abs(width - wish.width) +
                                 (from ? 0.4 * restlessness(*from, choice.viewpoint) : 0);
            if (merit > mostMerit) best = choice;
            mostMerit = std::max(mostMerit, merit);
        }
    }
    return best;
}

}  // namespace vida::show
