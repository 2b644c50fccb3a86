#version 330 core
// The present, as a sheet of glass over the solids: its cells, its grid and the field's edge. It
// has every pixel of the picture, however few or many the solids were drawn with.
#include "depth/rays.glsl"
#include "draw/light.glsl"

uniform sampler2D solids;
uniform vec2 targetCorner;
uniform vec2 solidsPerPixel;  // As a share of that texture.
uniform sampler2D shades;
uniform sampler2D stateColours;
uniform int level;
uniform vec2 fieldStart, fieldEnd;
uniform vec2 gridPhase;
uniform bool showGrid;
uniform vec3 deadColour, gridColour, denseColour, aliveColour;
out vec4 pixel;

void main() {
    vec3 light = texture(solids, (gl_FragCoord.xy - targetCorner) * solidsPerPixel).rgb;
    light *= light;

    vec3 ray = rayOfPixel();
    float t = -eye.z / max(ray.z, 1e-3);
    vec2 place = eye.xy + min(t, sight) * ray.xy;
    vec2 blocksPerPixel = max(fwidth(place), 1e-5);
    float pixels = pixelsPerBlock / t;
    float clear = clearness(t);

    vec2 within = min(place - fieldStart, fieldEnd - place) / blocksPerPixel;
    float pixelsInField = min(within.x, within.y);
    light = mix(light, denseColour, 0.22 * clear * clamp(1.2 - abs(pixelsInField), 0.0, 1.0));
    bool held = all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(place, vec2(blocks)));
    float shade = held ? texelFetch(shades, ivec2(place), 0).r : 0.0;
    clear *= step(0.0, pixelsInField);

    vec2 toLine = (0.5 - abs(fract(place) - 0.5)) / blocksPerPixel;
    float inside = min(toLine.x, toLine.y);
    if (level > 0) {
        // Thin enough that what happens below shows through the ash.
        float cover = min(0.15 * step(0.002, shade) + 1.2 * shade, 0.8);
        light = mix(light, mix(denseColour, aliveColour, min(2.0 * shade, 1.0)), clear * cover * cover);
    } else {
        vec2 toTenth = abs(fract((place + gridPhase) / 10.0 + 0.5) - 0.5) * 10.0 / blocksPerPixel;
        float lines = 0.22 * smoothstep(10.0, 24.0, pixels) * clamp(1.0 - inside, 0.0, 1.0) +
                      0.55 * smoothstep(3.0, 9.0, pixels) * clamp(1.0 - min(toTenth.x, toTenth.y), 0.0, 1.0);
        if (showGrid) light = max(light + clear * lines * (gridColour - deadColour), 0.0);

        vec3 colour = texelFetch(stateColours, ivec2(int(shade * 255.0 + 0.5), 0), 0).rgb;
        float edged = mix(1.0, clamp(inside - 0.1, 0.0, 1.0), smoothstep(3.0, 9.0, pixels));
        light = mix(light, colour * colour, shade > 0.0 ? sqrt(clear) * clear * edged : 0.0);
    }
    pixel = toScreen(light);
}
