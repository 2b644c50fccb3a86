#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "window/gpus.hpp"

namespace vida::window {
namespace {

/// Mesa's name for the place of a card, such as "pci-0000_01_00_0". Empty if it is not on PCI.
std::string primeTagOf(const std::filesystem::path& deviceFile) {
    std::error_code missing;
    const std::filesystem::path card =
        std::filesystem::canonical("/sys/class/drm" / deviceFile.filename() / "device", missing);
    if (std::filesystem::canonical(card / "subsystem", missing).filename() != "pci") return "";
    std::string tag = "pci-" + card.filename().string();
    std::ranges::replace_if(
        tag, [](char c) { return c == ':' || c == '.'; }, '_');
    return tag;
}

}  // namespace

void steerWindowsTo(const Gpu& gpu) {
    if (!gpu.device) return;
    setenv("__GLX_VENDOR_LIBRARY_NAME", gpu.nvidia ? "nvidia" : "mesa", 1);
    setenv("__NV_PRIME_RENDER_OFFLOAD", gpu.nvidia ? "1" : "0", 1);
    if (gpu.software) setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    if (gpu.software || gpu.nvidia) return;
    if (const std::string tag = primeTagOf(gpu.device->file); !tag.empty())
        setenv("DRI_PRIME", tag.c_str(), 1);
}

}  // namespace vida::window
