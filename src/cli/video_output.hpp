#pragma once

#include <functional>

#include "cli/environment.hpp"
#include "cli/options.hpp"
#include "gl/handle.hpp"
#include "view/video_encoder.hpp"

namespace vida::cli {

/// --image, --fps and -o, for the subcommands that write pictures and videos.
struct OutputFlags {
    Size image{1280, 720};
    int framesPerSecond = 30;
    std::string path;

    void declare(Options& options);
    [[nodiscard]] bool isVideo() const { return view::isVideoName(path); }
    [[nodiscard]] bool isPicture() const;
};

/// Draws the next frame into a framebuffer, and returns whether there was one.
using FrameDrawer = std::function<Result<bool>(GLuint framebuffer)>;

struct RecordedVideo {
    /// Why the video is shorter than was asked, if it is.
    Status ending;
};

/// Writes a video of up to `frames` with no display, and with progress. If interrupted, it
/// keeps the frames so far.
Result<RecordedVideo> recordVideo(const OutputFlags& output, std::uint64_t frames,
                                  const FrameDrawer& draw);

}  // namespace vida::cli
