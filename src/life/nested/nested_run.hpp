#pragma once

#include "life/nested/nested_clock.hpp"
#include "life/nested/nested_world.hpp"

namespace vida::life {

/// Life in Life as it is watched: a view, the time inside the cells, and pictures of both. While
/// the view is inside, whoever runs the world takes only the generations that `pass` returns.
class NestedRun {
public:
    void look(const view::Dive& dive) {
        dive_ = dive;
        clock_.pass(0, dive_, 0);
    }
    /// For another world. What HashLife has learnt is kept.
    void restart() {
        dive_ = {};
        clock_ = {};
        world_.forgetLevels();
    }
    [[nodiscard]] const view::Dive& dive() const { return dive_; }
    [[nodiscard]] bool inside() const { return dive_.level() > 0; }

    /// See NestedClock and NestedWorld. There is no picture unless the view is inside.
    std::uint64_t pass(double seconds, double speed) { return clock_.pass(seconds, dive_, speed); }
    Status prepare() { return world_.prepare(); }
    Result<SharedNestedPicture> picture(const Engine& engine, Coord margin = 0) {
        if (!inside()) return nullptr;
        return world_.picture(engine, dive_, clock_.generations(), margin);
    }

private:
    view::Dive dive_;
    NestedClock clock_;
    NestedWorld world_;
};

}  // namespace vida::life
