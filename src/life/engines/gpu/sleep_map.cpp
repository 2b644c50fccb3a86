#include "life/engines/gpu/sleep_map.hpp"

#include <algorithm>

#include "life/engines/gpu/kernel_source.hpp"

namespace vida::life::gpu {
namespace {

constexpr int kTileRows = 64;
/// A probe waits for the GPU, so a field that stays busy is probed less and less often.
constexpr int kLeastPatience = 16;
constexpr int kMostPatience = 1024;
/// Past this, drawing piece by piece costs more than drawing everything.
constexpr std::size_t kMostPieces = 512;

}  // namespace

SleepMap::SleepMap(gl::Device& device, const Layout& layout, const std::optional<BlockTable>& rule,
                   StripForm form)
    : device_{device},
      layout_{layout},
      rule_{rule},
      form_{form},
      tiles_{layout.stored.width, std::max<Coord>(1, layout.stored.height / kTileRows)} {}

Status SleepMap::prepare(const Storage& storage, int generations) {
    VIDA_CHECK(probe(storage, generations));
    return {};
}

Status SleepMap::beforePass(const Storage& storage, int generations, bool wakeAll) {
    if (wakeAll) {
        awake_ = {layout_.fieldPlaces()};
        generationsLeft_ = patience_ = kLeastPatience;
    } else if (generationsLeft_ < generations) {
        VIDA_TRY(const std::vector<std::uint32_t> changing, probe(storage, generations));
        awake_ = placesNear(changing);
        Coord area = 0;
        for (const Rect& places : awake_) area += places.width * places.height;
        if (awake_.size() > kMostPieces ||
            2 * area > layout_.stored.width * layout_.stored.height) {
            awake_ = {layout_.fieldPlaces()};
            generationsLeft_ = patience_ = std::min(4 * patience_, kMostPatience);
        } else {
            generationsLeft_ =
                static_cast<int>(std::min<Coord>(kTileRows, layout_.cellsPerTexel()));
        }
    }
    generationsLeft_ -= generations;
    return {};
}

/// Passes of one generation would see every blinker change, so for them it looks a step further.
Result<std::vector<std::uint32_t>> SleepMap::probe(const Storage& storage, int generations) {
    const BlockTable rule = rule_.value_or(BlockTable{});
    VIDA_TRY(const gl::SharedProgram program,
             device_.program(inForm(probeKernel(layout_, rule, rule_ && generations == 1), form_)));
    VIDA_CHECK(flags_.reserve(gl::kR32ui, tiles_));
    storage.use(*program);
    setGeneralRule(*program, rule);
    program->set("cellsBefore", storage.back(), 1);
    program->set("tileRows", kTileRows);
    program->set("tilesDown", static_cast<int>(tiles_.height));
    canvas_.attach(flags_);
    canvas_.cover(Rect::at({}, tiles_));
    std::vector<std::uint32_t> changing(tiles_.width * tiles_.height);
    canvas_.read(Rect::at({}, tiles_), changing.data());

    // Ghosts are rewritten between passes.
    for (const Rect& ghosts : layout_.ghostPlaces())
        for (Coord y = std::min(ghosts.y / kTileRows, tiles_.height - 1);
             y < tiles_.height && y * kTileRows < ghosts.bottom(); ++y)
            std::fill_n(&changing[y * tiles_.width + ghosts.x], ghosts.width, 1);
    return changing;
}

std::vector<Rect> SleepMap::placesNear(const std::vector<std::uint32_t>& changing) const {
    const auto [width, height] = tiles_;
    std::vector<bool> near(changing.size());
    for (Coord i = 0; i < std::ssize(changing); ++i) {
        if (changing[i] == 0) continue;
        for (const Coord y : {i / width + height - 1, i / width, i / width + 1})
            for (const Coord x : {i % width + width - 1, i % width, i % width + 1})
                near[y % height * width + x % width] = true;
    }

    std::vector<Rect> places;
    std::vector<std::size_t> latestFrom(width, SIZE_MAX);  // The last piece to start in a column.
    for (Coord y = 0; y < height; ++y) {
        const Coord top = y * kTileRows;
        const Coord rows = y + 1 == height ? layout_.stored.height - top : kTileRows;
        for (Coord x = 0; x < width; ++x) {
            const Coord left = x;
            while (x < width && near[y * width + x]) ++x;
            if (x == left) continue;
            std::size_t& above = latestFrom[left];
            if (above != SIZE_MAX && places[above].right() == x && places[above].bottom() == top) {
                places[above].height += rows;
            } else {
                above = places.size();
                places.push_back({left, top, x - left, rows});
            }
        }
    }
    for (Rect& each : places) each = each.intersection(layout_.fieldPlaces());
    std::erase_if(places, [](const Rect& each) { return each.empty(); });
    return places;
}

}  // namespace vida::life::gpu
