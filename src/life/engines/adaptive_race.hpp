#pragma once

namespace vida::life {

/// Decides when a world should move to the other of two engines. Time is cut into laps. Now and
/// then the other engine runs a lap on trial, and keeps the world if it is faster. Trials are paid
/// for out of a small share of the time run, so they cannot cost more than that share and a short
/// loan.
class EngineRace {
public:
    /// What the world is like at the end of a lap.
    struct Outlook {
        double population = 0;
        double generationsLeft = 0;
        /// The most generations a second that the other engine could manage.
        double otherRateLimit = 0;
        /// The most seconds that a trial of the other engine may borrow.
        double loanLimit = 0;
        /// The other engine is likely to win by far, so a trial waits only for old debts.
        bool promising = false;
        /// Someone is watching, and would see a slow move as a hitch.
        bool watched = false;
    };

    /// Of stepping, until `review` is due.
    [[nodiscard]] double secondsLeft() const;
    [[nodiscard]] bool reviewDue() const { return secondsLeft() <= 0; }
    /// Whether trials have grown as long as they will.
    [[nodiscard]] bool longTrials() const;

    void ran(double generations, double seconds);
    /// Starts the next lap. True if the world should move first, which `moved` must then report.
    bool review(const Outlook& outlook);
    void moved(bool succeeded, double seconds, double population);
    /// The world had to move, because its engine ran out of room.
    void forced();

private:
    struct Lap {
        double generations = 0;
        double seconds = 0;
    };

    static constexpr double kShortestLap = 0.001;

    [[nodiscard]] double budget(const Outlook& outlook) const;
    bool judgeTrial(const Lap& trial, const Outlook& outlook);

    Lap lap_;
    Lap previous_;
    double lapSeconds_ = kShortestLap;
    double totalSeconds_ = 0;

    bool onTrial_ = false;
    double loanLimit_ = 0;
    double rateToBeat_ = 0;
    double trialSeconds_ = kShortestLap;
    double credit_ = 0;  // Seconds that trials may waste.
    double fine_ = 1;    // Multiplies what they are charged, after heavy defeats.
    double secondsToMoveCell_ = 30e-9;
};

}  // namespace vida::life
