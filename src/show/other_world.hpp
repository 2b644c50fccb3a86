#pragma once

// Scenes of worlds that are not Life. To add a kind, write an OtherWorld and give it a row in
// other_world.cpp; then write its ui::ScenePainter, with a row in ui/show/scene_painter.cpp.

#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/stop.hpp"
#include "show/look_ahead.hpp"
#include "show/scene.hpp"

namespace vida::show {

/// It lives on the show's thread.
class OtherWorld {
public:
    virtual ~OtherWorld() = default;

    /// Takes that many steps, or as many as fit before `stop`.
    virtual Status advance(std::uint64_t steps, const Stop& stop) = 0;
    [[nodiscard]] virtual std::uint64_t steps() const = 0;
    /// Steps a second, unless the scene says.
    [[nodiscard]] virtual double usualSpeed() const = 0;
    /// The camera sees it as Rect::centred of this.
    [[nodiscard]] virtual Size size() const = 0;
    /// Whether its painter repeats it without end, so that a camera may follow past its edges.
    [[nodiscard]] virtual bool repeats() const { return false; }
    /// For its painter, which is on another thread, so it must not point into the world.
    /// `partOfStep` is how much of the next step is due.
    [[nodiscard]] virtual std::any picture(double partOfStep) const = 0;
    /// For `center = "action"`.
    [[nodiscard]] virtual std::optional<PointOfInterest> findAction() const { return std::nullopt; }
    /// The squares that hold life, by which the endless show judges its picture. A kind that it
    /// never shows needs none.
    [[nodiscard]] virtual life::Field occupied() const { return life::Field{size()}; }
    /// For whoever takes it over.
    [[nodiscard]] virtual std::string save() const { return {}; }
};

struct WorldKind {
    /// As `world` in a script and `--mode` take it.
    std::string_view name;
    /// The keys of a scene that become its settings, with a space between two.
    std::string_view keys;
    /// An error that is about one setting starts with its key and a colon.
    Result<std::unique_ptr<OtherWorld>> (*open)(const OtherWorldRecipe&,
                                                const life::EngineResources&);

    [[nodiscard]] bool hasKey(std::string_view key) const;
};

Result<const WorldKind*> findWorldKind(std::string_view name);
Result<std::unique_ptr<OtherWorld>> openOtherWorld(const OtherWorldRecipe& recipe,
                                                   const life::EngineResources& resources);

/// The value of a setting, if it is given.
std::optional<std::string> settingOf(const OtherWorldRecipe& recipe, std::string_view key);

}  // namespace vida::show
