#pragma once

#include <memory>
#include <span>
#include <vector>

#include "life/engine.hpp"
#include "life/nested/metapixels.hpp"
#include "life/nested/nested_picture.hpp"
#include "view/dive.hpp"

namespace vida::life {

/// Says why a world under this rule cannot be seen as Life in Life on this machine.
Status checkNesting(const Rule& rule);

/// The levels inside an engine's cells, worked out as far as they are looked at. It only reads the
/// engine, on that engine's thread. Of each level above the one in view it keeps a few dozen cells.
///
/// `generations` are a NestedClock's, one for each cell of the path.
class NestedWorld {
public:
    /// Does the slow work of the first look now.
    Status prepare();
    void forgetLevels() { levels_.clear(); }

    /// Some cells of the level at the end of a path, which is not empty.
    Result<Field> read(const Engine& engine, std::span<const Point> path,
                       std::span<const int> generations, const Rect& cells);
    /// With `margin` pixels more on each side. While nothing in view changes, nor does the pointer.
    Result<SharedNestedPicture> picture(const Engine& engine, const view::Dive& dive,
                                        std::span<const int> generations, Coord margin = 0);

private:
    struct Level {
        /// The cell of the path, from which `outer` is counted.
        Point entered;
        /// What it was worked out for; of the world, the engine's revision.
        std::uint64_t moment = 0;
        /// Changes with `outer`.
        std::uint64_t version = 0;
        std::uint64_t versionAbove = 0;
        OuterCells outer;
    };

    /// Brings each level of the path up to date, as far as these cells of the next need it.
    Status descend(const Engine& engine, std::span<const Point> path,
                   std::span<const int> generations, const Rect& cells);

    std::unique_ptr<Metapixels> metapixels_;
    std::vector<Level> levels_;
    std::uint64_t versions_ = 0;
    SharedNestedPicture last_;
    std::uint64_t lastVersion_ = 0;
};

}  // namespace vida::life
