#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include "base/files.hpp"
#include "base/geometry.hpp"
#include "base/system/child_process.hpp"

namespace vida::view {

struct VideoOptions {
    Size size;
    int framesPerSecond = 30;
    /// Keeping up with a window matters more than the size of the file.
    bool live = false;
};

/// Whether the name ends in .mp4, .webm or .gif.
bool isVideoName(const std::filesystem::path& path);

/// Turns frames into a video through ffmpeg. The file appears only when `finish` succeeds, so an
/// older one of the same name is never harmed. One thread at a time may use it.
class VideoEncoder {
public:
    static Result<std::unique_ptr<VideoEncoder>> start(const std::filesystem::path& path,
                                                       const VideoOptions& options);

    /// Three bytes of sRGB a pixel, from the top row down.
    Status add(std::span<const std::uint8_t> frame);
    Status finish();

private:
    VideoEncoder(std::filesystem::path path, int framesPerSecond, AtomicFile file,
                 std::optional<AtomicFile> gifFrames, ChildProcess ffmpeg);
    [[nodiscard]] Status failure(const ChildProcess::Ending& ending) const;
    Status await(ChildProcess& ffmpeg, const AtomicFile& output) const;
    Status makeGif() const;

    std::filesystem::path path_;
    int framesPerSecond_;
    AtomicFile file_;
    std::optional<AtomicFile> gifFrames_;
    /// After the files, so that it is gone before an unfinished one is removed.
    ChildProcess ffmpeg_;
    std::int64_t framesGiven_ = 0;
    std::int64_t framesKept_ = 0;
    bool stoppedEarly_ = false;
};

}  // namespace vida::view
