#pragma once

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "gl/handle.hpp"

namespace vida::gl {

struct Format {
    GLenum internal;
    /// How its texels look in memory, for uploads and reads.
    GLenum channels;
    GLenum type;
    bool filterable;
};

inline constexpr Format kR8{GL_R8, GL_RED, GL_UNSIGNED_BYTE, true};
inline constexpr Format kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, true};
inline constexpr Format kR8ui{GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, false};
inline constexpr Format kR16ui{GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, false};
inline constexpr Format kR32ui{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, false};
inline constexpr Format kRg32ui{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, false};
inline constexpr Format kRgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, false};

/// A 2D texture or an array of them, with one level and clamped edges. It is filtered linearly
/// where its format allows. Its contents start undefined.
class Texture {
public:
    Texture() = default;
    /// `layers` of 0 makes a plain 2D texture. Fails past the device's limits or memory.
    static Result<Texture> create(const Format& format, Size size, int layers = 0);
    /// Makes it at least this size, with undefined contents if it had to grow. `layers` is as for
    /// `create`, and the same at every call.
    Status reserve(const Format& format, Size size, int layers = 0);

    [[nodiscard]] GLuint name() const { return handle_.name(); }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Format& format() const { return format_; }
    [[nodiscard]] bool layered() const { return target_ == GL_TEXTURE_2D_ARRAY; }

    void bind(int unit) const;
    /// With all its layers, for a compute shader to store into.
    void bindImage(int unit, GLenum access) const;
    /// `rowLength` is the distance between rows of `texels`, in texels; 0 means the region's width.
    void upload(const Rect& region, const void* texels, int layer = 0, Coord rowLength = 0) const;

private:
    TextureHandle handle_;
    GLenum target_ = GL_TEXTURE_2D;
    Format format_{};
    Size size_;
};

}  // namespace vida::gl
