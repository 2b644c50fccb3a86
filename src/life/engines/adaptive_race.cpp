#include "life/engines/adaptive_race.hpp"

#include <algorithm>
#include <utility>

namespace vida::life {
namespace {

constexpr double kTrialShare = 1.0 / 16;
/// Trials may also borrow this share of the time that the job still needs, so that a pattern which
/// HashLife would finish at once does not have to wait for its turn.
constexpr double kLoanShare = 1.0 / 32;
/// While a trial could not be won, no more than this is saved up for one.
constexpr double kMostIdleCredit = 0.5;
/// HashLife starts slowly on a large pattern, so each trial is twice as long as the last, up to
/// this.
constexpr double kLongestTrial = 1;
constexpr double kWinningRatio = 1.1;
constexpr double kHeavyDefeatRatio = 0.25;
constexpr double kLargestFine = 4;
/// A move cannot be cut into slices. One that shows is priced at this many times its cost.
constexpr double kLongestUnseenMove = 0.02;
constexpr double kHitchPrice = 32;
/// A move of fewer cells says little about the cost of a cell.
constexpr double kCellsWorthTiming = 10'000;

}  // namespace

double EngineRace::secondsLeft() const {
    // Only a trial may end with nothing done: the holder's rate would be unknown.
    const bool measured = onTrial_ || lap_.generations + previous_.generations > 0;
    return measured ? lapSeconds_ - lap_.seconds : std::max(lapSeconds_, lap_.seconds);
}

bool EngineRace::longTrials() const {
    return trialSeconds_ >= kLongestTrial;
}

void EngineRace::ran(double generations, double seconds) {
    lap_.generations += generations;
    lap_.seconds += seconds;
    totalSeconds_ += seconds;
}

bool EngineRace::review(const Outlook& outlook) {
    const Lap lap = std::exchange(lap_, {});
    const Lap before = std::exchange(previous_, lap);
    if (onTrial_) return judgeTrial(lap, outlook);

    // Over two laps, because HashLife's progress comes in lumps.
    rateToBeat_ = (lap.generations + before.generations) / (lap.seconds + before.seconds);
    credit_ += kTrialShare * lap.seconds;
    loanLimit_ = outlook.loanLimit;
    const double move = secondsToMoveCell_ * outlook.population;
    const double trial = std::max(trialSeconds_, move);
    const double price = outlook.promising                              ? 0
                         : outlook.watched && move > kLongestUnseenMove ? kHitchPrice * move
                                                                        : trial + 2 * move;
    const double shortfall = price - budget(outlook);
    const double longestLap = std::max(kShortestLap, totalSeconds_ / 2);
    if (outlook.otherRateLimit < rateToBeat_) {
        credit_ = std::min(credit_, kMostIdleCredit);
        lapSeconds_ = longestLap;
    } else if (shortfall > 0) {
        lapSeconds_ = std::clamp(shortfall / kTrialShare, kShortestLap, longestLap);
    } else {
        lapSeconds_ = outlook.promising ? std::min(trial, kLongestTrial) : trial;
        onTrial_ = true;
    }
    return onTrial_;
}

double EngineRace::budget(const Outlook& outlook) const {
    const double jobSeconds = outlook.generationsLeft / rateToBeat_;
    return credit_ + std::min(loanLimit_, kLoanShare * jobSeconds);
}

bool EngineRace::judgeTrial(const Lap& trial, const Outlook& outlook) {
    const double ratio = trial.generations / trial.seconds / rateToBeat_;
    credit_ -= fine_ * trial.seconds * std::max(0.0, 1 - ratio);
    // One long trial teaches HashLife more than several short ones, and saves their moves.
    const double spare = (budget(outlook) - secondsToMoveCell_ * outlook.population) / fine_;
    if (ratio < kWinningRatio && loanLimit_ > 0 && lapSeconds_ < kLongestTrial / 2 &&
        spare > lapSeconds_) {
        lapSeconds_ = std::min(2 * lapSeconds_, spare);
        return false;
    }
    onTrial_ = false;
    trialSeconds_ = std::min(std::max(2 * trialSeconds_, lapSeconds_), kLongestTrial);
    if (ratio >= kWinningRatio) {
        fine_ = 1;
        return false;
    }
    if (ratio < kHeavyDefeatRatio && longTrials()) fine_ = std::min(2 * fine_, kLargestFine);
    previous_ = {};
    return true;
}

void EngineRace::moved(bool succeeded, double seconds, double population) {
    credit_ -= fine_ * seconds;
    if (population >= kCellsWorthTiming) secondsToMoveCell_ = seconds / population;
    if (!succeeded) forced();
}

void EngineRace::forced() {
    onTrial_ = false;
    credit_ -= trialSeconds_;
    trialSeconds_ = std::min(2 * trialSeconds_, kLongestTrial);
    lap_ = previous_ = {};
}

}  // namespace vida::life
