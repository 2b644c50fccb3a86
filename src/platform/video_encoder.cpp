#include "platform/video_encoder.hpp"

#include <algorithm>
#include <sstream>

#include "core/text.hpp"

namespace vida::platform {
namespace {

struct VideoFormat {
    std::string_view extension;
    /// ffmpeg's output options, separated by spaces: always, then for a file or for a live window.
    std::string_view always;
    std::string_view careful;
    std::string_view hurried;
};

// Players want 4:2:0, which needs even sides, and guess the colours wrongly unless told.
#define VIDA_FOR_PLAYERS                                                             \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p " \
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "

constexpr VideoFormat kVideoFormats[] = {
    {".mp4", VIDA_FOR_PLAYERS "-f mp4 -c:v libx264 -crf 18 -movflags +faststart", "-preset faster",
     "-preset ultrafast"},
    {".webm", VIDA_FOR_PLAYERS "-f webm -c:v libvpx-vp9 -crf 28 -b:v 0 -row-mt 1", "-cpu-used 4",
     "-deadline realtime -cpu-used 8"},
    {".gif", "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none -f gif", "", ""},
};
#undef VIDA_FOR_PLAYERS

const VideoFormat* videoFormatOf(const std::filesystem::path& path) {
    const auto* found = std::ranges::find(kVideoFormats, core::lowered(path.extension().string()),
                                          &VideoFormat::extension);
    return found == std::end(kVideoFormats) ? nullptr : found;
}

}  // namespace

bool isVideoName(const std::filesystem::path& path) {
    return videoFormatOf(path) != nullptr;
}

VideoEncoder::VideoEncoder(std::filesystem::path path, core::AtomicFile file, ChildProcess ffmpeg)
    : path_{std::move(path)}, file_{std::move(file)}, ffmpeg_{std::move(ffmpeg)} {}

Result<std::unique_ptr<VideoEncoder>> VideoEncoder::start(const std::filesystem::path& path,
                                                          const VideoOptions& options) {
    const VideoFormat* format = videoFormatOf(path);
    if (format == nullptr)
        return fail("{}: a video's name ends in .mp4, .webm or .gif", path.string());
    VIDA_TRY(auto file, core::AtomicFile::create(path, core::AtomicFile::Writer::AnotherProgram));

    std::istringstream words{fmt::format(
        "ffmpeg -loglevel error -y -f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {} "
        "-i pipe:0 {} {} -fflags +bitexact",
        options.size.width, options.size.height, options.framesPerSecond, format->always,
        options.live ? format->hurried : format->careful)};
    std::vector<std::string> arguments;
    for (std::string word; words >> word;) arguments.push_back(word);
    // The prefix stops ffmpeg from taking a name for an option or an address.
    arguments.push_back("file:" + file.draftPath().string());

    // Interrupted, ffmpeg would drop the frames that it still holds.
    auto ffmpeg = ChildProcess::start(arguments, ChildProcess::Interrupts::Withheld);
    if (!ffmpeg) return fail("video needs ffmpeg: {}", ffmpeg.error().message);
    return std::unique_ptr<VideoEncoder>{
        new VideoEncoder{path, std::move(file), std::move(*ffmpeg)}};
}

Status VideoEncoder::failure(const ChildProcess::Ending& ending) const {
    const std::string_view errors = core::trimmed(ending.errors);
    return fail("{}: ffmpeg stopped{}{}{}", path_.string(),
                ending.status == 0 ? "" : fmt::format(" with status {}", ending.status),
                errors.empty() ? "" : ": ",
                core::printable(errors.substr(0, errors.find('\n')), 200));
}

Status VideoEncoder::add(std::span<const std::uint8_t> frame) {
    if (!stoppedEarly_ &&
        ffmpeg_.write({reinterpret_cast<const char*>(frame.data()), frame.size()}))
        return {};
    stoppedEarly_ = true;
    return failure(ffmpeg_.wait());
}

Status VideoEncoder::finish() {
    const ChildProcess::Ending ending = ffmpeg_.wait();
    std::error_code notAFile;
    const bool empty = std::filesystem::file_size(file_.draftPath(), notAFile) == 0;
    // When the disk fills as it ends the file, ffmpeg says so but exits with 0.
    if (empty || ending.status != 0 || !ending.errors.empty() || stoppedEarly_)
        return failure(ending);
    return file_.commit();
}

}  // namespace vida::platform
