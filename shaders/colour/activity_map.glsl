// A picture's ActivityMap. Places are in the picture's own blocks, from its viewport's corner.

uniform sampler2D activity;
uniform vec4 toActivity;  // A scale and a shift, to the map's blocks.
uniform vec2 activityBlocks;
uniform vec2 activityTexel;

vec2 inActivity(vec2 place) {
    return place * toActivity.xy + toActivity.zw;
}

// The flame and the embers, at a place in the map's blocks.
vec2 activityOf(vec2 blocks) {
    return textureLod(activity, clamp(blocks, vec2(0.5), activityBlocks - 0.5) * activityTexel, 0.0).rg;
}

vec2 activityAt(vec2 place) {
#ifdef ALIGNED  // The map's blocks are the picture's, and a software driver is slow to interpolate.
    return texelFetch(activity, ivec2(inActivity(place)), 0).rg;
#else
    return activityOf(inActivity(place));
#endif
}
