#pragma once

#include <cstdint>

namespace vida::gl {

/// What has stalled the CPU on the graphics device, or come back from it. Subtract two readings.
struct Traffic {
    /// Calls that wait for the device: glFinish, a read straight into memory, and a wait on a fence
    /// that had not been passed. A read into a pixel buffer is none of these.
    std::uint64_t waits = 0;
    /// By any kind of read.
    std::uint64_t bytesRead = 0;

    friend Traffic operator-(const Traffic& a, const Traffic& b) {
        return {a.waits - b.waits, a.bytesRead - b.bytesRead};
    }
};

Traffic trafficOfThisThread();
Traffic trafficOfAllThreads();

/// Puts a counter in front of each such OpenGL function, so that no caller can forget to count.
/// Device::open calls it after loading them.
void countTraffic();

}  // namespace vida::gl
