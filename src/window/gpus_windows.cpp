#include "window/gpus.hpp"

// A laptop with two GPUs gives the faster one to a program that exports these.
extern "C" {
__declspec(dllexport) extern const unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) extern const int AmdPowerXpressRequestHighPerformance = 1;
}

namespace vida::window {

/// Windows shows a program one OpenGL device, which the user picks in its graphics settings.
void steerWindowsTo(const Gpu& /*gpu*/) {}

}  // namespace vida::window
