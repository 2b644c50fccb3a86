#include "model/census_taker.hpp"

#include <cmath>

#include "model/clip.hpp"

namespace vida::model {

void CensusTaker::start(const core::Engine& engine, const core::Rect& selection,
                        std::uint64_t period) {
    *this = {};
    generation_ = engine.generation();
    selection_ = selection;
    const auto take = [&]() -> Result<core::Pattern> {
        if (selection.empty() || selection == engine.topology().area())
            return core::Pattern{engine.snapshot(), engine.rule(), engine.topology(), generation_};
        VIDA_TRY(const Clip clip, readClip(engine, selection));
        return core::Pattern{clip.cells.moved(selection.corner()), engine.rule(), {}, generation_};
    };
    job_ = std::make_unique<BackgroundJob<analysis::Census>>(
        [world = take(), period](const std::atomic<bool>* cancel) -> Result<analysis::Census> {
            VIDA_CHECK(world);
            return analysis::takeCensus(*world, period, {.cancel = cancel});
        });
}

void CensusTaker::update(Notices& notices) {
    if (!job_ || !job_->finished()) return;
    Result<analysis::Census> result = std::exchange(job_, nullptr)->take();
    if (notices.check(result)) census_ = std::move(*result);
}

core::Rect CensusTaker::visit(std::size_t entry, core::Point from) {
    const std::vector<core::Rect>& places = census_->entries[entry].places;
    const auto distance = [&](const core::Rect& place) {
        return std::hypot(static_cast<double>(place.x - from.x),
                          static_cast<double>(place.y - from.y));
    };
    if (std::exchange(visitedEntry_, entry) == entry)
        visitedPlace_ = (visitedPlace_ + 1) % places.size();
    else
        visitedPlace_ = std::ranges::min_element(places, {}, distance) - places.begin();
    return places[visitedPlace_];
}

}  // namespace vida::model
