#include "ui/shell/capture.hpp"

#include <cmath>

#include "base/translation.hpp"
#include "ui/widgets/widgets.hpp"
#include "view/image.hpp"

#define ICON_CAMERA "\uf030"
#define ICON_RECORD "\uf111"
#define ICON_END_RECORDING "\uf04d"

namespace vida::ui {
namespace {

constexpr int kRecordingRate = 30;

std::filesystem::path unusedCapturePath(std::string_view extension) {
    std::error_code error;
    std::filesystem::path path;
    for (int number = 1; path.empty() || std::filesystem::exists(path, error); ++number)
        path = std::filesystem::absolute(fmt::format("vida-{:03}{}", number, extension), error);
    return path;
}

}  // namespace

void Capture::addActions(std::vector<Action>& actions) {
    actions.push_back(
        {"screenshot", translatable("Screenshot"), {"F12"}, [this] { wantsScreenshot_ = true; }});
    actions.push_back(
        {"record", translatable("Record a video, or stop"), {"F9"}, [this] { toggleRecording(); }});
}

void Capture::drawButtons() {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - em(0.75F), em(0.75F)}, ImGuiCond_Always,
                            {1, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.3F)});
    ImGui::Begin("capture", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    if (button("screenshot", ICON_CAMERA, tr("Save a screenshot"), "F12", em(1.8F)))
        wantsScreenshot_ = true;
    ImGui::SameLine(0, em(0.25F));
    const std::int64_t seconds = framesWritten_ / kRecordingRate;
    ImGui::PushStyleColor(ImGuiCol_Text, colours::kBad);
    const bool pressed =
        recording_
            ? button("record",
                     fmt::format(ICON_END_RECORDING "  {}:{:02}", seconds / 60, seconds % 60),
                     tr("Stop, and save the video"), "F9", em(4.4F))
            : button("record", ICON_RECORD,
                     tr("Record the window as a video. Tab hides the panels."), "F9", em(1.8F));
    ImGui::PopStyleColor();
    landmark("recorded frames", fmt::format("{}", framesWritten_));
    if (pressed) toggleRecording();
    ImGui::End();
}

void Capture::toggleRecording() {
    if (recording_) return stopRecording();
    recording_ = true;
}

void Capture::takeFrame(Size size) {
    if (std::exchange(wantsScreenshot_, false)) {
        const std::filesystem::path path = unusedCapturePath(".png");
        if (notices_.check(view::savePng(view::readFramebuffer(size), path)))
            notices_.succeed(tr("Saved {}", path.string()));
    }
    if (!recording_) return;
    // Once there is an encoder, it reports its own failure as it is closed.
    if (const Status status = record(size); !status) {
        if (!encoder_ || size != size_) notices_.check(status);
        stopRecording();
    }
}

Status Capture::record(Size size) {
    if (!encoder_) {
        path_ = unusedCapturePath(".mp4");
        VIDA_TRY(encoder_, view::VideoEncoder::start(path_, {size, kRecordingRate, true}));
        size_ = size;
        start_ = Clock::now();
    }
    if (size != size_) return fail("The recording ends here, since the window changed size.");
    if (writing_) {
        if (!writing_->finished()) return {};
        const Status written = writing_->take();
        writing_.reset();
        VIDA_CHECK(written);
    }
    // A frame that was on show for long is repeated, so that the video runs at the real speed.
    const auto due = static_cast<std::int64_t>(secondsSince(start_) * kRecordingRate) + 1;
    const std::int64_t repeats = std::min<std::int64_t>(due - framesWritten_, kRecordingRate);
    if (repeats <= 0) return {};
    framesWritten_ += repeats;
    writing_.emplace(
        [this, repeats, image = view::readFramebuffer(size)](const auto* /*cancelled*/) -> Status {
            for (std::int64_t i = 0; i < repeats; ++i) VIDA_CHECK(encoder_->add(image.bytes));
            return {};
        });
    return {};
}

void Capture::stopRecording() {
    writing_.reset();
    if (encoder_ && notices_.check(encoder_->finish()))
        notices_.succeed(tr("Saved {}", path_.string()));
    encoder_.reset();
    recording_ = false;
    framesWritten_ = 0;
}

double Capture::idleSeconds() const {
    return recording_ ? 1.0 / kRecordingRate : HUGE_VAL;
}

}  // namespace vida::ui
