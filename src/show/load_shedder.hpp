#pragma once

namespace vida::show {

/// Gives up effects, the glow first, while most frames take over 33 ms, and takes them back when
/// there is time to spare.
class LoadShedder {
public:
    void note(double frameSeconds) {
        constexpr int kFramesJudged = 24;
        ++frames_;
        slow_ += frameSeconds > 0.033 ? 1 : 0;
        quick_ += frameSeconds < 0.018 ? 1 : 0;
        if (frames_ < kFramesJudged) return;

        calm_ = quick_ >= kFramesJudged * 3 / 4 ? calm_ + 1 : 0;
        if (slow_ > kFramesJudged / 2 && shed_ < 2) {
            ++shed_;
            // Each failure doubles the wait, so that effects do not blink on and off.
            patience_ = patience_ < 64 ? 2 * patience_ : patience_;
        } else if (calm_ >= patience_ && shed_ > 0) {
            --shed_;
            calm_ = 0;
        }
        frames_ = slow_ = quick_ = 0;
    }

    [[nodiscard]] bool allowsGlow() const { return shed_ < 1; }
    [[nodiscard]] bool allowsColour() const { return shed_ < 2; }

private:
    int shed_ = 0;
    int frames_ = 0;
    int slow_ = 0;
    int quick_ = 0;
    /// Batches of quick frames in a row, and how many it takes to get an effect back.
    int calm_ = 0;
    int patience_ = 2;
};

}  // namespace vida::show
