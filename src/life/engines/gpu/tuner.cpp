#include "life/engines/gpu/tuner.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace vida::life::gpu {
namespace {

/// The file has this line, then one for each engine and driver.
constexpr std::string_view kTuningHeader = "vida tuning 1\n";

bool sizeMatters(const gl::Capabilities& driver, Kind kind) {
    return kind == Kind::Compute && !driver.software;
}

std::string tuningKey(const gl::Capabilities& driver, Kind kind, SizeClass size) {
    const char* fields = !sizeMatters(driver, kind) ? ""
                         : size == SizeClass::Small ? " of small fields"
                                                    : " of large fields";
    return fmt::format("\n{}{} on {} / {}:", nameOf(kind), fields, driver.renderer, driver.version);
}

std::string tuningLine(const gl::Capabilities& driver, Kind kind, SizeClass size,
                       const Shape& shape) {
    return fmt::format("{} {} {} {}{}\n", tuningKey(driver, kind, size), shape.words, shape.rows,
                       shape.generations, shape.tiled() ? fmt::format(" {}", shape.groupSize) : "");
}

std::string readTuningFile(const std::filesystem::path& file) {
    const std::string text = readFile(file, 1 << 20).value_or("");
    return text.starts_with(kTuningHeader) && text.ends_with('\n') ? text
                                                                   : std::string{kTuningHeader};
}

}  // namespace

bool depthStoppedHelping(const Shape& shape, std::span<const TimedShape> timed) {
    const auto below = [](const TimedShape& each, Shape deeper) {
        const bool shallower = each.shape.generations < deeper.generations;
        deeper.generations = each.shape.generations;
        return shallower && each.shape == deeper && each.bestRate > 0;
    };
    for (const TimedShape& middle : timed)
        for (const TimedShape& lowest : timed)
            if (below(middle, shape) && below(lowest, middle.shape) &&
                middle.bestRate <= lowest.bestRate)
                return true;
    return false;
}

Tuner::Tuner(gl::Device& device, Kind kind, SizeClass size) : device_{device}, kind_{kind} {
    const Coord side =
        size == SizeClass::Large && sizeMatters(device.capabilities(), kind) ? 16384 : 4096;
    field_ = {.edges = Edges::Wrap, .size = {side, side}};
    for (const Shape& shape : candidateShapes(kind, device.capabilities(), size))
        candidates_.push_back({shape});
    trials_.resize(candidates_.size());
}

std::optional<Shape> Tuner::proceed(bool wait) {
    // The candidates take turns, so that a busy moment on the machine falls on them all alike.
    constexpr std::size_t kRounds = 8;
    if (turn_ < kRounds * trials_.size()) {
        TimedShape& candidate = candidates_[turn_ % trials_.size()];
        Trial& trial = trials_[turn_ % trials_.size()];
        const Result<bool> timed = depthStoppedHelping(candidate.shape, candidates_)
                                       ? Result<bool>{true}
                                       : time(candidate, trial, wait);
        if (!timed) trial.engine.reset();
        if (timed.value_or(true)) ++turn_;
        return std::nullopt;
    }
    // The default must be beaten clearly, or noise would pick among equals.
    constexpr double kClearWin = 1.05;
    const TimedShape& best = *std::ranges::max_element(candidates_, {}, &TimedShape::bestRate);
    const TimedShape& usual = candidates_.front();
    return best.bestRate > usual.bestRate * kClearWin ? best.shape : usual.shape;
}

Result<bool> Tuner::time(TimedShape& candidate, Trial& trial, bool wait) {
    if (!trial.engine) {
        VIDA_TRY(trial.engine,
                 makeGpuEngine(device_, kind_, field_, {}, {.shape = candidate.shape}));
        if (wait) VIDA_CHECK(trial.engine->prepare());
    }
    if (!trial.engine->atFullSpeed()) return false;

    // A fresh soup and a short run, since sleeping strips would flatter a shape.
    VIDA_CHECK(trial.engine->fill({}, field_.area()));
    VIDA_TRY(const double seconds, trial.engine->timePasses(trial.passes));
    const auto generations = static_cast<double>(trial.passes * trial.engine->stride());
    constexpr double kShortestRun = 0.003;
    constexpr double kLongestBusyRun = 512;  // In generations.
    if (seconds < kShortestRun && generations < kLongestBusyRun) {
        trial.passes *= 2;
        return false;
    }
    candidate.bestRate = std::max(candidate.bestRate, generations / std::max(seconds, 1e-9));
    return true;
}

std::optional<Shape> loadTunedShape(const std::filesystem::path& file,
                                    const gl::Capabilities& driver, Kind kind, SizeClass size) {
    const std::string text = readTuningFile(file);
    // Only a candidate is believed: those are the shapes that are tested.
    for (const Shape& shape : candidateShapes(kind, driver, size))
        if (text.find(tuningLine(driver, kind, size, shape)) != std::string::npos) return shape;
    return std::nullopt;
}

Status storeTunedShape(const std::filesystem::path& file, const gl::Capabilities& driver, Kind kind,
                       SizeClass size, const Shape& shape) {
    std::string text = readTuningFile(file);
    if (const std::size_t old = text.find(tuningKey(driver, kind, size)); old != std::string::npos)
        text.erase(old, text.find('\n', old + 1) - old);
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file.parent_path(), reportedByTheWrite);
    return writeFile(file, text + tuningLine(driver, kind, size, shape).substr(1));
}

}  // namespace vida::life::gpu
