#version 430 core
// A group is one tile that is awake. Each invocation takes two texels of a row, which share
// most of the cells that they fetch.

layout(local_size_x = GROUP_WIDTH, local_size_y = TILE) in;

layout(rgba32f, binding = 0) restrict writeonly uniform image2DArray cells;
// llvmpipe loads from an image in a quarter of the time that it takes to fetch from a sampler.
layout(rgba32f, binding = 1) restrict readonly uniform image2DArray padded;
layout(rgba32f, binding = 2) restrict readonly uniform image2D terms;

#define PADDED(place) imageLoad(padded, place)
#define TERMS(place) imageLoad(terms, place)

#include "lenia/step.glsl"
#include "lenia/tile_list.glsl"

void main() {
    ivec2 first = listed[gl_WorkGroupID.x] * ivec2(TILE / 4, TILE) +
                  ivec2(gl_LocalInvocationID.xy) * ivec2(WIDE, 1);
    stepTexels(first);
    EACH(imageStore(cells, ivec3(first.x + k, first.y, channel), next[k]))
}
