#include "life/picture/picture_maker.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>
#include <vector>

#include "life/activity/activity_meter.hpp"
#include "life/history/tile_past.hpp"
#include "life/picture/activity_picture.hpp"
#include "life/picture/past_columns.hpp"
#include "life/picture/viewports.hpp"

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

/// One rectangle, which may be empty, unless the view crosses the edges of a tiled torus.
std::vector<Rect> cellsSeen(const Topology& topology, const PictureRequest& request,
                            const Rect& visible) {
    std::vector<Rect> parts;
    if (request.tiled && canBeTiled(topology) && !request.camera.tilted())
        parts = partsSeen(topology, visible);
    if (parts.empty()) parts.push_back(visible.intersection(topology.area()));
    return parts;
}

/// The blocks that cover what is seen.
std::vector<Viewport> viewportsSeen(const Topology& topology, const PictureRequest& request,
                                    int level) {
    view::Camera camera = request.camera;
    camera.picture = Rect::at({}, camera.picture).grown(request.margin).size();
    std::vector<Viewport> viewports;
    for (const Rect& part :
         cellsSeen(topology, request, camera.visibleCells().grown(Coord{1} << level)))
        viewports.push_back(blocksOver(part, topology, level));
    return viewports;
}

/// Activity goes by how many cells of a block are not dead, which says little about the signals in
/// a table's wires, and would show the holes in a living background.
view::Colouring colouringOf(const PictureRequest& request, const Rule& rule) {
    const bool measurable = rule.decays() && rule.background() == Background::Dead;
    return request.camera.tilted() ||
                   (request.colouring == view::Colouring::Activity && !measurable)
               ? view::Colouring::Plain
               : request.colouring;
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
    const bool needsStates = !picture.rule.decays() && (history != nullptr || viewport.level > 0);
    picture.states.resize(needsStates ? blocks : 0);
    if (blocks == 0) return {};
    if (needsStates) describeStates(engine, viewport, picture.states);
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

std::uint64_t reachOf(view::Colouring colouring) {
    return colouring == view::Colouring::Activity ? ActivityMeter::kReach
                                                  : reachOf(historyKindFor(colouring));
}

Status keepHistoryFor(Engine& engine, const PictureRequest& request) {
    const HistoryKind kind = historyKindFor(request);
    const Topology& topology = engine.topology();
    const Rect area = topology.area();
    const Rect visible = cellsSeen(topology, request, request.camera.visibleCells()).front();
    if (colouringOf(request, engine.rule()) == view::Colouring::Activity)
        VIDA_CHECK(keepActivityFor(engine, visible, request.camera.picture));
    else
        engine.setSampler(nullptr);
    if (kind == HistoryKind::None) return engine.keepHistory({});
    const Rect seen =
        topology.bounded() && historyCost(area.size()) <= kMostCellsInHistory ? area : visible;
    const Viewport kept = engine.historyRequest().region;
    if (seen.empty()) return engine.keepHistory({kind, kept});
    // With a margin, so that a small move of the view finds its cells known.
    const Viewport wanted =
        historyRegionOver(seen.grown(std::min(seen.width, seen.height) / 8 + 64).intersection(area),
                          topology, areaOfSize(request.camera.picture));
    // A history of blocks knows only that they are not empty, as a wire or a mark never is.
    if (wanted.level > 0 && !engine.rule().decays()) return engine.keepHistory({});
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
                spare->otherParts.clear();
                spare->coarser.reset();
                if (const auto spares = home.lock()) {
                    const std::lock_guard lock{spares->mutex};
                    spares->pictures.push_back(std::move(spare));
                }
            }};
}

Result<std::shared_ptr<Picture>> PictureMaker::makePart(Engine& engine, const Order& order,
                                                        const Viewport& viewport) {
    const History* history = nullptr;
    if (historyKindFor(order.colouring) == order.history.kind) {
        VIDA_TRY(history, engine.history());
        if (history != nullptr && !history->covers(viewport)) history = nullptr;
    }

    static std::atomic<std::uint64_t> serials = 0;
    std::shared_ptr<Picture> picture = takeSpare();
    bool coloured = history != nullptr;
    if (order.colouring == view::Colouring::Activity) {
        VIDA_TRY(coloured, fillActivity(picture->activity, engine, viewport));
    }
    picture->serial = ++serials;
    picture->generation = engine.generation();
    picture->topology = engine.topology();
    picture->rule = engine.rule();
    picture->viewport = viewport;
    picture->colouring = coloured ? order.colouring : view::Colouring::Plain;
    picture->historyLevel = history != nullptr ? history->request().region.level : 0;
    picture->known = history != nullptr ? history->known() : 0;
    VIDA_CHECK(fillPicture(*picture, engine, history));
    picture->past.known = 0;
    if (order.deep) VIDA_CHECK(fillColumns(picture->past, engine, viewport));
    return picture;
}

Result<std::shared_ptr<Picture>> PictureMaker::makeParts(Engine& engine, const Order& order,
                                                         const std::vector<Viewport>& parts) {
    VIDA_TRY(std::shared_ptr<Picture> picture, makePart(engine, order, parts.front()));
    for (std::size_t i = 1; i < parts.size(); ++i) {
        VIDA_TRY(picture->otherParts.emplace_back(), makePart(engine, order, parts[i]));
    }
    return picture;
}

Result<SharedPicture> PictureMaker::make(Engine& engine, const PictureRequest& request) {
    const Topology& topology = engine.topology();
    const bool deep = request.camera.tilted();
    const double zoom = request.camera.pixelsPerCell;
    const int level = levelFor(deep ? zoom / kLeastPixelsPerColumn : zoom, topology);
    Order order{.parts = viewportsSeen(topology, request, level),
                .colouring = colouringOf(request, engine.rule()),
                .deep = deep,
                .revision = engine.revision(),
                .history = engine.historyRequest()};
    if (!deep && shareOfCoarser(zoom, level) > 0 && levelFor(zoom / 2, topology) > level)
        order.coarserParts = viewportsSeen(topology, request, level + 1);
    if (order.colouring == view::Colouring::Activity) {
        VIDA_TRY(order.activityRevision, activityRevision(engine));
    }
    if (last_ && order == lastOrder_) return last_;

    last_.reset();
    VIDA_TRY(const std::shared_ptr<Picture> picture, makeParts(engine, order, order.parts));
    if (!order.coarserParts.empty()) {
        VIDA_TRY(picture->coarser, makeParts(engine, order, order.coarserParts));
    }
    lastOrder_ = std::move(order);
    return last_ = picture;
}

}  // namespace vida::life
