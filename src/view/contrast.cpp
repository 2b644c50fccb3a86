#include "view/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>

namespace vida::view {
namespace {

/// WCAG adds this to both luminances, for the light that a screen reflects.
constexpr double kFlare = 0.05;

double relativeLuminance(Colour colour) {
    return glm::dot(glm::convertSRGBToLinear(toVector(colour)), {0.2126F, 0.7152F, 0.0722F});
}

}  // namespace

double contrastOf(Colour a, Colour b) {
    const double ratio = (relativeLuminance(a) + kFlare) / (relativeLuminance(b) + kFlare);
    return std::max(ratio, 1 / ratio);
}

Colour legible(Colour colour, const Theme& theme) {
    constexpr double kEnough = 3.2;
    constexpr float kStep = 0.04F;
    // Scaling keeps the hue, for as long as no channel is full.
    glm::vec3 rgb = toVector(colour);
    for (int step = 0; step < 100 && contrastOf(colour, theme.dead) < kEnough; ++step) {
        const bool full = std::max({rgb.r, rgb.g, rgb.b}) > 1 - kStep;
        rgb = theme.light() ? rgb * (1 - kStep)
              : full        ? glm::mix(rgb, glm::vec3{1}, kStep)
                            : rgb * (1 + kStep);
        const glm::uvec3 bytes{glm::round(255.0F * rgb)};
        colour = bytes.r << 16 | bytes.g << 8 | bytes.b;
    }
    return colour;
}

float legibleLuminance(const Theme& theme) {
    constexpr double kAmple = 4.6;
    const double ground = relativeLuminance(theme.dead) + kFlare;
    const auto wanted =
        static_cast<float>((theme.light() ? ground / kAmple : ground * kAmple) - kFlare);
    const float grey = glm::convertLinearToSRGB(glm::vec3{wanted}).g;
    return grey * grey;
}

}  // namespace vida::view
