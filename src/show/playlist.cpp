#include "show/playlist.hpp"

#include <algorithm>

namespace vida::show {

Playlist::Playlist(std::vector<Scene> scenes, bool loops)
    : script_{std::make_shared<const std::vector<Scene>>(std::move(scenes))}, loops_{loops} {}

std::optional<Scene> Playlist::take(std::uint64_t number) {
    if (script_) {
        if (script_->empty() || (number >= script_->size() && !loops_)) return std::nullopt;
        number_ = number;
        return (*script_)[number % script_->size()];
    }
    constexpr std::size_t kMostKept = 8;
    while (number >= firstKept_ + kept_.size()) {
        std::optional<Scene> next = source_();
        if (!next) return std::nullopt;
        kept_.push_back(std::move(*next));
        if (kept_.size() <= kMostKept) continue;
        kept_.pop_front();
        ++firstKept_;
    }
    number_ = std::max(number, firstKept_);
    return kept_[number_ - firstKept_];
}

std::uint64_t Playlist::nearest(std::uint64_t number) const {
    // Making up a scene takes time, so none is made only to be skipped.
    if (!script_) return std::clamp<std::uint64_t>(number, firstKept_, firstKept_ + kept_.size());
    return loops_ ? number : std::min<std::uint64_t>(number, script_->size());
}

std::span<const Scene> Playlist::script() const {
    return script_ ? std::span{*script_} : std::span<const Scene>{};
}

}  // namespace vida::show
