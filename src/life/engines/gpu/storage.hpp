#pragma once

#include "gl/canvas.hpp"
#include "gl/program.hpp"
#include "life/cells/field.hpp"
#include "life/engines/gpu/layout.hpp"

namespace vida::life::gpu {

/// The two textures that a field ping-pongs between. Shaders read the front and write the back.
/// Cells are counted from the field's top-left cell.
class Storage {
public:
    /// All cells start dead.
    static Result<Storage> create(const Layout& layout);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const gl::Texture& back() const { return back_; }
    void swap() { std::swap(front_, back_); }

    /// Starts using a program that includes cells/storage.glsl, with the front on texture unit 0.
    void use(const gl::Program& program) const;
    /// Runs the fragment program in use over some places of the back, writing all planes.
    void draw(const gl::Program& program, const Rect& places) {
        draw(program, places, 0, layout_.planes);
    }
    void draw(const gl::Program& program, const Rect& places, int firstPlane, int planes);
    void copyToFront(const Rect& places, int plane);
    void clearBack();
    /// Call after a compute pass, before anything else uses what it wrote.
    static void awaitImageStores();

    /// The region must lie within the field, as must that of `write`.
    [[nodiscard]] Field read(const Rect& region) const;
    /// Touches only the texels under `cells`, which has the layout's planes.
    void write(const Field& cells, Point corner);

private:
    [[nodiscard]] Rect cellsOf(const Rect& places) const;
    [[nodiscard]] Field readPlaces(const Rect& places) const;
    void writePlaces(const Rect& places, const Field& cells);

    Layout layout_;
    gl::Texture front_;
    gl::Texture back_;
    mutable gl::Canvas canvas_;
};

}  // namespace vida::life::gpu
