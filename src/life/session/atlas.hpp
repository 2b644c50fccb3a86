#pragma once

#include <string>
#include <vector>

#include "engines/engines.hpp"

namespace vida::model {

/// What a rule makes of a patch, judged from a run of a few thousand generations.
enum class Behaviour { Dies, Settles, Chaotic, Fills };
std::string_view nameOf(Behaviour behaviour);

/// A rule and those one edit away from it, running side by side from one patch.
class Atlas {
public:
    static constexpr core::Size kFieldSize{128, 96};
    static constexpr core::Size kPatchSize{40, 30};

    struct Tile {
        engines::EnginePointer engine;
        /// Empty for the rule itself, which comes first.
        std::string change;
        /// Unknown until `judgeNext` reaches it.
        std::optional<Behaviour> behaviour;
    };

    /// `patch` holds true cells.
    static Result<Atlas> open(const core::Rule& rule, core::Field patch);

    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
    [[nodiscard]] const core::Field& patch() const { return patch_; }

    Status advance(std::uint64_t generations);
    /// Runs one more tile's rule ahead, out of sight, until `stop`. Returns whether any are left.
    Result<bool> judgeNext(const core::Stop& stop);

private:
    [[nodiscard]] Result<engines::EnginePointer> seeded(const core::Rule& rule) const;

    core::Field patch_;
    std::vector<Tile> tiles_;
    engines::EnginePointer trial_;
};

}  // namespace vida::model
