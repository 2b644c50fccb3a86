#version 330 core
// Lights a Lenia world as a body of jelly, whose thickness is the cells' value. With CUBIC a texel
// is many pixels wide; CHANNELS colours it by channel; LIGHT is for a pale ground.
#include "lenia/place.glsl"

uniform sampler2D cells;
uniform vec3 thinColour, sparseColour, denseColour, coreColour;
uniform vec3 channelColours[4];

// Premultiplied. Colour beyond its alpha is light that adds to the ground.
out vec4 pixel;

// From the top left, and a fainter one from the other side. y runs down.
const vec3 kKeyLight = vec3(-0.48, -0.6, 0.64);
const vec3 kKeyHalfway = vec3(-0.265, -0.331, 0.906);
const vec3 kFillHalfway = vec3(0.42, 0.46, 0.782);

vec4 smoothly(sampler2D field, vec2 place) {
    vec2 perTexel = 1.0 / vec2(textureSize(field, 0));
#ifdef CUBIC
    // A cubic B-spline from four filtered samples (Sigg and Hadwiger, GPU Gems 2, chapter 20).
    vec2 corner = floor(place - 0.5);
    vec2 t = place - 0.5 - corner;
    vec2 u = 1.0 - t;
    vec2 w1 = (3.0 * t - 6.0) * t * t + 4.0;
    vec2 w3 = t * t * t;
    vec2 lowWeight = u * u * u + w1;
    vec2 low = (corner - 0.5 + w1 / lowWeight) * perTexel;
    vec2 high = (corner + 1.5 + w3 / (6.0 - lowWeight)) * perTexel;
    vec2 share = 1.0 - lowWeight / 6.0;
    return mix(mix(textureLod(field, low, 0.0), textureLod(field, vec2(high.x, low.y), 0.0), share.x),
               mix(textureLod(field, vec2(low.x, high.y), 0.0), textureLod(field, high, 0.0), share.x),
               share.y);
#else
    return textureLod(field, place * perTexel, 0.0);
#endif
}

// `bulk` is the wide blur, which tells the heart of a thick body from its sides.
vec3 fleshColour(float thickness, float bulk, vec2 place) {
#ifdef CHANNELS
    vec4 amounts = smoothly(cells, place);
    amounts = amounts * amounts + 1e-7;
    vec3 tint = (amounts.x * channelColours[0] + amounts.y * channelColours[1] +
                 amounts.z * channelColours[2] + amounts.w * channelColours[3]) / dot(amounts, vec4(1.0));
    return mix(tint, coreColour, 0.5 * thickness * bulk);
#else
    vec3 colour = mix(thinColour, sparseColour, smoothstep(0.02, 0.3, thickness));
    colour = mix(colour, denseColour, smoothstep(0.25, 0.75, thickness));
    return mix(colour, coreColour, smoothstep(0.6, 1.05, thickness) * (0.1 + 0.75 * smoothstep(0.3, 0.9, bulk)));
#endif
}

float toThe16th(float value) {
    value = max(value, 0.0);
    value *= value;
    value *= value;
    value *= value;
    return value * value;
}

void main() {
    vec2 place = placeOfPixel();
    vec4 here = smoothly(shape, place);
    float gain = gainFromAfar();
    float thickness = clamp(here.x * gain, 0.0, 1.0);

    // The surface is the square root of the thickness, so it rounds off steeply, as a drop does.
    vec2 slope = here.yz * radius * 0.27 / sqrt(thickness + 0.03);
    vec3 normal = normalize(vec3(-slope, 1.0));
    float grazing = 1.0 - normal.z;

    // The skin is where the thickness passes a small value, and is a pixel or so wide at any zoom.
    float perPixel = length(here.yz) * gain / pixelsPerTexel + 1e-4;
    float fromSkin = (thickness - 0.035) / max(perPixel, 0.004);
    float inside = smoothstep(-1.0, 1.0, fromSkin);
    float skin = exp(-0.5 * fromSkin * fromSkin) * smoothstep(0.0, 0.01, thickness) * smoothstep(0.8, 4.0, pixelsPerTexel);

    vec3 flesh = fleshColour(thickness, here.w, place);
    float opacity = inside * (1.0 - 0.98 * exp(-3.0 * thickness));
    float lit = 0.58 + 0.55 * max(dot(normal, kKeyLight), 0.0);
    // Light that went in on the lit side comes out on the other.
    float through = max(-dot(normal.xy, kKeyLight.xy), 0.0);
    float glint = toThe16th(dot(normal, kKeyHalfway));
    float shine = 0.1 * glint + 0.62 * glint * glint * glint * glint;
    float fill = toThe16th(dot(normal, kFillHalfway));
    vec3 rimColour = mix(flesh, denseColour, 0.5);

#ifdef LIGHT
    pixel = vec4(flesh * (lit + 0.25) + 0.5 * through * sparseColour, 1.0) * opacity;
    pixel = mix(pixel, vec4(rimColour, 1.0), 0.6 * skin);
#else
    pixel = vec4(flesh * lit, 1.0) * opacity;
    pixel.rgb += inside * (0.6 * grazing * grazing * rimColour + 0.3 * through * thinColour);
    pixel.rgb += 0.5 * skin * mix(rimColour, coreColour, 0.3);
#endif
    pixel.rgb += inside * smoothstep(0.02, 0.2, thickness) * (vec3(shine) + 0.22 * fill * fill * denseColour);
}
