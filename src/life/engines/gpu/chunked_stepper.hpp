#pragma once

#include "life/engines/gpu/stepper.hpp"

namespace vida::life::gpu {

/// Takes one generation a pass, a chunk of the field at a time, so that its working textures stay
/// small however large the field is.
class ChunkedStepper : public Stepper {
public:
    Status prepare(Storage& storage, bool oddGeneration) final {
        stepChunk(storage, {0, 0, 1, 1}, oddGeneration);  // Into the back, which is not kept.
        return {};
    }
    [[nodiscard]] int stride() const final { return 1; }
    Result<int> choosePass(bool /*oddGeneration*/, std::uint64_t /*limit*/) final { return 1; }

    Status pass(Storage& storage, bool oddGeneration, int /*generations*/, bool /*edited*/) final {
        for (Coord y = 0; y < places_.height; y += chunk_.height) {
            for (Coord x = 0; x < places_.width; x += chunk_.width) {
                if (x + y > 0) glFlush();  // Keeps each command far from a driver's watchdog.
                stepChunk(storage, Rect::at({x, y}, chunk_).intersection(places_), oddGeneration);
            }
        }
        storage.swap();
        return {};
    }

protected:
    /// `chunkCells` is as wide as a whole number of texels.
    ChunkedStepper(const Layout& layout, Size chunkCells)
        : places_{layout.fieldPlaces()},
          chunk_{layout.placesOf(Rect::at({}, chunkCells)).intersection(places_).size()} {}

    /// In places.
    [[nodiscard]] Size largestChunk() const { return chunk_; }
    /// Writes the next generation of those places into the back of the storage.
    virtual void stepChunk(Storage& storage, const Rect& chunk, bool oddGeneration) = 0;

private:
    Rect places_;
    Size chunk_;
};

}  // namespace vida::life::gpu
