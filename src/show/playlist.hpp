#pragma once

#include <concepts>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "show/scene.hpp"

namespace vida::show {

/// The scenes of a show, by number from 0: those of a script, or those that a source makes up.
class Playlist {
public:
    /// In a loop the numbers go on rising.
    Playlist(std::vector<Scene> scenes, bool loops);
    /// Only the last few of its scenes are kept to go back to.
    template <std::convertible_to<SceneSource> Source>
    Playlist(Source source) : source_{std::move(source)} {}

    /// Nothing once the show is over, which leaves `number` as it was.
    std::optional<Scene> take(std::uint64_t number);
    /// Of the scene that was taken last.
    [[nodiscard]] std::uint64_t number() const { return number_; }
    /// The nearest number that can be asked for. That includes the one after a script's last.
    [[nodiscard]] std::uint64_t nearest(std::uint64_t number) const;
    /// Empty for a source.
    [[nodiscard]] std::span<const Scene> script() const;

private:
    std::shared_ptr<const std::vector<Scene>> script_;
    bool loops_ = false;
    SceneSource source_;
    std::deque<Scene> kept_;
    std::uint64_t firstKept_ = 0;
    std::uint64_t number_ = 0;
};

}  // namespace vida::show
