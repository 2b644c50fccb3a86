#pragma once

#include <deque>
#include <vector>

#include "life/engine.hpp"
#include "view/camera.hpp"
#include "view/colouring.hpp"

namespace vida::life {

/// The last few generations of the cells in view, a bit for each, which is what colours are made
/// from. However many generations are asked for at once, the last `depth()` are taken one by one,
/// so the colours do not depend on the speed. It works with any engine.
class RecentCells {
public:
    /// Under Colouring::Age, the planes of a counter of whole depths lived through.
    static constexpr int kAgePlanes = 6;

    /// Keeps the generations that it can use. Under Colouring::Plain nothing is kept or done.
    void setColouring(view::Colouring colouring);
    [[nodiscard]] view::Colouring colouring() const { return colouring_; }
    /// How many generations are kept.
    [[nodiscard]] int depth() const;
    /// How many generations back can affect a colour.
    [[nodiscard]] std::uint64_t reach() const;

    /// Keeps what this camera sees from now on, or all of a field that is small enough. Call it
    /// before drawing, and with `edited` after anything but `advance` may have changed the cells.
    void follow(const Engine& engine, const view::Camera& camera, bool edited = false);
    /// As Engine::advance.
    Status advance(Engine& engine, const Count& generations, const Stop& stop = {});

    /// What is kept. Past a few million cells a bit stands for a block, and says whether anything
    /// lives in it.
    [[nodiscard]] const Viewport& region() const { return region_; }
    /// The newest first, each of the region's size.
    [[nodiscard]] const std::deque<Field>& generations() const { return generations_; }
    /// Lowest bit first. The count holds only for cells alive in all of `generations()`.
    [[nodiscard]] const std::vector<Field>& agePlanes() const { return agePlanes_; }
    /// Changes whenever any of those does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    [[nodiscard]] Field look(const Engine& engine) const;
    void forget();
    void forgetAges();
    void moveTo(const Viewport& region);
    Status stepAndLook(Engine& engine);
    Status leapAndAge(Engine& engine, const Count& generations, const Stop& stop);
    [[nodiscard]] Field steadyCells() const;
    void countAge(const Field& survivors);

    view::Colouring colouring_ = view::Colouring::Plain;
    Viewport region_;
    Topology topology_;
    std::deque<Field> generations_;
    std::vector<Field> agePlanes_;
    /// The generation of the newest.
    Count newest_;
    /// Generations, seen or leapt, that the age counter has yet to take in.
    std::uint64_t uncounted_ = 0;
    double secondsPerLook_ = 0;
    std::uint64_t revision_ = 1;
};

}  // namespace vida::life
