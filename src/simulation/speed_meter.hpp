#pragma once

namespace vida::simulation {

/// Steps a second, over about the last half second. Where steps come more rarely than that, as
/// HashLife's long leaps do, it measures from one lot to the next.
class SpeedMeter {
public:
    void addSeconds(double seconds) { seconds_ += seconds; }
    void addSteps(double steps);
    /// 0 only until the first step.
    [[nodiscard]] double perSecond() const;

private:
    struct Span {
        double steps = 0;
        double seconds = 0;
    };

    /// The last one that is complete.
    Span measured_;
    double steps_ = 0;
    double seconds_ = 0;
};

}  // namespace vida::simulation
