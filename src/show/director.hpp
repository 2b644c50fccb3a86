#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "show/repertoire.hpp"

namespace vida::show {

/// Makes up scenes for ever, and the same ones for the same seed. It picks an act unlike the last
/// few, rehearses it from several seeds, and keeps the best take. See docs/endless-show.md.
class Director {
public:
    /// No act comes back within this many seconds of the show.
    static constexpr double kRestSeconds = 600;

    explicit Director(std::uint64_t seed);

    /// Takes up to a few seconds of one core. Fails if cancelled, or if no act can be run.
    Result<Scene> next(const std::atomic<bool>* cancel = nullptr);

private:
    /// The acts in the order in which to try them.
    std::vector<std::size_t> candidates();
    Result<Scene> bestTake(const Act& act, const std::atomic<bool>* cancel);
    void pickTheme(Scene& scene);

    Random random_;
    std::size_t openingAct_;
    /// The length of the scenes so far, and for each act the moment when it last ended.
    double seconds_ = 0;
    std::vector<double> endedAt_;
    /// Of the last scenes, the newest first.
    std::vector<ActKind> kinds_;
    std::vector<std::string> themes_;
};

/// The director's scenes. Each is rehearsed on another thread while the one before it plays.
SceneSource endlessShow(std::uint64_t seed);

}  // namespace vida::show
