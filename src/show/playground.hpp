#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <span>
#include <string>

#include "life/picture/picture_maker.hpp"
#include "show/session.hpp"

namespace vida::show {

struct Creature {
    /// In the library.
    const char* pattern;
    /// What a visitor calls it, for `tr`.
    const char* label;
};

/// What a kiosk's visitor can choose from. The creatures live under the first rule.
std::span<const Creature> playgroundCreatures();
std::span<const char* const> playgroundRules();

/// The world that a kiosk's visitor plays in. It is a small torus with no undo and no past, so that
/// nothing can make it slow, or make it grow.
class Playground {
public:
    static constexpr Size kSize{480, 270};

    /// What a visitor takes over from the show. The default is an empty field.
    struct Start {
        life::Field cells;
        life::Rule rule;
        double viewHeight = 0;
    };
    /// Call it on the show's thread.
    static Start startFrom(const Player& player);
    static Result<Playground> open(const Start& start);

    // Pixels are those of the last frame.
    Status draw(glm::dvec2 fromPixel, glm::dvec2 toPixel);
    /// Clears some room for it, and changes to the rule that it lives under.
    Status drop(std::size_t creature, glm::dvec2 pixel);
    Status setRule(std::size_t rule);
    /// Each level halves the height of the view.
    void zoom(int levels);
    void pan(glm::dvec2 pixels);
    void clear() { world_.engine->clear(); }

    /// Moves on by `seconds`, and puts the picture and its camera in `frame`. While a finger is
    /// drawing, the cells should be `held`: a line would die as it was drawn.
    Status playFrame(double seconds, bool held, Size picture, SessionStatus& frame);

    [[nodiscard]] std::size_t rule() const { return rule_; }
    [[nodiscard]] int zoomLevel() const { return zoomLevel_; }
    [[nodiscard]] Count population() const { return world_.engine->population(); }

private:
    Playground() = default;

    life::World world_;
    life::PictureMaker pictureMaker_;
    view::Camera camera_;
    std::size_t rule_ = 0;
    int zoomLevel_ = 0;
    /// In cells. It glides to that of `zoomLevel_`.
    double viewHeight_ = 0;
    /// The part of a generation that is due.
    double owed_ = 0;
};

}  // namespace vida::show
