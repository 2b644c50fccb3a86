#pragma once

#include "base/random.hpp"
#include "show/scene.hpp"

namespace vida::show {

/// Makes up scenes for ever, and the same ones for the same seed. Every third is Life on a 4096 by
/// 4096 field; between those it goes through the other rules in a shuffled order.
class Director {
public:
    explicit Director(std::uint64_t seed) : random_{seed} {}

    Scene next();

private:
    Scene lifeScene();
    Scene ruleScene();

    Random random_;
    std::uint64_t scenes_ = 0;
    std::size_t theme_ = 0;
    /// The rules that have not been shown since the last shuffle.
    std::vector<std::size_t> waiting_;
};

}  // namespace vida::show
