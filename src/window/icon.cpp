#include "window/icon.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace vida::window {
namespace {

constexpr float kIconUnits = 64;

struct RoundedSquare {
    glm::vec2 corner;
    float side;
    float radius;
    std::uint32_t colour;
};

/// The ground, then a glider in the colours of age.
constexpr RoundedSquare kIconSquares[] = {
    {{0, 0}, 64, 12, 0x0b1019},    {{8, 8}, 15, 3, 0x1c2536},    {{24.5, 8}, 15, 3, 0xd8fbff},
    {{41, 8}, 15, 3, 0x1c2536},    {{8, 24.5}, 15, 3, 0x1c2536}, {{24.5, 24.5}, 15, 3, 0x1c2536},
    {{41, 24.5}, 15, 3, 0x3fd8e8}, {{8, 41}, 15, 3, 0xffb340},   {{24.5, 41}, 15, 3, 0xa04dff},
    {{41, 41}, 15, 3, 0x2f9bff},
};

/// How much of the pixel at `point` the square covers, judged by the distance to its outline.
float coverage(const RoundedSquare& square, glm::vec2 point, float pixel) {
    const float half = square.side / 2;
    const glm::vec2 past = glm::abs(point - square.corner - half) - (half - square.radius);
    const float distance = glm::length(glm::max(past, 0.0F)) +
                           glm::min(glm::max(past.x, past.y), 0.0F) - square.radius;
    return glm::clamp(0.5F - distance / pixel, 0.0F, 1.0F);
}

glm::vec3 channelsOf(std::uint32_t colour) {
    return {colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff};
}

}  // namespace

std::vector<std::uint8_t> drawIcon(int side) {
    const float pixel = kIconUnits / static_cast<float>(side);
    const RoundedSquare& ground = kIconSquares[0];
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 point = (glm::vec2{x, y} + 0.5F) * pixel;
            glm::vec3 colour = channelsOf(ground.colour);
            for (const RoundedSquare& square : kIconSquares)
                colour =
                    glm::mix(colour, channelsOf(square.colour), coverage(square, point, pixel));
            for (const float channel :
                 {colour.r, colour.g, colour.b, 255 * coverage(ground, point, pixel)})
                bytes.push_back(static_cast<std::uint8_t>(glm::round(channel)));
        }
    }
    return bytes;
}

}  // namespace vida::window
