#pragma once

#include <memory>

#include "show/other_world.hpp"

namespace vida::ecosystem {
struct Picture;
}

namespace vida::show {

/// What a scene of the ecosystem gives its painter.
struct EcosystemFrame {
    std::shared_ptr<const ecosystem::Picture> picture;
    /// As ecosystem::Picture::placeOf takes it.
    double lag = 0;
};

Result<std::unique_ptr<OtherWorld>> openEcosystemScene(const OtherWorldRecipe& recipe,
                                                       const life::EngineResources& resources);

}  // namespace vida::show
