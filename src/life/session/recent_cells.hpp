#pragma once

#include <deque>
#include <vector>

#include "core/engine.hpp"
#include "model/camera.hpp"
#include "model/colouring.hpp"

namespace vida::model {

/// The last few generations of the cells in view, a bit for each, which is what colours are made
/// from. However many generations are asked for at once, the last `depth()` are taken one by one,
/// so the colours do not depend on the speed. It works with any engine.
class RecentCells {
public:
    /// Under Colouring::Age, the planes of a counter of whole depths lived through.
    static constexpr int kAgePlanes = 6;

    /// Keeps the generations that it can use. Under Colouring::Plain nothing is kept or done.
    void setColouring(Colouring colouring);
    [[nodiscard]] Colouring colouring() const { return colouring_; }
    /// How many generations are kept.
    [[nodiscard]] int depth() const;
    /// How many generations back can affect a colour.
    [[nodiscard]] std::uint64_t reach() const;

    /// Keeps what this camera sees from now on, or all of a field that is small enough. Call it
    /// before drawing, and with `edited` after anything but `advance` may have changed the cells.
    void follow(const core::Engine& engine, const Camera& camera, bool edited = false);
    /// As Engine::advance.
    Status advance(core::Engine& engine, const core::Count& generations,
                   const core::Stop& stop = {});

    /// What is kept. Past a few million cells a bit stands for a block, and says whether anything
    /// lives in it.
    [[nodiscard]] const core::Viewport& region() const { return region_; }
    /// The newest first, each of the region's size.
    [[nodiscard]] const std::deque<core::Field>& generations() const { return generations_; }
    /// Lowest bit first. The count holds only for cells alive in all of `generations()`.
    [[nodiscard]] const std::vector<core::Field>& agePlanes() const { return agePlanes_; }
    /// Changes whenever any of those does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    [[nodiscard]] core::Field look(const core::Engine& engine) const;
    void forget();
    void forgetAges();
    void moveTo(const core::Viewport& region);
    Status stepAndLook(core::Engine& engine);
    Status leapAndAge(core::Engine& engine, const core::Count& generations, const core::Stop& stop);
    [[nodiscard]] core::Field steadyCells() const;
    void countAge(const core::Field& survivors);

    Colouring colouring_ = Colouring::Plain;
    core::Viewport region_;
    core::Topology topology_;
    std::deque<core::Field> generations_;
    std::vector<core::Field> agePlanes_;
    /// The generation of the newest.
    core::Count newest_;
    /// Generations, seen or leapt, that the age counter has yet to take in.
    std::uint64_t uncounted_ = 0;
    double secondsPerLook_ = 0;
    std::uint64_t revision_ = 1;
};

}  // namespace vida::model
