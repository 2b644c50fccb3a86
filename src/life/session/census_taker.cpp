#include "life/session/census_taker.hpp"

#include <cmath>

#include "life/session/clip.hpp"

namespace vida::life {

Result<Pattern> cellsForCensus(const Engine& engine, const Rect& selection) {
    if (selection.empty() || selection == engine.topology().area())
        return Pattern{engine.snapshot(), engine.rule(), engine.topology(), engine.generation()};
    VIDA_TRY(const Clip clip, readClip(engine, selection));
    return Pattern{clip.cells.moved(selection.corner()), engine.rule(), {}, engine.generation()};
}

void CensusTaker::start(Pattern cells, const Rect& selection, std::uint64_t period) {
    *this = {};
    generation_ = cells.generation;
    selection_ = selection;
    progress_ = std::make_shared<std::atomic<double>>(0);
    job_ = std::make_unique<simulation::BackgroundJob<Census>>(
        [world = std::move(cells), period, done = progress_](const std::atomic<bool>* cancel) {
            return takeCensus(world, period, {.cancel = cancel},
                              [&](double share) { *done = share; });
        });
}

void CensusTaker::update(simulation::Notices& notices) {
    if (!job_ || !job_->finished()) return;
    Result<Census> result = std::exchange(job_, nullptr)->take();
    if (notices.check(result)) census_ = std::move(*result);
}

Rect CensusTaker::visit(std::size_t entry, Point from) {
    const std::vector<Rect>& places = census_->entries[entry].places;
    const auto distance = [&](const Rect& place) {
        return std::hypot(static_cast<double>(place.x - from.x),
                          static_cast<double>(place.y - from.y));
    };
    if (std::exchange(visitedEntry_, entry) == entry)
        visitedPlace_ = (visitedPlace_ + 1) % places.size();
    else
        visitedPlace_ = std::ranges::min_element(places, {}, distance) - places.begin();
    return places[visitedPlace_];
}

}  // namespace vida::life
