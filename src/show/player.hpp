#pragma once

#include <algorithm>

#include "life/nested/nested_run.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/session/world_snapshot.hpp"
#include "show/annotations.hpp"
#include "show/look_ahead.hpp"
#include "show/other_world.hpp"
#include "show/playlist.hpp"
#include "show/scene.hpp"

namespace vida::show {

/// Plays scenes: steps their cells, moves the camera, and times the captions and fades. It draws
/// nothing. With no deadline, the same scenes and times give the same pictures.
class Player {
public:
    /// The resources must outlive it.
    Player(Playlist playlist, const life::EngineResources& resources)
        : playlist_{std::move(playlist)}, resources_{resources} {}

    /// Moves on by `seconds`, with as many of the generations due as fit before `stop`. The first
    /// call opens the first scene. Returns false once the last is over.
    Result<bool> advance(double seconds, Size picture, const Stop& stop = {});
    /// For a machine that cannot keep up: plain colours, whatever the scene asks for.
    void setFrugal(bool frugal) { frugal_ = frugal; }

    /// Only with a presenter do scenes and moves wait for a click.
    void setPresented(bool presented) { presented_ = presented; }
    void setPaused(bool paused) { paused_ = paused; }
    /// A click: on to the next move that waits for one, or else to the next scene.
    void goOn();
    void goBack();
    /// Fades out, and opens the scene of this number, counted from 0. Past the last scene the
    /// picture stays black, so that one click too many does not end the show.
    void goTo(std::uint64_t number);

    [[nodiscard]] const Playlist& playlist() const { return playlist_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool waiting() const { return presented_ && clock_ >= nextWait(); }
    [[nodiscard]] bool pastEnd() const { return pastEnd_; }

    // These need a scene to have been opened.
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return std::min(clock_ / scene_.seconds, 1.0); }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// It has no engine while there is an `otherWorld`.
    [[nodiscard]] const life::World& world() const { return world_; }
    [[nodiscard]] const OtherWorld* otherWorld() const { return otherWorld_.get(); }
    /// The generation or turn, and how much of the next one is due.
    [[nodiscard]] Count steps() const;
    [[nodiscard]] double partOfStep() const { return owed_; }
    /// The world as the scene began or last changed its rule, for whoever takes it over. Null if it
    /// was too large to keep.
    [[nodiscard]] const std::shared_ptr<const life::WorldSnapshot>& past() const { return past_; }
    /// On the world's own cells, also during a dive.
    [[nodiscard]] view::Camera camera() const { return dive().seenFrom({}); }
    [[nodiscard]] const view::Dive& dive() const { return nested_.dive(); }
    /// Null unless the dive has gone inside the cells.
    Result<life::SharedNestedPicture> nestedPicture() { return nested_.picture(*world_.engine); }
    /// The view whose history the engine is keeping.
    [[nodiscard]] life::PictureRequest pictureRequest() const {
        return {camera(), frugal_ ? view::Colouring::Plain : colouring_, 0, scene_.tiled};
    }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] const Caption& caption() const { return annotations_.caption(); }
    [[nodiscard]] std::vector<ShownLabel> labels() const;
    /// These two run from 0, for unseen, to 1.
    [[nodiscard]] double captionOpacity() const { return annotations_.captionOpacity(age_); }
    [[nodiscard]] double brightness() const;

    [[nodiscard]] std::uint64_t scenesOpened() const { return scenesOpened_; }
    [[nodiscard]] double steppingSeconds() const { return steppingSeconds_; }

private:
    /// As in a Shot.
    struct Stance {
        double tilt = 0;
        double orbit = 0;
        double dive = 0;
    };

    /// From the state in which a shot began to the one that it asks for.
    struct Glide {
        double start = 0;
        double seconds = 0;
        /// Of the camera from its subject.
        glm::dvec2 firstOffset{0, 0};
        double firstHeight = 1;
        double lastHeight = 1;
        double firstSpeed = 0;
        double lastSpeed = 0;
        Stance firstStance;
        Stance lastStance;
    };

    /// Returns false if the show has no such scene.
    Result<bool> openNumber(std::uint64_t number);
    Status open(Scene scene);
    Status runUpTo(const Shot& opening);
    /// The time on `clock_` at which the scene next waits for a click.
    [[nodiscard]] double nextWait() const;
    [[nodiscard]] life::Topology topology() const;
    void keepPast();
    Status begin(const Shot& shot, double start);
    /// Returns whether it found what the shot asks for.
    bool aim(const Shot& shot);
    [[nodiscard]] glm::dvec2 subjectNow() const;
    void glide();
    void followDive();
    /// Moves the camera on, and has the engine keep the history of what it then sees.
    Status followCamera();
    Status step(double seconds, const Stop& stop);
    /// Returns whether the cells have reached the generation that the move starts in.
    Result<bool> catchUpWith(const Shot& move, const Stop& stop);

    Playlist playlist_;
    const life::EngineResources& resources_;
    Scene scene_;
    life::World world_;
    std::unique_ptr<OtherWorld> otherWorld_;
    std::shared_ptr<const life::WorldSnapshot> past_;
    view::Colouring colouring_ = view::Colouring::Plain;
    bool frugal_ = false;
    std::uint64_t scenesOpened_ = 0;
    double steppingSeconds_ = 0;

    bool presented_ = false;
    bool paused_ = false;
    bool pastEnd_ = false;
    /// The number of the scene that is open, or that the presenter has asked for.
    std::uint64_t wanted_ = 0;
    /// On the way to that scene: the seconds of fading that are left.
    std::optional<double> leaving_;

    /// Seconds since the scene opened. The clock stands still while it waits for a click.
    double age_ = 0;
    double clock_ = 0;
    /// Runs on in a pause, so that a scene that is opened then can be seen.
    double fadedIn_ = 0;
    std::size_t nextMove_ = 0;
    /// The moves before this one have had their click.
    std::size_t clickedMoves_ = 0;
    Glide glide_;
    /// Before any dive.
    view::Camera camera_;
    Stance stance_;
    life::NestedRun nested_;
    /// Set while there is a dive.
    std::optional<Point> diveCell_;
    /// Whether Life in Life can be shown under the rule that is running.
    Status nesting_;
    double speed_ = 0;
    /// The part of a generation that is due.
    double owed_ = 0;
    PointOfInterest subject_{};
    Count subjectSeenAt_;
    Annotations annotations_;
};

}  // namespace vida::show
