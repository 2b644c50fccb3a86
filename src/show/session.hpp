#pragma once

#include <any>
#include <cmath>
#include <cstdint>
#include <optional>
#include <variant>

#include "life/picture/picture_maker.hpp"
#include "show/player.hpp"
#include "simulation/simulation.hpp"
#include "view/style.hpp"

namespace vida::show {

struct SetPictureSize {
    Size size;
};
/// For a machine that cannot keep up: plain colours, whatever the scene asks for.
struct SetFrugal {
    bool frugal;
};
/// These four are a presenter's: see Player.
struct SetPaused {
    bool paused;
};
struct GoOn {};
struct GoBack {};
struct GoTo {
    std::uint64_t number;
};
using Command = std::variant<SetPictureSize, SetFrugal, SetPaused, GoOn, GoBack, GoTo>;

/// One frame of a show: all that is needed to draw it.
struct SessionStatus {
    /// Counts the frames, from 1.
    std::uint64_t frame = 0;
    /// Once either is set, nothing changes any more.
    bool over = false;
    std::optional<Error> failure;
    std::uint64_t scenesOpened = 0;
    /// Where the show stands: see Player and Playlist.
    std::uint64_t sceneNumber = 0;
    double progress = 0;
    bool paused = false;
    bool waiting = false;
    bool pastEnd = false;

    /// Null before the first frame, if the session makes no pictures, and in another world.
    life::SharedPicture picture;
    /// The name of a WorldKind, and its OtherWorld::picture. Empty in a scene of Life.
    std::string otherKind;
    std::any otherPicture;
    view::Camera camera;
    /// Null unless the dive has gone inside the cells.
    life::SharedNestedPicture nested;
    view::Dive dive;
    view::Style style;
    /// Keeps the style's theme, if that is the show's own.
    std::shared_ptr<const view::Theme> ownTheme;
    view::Colour textColour = 0;
    std::shared_ptr<const Logo> logo;
    std::vector<ShownLabel> labels;
    Caption caption;
    /// These two run from 0, for unseen, to 1.
    double captionOpacity = 0;
    double brightness = 0;
    /// What this frame cost the runner.
    double workSeconds = 0;
};

struct SessionOptions {
    Size pictureSize;
    bool makesPictures = true;
    /// Time beyond this is lost, so that a stall, as when a scene opens, does not make the camera
    /// jump.
    double longestFrameSeconds = HUGE_VAL;
    /// As Player::setPresented.
    bool presented = false;
};

/// A show on a runner. It moves on by one frame each time the last has been taken to be shown.
class Session final : public simulation::Simulation<Command, SessionStatus> {
public:
    /// The resources' device must be that of the runner's thread.
    Session(Playlist playlist, life::EngineResources resources, const SessionOptions& options);

    bool apply(const Command& command) override;
    void advance(double elapsedSeconds, const Stop& stop) override;
    [[nodiscard]] double idleSeconds() const override;
    void noteShown() override { shown_ = true; }
    SessionStatus status() override { return now_; }

    [[nodiscard]] const Player& player() const { return player_; }
    /// Gives the present frame its picture, in a session that makes none by itself.
    Status makePicture();

private:
    Status playFrame(double seconds, const Stop& stop);

    life::EngineResources resources_;
    SessionOptions options_;
    Player player_;
    life::PictureMaker pictureMaker_;
    SessionStatus now_;
    bool shown_ = true;
    /// Since the last frame.
    double waitedSeconds_ = 0;
};

}  // namespace vida::show
