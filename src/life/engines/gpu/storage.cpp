#include "life/engines/gpu/storage.hpp"

#include <array>
#include <bit>

#include "gl/failure.hpp"

namespace vida::life::gpu {

// Each 64-bit word of a Field is handed to OpenGL as two 32-bit words, the low one first.
static_assert(std::endian::native == std::endian::little);

Result<Storage> Storage::create(const Layout& layout) {
    const gl::Format& format = layout.words == 4   ? gl::kRgba32ui
                               : layout.words == 2 ? gl::kRg32ui
                                                   : gl::kR32ui;
    Storage storage;
    storage.layout_ = layout;
    for (int i = 0; i < 2; ++i) {
        VIDA_TRY(storage.back_, gl::Texture::create(format, layout.textureSize(), layout.planes));
        storage.clearBack();
        storage.swap();
    }
    glFinish();
    VIDA_CHECK(gl::checkCommandsRan());
    return storage;
}

void Storage::use(const gl::Program& program) const {
    program.use();
    program.set("cells", front_, 0);
    program.set("fieldSize", layout_.topology.size);
    program.set("storedSize", layout_.stored);
    program.set("bandShift", layout_.bandShift);
    program.set("edges", static_cast<int>(layout_.topology.edges));
    program.set("edgeShift", layout_.topology.shift);
    program.set("twistTopBottom", layout_.topology.twistTopBottom);
}

void Storage::draw(const gl::Program& program, const Rect& places, int firstPlane, int planes) {
    canvas_.attach(back_, firstPlane, planes);
    for (const Layout::Piece& piece : layout_.pieces(places)) {
        program.set("placeOffset", piece.firstPlace - piece.texels.corner());
        canvas_.cover(piece.texels);
    }
}

void Storage::copyToFront(const Rect& places, int plane) {
    canvas_.attach(back_, plane);
    front_.bind(0);
    for (const auto& [texels, firstPlace] : layout_.pieces(places))
        glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, texels.x, texels.y, plane, texels.x, texels.y,
                            texels.width, texels.height);
}

void Storage::clearBack() {
    constexpr std::array<GLuint, 4> kDead{};
    canvas_.attach(back_, 0, layout_.planes);
    for (int plane = 0; plane < layout_.planes; ++plane)
        glClearBufferuiv(GL_COLOR, plane, kDead.data());
}

/// What a pass wrote is next fetched or stored by a shader, drawn over or read through a
/// framebuffer, or changed by an upload or a copy.
void Storage::awaitImageStores() {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                    GL_SHADER_STORAGE_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT);
}

Rect Storage::cellsOf(const Rect& places) const {
    return {places.x * layout_.cellsPerTexel(), places.y, places.width * layout_.cellsPerTexel(),
            places.height};
}

Field Storage::readPlaces(const Rect& places) const {
    Field cells{cellsOf(places).size(), layout_.planes};
    for (int plane = 0; plane < layout_.planes; ++plane) {
        canvas_.attach(front_, plane);
        for (const auto& [texels, firstPlace] : layout_.pieces(places))
            canvas_.read(texels, cells.row(firstPlace.y - places.y, plane),
                         cells.wordsPerRow() * 2 / layout_.words);
    }
    return cells;
}

void Storage::writePlaces(const Rect& places, const Field& cells) {
    for (int plane = 0; plane < layout_.planes; ++plane)
        for (const auto& [texels, firstPlace] : layout_.pieces(places))
            front_.upload(texels, cells.row(firstPlace.y - places.y, plane), plane,
                          cells.wordsPerRow() * 2 / layout_.words);
}

Field Storage::read(const Rect& region) const {
    const Rect places = layout_.placesOf(region);
    Field cells = readPlaces(places);
    return cellsOf(places) == region ? std::move(cells)
                                     : cells.cropped(region.from(cellsOf(places).corner()));
}

void Storage::write(const Field& cells, Point corner) {
    const Rect region = cells.area().moved(corner);
    const Rect places = layout_.placesOf(region);
    if (cellsOf(places) == region) return writePlaces(places, cells);
    // Bits past the field's right edge need not be kept.
    const bool keepsNothing =
        cellsOf(places).intersection(Rect::at({}, layout_.topology.size)) == region;
    Field merged =
        keepsNothing ? Field{cellsOf(places).size(), layout_.planes} : readPlaces(places);
    merged.copy(cells, corner - cellsOf(places).corner());
    writePlaces(places, merged);
}

}  // namespace vida::life::gpu
