#pragma once

#include <memory>
#include <optional>

#include "life/session/editor.hpp"
#include "life/session/forecast.hpp"
#include "simulation/background_job.hpp"

namespace vida::life {

struct ForecastStatus {
    bool enabled = true;
    /// Where the cells in hand are; nothing if there are none. The rest is about this place.
    std::optional<Rect> place;
    /// With neither of these, it is still being worked out.
    std::shared_ptr<const Forecast> forecast;
    std::optional<Error> failure;
};

/// Keeps a Forecast of the editor's stamp or floating selection, which it works out on another
/// thread. Of a running world it is that of a generation a moment ago.
class Forecaster {
public:
    /// Both must outlive it.
    Forecaster(const Session& session, const Editor& editor) : session_{session}, editor_{editor} {}

    void setEnabled(bool enabled) { status_.enabled = enabled; }
    /// The cell that the stamp hovers over.
    void aim(std::optional<Point> pointer) { pointer_ = pointer; }

    void update();
    [[nodiscard]] double idleSeconds() const;
    /// Never gives the forecast of other cells, of another place, or of an edited world.
    ForecastStatus status();

private:
    void forgetIfOutdated();
    [[nodiscard]] bool wanted() const;
    [[nodiscard]] Result<ForecastQuery> query() const;

    const Session& session_;
    const Editor& editor_;
    std::optional<Point> pointer_;
    ForecastStatus status_;
    /// What the newest job was asked about.
    std::uint64_t version_ = 0;
    std::uint64_t era_ = 0;
    std::optional<std::uint64_t> revision_;
    Clock::time_point askedAt_;
    Stop rest_ = Stop::after(0);
    std::unique_ptr<simulation::BackgroundJob<Forecast>> job_;
};

}  // namespace vida::life
