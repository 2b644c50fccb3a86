#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "life/engine.hpp"
#include "life/picture/picture.hpp"
#include "view/camera.hpp"
#include "view/colouring.hpp"

namespace vida::life {

struct PictureRequest {
    view::Camera camera;
    view::Colouring colouring = view::Colouring::Plain;
    /// Pixels to take in on each side, for a camera that may move before the picture is drawn.
    Coord margin = 0;
    /// As in view::Style.
    bool tiled = false;

    friend bool operator==(const PictureRequest&, const PictureRequest&) = default;
};

HistoryKind historyKindFor(view::Colouring colouring);
/// The depth view has colours of its own.
HistoryKind historyKindFor(const PictureRequest& request);

/// How many generations back can affect such a picture's colours.
std::uint64_t reachOf(view::Colouring colouring);

/// Has the engine keep the history or the activity that such pictures need: that of all of a field
/// that is small enough, or else of the cells near the view. Call it before stepping, and whenever
/// the request or the engine may have changed; it costs nothing if neither has. Only one view can
/// have colours.
Status keepHistoryFor(Engine& engine, const PictureRequest& request);

/// Makes the pictures of one view, on the engine's thread. It uses OpenGL only for an engine that
/// does, in that engine's context. A picture's memory is reused once everyone has let go of it.
class PictureMaker {
public:
    PictureMaker();

    /// The picture is plain unless the engine has been keeping the history that it needs. While the
    /// world and the blocks in view stay the same, so does the pointer.
    Result<SharedPicture> make(Engine& engine, const PictureRequest& request);

private:
    struct Spares;
    /// All that a picture depends on.
    struct Order {
        /// One for each part; and for each part of the coarser picture, if there is one.
        std::vector<Viewport> parts;
        std::vector<Viewport> coarserParts;
        view::Colouring colouring = view::Colouring::Plain;
        bool deep = false;
        std::uint64_t revision = 0;
        HistoryRequest history;
        std::uint64_t activityRevision = 0;

        friend bool operator==(const Order&, const Order&) = default;
    };

    std::shared_ptr<Picture> takeSpare();
    Result<std::shared_ptr<Picture>> makePart(Engine& engine, const Order& order,
                                              const Viewport& viewport);
    Result<std::shared_ptr<Picture>> makeParts(Engine& engine, const Order& order,
                                               const std::vector<Viewport>& parts);

    std::shared_ptr<Spares> spares_;
    SharedPicture last_;
    Order lastOrder_;
};

}  // namespace vida::life
