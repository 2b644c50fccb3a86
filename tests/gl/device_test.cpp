#include "gl/device.hpp"

#include "gl/program.hpp"
#include "support/graphics.hpp"

namespace vida::gl {

TEST_CASE("a handle frees its object once, after any moves") {
    const test::Graphics graphics;
    GLuint name = 0;
    {
        Texture owner;
        {
            Texture first = test::must(Texture::create(kR8, {4, 4}));
            name = first.name();
            owner = std::move(first);
        }
        CHECK(glIsTexture(name) == GL_TRUE);
    }
    CHECK(glIsTexture(name) == GL_FALSE);
}

TEST_CASE("the device hears of an OpenGL error") {
    const test::Graphics graphics;
    glBindTexture(GL_FLOAT, 0);
    CHECK(graphics.device().takeErrors().size() == 1);
}

TEST_CASE("a texture past the device's limit is refused") {
    const test::Graphics graphics;
    CHECK_THAT(test::errorOf(Texture::create(kR8, {1 << 20, 1})), test::contains("limit"));
}

TEST_CASE("a compile error names the included file and its line") {
    const test::Graphics graphics;

    const auto storage =
        std::ranges::find(embedded::shaders(), "cells/storage.glsl", &EmbeddedFile::name)->bytes;
    const auto line =
        std::count(storage.begin(), storage.begin() + storage.find("WORDS =="), '\n') + 1;
    CHECK_THAT(test::errorOf(Program::build({"cells/survey.frag"})),
               test::contains(fmt::format("cells/storage.glsl:{}", line)));
    CHECK_FALSE(graphics.device().takeErrors().empty());
}

}  // namespace vida::gl
