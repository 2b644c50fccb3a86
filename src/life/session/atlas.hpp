#pragma once

#include <string>
#include <vector>

#include "life/engines/engines.hpp"

namespace vida::life {

/// What a rule makes of a patch, judged from a run of a few thousand generations.
enum class Behaviour { Dies, Settles, Chaotic, Fills };
std::string_view nameOf(Behaviour behaviour);

/// A rule and those one edit away from it, running side by side from one patch.
class Atlas {
public:
    static constexpr Size kFieldSize{128, 96};
    static constexpr Size kPatchSize{40, 30};

    struct Tile {
        EnginePointer engine;
        /// Empty for the rule itself, which comes first.
        std::string change;
        /// Unknown until `judgeNext` reaches it.
        std::optional<Behaviour> behaviour;
    };

    /// `patch` holds true cells, and `group` is one of the rule's `variantGroups`.
    static Result<Atlas> open(const Rule& rule, Field patch, std::size_t group = 0);

    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
    [[nodiscard]] const Field& patch() const { return patch_; }

    Status advance(std::uint64_t generations);
    /// Runs one more tile's rule ahead, out of sight, until `stop`. Returns whether any are left.
    Result<bool> judgeNext(const Stop& stop);

private:
    [[nodiscard]] Result<EnginePointer> seeded(const Rule& rule) const;

    Field patch_;
    std::vector<Tile> tiles_;
    EnginePointer trial_;
};

}  // namespace vida::life
