#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "gl/context.hpp"

namespace vida::gl {

class BackgroundCompiler;
class Program;
class ThreadContext;
struct ProgramOrder;
struct ProgramSource;

struct Capabilities {
    std::string version;
    std::string renderer;
    /// OpenGL 4.3 or later.
    bool compute = false;
    /// The driver draws on the CPU.
    bool software = false;
    /// The longest side of a texture that can also be drawn into.
    int maxTextureSize = 0;
};

/// Whether the driver of that name draws on the CPU.
bool isSoftware(std::string_view renderer);

using SharedProgram = std::shared_ptr<const Program>;

/// An OpenGL context in use: what it can do, and the programs built for it. It belongs to the
/// thread that opened it, and must outlive every GL object.
class Device {
public:
    /// Makes the context, which must outlive the device, current. Fails below OpenGL 3.3.
    static Result<std::unique_ptr<Device>> open(Context& context);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// A context for another thread, with this one's textures; null if there can be none. Make and
    /// destroy it on this device's thread.
    std::unique_ptr<ThreadContext> shareWithThread();
    /// Call on that other thread. The new device watches for errors if this one does.
    [[nodiscard]] std::unique_ptr<Device> openShared(ThreadContext& context) const;

    [[nodiscard]] const Capabilities& capabilities() const { return capabilities_; }

    /// The newest that the calling thread has opened; null if that has gone.
    static Device* ofThisThread();

    /// Whether the system has reset the graphics device, as it does after a hang or to update the
    /// driver. All that this context and those that share with it held is then lost, and they stay
    /// useless.
    [[nodiscard]] bool wasReset() const;
    /// For whoever has learnt of a reset in another way.
    void noteReset() { *reset_ = true; }

    /// Built at first use, and kept while it is among the most recently used.
    Result<SharedProgram> program(const ProgramSource& source);
    Result<SharedProgram> program(const ProgramOrder& order);
    /// Null while it is being built on another thread.
    Result<SharedProgram> programIfReady(const ProgramOrder& order);

    /// From now on, collects the driver's reports of errors and undefined behaviour. Returns
    /// whether the driver makes such reports.
    bool watchErrors();
    /// Fails with the first report since the last call.
    Status checkErrors();
    std::vector<std::string> takeErrors() { return std::exchange(errors_, {}); }
    /// Takes over a report from a shared device.
    void noteError(std::string report) { errors_.push_back(std::move(report)); }

private:
    struct Kept {
        std::string key;
        Result<SharedProgram> program;
    };

    explicit Device(Context& context);
    const Kept* find(const std::string& key);
    const Kept& keep(std::string key, Result<Program> program);

    Context& context_;
    Capabilities capabilities_;
    /// glGetGraphicsResetStatus, if the driver has it.
    Context::Function resetStatus_;
    /// Common to the devices that share, since a driver may tell only one of them, and only once.
    std::shared_ptr<std::atomic<bool>> reset_ = std::make_shared<std::atomic<bool>>(false);
    std::vector<Kept> programs_;  // The most recently used is last.
    std::unique_ptr<BackgroundCompiler> compiler_;
    bool triedSharing_ = false;
    bool watching_ = false;
    std::vector<std::string> errors_;
};

}  // namespace vida::gl
