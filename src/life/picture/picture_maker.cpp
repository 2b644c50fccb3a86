#include "life/picture/picture_maker.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <vector>

#include "life/history/tile_past.hpp"
#include "life/picture/past_columns.hpp"

namespace vida::life {
namespace {

/// All of a 4096 by 4096 field, in 2 MiB a generation.
constexpr double kMostCellsInHistory = 1 << 24;
/// Blocks take a byte each to fetch, so there are fewer.
constexpr double kMostBlocksInHistory = 1 << 22;

double areaOfSize(Size size) {
    return static_cast<double>(size.width) * static_cast<double>(size.height);
}

/// History is kept in whole tiles, so a thin strip costs more than its area.
double historyCost(Size size) {
    return areaOfSize({std::max(size.width, TilePast::kSize.width),
                       std::max(size.height, TilePast::kSize.height)});
}

Viewport blocksOver(const Rect& cells, const Topology& topology, int level) {
    if (cells.empty()) return {};
    const Point anchor = topology.bounded() ? topology.area().corner() : Point{};
    const Rect part = cells.from(anchor);
    const Point first{part.x >> level, part.y >> level};
    const Point last{(part.right() - 1) >> level, (part.bottom() - 1) >> level};
    return {anchor + Point{first.x << level, first.y << level},
            {last.x - first.x + 1, last.y - first.y + 1},
            level};
}

/// The blocks that cover what is seen. A block is at least a pixel wide, since sampling anything
/// finer would give moiré.
Viewport viewportSeen(const Topology& topology, const PictureRequest& request) {
    constexpr int kMaxUnboundedLevel = 58;
    view::Camera camera = request.camera;
    camera.picture = Rect::at({}, camera.picture).grown(request.margin).size();
    const double leastPixels = camera.tilted() ? kLeastPixelsPerColumn : 1;
    const int level = std::clamp(
        static_cast<int>(std::ceil(std::log2(leastPixels / camera.pixelsPerCell) - 1e-9)), 0,
        topology.bounded() ? kMaxBoundedLevel : kMaxUnboundedLevel);
    return blocksOver(camera.visibleCells().grown(Coord{1} << level).intersection(topology.area()),
                      topology, level);
}

/// The finest blocks over `cells` that are few enough, or that `pixels` could not tell apart.
Viewport historyRegionOver(const Rect& cells, const Topology& topology, double pixels) {
    for (int level = 0;; ++level) {
        const Viewport region = blocksOver(cells, topology, level);
        const double most = level == 0 ? kMostCellsInHistory : kMostBlocksInHistory;
        if (historyCost(region.blocks) <= std::max(most, 2 * pixels)) return region;
    }
}

Status fillPicture(Picture& picture, const Engine& engine, const History* history) {
    const Viewport& viewport = picture.viewport;
    const Coord blocks = viewport.blocks.width * viewport.blocks.height;
    picture.onDevice =
        blocks > 0 && (history != nullptr ? history->onDevice() : engine.shadesOnDevice(viewport));
    if (blocks == 0) return {};
    if (picture.onDevice) {
        VIDA_TRY(const gl::Texture* texture,
                 picture.texture.beginWriting(history != nullptr ? gl::kR32ui : gl::kR8,
                                              viewport.blocks));
        VIDA_CHECK(history != nullptr ? history->describeInto(viewport, *texture)
                                      : engine.shadeInto(viewport, *texture));
        picture.texture.endWriting();
    } else if (history != nullptr) {
        picture.pasts.resize(blocks);
        history->describe(viewport, picture.pasts);
    } else {
        picture.shades.resize(blocks);
        engine.shade(viewport, picture.shades);
    }
    return {};
}

}  // namespace

HistoryKind historyKindFor(view::Colouring colouring) {
    switch (colouring) {
        case view::Colouring::Plain:
        case view::Colouring::Activity: break;
        case view::Colouring::Age: return HistoryKind::Age;
        case view::Colouring::Trails: return HistoryKind::Trails;
        case view::Colouring::Heat: return HistoryKind::Heat;
        case view::Colouring::Period: return HistoryKind::Period;
    }
    return HistoryKind::None;
}

HistoryKind historyKindFor(const PictureRequest& request) {
    return request.camera.tilted() ? HistoryKind::Depth : historyKindFor(request.colouring);
}

Status keepHistoryFor(Engine& engine, const PictureRequest& request) {
    const HistoryKind kind = historyKindFor(request);
    if (kind == HistoryKind::None) return engine.keepHistory({});
    const Topology& topology = engine.topology();
    const Rect area = topology.area();
    const Rect seen = topology.bounded() && historyCost(area.size()) <= kMostCellsInHistory
                          ? area
                          : request.camera.visibleCells().intersection(area);
    const Viewport kept = engine.historyRequest().region;
    if (seen.empty()) return engine.keepHistory({kind, kept});
    // With a margin, so that a small move of the view finds its cells known.
    const Viewport wanted =
        historyRegionOver(seen.grown(std::min(seen.width, seen.height) / 8 + 64).intersection(area),
                          topology, areaOfSize(request.camera.picture));
    const bool serves = wanted.level == kept.level && kept.cells().contains(seen) &&
                        areaOfSize(kept.blocks) <= 4 * areaOfSize(wanted.blocks);
    return engine.keepHistory({kind, serves ? kept : wanted});
}

struct PictureMaker::Spares {
    std::mutex mutex;
    /// Has room for every picture made, so that giving one back cannot fail.
    std::vector<std::unique_ptr<Picture>> pictures;
    std::size_t made = 0;
};

PictureMaker::PictureMaker() : spares_{std::make_shared<Spares>()} {}

std::shared_ptr<Picture> PictureMaker::takeSpare() {
    std::unique_ptr<Picture> picture;
    {
        const std::lock_guard lock{spares_->mutex};
        if (spares_->pictures.empty()) {
            spares_->pictures.reserve(++spares_->made);
            picture = std::make_unique<Picture>();
        } else {
            picture = std::move(spares_->pictures.back());
            spares_->pictures.pop_back();
        }
    }
    return {picture.release(), [home = std::weak_ptr{spares_}](Picture* released) {
                std::unique_ptr<Picture> spare{released};
                if (const auto spares = home.lock()) {
                    const std::lock_guard lock{spares->mutex};
                    spares->pictures.push_back(std::move(spare));
                }
            }};
}

Result<SharedPicture> PictureMaker::make(Engine& engine, const PictureRequest& request) {
    const Viewport viewport = viewportSeen(engine.topology(), request);
    const History* history = nullptr;
    const bool deep = request.camera.tilted();
    if (!deep && historyKindFor(request.colouring) == engine.historyRequest().kind) {
        VIDA_TRY(history, engine.history());
        if (history != nullptr && !history->covers(viewport)) history = nullptr;
    }
    const auto colouring = history != nullptr ? request.colouring : view::Colouring::Plain;
    if (last_ && lastRevision_ == engine.revision() && last_->viewport == viewport &&
        last_->colouring == colouring && (last_->past.known > 0) == deep)
        return last_;

    static std::atomic<std::uint64_t> serials = 0;
    last_.reset();
    const std::shared_ptr<Picture> picture = takeSpare();
    picture->serial = ++serials;
    picture->generation = engine.generation();
    picture->topology = engine.topology();
    picture->rule = engine.rule();
    picture->viewport = viewport;
    picture->colouring = colouring;
    picture->historyLevel = history != nullptr ? history->request().region.level : 0;
    picture->known = history != nullptr ? history->known() : 0;
    VIDA_CHECK(fillPicture(*picture, engine, history));
    picture->past.known = 0;
    if (deep) VIDA_CHECK(fillColumns(picture->past, engine, viewport));
    lastRevision_ = engine.revision();
    return last_ = picture;
}

}  // namespace vida::life
