#version 330 core
// The stages of the glow, which the prelude names. The first three work at a quarter of the
// picture's size. They blur in linear light, and store its square root so that dim light keeps its
// precision.
uniform sampler2D source;
uniform vec2 pixel;  // The size of one, as a share of the picture.
uniform vec3 deadColour;
uniform bool onLight;
out vec4 result;

const float kRange = 3.0;

float peakOf(vec3 light) {
    return max(light.r, max(light.g, light.b));
}

vec3 lightAt(vec2 place) {
    vec3 colour = textureLod(source, place, 0.0).rgb;
    return colour * colour;
}

vec3 blurred(vec2 place, vec2 way) {
    return 0.26 * lightAt(place) + 0.21 * (lightAt(place + 1.5 * way) + lightAt(place - 1.5 * way)) +
           0.11 * (lightAt(place + 3.5 * way) + lightAt(place - 3.5 * way)) +
           0.04 * (lightAt(place + 5.5 * way) + lightAt(place - 5.5 * way)) +
           0.01 * (lightAt(place + 7.5 * way) + lightAt(place - 7.5 * way));
}

void main() {
    vec2 place = gl_FragCoord.xy * pixel;
#if defined(GATHER)
    vec3 extra = lightAt(place) - deadColour;
    extra = max(onLight ? -extra : extra, 0.0);
    // What is near white on the screen stands for light up to kRange times as strong.
    result = vec4(sqrt(extra / (kRange - (kRange - 1.0) * peakOf(extra))), 1.0);
#elif defined(ACROSS)
    result = vec4(sqrt(blurred(place, vec2(pixel.x, 0.0))), 1.0);
#elif defined(DOWN)
    // It levels off, so that a crowded picture keeps its contrast.
    vec3 light = 0.5 * kRange * blurred(place, vec2(0.0, pixel.y));
    float peak = sqrt(peakOf(light));
    // Its hue is that of the light, not of its root, which would be greyer.
    result = vec4((onLight ? 0.3 : 0.7) * light / max(peak, 1e-4) / (1.0 + 3.0 * peak), 1.0);
#elif defined(SPREAD)
    result = textureLod(source, place, 0.0);
#endif
}
