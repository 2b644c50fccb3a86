#pragma once

#include "gl/handle.hpp"

namespace vida::gl {

/// Times the commands from its making to `stop` by the device's own clock, which leaves out the
/// wait for their result. Only one may run at a time.
class Timer {
public:
    Timer() { glBeginQuery(GL_TIME_ELAPSED, query_.name()); }

    /// Waits for the commands, and returns their seconds.
    double stop() {
        glEndQuery(GL_TIME_ELAPSED);
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query_.name(), GL_QUERY_RESULT, &nanoseconds);
        return static_cast<double>(nanoseconds) * 1e-9;
    }

private:
    Query query_ = Query::create();
};

}  // namespace vida::gl
