#include "life/nested/metapixels.hpp"

#include <array>
#include <optional>

#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/hashlife/patch.hpp"
#include "life/formats/formats.hpp"
#include "life/nested/nested_picture.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "view/dive.hpp"

namespace vida::life {
namespace {

constexpr Coord kMetapixelSide = view::Dive::kSide;
constexpr int kMetapixelLevel = 11;
static_assert(NestedPicture::kFullDensity == hashlife::kFullDensity);
static_assert(kMetapixelSide == 1 << kMetapixelLevel);
constexpr std::size_t kMetapixelMemory = std::size_t{96} << 20;

/// A metapixel keeps nothing of its neighbours at the start of a period, so any field can be laid
/// out from a dark one and a lit one. But it then takes this long to show what it last worked out,
/// and to forget what it was before. The periods of this view start there.
constexpr int kShowingGenerations = 8192;

/// In the file, among the metapixels that spell Kok's galaxy.
constexpr Point kDarkInFile{0, 0};
constexpr Point kLitInFile{-5, -5};
/// See OuterCells::kDiedOddTimes.
constexpr Rect kBeehives{1929, 109, 10, 10};

/// The rule is a table with a place for each count, which holds an eater if that count gives life.
Rect eaterFor(bool survival, int count) {
    constexpr std::array<Coord, 9> kRows{112, 102, 92, 66, 56, 46, 20, 10, 0};
    return survival ? Rect{162, 1406 + kRows[count], 4, 4} : Rect{145, 1401 + kRows[count], 4, 4};
}

Rect cellsOfMetapixel(Point place) {
    return {place.x * kMetapixelSide, place.y * kMetapixelSide, kMetapixelSide, kMetapixelSide};
}

std::optional<RangeCounts> birthAndSurvival(const Rule& rule) {
    const auto* table = std::get_if<BlockTable>(&rule.transition());
    if (table == nullptr || table->states != 2 || table->shape != Neighbourhood::Square) return {};
    return countsOf(*table);
}

/// Dark and lit, as the file has them.
Result<std::array<Field, 2>> readMetapixels(const std::filesystem::path& file) {
    VIDA_TRY(const Pattern pattern, loadPattern(file));
    VIDA_TRY(const auto engine, hashlife::makeHashLifeEngine({}, {}, kMetapixelMemory));
    VIDA_CHECK(engine->load(pattern.content));
    // A macrocell file's squares lie one row below the origin.
    return std::array{engine->read(cellsOfMetapixel(kDarkInFile).moved({0, 1})),
                      engine->read(cellsOfMetapixel(kLitInFile).moved({0, 1}))};
}

}  // namespace

Result<std::filesystem::path> findMetapixelFile() {
    if (const auto golly = gollyFolder()) {
        // Golly 4 has moved it into a folder.
        for (const char* folder : {"Patterns/HashLife", "Patterns/HashLife/Metacell"}) {
            const std::filesystem::path file = *golly / folder / "metapixel-galaxy.mc.gz";
            if (std::error_code error; std::filesystem::is_regular_file(file, error)) return file;
        }
    }
    return fail(
        "Life in Life needs the metapixel in Golly's pattern collection; install the package "
        "golly, "
        "or set VIDA_GOLLY_DIR to Golly's folder");
}

Status checkMetapixelRule(const Rule& rule) {
    if (birthAndSurvival(rule)) return {};
    return fail(
        "Life in Life needs a rule of two states that counts eight neighbours, such as B3/S23 or "
        "B36/S23");
}

Rect OuterCells::areaFor(const Rect& inner) {
    // Within a period a metapixel hears from its neighbours twice, the second time of what they
    // have worked out from theirs.
    return Rect{inner.x >> kMetapixelLevel, inner.y >> kMetapixelLevel, 1, 1}
        .hull(
            {(inner.right() - 1) >> kMetapixelLevel, (inner.bottom() - 1) >> kMetapixelLevel, 1, 1})
        .grown(2);
}

struct Metapixels::Workshop {
    /// By the state in OuterCells.
    using Tiles = std::array<hashlife::Id, 4>;

    /// Runs the file's metapixels through their first period, which is unlike the later ones.
    Status runIn(const std::array<Field, 2>& fresh) {
        Tiles first{};
        for (const int lit : {0, 1}) {
            VIDA_TRY(first[lit], stepper.keep(fresh[lit]));
        }
        OuterCells block{{0, 0, 2, 2}, Field{{2, 2}}};
        block.cells.fill(block.area, OuterCells::kAlive);
        for (const int lit : {0, 1}) {
            const Rect cells = cellsOfMetapixel(lit == 1 ? Point{0, 0} : Point{-2, 0});
            VIDA_TRY(const hashlife::Patch patch,
                     advance(first, block, kMetapixelPeriod, cells, 0));
            settled[lit] = stepper.read(patch, cells);
        }
        VIDA_TRY(lifeTiles, tilesSetTo(*birthAndSurvival({})));
        return {};
    }

    Result<Tiles> tilesSetTo(const RangeCounts& counts) {
        Tiles tiles{};
        for (int state = 0; state < 4; ++state) {
            const int lit = state & OuterCells::kAlive;
            Field cells = settled[lit];
            if ((state & OuterCells::kDiedOddTimes) != 0)
                cells.copy(settled[1 - lit].cropped(kBeehives), kBeehives.corner());
            for (const bool survival : {false, true}) {
                // Life has an eater at 3 in both columns.
                const Field eater = cells.cropped(eaterFor(survival, 3));
                for (int count = 0; count <= 8; ++count)
                    cells.copy(counts.nextAlive(survival, count) ? eater : Field{eater.size()},
                               eaterFor(survival, count).corner());
            }
            VIDA_TRY(tiles[state], stepper.keep(cells));
        }
        return tiles;
    }

    /// Dark metapixels lie all round the given ones. Empty space would let signals run wild.
    Result<hashlife::Patch> advance(const Tiles& tiles, const OuterCells& outer, int generations,
                                    const Rect& cells, int blockLevel) {
        const auto tileAt = [&](Point place) {
            return tiles[outer.area.contains(place) ? outer.cells.get(place - outer.area.corner())
                                                    : 0];
        };
        return stepper.advance(tileAt, kMetapixelLevel, generations, cells, blockLevel);
    }

    Result<hashlife::Patch> show(const OuterCells& outer, int generations, const Rect& cells,
                                 int blockLevel) {
        const bool life = outer.rule == Rule{};
        if (!life && outer.rule != otherRule) {
            VIDA_CHECK(checkMetapixelRule(outer.rule));
            VIDA_TRY(otherTiles, tilesSetTo(*birthAndSurvival(outer.rule)));
            otherRule = outer.rule;
        }
        return advance(life ? lifeTiles : otherTiles, outer, kShowingGenerations + generations,
                       cells, blockLevel);
    }

    hashlife::PatchStepper stepper{conwayTable(), kMetapixelMemory};
    /// Dark and lit, at the start of a period.
    std::array<Field, 2> settled;
    /// Only the outermost level can have another rule, since metapixels themselves are of Life.
    Tiles lifeTiles{};
    Tiles otherTiles{};
    Rule otherRule;
};

Metapixels::Metapixels() : workshop_{std::make_unique<Workshop>()} {}
Metapixels::~Metapixels() = default;

Result<std::unique_ptr<Metapixels>> Metapixels::load(const std::filesystem::path& file) {
    // Any other pattern could run wild for a long time before that showed.
    constexpr std::array<std::uint64_t, 2> kPopulations{23'907, 66'190};
    VIDA_TRY(const auto fresh, readMetapixels(file));
    if (fresh[0].population() != kPopulations[0] || fresh[1].population() != kPopulations[1])
        return fail("{} does not hold the metapixels that Life in Life needs; reinstall Golly",
                    file.string());
    std::unique_ptr<Metapixels> metapixels{new Metapixels};
    VIDA_CHECK(metapixels->workshop_->runIn(fresh));
    return metapixels;
}

Result<Field> Metapixels::read(const OuterCells& outer, int generations, const Rect& cells) {
    VIDA_TRY(const hashlife::Patch patch, workshop_->show(outer, generations, cells, 0));
    return workshop_->stepper.read(patch, cells);
}

Status Metapixels::shade(const OuterCells& outer, int generations, const Viewport& viewport,
                         std::span<std::uint16_t> densities) {
    VIDA_TRY(const hashlife::Patch patch,
             workshop_->show(outer, generations, viewport.cells(), viewport.level));
    workshop_->stepper.shade(patch, viewport, densities);
    return {};
}

}  // namespace vida::life
