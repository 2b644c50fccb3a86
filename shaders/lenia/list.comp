#version 430 core
// Lists the tiles that are awake, and counts them as the size of the step's dispatch.

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D awake;

#include "lenia/tile_list.glsl"

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(tile, textureSize(awake, 0))) && texelFetch(awake, tile, 0).r > 0.5)
        listed[atomicAdd(dispatchSize.x, 1u)] = tile;
}
