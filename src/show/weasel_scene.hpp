#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "show/other_world.hpp"

namespace vida::show {

/// What a scene of the weasel gives its painter.
struct WeaselFrame {
    struct Line {
        std::u32string letters;
        /// For each letter.
        std::vector<bool> correct;

        friend bool operator==(const Line&, const Line&) = default;
    };

    std::uint64_t generation = 0;
    /// The last few parents under selection, the newest last.
    std::vector<Line> selected;
    /// The parent in the lineage that picks a child at random.
    Line unselected;

    friend bool operator==(const WeaselFrame&, const WeaselFrame&) = default;
};

inline constexpr std::size_t kWeaselParentsShown = 5;

Result<std::unique_ptr<OtherWorld>> openWeaselScene(const OtherWorldRecipe& recipe,
                                                    const life::EngineResources& resources);

}  // namespace vida::show
