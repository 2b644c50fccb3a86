#include "gl/texture.hpp"

#include "gl/failure.hpp"

namespace vida::gl {

Result<Texture> Texture::create(const Format& format, Size size, int layers) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (size.width > limit || size.height > limit)
        return fail("a {}x{} texture is past this graphics device's limit of {} a side", size.width,
                    size.height, limit);

    Texture texture;
    texture.handle_ = TextureHandle::create();
    texture.target_ = layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    texture.format_ = format;
    texture.size_ = size;
    texture.bind(0);
    // An integer texture with a linear filter is incomplete, and reads as zero on hardware.
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(texture.target_, filter, format.filterable ? GL_LINEAR : GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(texture.target_, axis, GL_CLAMP_TO_EDGE);
    glTexParameteri(texture.target_, GL_TEXTURE_MAX_LEVEL, 0);

    static_cast<void>(checkCommandsRan());  // So that the next error is the allocation's own.
    const auto internal = static_cast<GLint>(format.internal);
    const auto width = static_cast<GLsizei>(size.width);
    const auto height = static_cast<GLsizei>(size.height);
    if (layers > 0)
        glTexImage3D(texture.target_, 0, internal, width, height, layers, 0, format.channels,
                     format.type, nullptr);
    else
        glTexImage2D(texture.target_, 0, internal, width, height, 0, format.channels, format.type,
                     nullptr);
    if (glGetError() == GL_NO_ERROR) return texture;
    VIDA_CHECK(checkCommandsRan());  // A reset fails everything, and is then the cause to name.
    return fail("the graphics device is out of memory; use a smaller size");
}

Status Texture::reserve(const Format& format, Size size, int layers) {
    if (format.internal == format_.internal && size.width <= size_.width &&
        size.height <= size_.height)
        return {};
    VIDA_TRY(*this, create(format,
                           {std::max(size.width, size_.width), std::max(size.height, size_.height)},
                           layers));
    return {};
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, name());
}

void Texture::bindImage(int unit, GLenum access) const {
    glBindImageTexture(unit, name(), 0, layered() ? GL_TRUE : GL_FALSE, 0, access,
                       format_.internal);
}

void Texture::upload(const Rect& region, const void* texels, int layer, Coord rowLength) const {
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(rowLength));
    if (layered())
        glTexSubImage3D(target_, 0, region.x, region.y, layer, region.width, region.height, 1,
                        format_.channels, format_.type, texels);
    else
        glTexSubImage2D(target_, 0, region.x, region.y, region.width, region.height,
                        format_.channels, format_.type, texels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

}  // namespace vida::gl
