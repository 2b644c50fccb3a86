#version 330 core
// Each block's flame, embers and last shade, as src/life/activity/activity_meter.hpp defines them.
// The prelude names the stage.

const uint kMostChange = 96u;

uniform sampler2D shades;
uniform usampler2D blocks;

uniform uint flameKept, embersKept;
uniform int boost;

// From the old region's corner to the new one's, and their levels, counted from the finer of them.
uniform ivec2 way;
uniform int newLevel, oldLevel;
uniform ivec2 oldSize;

out uvec4 next;

void main() {
    ivec2 block = ivec2(gl_FragCoord.xy);
    uint shade = uint(texelFetch(shades, block, 0).r * 255.0 + 0.5);
    next = uvec4(0u, 0u, shade, 0u);
#if defined(START)
    next.x = min(shade, kMostChange) * 64u;
#elif defined(CARRY)
    ivec2 old = (way + (block << newLevel)) >> oldLevel;
    if (all(greaterThanEqual(old, ivec2(0))) && all(lessThan(old, oldSize))) next.xy = texelFetch(blocks, old, 0).xy;
#elif defined(SAMPLE)
    uvec4 last = texelFetch(blocks, block, 0);
    uint change = min((max(shade, last.z) - min(shade, last.z)) << boost, kMostChange);
    next.x = (last.x * flameKept >> 16) + change * ((65535u - flameKept) >> 8);
    next.y = max(last.y * embersKept >> 16, next.x);
#endif
}
