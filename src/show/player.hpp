#pragma once

#include "life/analysis/anchor.hpp"
#include "life/nested/nested_run.hpp"
#include "life/picture/picture_maker.hpp"
#include "life/session/world_snapshot.hpp"
#include "show/look_ahead.hpp"
#include "show/scene.hpp"

namespace vida::show {

/// Plays scenes: steps their cells, moves the camera, and times the captions and fades. It draws
/// nothing. With no deadline, the same scenes and times give the same pictures.
class Player {
public:
    /// The resources must outlive it.
    Player(SceneSource sceneSource, const life::EngineResources& resources)
        : sceneSource_{std::move(sceneSource)}, resources_{resources} {}

    /// Moves on by `seconds`, with as many of the generations due as fit before `stop`. The first
    /// call opens the first scene. Returns false once the last is over.
    Result<bool> advance(double seconds, Size picture, const Stop& stop = {});
    /// For a machine that cannot keep up: plain colours, whatever the scene asks for.
    void setFrugal(bool frugal) { frugal_ = frugal; }

    // These need a scene to have been opened.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const life::World& world() const { return world_; }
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
    [[nodiscard]] const Caption& caption() const { return caption_; }
    /// These two run from 0, for unseen, to 1.
    [[nodiscard]] double captionOpacity() const;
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

    Status open(Scene scene);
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
    Status watchForSettling(std::uint64_t& due, const Stop& stop);

    SceneSource sceneSource_;
    const life::EngineResources& resources_;
    Scene scene_;
    life::World world_;
    std::shared_ptr<const life::WorldSnapshot> past_;
    view::Colouring colouring_ = view::Colouring::Plain;
    bool frugal_ = false;
    std::uint64_t scenesOpened_ = 0;
    double steppingSeconds_ = 0;

    /// Seconds since the scene opened.
    double clock_ = 0;
    std::size_t nextMove_ = 0;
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
    Caption caption_;
    double captionStart_ = 0;

    /// While a check for settling is under way: the cells as it began, and the generations to go.
    std::optional<life::Anchor> checked_;
    std::uint64_t untilChecked_ = 0;
    double nextCheck_ = 0;
};

}  // namespace vida::show
