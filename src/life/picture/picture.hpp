#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "base/count.hpp"
#include "gl/fence.hpp"
#include "gl/texture.hpp"
#include "life/activity/activity.hpp"
#include "life/cells/shading.hpp"
#include "life/cells/topology.hpp"
#include "life/rules/rule.hpp"
#include "life/state_blocks.hpp"
#include "view/colouring.hpp"

namespace vida::life {

/// A texture that one context fills and another reads, each after the other has finished.
class SharedTexture {
public:
    /// For the maker, while no one else holds the picture.
    Result<const gl::Texture*> beginWriting(const gl::Format& format, Size size);
    void endWriting() { written_ = gl::Fence::insert(); }
    /// For a view, round the commands that read it.
    [[nodiscard]] const gl::Texture& beginReading() const;
    void endReading() const;

private:
    gl::Texture texture_;
    gl::Fence written_;
    mutable std::mutex mutex_;
    mutable gl::Fence read_;
};

/// What the depth view draws below the present: a Column for each block of a viewport.
struct PastColumns {
    /// How many generations they hold; 0 in a picture for the flat view.
    int known = 0;
    /// They are in `texture` if `onDevice`.
    bool onDevice = false;
    std::vector<std::uint64_t> columns;
    SharedTexture texture;
};

/// The Activity in and round a picture.
struct ActivityMap {
    /// It reaches this many of its blocks past the picture, since fires there throw light into it.
    static constexpr Coord kMargin = 24;
    /// Its edges lie on those of blocks this many levels higher, in which that light is worked out.
    static constexpr int kSquareLevels = 2;

    Viewport viewport;
    /// The blocks are in `texture` if `onDevice`.
    bool onDevice = false;
    std::vector<Activity> blocks;
    SharedTexture texture;
};

/// A viewport of a world at one moment, with all that is needed to draw it. It refers to no engine,
/// and any thread may read it.
struct Picture {
    /// Different for every picture that the program makes, and never 0.
    std::uint64_t serial = 0;
    Count generation;
    Topology topology;
    Rule rule;

    /// Has no blocks if the camera saw nothing of the field.
    Viewport viewport;
    /// Under Plain and Activity, a block has a Shade. Otherwise it has the 32 bits of
    /// History::describe.
    view::Colouring colouring = view::Colouring::Plain;
    /// Of that history: the level at which a block counts as one cell, and History::known.
    int historyLevel = 0;
    int known = 0;

    /// The blocks are in `texture` if `onDevice`, and otherwise in `shades` or `pasts`.
    bool onDevice = false;
    std::vector<Shade> shades;
    std::vector<std::uint32_t> pasts;
    SharedTexture texture;
    /// Besides those, under a table, History or Super, unless the shades are the states themselves.
    std::vector<StateBlock> states;
    /// Only under that colouring.
    ActivityMap activity;

    /// A view across the edges of a tiled torus sees several parts of it.
    std::vector<std::shared_ptr<const Picture>> otherParts;
    /// The same view at the next level, while the zoom fades from this one to that.
    std::shared_ptr<const Picture> coarser;

    /// A picture that has these is plain.
    PastColumns past;
};

/// If a GPU engine's picture outlives its maker, the last to let go of it needs a current context.
using SharedPicture = std::shared_ptr<const Picture>;

}  // namespace vida::life
