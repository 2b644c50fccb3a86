#pragma once

#include <memory>

#include "show/other_world.hpp"

namespace vida::show {

/// Its picture is a `std::shared_ptr<const lenia::World>`.
Result<std::unique_ptr<OtherWorld>> openLeniaScene(const OtherWorldRecipe& recipe,
                                                   const life::EngineResources& resources);

}  // namespace vida::show
