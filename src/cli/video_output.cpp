#include "cli/video_output.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "cli/terminal.hpp"
#include "view/image.hpp"

namespace vida::cli {
namespace {

Result<Size> parseImageSize(std::string_view text) {
    VIDA_TRY(const Size size, life::parseSize(text));
    if (std::max(size.width, size.height) > view::kMaxImageSide)
        return fail("a picture may be at most {0}x{0}", view::kMaxImageSide);
    return size;
}

}  // namespace

void OutputFlags::declare(Options& options) {
    options.value("--image", "WxH", image, parseImageSize,
                  tr("The size in pixels (default 1280x720)"));
    options.value("--fps", "N", framesPerSecond, wholeNumber(1, 240),
                  tr("A video's frames a second (default 30)"));
    options.value("-o,--output", "FILE", path, anyText,
                  tr("A picture (.png) or a video (.mp4, .webm, .gif) to write"));
    options.check([this]() -> Status {
        if (path.empty() || isPicture() || isVideo()) return {};
        return fail("-o: '{}' does not end in .png, .mp4, .webm or .gif", printable(path));
    });
}

bool OutputFlags::isPicture() const {
    return lowered(path).ends_with(".png");
}

Result<RecordedVideo> recordVideo(const OutputFlags& output, std::uint64_t frames,
                                  const FrameDrawer& draw) {
    VIDA_TRY(const gl::Texture picture, gl::Texture::create(gl::kRgba8, output.image));
    gl::Canvas canvas;
    canvas.attach(picture);
    const auto* interrupted = Environment::interrupted();
    VIDA_TRY(const auto encoder,
             view::VideoEncoder::start(output.path, {output.image, output.framesPerSecond}));

    Progress progress;
    std::uint64_t done = 0;
    while (done < frames && !*interrupted) {
        VIDA_TRY(const bool drawn, draw(canvas.framebuffer()));
        // A frame that was interrupted may be short of its generation.
        if (!drawn || *interrupted) break;
        glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer());
        VIDA_CHECK(encoder->add(view::readFramebuffer(output.image).bytes));
        ++done;
        progress.show(static_cast<double>(done) / static_cast<double>(frames),
                      tr("frame {} of {}", done, frames));
    }
    const bool cut = *interrupted && done < frames;
    if (cut && done == 0) return fail("interrupted before the first frame; nothing was written");
    VIDA_CHECK(encoder->finish());
    if (!cut) return RecordedVideo{};
    return RecordedVideo{
        fail("interrupted at frame {}; {} holds the video so far", done, output.path)};
}

}  // namespace vida::cli
