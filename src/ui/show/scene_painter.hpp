#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gl/device.hpp"
#include "show/session.hpp"
#include "ui/shell/launch.hpp"

namespace vida::ui {

/// Draws the scenes of one show::WorldKind.
class ScenePainter {
public:
    virtual ~ScenePainter() = default;

    /// The frame's `otherPicture`, through its camera and in its style, over all of the
    /// framebuffer. Leaves that bound, and blending off.
    virtual Status draw(const show::SessionStatus& frame, GLuint framebuffer) = 0;
};

struct ScenePainterKind {
    /// That of its show::WorldKind, and of the mode that takes its scenes over.
    std::string_view name;
    std::unique_ptr<ScenePainter> (*make)(gl::Device&);
    /// Where that mode finds the world's OtherWorld::save. Null if it starts afresh.
    std::string Launch::*save = nullptr;
    /// Of a file with that save in it, which a scene names with `file`. Empty if there is none.
    std::string_view saveExtension;
};

Result<const ScenePainterKind*> findScenePainter(std::string_view name);

std::unique_ptr<ScenePainter> makeWeaselPainter(gl::Device& device);

}  // namespace vida::ui
