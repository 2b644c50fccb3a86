#include "life/session/atlas.hpp"

#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "life/analysis/anchor.hpp"
#include "life/session/rule_editing.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

/// Long enough for most Life soups of this size to settle. Larger ranges move faster and cost more.
std::uint64_t trialLength(const Rule& rule) {
    return rule.range() == 1 ? 3000 : 240;
}

Result<Behaviour> behaviourOf(Engine& engine) {
    constexpr std::uint64_t kCommonPeriods = 60;   // A multiple of 1 to 6, and of 15.
    constexpr std::uint64_t kAFewSpaceships = 60;  // Cells.
    const Rect area = engine.topology().area();
    Anchor before{engine};
    VIDA_CHECK(engine.advance(kCommonPeriods));
    const Count population = engine.population();
    const auto cells = static_cast<std::uint64_t>(area.width * area.height);
    // A background that is alive for good has filled the field; one that strobes is no life of the
    // patch.
    if (engine.rule().background() == Background::Alive && population < cells / 3)
        return Behaviour::Fills;
    if (population.isZero()) return Behaviour::Dies;

    const auto backWithin = [&](std::uint64_t tolerance) {
        return before.matchesWithin(engine, tolerance, Anchor::Change::OfOccupancy);
    };
    if (population > cells / 3 && backWithin(cells / 8 - 1)) return Behaviour::Fills;
    return backWithin(kAFewSpaceships) ? Behaviour::Settles : Behaviour::Chaotic;
}

}  // namespace

std::string_view nameOf(Behaviour behaviour) {
    constexpr std::array<std::string_view, 4> kNames{translatable("dies"), translatable("settles"),
                                                     translatable("chaotic"),
                                                     translatable("fills")};
    return kNames[static_cast<std::size_t>(behaviour)];
}

Result<Atlas> Atlas::open(const Rule& rule, Field patch, std::size_t group) {
    Atlas atlas;
    atlas.patch_ = std::move(patch);
    std::vector<Variant> variants = variantsOf(rule, group);
    variants.insert(variants.begin(), {rule, ""});
    for (Variant& variant : variants) {
        VIDA_TRY(EnginePointer engine, atlas.seeded(variant.rule));
        atlas.tiles_.push_back({std::move(engine), std::move(variant.change)});
    }
    return atlas;
}

Result<EnginePointer> Atlas::seeded(const Rule& rule) const {
    // Fields this small are quickest on one CPU thread, and need no shaders compiled.
    VIDA_TRY(
        EngineChoice choice,
        makeEngine(kAutoEngine, {.edges = Edges::Wrap, .size = kFieldSize}, rule, {.threads = 1}));
    VIDA_CHECK(choice.engine->write(patch_, Rect::centred(patch_.size()).corner()));
    VIDA_CHECK(takeAsTrueCells(*choice.engine, choice.engine->topology().area()));
    return std::move(choice.engine);
}

Status Atlas::advance(std::uint64_t generations) {
    for (Tile& tile : tiles_) VIDA_CHECK(tile.engine->advance(generations));
    return {};
}

Result<bool> Atlas::judgeNext(const Stop& stop) {
    const auto tile = std::ranges::find(tiles_, std::optional<Behaviour>{}, &Tile::behaviour);
    if (tile == tiles_.end()) return false;
    if (!trial_) {
        VIDA_TRY(trial_, seeded(tile->engine->rule()));
    }
    const Count length = trialLength(trial_->rule());
    VIDA_CHECK(trial_->advance(length - trial_->generation(), stop));
    if (trial_->generation() == length) {
        VIDA_TRY(tile->behaviour, behaviourOf(*trial_));
        trial_.reset();
    }
    return true;
}

}  // namespace vida::life
