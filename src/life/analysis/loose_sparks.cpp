#include "life/analysis/loose_sparks.hpp"

#include <algorithm>

namespace vida::life {
namespace {

struct LooseCluster {
    Shape shape;
    Point place;
    Rect box;
};

/// Those that do not repeat. None if they are so many or so large that the world is still chaos.
std::vector<LooseCluster> looseClusters(const Clusters& clusters, ShapeRunner& runner, bool odd,
                                        Coord longestPeriod) {
    constexpr std::size_t kMostLoose = 32;
    const std::size_t mostCells = std::size_t{1000} * runner.range();
    std::vector<LooseCluster> loose;
    for (const auto& [shape, places] : clusters) {
        if (shape.size() > mostCells || runner.trace(shape, odd, longestPeriod)) continue;
        if (loose.size() + places.size() > kMostLoose) return {};
        for (const Point place : places) loose.push_back({shape, place, boxOf(shape).moved(place)});
    }
    return loose;
}

/// Removes the last, and all that are linked to it by gaps of less than `reach`.
std::vector<LooseCluster> takeNearClusters(std::vector<LooseCluster>& loose, Coord reach) {
    std::vector<LooseCluster> group{std::move(loose.back())};
    loose.pop_back();
    for (std::size_t i = 0; i < group.size(); ++i) {
        const Rect round = group[i].box.grown(reach);
        const auto near = std::partition(
            loose.begin(), loose.end(),
            [&](const LooseCluster& other) { return other.box.intersection(round).empty(); });
        group.insert(group.end(), near, loose.end());
        loose.erase(near, loose.end());
    }
    return group;
}

}  // namespace

void joinLooseSparks(Clusters& clusters, ShapeRunner& runner, bool odd, Coord longestPeriod) {
    if (clusters.size() < 2) return;
    std::vector<LooseCluster> loose = looseClusters(clusters, runner, odd, longestPeriod);
    while (!loose.empty()) {
        const std::vector<LooseCluster> group = takeNearClusters(loose, Coord{32} * runner.range());
        if (group.size() < 2) continue;
        Shape joined;
        for (const LooseCluster& each : group) {
            const Shape cells = shifted(each.shape, each.place - group[0].place);
            joined.insert(joined.end(), cells.begin(), cells.end());
        }
        std::sort(joined.begin(), joined.end());
        if (!runner.trace(joined, odd, longestPeriod)) continue;
        for (const LooseCluster& each : group) {
            std::vector<Point>& places = clusters.at(each.shape);
            std::erase(places, each.place);
            if (places.empty()) clusters.erase(each.shape);
        }
        clusters[joined].push_back(group[0].place);
    }
}

}  // namespace vida::life
