// A scene of the weasel: the last few parents under selection, over the one that chance has bred.
#include <algorithm>
#include <any>
#include <cmath>
#include <utility>

#include "show/weasel_scene.hpp"
#include "ui/show/plate.hpp"
#include "ui/show/scene_painter.hpp"

namespace vida::ui {
namespace {

/// With spaces in place of the other letters.
std::u32string lettersThatAre(bool correct, const show::WeaselFrame::Line& line) {
    std::u32string letters = line.letters;
    for (std::size_t i = 0; i < letters.size(); ++i)
        if (line.correct[i] != correct) letters[i] = U' ';
    return letters;
}

/// Between the two lineages are two empty rows, for the second one's heading.
std::vector<LetterRow> weaselRows(bool correct, const show::WeaselFrame& now) {
    std::vector<LetterRow> rows(show::kWeaselParentsShown - now.selected.size());
    for (const show::WeaselFrame::Line& line : now.selected) {
        const auto rank = static_cast<int>(rows.size());
        rows.push_back(
            {lettersThatAre(correct, line), &line == &now.selected.back() ? 255 : 30 + 22 * rank});
    }
    rows.resize(rows.size() + 2);
    rows.push_back({lettersThatAre(correct, now.unselected)});
    return rows;
}

class WeaselScenePainter final : public ScenePainter {
public:
    explicit WeaselScenePainter(gl::Device& device)
        : right_{device}, wrong_{device}, selection_{device}, chance_{device} {}

    Status draw(const show::SessionStatus& frame, GLuint framebuffer) override {
        const auto& now = std::any_cast<const show::WeaselFrame&>(frame.otherPicture);
        const Size picture = frame.camera.picture;
        if (now != lettered_ || picture != picture_) VIDA_CHECK(letter(now, picture));
        const view::Theme& theme = *frame.style.theme;
        view::clearPicture(picture, theme.dead, {framebuffer});

        // Above the middle, to leave room for a caption.
        const Size grid = right_.size();
        const Point corner{(picture.width - grid.width) / 2,
                           picture.height * 57 / 100 - grid.height / 2};
        const auto ink = [](view::Colour colour) { return PlateColours{colour, colour, 0}; };
        VIDA_CHECK(wrong_.draw(corner, 0, ink(frame.textColour), 0.4));
        VIDA_CHECK(right_.draw(corner, 0, ink(theme.light() ? theme.heats[2] : theme.dense)));
        VIDA_CHECK(selection_.draw(corner + Point{0, grid.height + box_.height / 4}, 0,
                                   ink(frame.textColour)));
        return chance_.draw(corner + Point{0, box_.height * 5 / 4}, 0, ink(frame.textColour));
    }

private:
    Status letter(const show::WeaselFrame& now, Size picture) {
        const Coord columns = std::max<Coord>(std::ssize(now.unselected.letters), 1);
        box_.width =
            std::max<Coord>(std::min(picture.width * 88 / 100 / columns, picture.height / 19), 1);
        box_.height = box_.width * 5 / 4;
        VIDA_CHECK(right_.setLettering(setLetterGrid(weaselRows(true, now), box_)));
        VIDA_CHECK(wrong_.setLettering(setLetterGrid(weaselRows(false, now), box_)));
        VIDA_CHECK(selection_.setLettering(
            setLabel(tr("With selection: generation {}", trNumber(now.generation)), picture)));
        VIDA_CHECK(chance_.setLettering(setLabel(tr("By chance alone"), picture)));
        lettered_ = now;
        picture_ = picture;
        return {};
    }

    Plate right_;
    Plate wrong_;
    Plate selection_;
    Plate chance_;
    show::WeaselFrame lettered_;
    Size picture_;
    /// Of one letter.
    Size box_;
};

}  // namespace

std::unique_ptr<ScenePainter> makeWeaselPainter(gl::Device& device) {
    return std::make_unique<WeaselScenePainter>(device);
}

}  // namespace vida::ui
