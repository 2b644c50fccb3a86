#version 430 core
// Larger than Life by sliding sums, pass 1: the live cells of a chunk and all that it can see, a word
// a texel. The prelude defines INSIDE for words that lie wholly within the field, which spares them
// the divisions that find what is beyond an edge.
#include "cells/edges.glsl"

layout(local_size_x = 32) in;
layout(r32ui, binding = 0) writeonly uniform uimage2D alive;

uniform ivec2 firstCell;  // Of the image. Its x is a multiple of 32.
uniform ivec2 corner;     // These two are the part of the image to fill.
uniform ivec2 size;
uniform int stripRows;

uint planeAt(ivec2 start, int plane) {
#ifdef INSIDE
    return fetchWord(start.x >> 5, start.y, plane);
#else
    return cellsSeenAt(start, 32, plane);
#endif
}

void main() {
#ifdef INSIDE
    ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, stripRows);
#else
    // The margins at the sides are a word or so wide, so a group takes a piece of a column. Its shape
    // cannot say so: llvmpipe fills its vectors only along x.
    ivec2 first = ivec2(gl_WorkGroupID.x, 32u * gl_WorkGroupID.y + gl_LocalInvocationID.x);
#endif
    if (first.x >= size.x) return;
    for (int y = first.y; y < min(first.y + stripRows, size.y); ++y) {
        ivec2 at = corner + ivec2(first.x, y);
        ivec2 start = firstCell + at * ivec2(32, 1);
        uint word = planeAt(start, 0);
        for (int plane = 1; plane < PLANES; ++plane) word &= ~planeAt(start, plane);
        imageStore(alive, at, uvec4(word));
    }
}
