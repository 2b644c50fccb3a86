#include "life/session/forecaster.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "life/session/cell_sets.hpp"
#include "life/session/timeline.hpp"

namespace vida::life {
namespace {

/// A larger world has no outcome within a second, so only the cells near the stamp are taken.
constexpr std::uint64_t kMostCellsForeseen = 50'000;
/// How far from the stamp, in cells, its effects are followed then.
constexpr Coord kNearDistance = 136;

/// All that can affect the cells which the stamp can affect, both within `distance`.
Result<Cells> cellsNear(const Engine& engine, const Rect& place, Coord distance) {
    const Topology& field = engine.topology();
    const Rect area = field.area();
    Rect around = place.grown(2 * distance);
    if (field.edges == Edges::Wrap) {
        around.width = std::min(around.width, area.width);
        around.height = std::min(around.height, area.height);
    }
    // Across a twisted or shifted edge, the cells that are near could be anywhere.
    if ((field.twisted() || field.shift != Point{}) && !area.contains(place.grown(2 * distance)))
        around = area;
    constexpr double kMostBytes = 4 << 20;
    if (denseBytes(around.size(), engine.rule().planes()) > kMostBytes)
        return fail("Too many cells to look ahead.");
    return readLandings(engine, around);
}

}  // namespace

void Forecaster::forgetIfOutdated() {
    const std::optional<Rect> place =
        status_.enabled ? editor_.placeInHand(pointer_) : std::nullopt;
    const std::uint64_t era = session_.timeline().era();
    const bool stepsOn = session_.playback().running() && era == era_;
    if (place == status_.place && version_ == editor_.version() &&
        (!revision_ || revision_ == session_.revision() || stepsOn))
        return;
    status_ = {status_.enabled, place};
    version_ = editor_.version();
    revision_.reset();
    rest_ = Stop::after(0);
    if (job_) job_->cancel();
}

bool Forecaster::wanted() const {
    return status_.place && revision_ != session_.revision() && !session_.seek();
}

void Forecaster::update() {
    constexpr double kLeastRest = 0.5;
    forgetIfOutdated();
    if (job_ && job_->finished()) {
        const auto job = std::move(job_);
        Result<Forecast> result = job->take();
        if (!job->cancelled()) {
            status_.failure = result ? std::nullopt : std::optional{result.error()};
            status_.forecast =
                result ? std::make_shared<const Forecast>(std::move(*result)) : nullptr;
            // A run that goes on keeps most of the processor.
            rest_ = Stop::after(std::max(kLeastRest, 3 * secondsSince(askedAt_)));
        }
    }
    if (job_ || !wanted() || !rest_.due()) return;
    revision_ = session_.revision();
    era_ = session_.timeline().era();
    askedAt_ = Clock::now();
    job_ = std::make_unique<simulation::BackgroundJob<Forecast>>(
        [asked = query()](const std::atomic<bool>* cancel) -> Result<Forecast> {
            VIDA_CHECK(asked);
            return foresee(*asked, cancel);
        });
}

double Forecaster::idleSeconds() const {
    constexpr double kPollSeconds = 0.02;
    return job_ ? kPollSeconds : wanted() ? std::max(rest_.secondsLeft(0), 0.0) : HUGE_VAL;
}

ForecastStatus Forecaster::status() {
    forgetIfOutdated();
    return status_;
}

Result<ForecastQuery> Forecaster::query() const {
    const Engine& engine = session_.engine();
    if (editor_.inHand()->cells.population() > kMostCellsForeseen)
        return fail("Too many cells to look ahead.");
    if (session_.timeline().script().feeds(engine.generation()))
        return fail("There is no looking ahead while the pattern's script is pasting cells.");
    Proposal proposal = editor_.proposalAt(*status_.place);
    ForecastQuery query{engine.rule(), engine.topology(), engine.generation()};
    Cells world;
    if (engine.population() <= Count{kMostCellsForeseen}) {
        VIDA_TRY(const Rect box, engine.bounds());
        VIDA_TRY(world, readLandings(engine, box));
    } else {
        query.reach = std::max<Coord>(kNearDistance / engine.rule().range(), 2);
        VIDA_TRY(world, cellsNear(engine, proposal.place, query.reach * engine.rule().range()));
    }
    query.without = overlaid(excluding(world, proposal.shown), proposal.under);
    const Cells under = inLandings(query.without, proposal.place, query.topology);
    query.with =
        overlaid(excluding(query.without, under), pasted(under, proposal.cells, proposal.mode));
    query.alone = std::move(proposal.cells);
    return query;
}

}  // namespace vida::life
