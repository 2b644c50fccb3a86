#include "life/picture/picture.hpp"

namespace vida::life {

Result<const gl::Texture*> SharedTexture::beginWriting(const gl::Format& format, Size size) {
    read_.holdCommands();
    VIDA_CHECK(texture_.reserve(format, size));
    return &texture_;
}

const gl::Texture& SharedTexture::beginReading() const {
    written_.holdCommands();
    return texture_;
}

void SharedTexture::endReading() const {
    const std::lock_guard lock{mutex_};
    read_ = gl::Fence::insert();
}

}  // namespace vida::life
