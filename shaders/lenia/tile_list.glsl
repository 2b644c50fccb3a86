layout(std430, binding = 0) buffer TileList {
    uvec4 dispatchSize;
    ivec2 listed[];
};
