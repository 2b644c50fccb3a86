#pragma once

// Brice Due's OTCA metapixel: 2048 by 2048 cells of Life that act as one cell of any B/S rule. Its
// cells are read from Golly's pattern collection, and are no part of vida.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "base/result.hpp"
#include "life/cells/shading.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// The generations in which a metapixel takes one of its own.
inline constexpr int kMetapixelPeriod = 35'328;

/// Says what to install if there is no such file.
Result<std::filesystem::path> findMetapixelFile();
/// Says why a metapixel cannot be set to a rule.
Status checkMetapixelRule(const Rule& rule);

/// The cells that some metapixels stand for.
struct OuterCells {
    /// A metapixel leaves two beehives behind when it goes dark, and clears them the next time.
    /// They do nothing, but they must not come and go while they are watched.
    static constexpr State kAlive = 1;
    static constexpr State kDiedOddTimes = 2;

    /// Metapixel (x, y) has its top-left cell at (2048 x, 2048 y).
    Rect area;
    Field cells;
    Rule rule;

    /// Those that bear on these cells within one period.
    static Rect areaFor(const Rect& inner);

    friend bool operator==(const OuterCells&, const OuterCells&) = default;
};

/// Runs metapixels by HashLife, in bounded memory. All that it learns of one serves the others.
class Metapixels {
public:
    /// Takes about a third of a second, most of it to run one for the first time.
    static Result<std::unique_ptr<Metapixels>> load(const std::filesystem::path& file);
    ~Metapixels();

    /// The cells of Life, so many generations after the metapixels have come to show `outer`. After
    /// kMetapixelPeriod they show its next generation.
    Result<Field> read(const OuterCells& outer, int generations, const Rect& cells);
    /// The same, as in NestedPicture::densities, for a viewport of level 7 at most.
    Status shade(const OuterCells& outer, int generations, const Viewport& viewport,
                 std::span<std::uint16_t> densities);

private:
    struct Workshop;
    Metapixels();

    std::unique_ptr<Workshop> workshop_;
};

}  // namespace vida::life
