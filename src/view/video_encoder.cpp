#include "view/video_encoder.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"

namespace vida::view {
namespace {

struct VideoFormat {
    std::string_view extension;
    /// ffmpeg's output options, separated by spaces: always, then for a file or for a live window.
    std::string_view always;
    std::string_view careful;
    std::string_view hurried;
};

constexpr VideoFormat kVideoFormats[] = {
    {".mp4", "-f mp4 -c:v libx264 -crf 18 -movflags +faststart", "-preset faster",
     "-preset ultrafast"},
    {".webm", "-f webm -c:v libvpx-vp9 -crf 28 -b:v 0 -row-mt 1", "-cpu-used 4",
     "-deadline realtime -cpu-used 8"},
    // Only the frames, without loss; see VideoEncoder::makeGif.
    {".gif", "-f image2pipe -c:v png -compression_level 1", "", ""},
};

/// A GIF counts in hundredths of a second, and players stretch a delay of one to ten.
constexpr int kFastestGif = 50;

/// Players want 4:2:0, and guess the colours wrongly unless told. 4:2:0 needs even sides, so an odd
/// one has its last row or column repeated.
std::string optionsForPlayers(Size size) {
    const Size extra{size.width % 2, size.height % 2};
    const std::string evened =
        extra == Size{} ? ""
                        : fmt::format("pad={}:{},fillborders=right={}:bottom={}:mode=smear,",
                                      size.width + extra.width, size.height + extra.height,
                                      extra.width, extra.height);
    return fmt::format(
        "-vf {}scale=out_color_matrix=bt709,format=yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1",
        evened);
}

/// Each FILE among the options, which spaces separate, stands for the next of the files.
Result<ChildProcess> startFfmpeg(const std::string& options,
                                 std::initializer_list<const AtomicFile*> files) {
    std::vector<std::string> arguments{"ffmpeg", "-loglevel", "error", "-y"};
    std::istringstream words{options};
    const auto* file = files.begin();
    // The prefix stops ffmpeg from taking a name for an option or an address.
    for (std::string word; words >> word;)
        arguments.push_back(word == "FILE" ? "file:" + (*file++)->draftPath().string() : word);
    // Interrupted, ffmpeg would drop the frames that it still holds.
    auto ffmpeg = ChildProcess::start(arguments, ChildProcess::Interrupts::Withheld);
    if (!ffmpeg) return fail("video needs ffmpeg: {}", ffmpeg.error().message);
    return ffmpeg;
}

/// Its draft serves as a scratch file beside the video: /tmp may be kept in memory.
Result<AtomicFile> draftBeside(std::filesystem::path video, std::string_view extension) {
    return AtomicFile::create(video.replace_extension(extension),
                              AtomicFile::Writer::AnotherProgram);
}

const VideoFormat* videoFormatOf(const std::filesystem::path& path) {
    const auto* found = std::ranges::find(kVideoFormats, lowered(path.extension().string()),
                                          &VideoFormat::extension);
    return found == std::end(kVideoFormats) ? nullptr : found;
}

}  // namespace

bool isVideoName(const std::filesystem::path& path) {
    return videoFormatOf(path) != nullptr;
}

VideoEncoder::VideoEncoder(std::filesystem::path path, int framesPerSecond, AtomicFile file,
                           std::optional<AtomicFile> gifFrames, ChildProcess ffmpeg)
    : path_{std::move(path)},
      framesPerSecond_{framesPerSecond},
      file_{std::move(file)},
      gifFrames_{std::move(gifFrames)},
      ffmpeg_{std::move(ffmpeg)} {}

Result<std::unique_ptr<VideoEncoder>> VideoEncoder::start(const std::filesystem::path& path,
                                                          const VideoOptions& options) {
    const VideoFormat* format = videoFormatOf(path);
    if (format == nullptr)
        return fail("{}: a video's name ends in .mp4, .webm or .gif", path.string());
    VIDA_TRY(auto file, AtomicFile::create(path, AtomicFile::Writer::AnotherProgram));

    std::optional<AtomicFile> gifFrames;
    if (format->extension == ".gif") {
        VIDA_TRY(auto frames, draftBeside(path, ".gif-frames"));
        gifFrames.emplace(std::move(frames));
    }
    VIDA_TRY(
        auto ffmpeg,
        startFfmpeg(fmt::format("-f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {} "
                                "-i pipe:0 {} {} {} -fflags +bitexact FILE",
                                options.size.width, options.size.height, options.framesPerSecond,
                                gifFrames ? "" : optionsForPlayers(options.size), format->always,
                                options.live ? format->hurried : format->careful),
                    {gifFrames ? &*gifFrames : &file}));
    return std::unique_ptr<VideoEncoder>{new VideoEncoder{
        path, options.framesPerSecond, std::move(file), std::move(gifFrames), std::move(ffmpeg)}};
}

Status VideoEncoder::failure(const ChildProcess::Ending& ending) const {
    const std::string_view errors = trimmed(ending.errors);
    const std::string cause =
        (errors.empty() ? "" : ": ") + printable(errors.substr(0, errors.find('\n')), 200);
    if (ending.status == 0) return fail("{}: ffmpeg stopped{}", path_.string(), cause);
    return fail("{}: ffmpeg stopped with status {}{}", path_.string(), ending.status, cause);
}

Status VideoEncoder::add(std::span<const std::uint8_t> frame) {
    // A GIF keeps its speed by leaving out the frames that come before their turn.
    const std::int64_t number = framesGiven_++;
    if (gifFrames_ && number * kFastestGif < framesKept_ * framesPerSecond_) return {};
    ++framesKept_;
    if (!stoppedEarly_ &&
        ffmpeg_.write({reinterpret_cast<const char*>(frame.data()), frame.size()}))
        return {};
    stoppedEarly_ = true;
    return failure(ffmpeg_.wait());
}

Status VideoEncoder::await(ChildProcess& ffmpeg, const AtomicFile& output) const {
    const ChildProcess::Ending ending = ffmpeg.wait();
    std::error_code notAFile;
    const bool empty = std::filesystem::file_size(output.draftPath(), notAFile) == 0;
    // When the disk fills as it ends the file, ffmpeg says so but exits with 0.
    if (empty || ending.status != 0 || !ending.errors.empty() || stoppedEarly_)
        return failure(ending);
    return {};
}

/// The palette depends on every frame, and no frame can be written without it. One run of ffmpeg
/// would hold them all in memory, so they wait on disk and are read twice.
Status VideoEncoder::makeGif() const {
    VIDA_TRY(const auto palette, draftBeside(path_, ".gif-palette"));
    const std::string frames =
        fmt::format("-f png_pipe -framerate {} -i FILE", std::min(framesPerSecond_, kFastestGif));
    VIDA_TRY(auto choosing, startFfmpeg(frames + " -vf palettegen -f image2pipe -c:v png FILE",
                                        {&*gifFrames_, &palette}));
    VIDA_CHECK(await(choosing, palette));
    VIDA_TRY(
        auto writing,
        startFfmpeg(
            frames +
                " -f png_pipe -i FILE -lavfi paletteuse=dither=none -f gif -fflags +bitexact FILE",
            {&*gifFrames_, &palette, &file_}));
    return await(writing, file_);
}

Status VideoEncoder::finish() {
    VIDA_CHECK(await(ffmpeg_, gifFrames_ ? *gifFrames_ : file_));
    if (gifFrames_) VIDA_CHECK(makeGif());
    return file_.commit();
}

}  // namespace vida::view
